package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
	"golang.org/x/text/unicode/norm"
)

// A checker prints the results of one crawler.
type checker struct {
	name    string
	matcher *robots.Matcher
	totals  hosts.Totals
	doubts  int
	letters *hosts.LetterRules
	// misread counts the URLs that a rule may block if --encoding is wrong.
	misread int
	// wordings hold what stands before and after a URL. A list has few results and up to millions of URLs.
	wordings map[robots.Result][2]string
}

type checked struct {
	by     *checker
	url    string
	result robots.Result
	doubt  *hosts.Doubt
	// mayBeMisread is true where a wrong --encoding may be all that allows it.
	mayBeMisread bool
}

const batchLength = 4096

func (j *job) check(args []string) (bool, error) {
	urls := args[1:]
	if len(urls)+len(j.lists) == 0 {
		return false, seeUsage.Fault(argumentsOf["check"])
	}
	for _, url := range urls {
		// Taken for a path on the site, the name of a list would be allowed.
		if info, err := os.Stat(url); err == nil && info.Mode().IsRegular() && (!strings.HasPrefix(url, "/") || strings.Count(url, "/") > 1) {
			return false, isAFile.Fault(url)
		}
	}
	s, err := j.load(args[0])
	if err != nil {
		return false, err
	}
	if len(j.crawlers) == 0 {
		j.crawlers = []string{"Googlebot"}
	}
	j.noteUnread(s)
	j.noteCrawlers(j.crawlers)
	var checkers []*checker
	for _, name := range j.crawlers {
		m := s.MatcherFor(name)
		checkers = append(checkers, &checker{name: s.Crawler(name).Name, matcher: m, letters: hosts.LetterRulesOf(m), wordings: map[robots.Result][2]string{}})
	}
	// A long list is printed while its next part is checked.
	forms := make([]listForm, len(j.lists))
	batches := make(chan []checked, 2)
	go func() {
		defer close(batches)
		err = j.checkAll(urls, forms, checkers, batches)
	}()
	separator := "[\n"
	for batch := range batches {
		for _, each := range batch {
			if j.format == asJSON {
				j.write(separator)
				separator = ",\n"
			}
			j.printResult(s, checkers, each)
		}
	}
	if err != nil {
		return false, err
	}
	if j.format == asJSON {
		j.write("\n]\n")
	}
	for i, name := range j.lists {
		j.noteReading(name, forms[i])
	}
	return j.closeCheck(checkers), nil
}

func (j *job) checkAll(urls []string, forms []listForm, checkers []*checker, batches chan<- []checked) error {
	var batch []checked
	bytes := 0
	defer func() { batches <- batch }()
	check := func(url string, form *listForm) {
		for _, c := range checkers {
			each := checked{by: c, url: url, result: c.matcher.Check(url)}
			if each.result.Verdict == robots.Allowed && !form.isExact() {
				each.doubt = cmp.Or(hosts.DoubtOf(c.matcher, url, norm.NFC.String), hosts.DoubtOfLink(url, c.matcher.Check))
			}
			each.mayBeMisread = form.isRecoded && c.letters.MayBlock(url, each.result)
			batch = append(batch, each)
		}
		if bytes += len(url); len(batch) >= batchLength || bytes >= maxLineBytes {
			batches <- batch
			batch, bytes = make([]checked, 0, len(batch)), 0
		}
	}
	for _, url := range urls {
		check(url, &listForm{})
	}
	for i, name := range j.lists {
		form := &forms[i]
		if err := j.eachURL(name, form, func(url string, _ []string) { check(url, form) }); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) printResult(s *source, all []*checker, each checked) {
	c, url, result := each.by, each.url, each.result
	c.totals.Add(result.Verdict)
	if each.mayBeMisread {
		c.misread++
	}
	wording, known := c.wordings[result]
	if !known {
		wording = j.wordingOf(s, c, all, result)
		c.wordings[result] = wording
	}
	switch {
	case each.doubt != nil:
		c.doubts++
		j.printDoubted(s, each, wording)
	case j.format == asJSON && isOrdinary(url):
		j.write(wording[0], `"`, url, `"`, wording[1])
	case j.format == asJSON:
		j.write(wording[0], toJSON(url), wording[1])
	case j.format == asText && isOrdinary(url):
		j.write(wording[0], url, wording[1])
	case j.format == asText:
		j.write(wording[0], visible(url), wording[1])
	case result.Verdict != robots.Allowed:
		j.annotate("error", s.path, result.Line, wording[0], wording[0]+": "+url+wording[1])
	}
}

type doubtJSON struct {
	Reading string `json:"reading"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (j *job) printDoubted(s *source, each checked, wording [2]string) {
	doubt, message := each.doubt, each.doubt.Says.In(j.language)
	switch j.format {
	case asJSON:
		j.write(wording[0], toJSON(each.url), strings.TrimSuffix(wording[1], "}"), `,"doubt":`, toJSON(doubtJSON{doubt.Reading, doubt.Line, message}), "}")
	case asGitHub:
		j.annotate("warning", s.path, doubt.Line, wording[0], wording[0]+": "+each.url+": "+message)
	case asText:
		j.write(wording[0], visible(each.url), wording[1])
		j.line(yellow, "    "+message)
	}
}

func (j *job) wordingOf(s *source, c *checker, all []*checker, result robots.Result) [2]string {
	verdict := j.say(verdicts[result.Verdict])
	switch j.format {
	case asJSON:
		return [2]string{`{"url":`, "," + strings.Trim(toJSON(jsonOf(result)), "{}") + `,"crawler":` + toJSON(c.name) + "}"}
	case asGitHub:
		return [2]string{c.name + ": " + verdict, " (" + j.why(s, result) + ")"}
	}
	before := j.paint(colourOf(result.Verdict), fmt.Sprintf("%-*s  ", len(j.say(verdicts[robots.Blocked])), verdict))
	if len(all) > 1 {
		width := 0
		for _, other := range all {
			width = max(width, utf8.RuneCountInString(other.name))
		}
		before += visible(fmt.Sprintf("%-*s  ", width, c.name))
	}
	return [2]string{before, visible("  ("+j.why(s, result)+")") + "\n"}
}

func colourOf(verdict robots.Verdict) string {
	switch verdict {
	case robots.Allowed:
		return green
	case robots.Blocked:
		return red
	}
	return yellow
}

func (j *job) closeCheck(checkers []*checker) (passes bool) {
	passes = true
	var clauses []string
	for _, c := range checkers {
		passes = passes && c.totals.Allowed == c.totals.Sum() && (!j.strict || c.doubts+c.misread == 0)
		clauses = append(clauses, j.say(mayCrawl, c.name, j.number(c.totals.Allowed), j.count(c.totals.Sum(), urlNoun)))
		if c.doubts > 0 {
			clauses[len(clauses)-1] += j.say(onlyAsWritten, j.number(c.doubts))
		}
		if c.misread > 0 {
			clauses[len(clauses)-1] += j.say(onlyInEncoding, j.number(c.misread))
		}
	}
	if checkers[0].totals.OutOfScope > 0 {
		j.noteOtherSite()
	}
	if totals := checkers[0].totals; totals.Invalid+totals.OutOfScope > 0 {
		clauses = append(clauses, j.say(notDecided, j.count(totals.Invalid+totals.OutOfScope, urlNoun)))
	}
	j.close(passes, strings.Join(clauses, "; ")+".")
	return passes
}
