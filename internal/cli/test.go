package cli

import (
	"io"
	"slices"
	"strconv"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

type testJSON struct {
	Passed       bool          `json:"passed"`
	Expectations int           `json:"expectations"`
	Unmet        []unmetJSON   `json:"unmet"`
	Errors       []findingJSON `json:"errors"`
}

type unmetJSON struct {
	URL string `json:"url"`
	resultJSON
	Crawler    string `json:"crawler"`
	Expected   string `json:"expected"`
	ChecksLine int    `json:"checksLine"`
}

func (j *job) test(args []string) (bool, error) {
	expectations, err := j.readChecks(args[1])
	if err != nil {
		return false, err
	}
	s, err := j.load(args[0])
	if err != nil {
		return false, err
	}
	var names []string
	for _, e := range expectations {
		names = append(names, e.Crawler)
	}
	j.noteCrawlers(names)
	report := testJSON{Expectations: len(expectations), Unmet: []unmetJSON{}, Errors: []findingJSON{}}
	unmets := hosts.NewRouter(s.Site).Test(expectations)
	if slices.ContainsFunc(unmets, func(u hosts.Unmet) bool { return u.Result.Verdict == robots.OutOfScope }) {
		j.noteOtherSite()
	}
	for _, unmet := range unmets {
		report.Unmet = append(report.Unmet, j.printUnmet(s, args[1], unmet))
	}
	warnings := 0
	for _, finding := range j.problems(s) {
		switch {
		case finding.Severity == robots.Error:
			report.Errors = append(report.Errors, j.printFinding(s, finding))
		case finding.Line == 0:
			j.note(aboutFile, s.label, finding.Message)
		case finding.Severity == robots.Warning:
			warnings++
		}
	}
	if warnings > 0 && len(unmets) > 0 {
		j.note(seeLint, j.count(warnings, severityNouns[robots.Warning]), s.label)
	}
	report.Passed = len(report.Unmet)+len(report.Errors) == 0
	if j.format == asJSON {
		j.write(toJSON(report), "\n")
	}
	errors := j.say(noError)
	if len(report.Errors) > 0 {
		errors = j.count(len(report.Errors), severityNouns[robots.Error])
	}
	outcome := testFailed
	if report.Passed {
		outcome = testPassed
	}
	j.close(report.Passed, j.say(tested, outcome, s.label, j.number(len(expectations)-len(report.Unmet)), j.count(len(expectations), expectationNoun), errors))
	return report.Passed, nil
}

func (j *job) readChecks(name string) (expectations []hosts.Expectation, _ error) {
	err := j.read(name, func(r io.Reader) error {
		text, err := j.asUTF8(r)
		if err != nil {
			return err
		}
		data, err := readAll(text, maxTextMegabytes)
		if err != nil {
			return err
		}
		checks, fault := hosts.ReadChecks(string(data))
		found := checks.Expectations()
		var letters letterSample
		// A comment may be in any encoding, but a URL in the wrong one would match no rule.
		for _, e := range found {
			if !isText(e.URL) {
				return atLine.Fault(e.Line, notUTF8)
			}
			if text.isRecoded {
				letters.add(e.URL)
			}
		}
		j.noteLetters(name, letters)
		switch expectations = found; {
		case fault != nil && !isText(string(data[:min(len(data), 2)])):
			return notUTF8.Fault()
		case fault != nil:
			return fault
		}
		return nil
	})
	return expectations, err
}

func (j *job) printUnmet(s *source, checks string, unmet hosts.Unmet) unmetJSON {
	place := labelOf(checks) + ":" + strconv.Itoa(unmet.Line)
	message := j.say(unmetExpectation, unmet.URL, states[unmet.Verdict], unmet.Crawler, states[unmet.Result.Verdict], j.why(s, unmet.Result))
	switch {
	case j.format == asText:
		j.write(visible(place+": "), j.paint(red, j.say(notMet)+":"), visible(" "+message), "\n")
	case j.format == asMarkdown:
		j.addItem(place + ": " + message)
	case j.format == asGitHub && s.path != "" && unmet.Result.Line > 0:
		j.annotate("error", s.path, unmet.Result.Line, j.say(expectationNotMet), place+": "+message)
	case j.format == asGitHub:
		j.annotate("error", pathOf(checks), unmet.Line, j.say(expectationNotMet), place+": "+message)
	}
	return unmetJSON{unmet.URL, jsonOf(unmet.Result), unmet.Crawler, unmet.Verdict.String(), unmet.Line}
}
