package audit

import (
	"cmp"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// A Finding is one thing that a site's owner should look at.
type Finding struct {
	Code     string
	Severity robots.Severity
	Topic    string
	// Line is that of Rule, or 0.
	Line int
	Rule string
	// Count is of the things that Message speaks of. It is 1 for a fault of one line.
	Count           int
	Message, Advice string
	// Sights are those of the list's URLs that bear it out, and Example is one such URL.
	Sights  []Sight
	Example string
	// Fix is that of the finding at FixPlace among [Site.Problems].
	Fix      *robots.Fix
	FixPlace int
	// Remedy is "allow-url" or "allow-folder" for Example, "tidy", "show-broken", "compare-live" or "".
	Remedy string
	// Crawler is the one for which the line decides Example.
	Crawler string
	// Key stands for the origin, the code and the rule's text. The user marks a finding as intended by it.
	Key        string
	IsIntended bool
	// Rank is its place among the findings of all hosts, the gravest first.
	Rank int

	kind   Kind
	visits int
}

// findings are those of one host.
type findings struct {
	site     *Site
	language robots.Language
	all      []Finding
}

// add returns a finding that is valid until the next one is added.
func (fs *findings) add(kind Kind, line, count int, message string) *Finding {
	facts := &kinds[kind]
	f := Finding{
		Code: facts.code, Severity: facts.severity, Topic: facts.topic, Line: line, Count: count,
		Message: message, Advice: facts.advice.In(fs.language), Remedy: facts.remedy, Crawler: "Googlebot", kind: kind,
	}
	if line > 0 {
		f.Rule = ruleAt(fs.site.File, line)
	}
	f.Key = f.Rule
	fs.all = append(fs.all, f)
	return &fs.all[len(fs.all)-1]
}

func ruleAt(f *robots.File, line int) string {
	rule, _, _ := strings.Cut(f.Line(line), "#")
	return strings.TrimSpace(rule)
}

func (fs *findings) say(message text, args ...any) string { return message.In(fs.language, args...) }

// find returns nil where no finding has this code and line.
func (fs *findings) find(code string, line int) *Finding {
	for i := range fs.all {
		if fs.all[i].Code == code && fs.all[i].Line == line {
			return &fs.all[i]
		}
	}
	return nil
}

func (f *Finding) isGraverThan(other *Finding) bool {
	if f.IsIntended != other.IsIntended {
		return other.IsIntended
	}
	return cmp.Or(
		int(other.Severity)-int(f.Severity), int(f.kind-other.kind), other.visits-f.visits, other.Count-f.Count,
		f.Line-other.Line, f.FixPlace-other.FixPlace, strings.Compare(f.Message, other.Message),
	) < 0
}
