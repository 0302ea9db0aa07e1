package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/robotsplayground/robots-playground/internal/audit"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"
)

const loadsAtOnce = 8

func (j *job) audit(names []string) (bool, error) {
	if len(names) > audit.MaxHosts {
		return false, tooManyHosts.Fault(audit.MaxHosts)
	}
	if len(names) > 1 && len(j.sites) > 0 {
		return false, seeUsage.Fault(siteOfSeveral)
	}
	sources, silent, err := j.loadAll(names)
	if err != nil {
		return false, err
	}
	evidence := audit.Evidence{Silent: silent, IgnoredCodes: j.ignored}
	var sites []*audit.Site
	for _, s := range sources {
		sites = append(sites, s.Site)
	}
	hosts := audit.NewHosts(sites...)
	if err := j.observeLists(hosts, &evidence); err != nil {
		return false, err
	}
	report := hosts.Report(evidence, j.language)
	changes, err := j.compareWithSnapshots(sources)
	if err != nil {
		return false, err
	}
	passes := report.State < audit.Error && (!j.strict || report.State == audit.Fine) && len(changes) == 0
	j.printReport(report, sources, changes, passes)
	return passes, nil
}

// loadAll fetches side by side, so that one slow host does not hold up the others. A site that is named twice counts once.
func (j *job) loadAll(names []string) (sources []*source, silent []audit.SilentHost, _ error) {
	loaded, errs := make([]*source, len(names)), make([]error, len(names))
	var running sync.WaitGroup
	slots := make(chan struct{}, loadsAtOnce)
	for i, name := range names {
		if !isAddress(name) || namesCopy(name) {
			loaded[i], errs[i] = j.load(name)
			continue
		}
		running.Go(func() {
			slots <- struct{}{}
			loaded[i], errs[i] = j.loadQuietly(name)
			<-slots
		})
	}
	running.Wait()
	seen := map[string]*source{}
	for i, s := range loaded {
		fault, isFault := errors.AsType[*phrase.Error](errs[i])
		address, isSite := audit.AddressOf(names[i], idna.Lookup.ToASCII)
		switch {
		case isFault && isSite && isAddress(names[i]) && !namesCopy(names[i]):
			if !isSilent(silent, address.Site) {
				silent = append(silent, audit.SilentHost{Origin: address.Site, Cause: causeIn(fault).In(j.language)})
			}
		case errs[i] != nil:
			return nil, nil, errs[i]
		case s.Origin() != "" && seen[s.Origin()] != nil:
			first := seen[s.Origin()]
			first.Site, first.asked = first.StandingAlsoFor(s.Site), append(first.asked, s.asked...)
		default:
			if s.isEmpty && s.asked != nil {
				j.note(emptyFile, s.label)
			}
			seen[s.Origin()], sources = s, append(sources, s)
		}
	}
	return sources, silent, nil
}

func isSilent(silent []audit.SilentHost, origin string) bool {
	return slices.ContainsFunc(silent, func(host audit.SilentHost) bool { return host.Origin == origin })
}

// causeIn leaves out what a finding says itself: the address, and what crawlers do then.
func causeIn(fault *phrase.Error) *phrase.Error {
	if inner, ok := errors.AsType[*phrase.Error](errors.Unwrap(fault)); ok {
		return causeIn(inner)
	}
	return fault
}

// observeLists counts each URL once, as the page does.
func (j *job) observeLists(hosts *audit.Hosts, evidence *audit.Evidence) error {
	list := audit.NewListing(hosts, idna.Lookup.ToASCII)
	for _, name := range j.lists {
		var form listForm
		err := j.read(name, func(r io.Reader) error {
			return eachURL(r, &form, func(url string) { list.Add(url, flagsOf(name, form)) })
		})
		if err != nil {
			return err
		}
		if form.wasNeeded {
			j.note(readAsLegacy, labelOf(name))
		}
	}
	if len(j.lists) > 0 {
		j.noteRouting(hosts.Sites, slices.DeleteFunc(list.OriginsWithoutFile(), func(origin string) bool { return isSilent(evidence.Silent, origin) }))
	}
	return list.AddTo(evidence, norm.NFC.String)
}

// noteRouting says how to get each URL to its own file.
func (j *job) noteRouting(sites []*audit.Site, withoutFile []string) {
	const shown = 10
	hasPlainFile := slices.ContainsFunc(sites, func(s *audit.Site) bool { return s.Origin() == "" })
	switch {
	case hasPlainFile && len(sites) == 1:
		if len(withoutFile) > 1 {
			j.note(oneFileForAll, j.number(len(withoutFile)))
		}
	case hasPlainFile:
		j.note(filesRuleNothing)
	case len(withoutFile) > shown:
		j.note(nameTheseToo, j.list(append(withoutFile[:shown], j.say(nMore, len(withoutFile)-shown))))
	case len(withoutFile) > 0:
		j.note(nameTheseToo, j.list(withoutFile))
	}
}

func flagsOf(name string, form listForm) byte {
	switch name = strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:]); {
	case form.isSitemap:
		return audit.InSitemap | audit.Typical
	case strings.Contains(name, "block"), strings.Contains(name, "gesperrt"), strings.Contains(name, "disallow"):
		return 0
	}
	return audit.Typical
}

