package findings

import (
	"cmp"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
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
	// Observations are those of the list's URLs that bear it out, and Example is one such URL.
	Observations []Observation
	Example      string
	// Fix is that of the finding at FixPlace among [Site.Problems].
	Fix      *robots.Fix
	FixPlace int
	// Remedy is "allow-url" or "allow-folder" for Example, "tidy", "show-broken", "compare-seen", "plan-parameters" or "".
	Remedy string
	// Crawler is the one for which the line decides Example.
	Crawler string
	// Key stands for the origin, the code and the rule's text. The user marks a finding as intended by it.
	Key string
	// Covers is how far it reaches. An acceptance lapses when that grows.
	Covers                    Cover
	CanBeAccepted, IsIntended bool
	// IsLive says that it is about the site's own answer, and not about the text in the editor.
	IsLive bool
	// Rank is its place among the findings of all hosts, the gravest first.
	Rank int
	// Card is the Rank of the gravest finding with the same cause: the same rule, or the same fault of other rules.
	Card int

	of     *collector
	kind   Kind
	visits int
}

// add returns a finding that is valid until the next one is added.
func (c *collector) add(kind Kind, line, count int, message string) *Finding {
	facts := &kinds[kind]
	f := Finding{
		Code: facts.code, Severity: facts.severity, Topic: facts.topic, Line: line, Count: count,
		Message: message, Advice: facts.advice.In(c.language), Remedy: facts.remedy, Crawler: "Googlebot", kind: kind, of: c,
		Covers: Cover{Count: count}, CanBeAccepted: kind != expectationsBroken && kind != siteChanged,
	}
	if line > 0 {
		f.Rule = hosts.RuleAt(c.site.File, line)
	}
	f.Key = f.Rule
	c.all = append(c.all, f)
	return &c.all[len(c.all)-1]
}

func (c *collector) say(message text, args ...any) string { return message.In(c.language, args...) }

// find returns nil where no finding has this code and line.
func (c *collector) find(code string, line int) *Finding {
	for i := range c.all {
		if c.all[i].Code == code && c.all[i].Line == line {
			return &c.all[i]
		}
	}
	return nil
}

func (f *Finding) isProblem() bool { return f.Severity > robots.Info && !f.IsIntended }

func (f *Finding) isGraverThan(other *Finding) bool {
	if f.IsIntended != other.IsIntended {
		return other.IsIntended
	}
	return cmp.Or(
		int(other.Severity)-int(f.Severity), int(f.kind-other.kind), other.visits-f.visits, other.Count-f.Count,
		f.Line-other.Line, f.FixPlace-other.FixPlace, strings.Compare(f.Message, other.Message),
	) < 0
}
