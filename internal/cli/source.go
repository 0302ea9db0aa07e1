package cli

import (
	"io"
	"net/url"
	"strconv"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit"
	"github.com/robotsplayground/robots-playground/internal/fetch"
	"github.com/robotsplayground/robots-playground/robots"
	"golang.org/x/net/idna"
)

const maxSourceMegabytes = 20

// A source is a robots.txt that an argument names.
type source struct {
	*audit.Site
	label   string
	path    string // "" unless it is a file
	status  int
	data    []byte
	isEmpty bool
	// asked are the origins whose robots.txt has led here. A file has none.
	asked []string
}

func (j *job) load(name string) (*source, error) {
	s, err := j.loadQuietly(name)
	if err == nil && namesCopy(name) {
		j.note(notAtRoot, s.label)
	}
	if err == nil && s.isEmpty {
		j.note(emptyFile, s.label)
	}
	return s, err
}

// loadQuietly prints nothing, so that several live sites can be loaded at once.
func (j *job) loadQuietly(name string) (*source, error) {
	s := &source{label: labelOf(name), path: pathOf(name), status: 200}
	var data []byte
	var found audit.Address
	var err error
	if isAddress(name) && !namesCopy(name) {
		found, data, err = j.fetchLive(name, s)
	} else {
		err = j.read(name, func(r io.Reader) (err error) {
			data, err = readAll(r, maxSourceMegabytes)
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	s.data, s.isEmpty = data, strings.TrimSpace(string(data)) == "" && s.status < 300
	options := robots.Options{Site: found.Site, Aliases: found.Aliases, Status: s.status, ToASCII: idna.Lookup.ToASCII}
	if len(j.sites) > 0 {
		options.Site, options.Aliases = j.sites[0], j.sites[1:]
	}
	if s.Site, err = audit.NewSite(robots.Parse(data), audit.Settings{Options: options, Dialect: j.dialect, Label: s.label}); err != nil {
		return nil, about("--site", notAnAddress.Fault())
	}
	return s, nil
}

// namesCopy tells a robots.txt in a folder, as in a repository, from any other URL of a site.
func namesCopy(name string) bool {
	address, err := url.Parse(name)
	return isAddress(name) && err == nil && strings.HasSuffix(address.Path, "/robots.txt") && strings.Trim(address.Path, "/") != "robots.txt"
}

func (j *job) fetchLive(name string, s *source) (_ audit.Address, data []byte, _ error) {
	address, ok := audit.AddressOf(name, idna.Lookup.ToASCII)
	typed, err := url.Parse(name)
	if !ok || err != nil {
		return address, nil, about(name, notAnAddress.Fault())
	}
	s.asked = []string{address.Site}
	request := address.URL
	if typed.User != nil {
		request = strings.Replace(request, "://", "://"+typed.User.String()+"@", 1)
	}
	report, body := fetch.Get(j.ctx, request)
	for _, redirect := range report.Redirects {
		address = address.After([]string{redirect.To}, idna.Lookup.ToASCII)
	}
	s.label, s.status, data = address.URL, report.Status, body
	switch {
	case report.Failure == fetch.Timeout, report.Failure == fetch.Unreachable:
		err = withoutAnswer.Fault(failureOf(report))
	case report.Failure != "":
		err = failureOf(report)
	case report.Status < 200 || report.Status > 599:
		err = answersWith.Fault(report.Status)
	case len(data) > maxSourceMegabytes<<20:
		err = overLimit.Fault(maxSourceMegabytes)
	}
	return address, data, about(address.URL, err)
}

// noteUnread warns of a file whose rules crawlers never see, since its verdicts would look like good news.
func (j *job) noteUnread(s *source) {
	for _, finding := range s.Findings(j.language) {
		if finding.Span.End == 0 && finding.Severity > robots.Info {
			j.note(aboutFile, s.label, finding.Message)
		}
	}
}

func (j *job) noteOtherSite() {
	if len(j.sites) == 0 {
		j.note(useSite)
	}
}

func (s *source) at(line int) string {
	if line == 0 {
		return s.label
	}
	return s.label + ":" + strconv.Itoa(line)
}

// why names the rule that has decided, or else the reason.
func (j *job) why(s *source, result robots.Result) string {
	switch result.Reason {
	case robots.ReasonRule:
		rule, _, _ := strings.Cut(s.File.Line(result.Line), "#")
		return s.at(result.Line) + ": " + shorten(strings.TrimSpace(rule))
	case robots.ReasonStatus:
		return j.say(byStatus, s.label, s.status)
	}
	return j.say(reasons[result.Reason])
}

// A resultJSON has the fields of the module's Result, but for its URL.
type resultJSON struct {
	Verdict string `json:"verdict"`
	Line    int    `json:"line"`
	Reason  string `json:"reason"`
}

func jsonOf(r robots.Result) resultJSON {
	return resultJSON{r.Verdict.String(), r.Line, r.Reason.String()}
}