type reportJSON struct {
	State     string     `json:"state"`
	Hosts     []hostJSON `json:"hosts"`
	Unchecked []gapJSON  `json:"unchecked"`
}

type hostJSON struct {
	Origin   string        `json:"origin"`
	File     string        `json:"file"`
	Status   int           `json:"status"`
	State    string        `json:"state"`
	Findings []auditedJSON `json:"findings"`
	Changes  []string      `json:"changes,omitempty"`
}

type auditedJSON struct {
	Code     string `json:"code"`
	Severity string `json:"severity"`
	Line     int    `json:"line"`
	Count    int    `json:"count"`
	Message  string `json:"message"`
	Advice   string `json:"advice"`
	Example  string `json:"example,omitempty"`
}

type gapJSON struct {
	Code    string `json:"code"`
	Count   int    `json:"count"`
	Message string `json:"message"`
}

// printReport takes what has changed since the last run by the place of each source.
func (j *job) printReport(report audit.Report, sources []*source, changes map[int][]string, passes bool) {
	for _, host := range report.Hosts[len(sources):] {
		sources = append(sources, &source{label: host.Origin + "/robots.txt"})
	}
	if j.format == asJSON {
		j.write(toJSON(reportAsJSON(report, sources, changes)), "\n")
		return
	}
	for i, host := range report.Hosts {
		j.printHost(host, sources[i], len(changes[i]) > 0)
	}
	for _, severity := range []robots.Severity{robots.Error, robots.Warning, robots.Info} {
		for i, host := range report.Hosts {
			for _, f := range host.Findings {
				if f.Severity == severity {
					j.printAudited(sources[i], f)
				}
			}
		}
	}
	for i, s := range sources {
		for _, change := range changes[i] {
			j.printRemark("error", s.path, changedSinceLast, s.label+": "+j.say(changedSinceLast)+": "+change)
		}
	}
	for _, gap := range report.Gaps {
		if j.format == asGitHub || !strings.HasPrefix(report.Verdict, gap.Message) {
			j.printRemark("warning", "", hostStates[audit.Unchecked], gap.Message)
		}
	}
	closing, colour := strings.TrimSpace(report.Lead+" "+report.Verdict), yellow
	if len(changes) > 0 {
		closing += " " + j.say(haveChanged, changedNoun.Of(len(changes)))
	}
	if !passes {
		colour = red
	} else if report.State == audit.Fine {
		colour = green
	}
	j.line(colour, closing)
}

func reportAsJSON(report audit.Report, sources []*source, changes map[int][]string) reportJSON {
	all := reportJSON{State: report.State.String(), Unchecked: []gapJSON{}}
	for i, host := range report.Hosts {
		findings := []auditedJSON{}
		for _, f := range host.Findings {
			findings = append(findings, auditedJSON{f.Code, f.Severity.String(), f.Line, f.Count, f.Message, f.Advice, f.Example})
		}
		all.Hosts = append(all.Hosts, hostJSON{host.Origin, sources[i].label, host.Status, host.State.String(), findings, changes[i]})
	}
	for _, gap := range report.Gaps {
		all.Unchecked = append(all.Unchecked, gapJSON(gap))
	}
	return all
}

func (j *job) printHost(host audit.HostReport, s *source, hasChanged bool) {
	var facts []string
	if s.asked != nil {
		facts = append(facts, j.say(hostStatus, host.Status))
	}
	switch {
	case host.Status == 0:
		facts = append(facts, j.say(hostSilent))
	case host.IsClosed:
		facts = append(facts, j.say(hostClosed))
	default:
		facts = append(facts, j.say(hostOpen))
	}
	if host.Checked > 0 {
		facts = append(facts, j.say(hostBlocked, j.number(host.Blocked), j.count(host.Checked, urlNoun)))
	}
	if hasChanged {
		facts = append(facts, j.say(changedSinceLast))
	}
	j.line(plain, fmt.Sprintf("%-9s  %s  %s", j.say(hostStates[host.State]), s.label, strings.Join(facts, ", ")))
}

func (j *job) printAudited(s *source, f audit.Finding) {
	message := strings.TrimSpace(f.Message + " " + f.Advice)
	// An annotation has no lines below it.
	if f.Example != "" && j.format == asGitHub {
		verdict := s.MatcherFor(f.Crawler).Check(f.Example).Verdict
		message += " (" + f.Crawler + ": " + j.say(verdicts[verdict]) + ": " + shorten(f.Example) + ")"
	}
	j.printProblem(s, robots.Finding{Code: f.Code, Severity: f.Severity, Line: f.Line, Message: message, Fix: f.Fix}, f.Rule)
	if f.Example != "" && j.format == asText {
		j.line(plain, "    "+j.say(forExample, shorten(f.Example)))
	}
}

func (j *job) printRemark(level, path string, title text, message string) {
	if j.format == asGitHub {
		j.annotate(level, path, 0, j.say(title), message)
	} else {
		j.line(yellow, message)
	}
}
