package edits

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

// A Strictness says which URLs with a parameter are blocked.
type Strictness uint8

// The choices for a parameter, from the mildest to the strictest.
const (
	Keep      Strictness = iota
	KeepAlone            // it is blocked together with other parameters
	Block
)

func (s Strictness) String() string {
	return [...]string{"keep", "alone", "block", "unknown"}[min(s, Block+1)]
}

// A ParameterChoice is what shall become of one parameter. Name is as in a [Target].
type ParameterChoice struct {
	Name   string
	Choice Strictness
}

// ParametersIn returns the names in a query, each once, and with its "=" if it has one.
func ParametersIn(query string) (names []string) {
	for name := range strings.SplitSeq(query, "&") {
		if at := strings.IndexByte(name, '='); at >= 0 {
			name = name[:at+1]
		}
		if name != "" && name != "=" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// strictnessOf says what a file does with a parameter on a page that it allows.
func strictnessOf(m *robots.Matcher, name string) Strictness {
	if strings.HasSuffix(name, "=") {
		name += "1"
	}
	blocks := func(query string) bool { return m.Check(hosts.AnyPage+query).Verdict == robots.Blocked }
	switch {
	case blocks(""), !blocks("?" + name + "&zq=1"), !blocks("?zq=1&" + name):
		return Keep
	case blocks("?" + name):
		return Block
	}
	return KeepAlone
}

// PreviewParameters shows the one edit that carries out all choices, and keeps those of some URLs allowed that are so now.
func PreviewParameters(s *hosts.Site, choices []ParameterChoice, kept []string, c robots.Crawler, l robots.Language) Preview {
	before := s.Matcher(c)
	opened, blocked := patternsFor(before, choices)
	var steps []EditStep
	if opened != nil {
		steps = append(steps, func(edited *hosts.Site) robots.Proposal {
			return edited.Matcher(c).ProposePatterns(opened, "", robots.Allowed, l)
		})
	}
	var exception string
	block := func(edited *hosts.Site) robots.Proposal {
		return edited.Matcher(c).ProposePatterns(blocked, "", robots.Blocked, l)
	}
	keep := func(edited *hosts.Site) robots.Proposal {
		exception = allowThatWinsIn(s, edited.File, blocked, c, l)
		after := edited.Matcher(c)
		lost := slices.DeleteFunc(slices.Clone(kept), func(url string) bool {
			return before.Check(url).Verdict != robots.Allowed || after.Check(url).Verdict == robots.Allowed
		})
		if len(lost) == 0 {
			return robots.Proposal{}
		}
		return after.ProposeURLs(lost, robots.Allowed, l)
	}
	if blocked != nil {
		steps = append(steps, block, keep)
	}
	p := PreviewSteps(s, c.Name, l, steps...)
	if p.HasEdit {
		p.addNote(exception)
	}
	return p
}

// patternsFor leaves out what the file says already. A parameter that goes from Block to KeepAlone is opened, and then blocked in part.
func patternsFor(m *robots.Matcher, choices []ParameterChoice) (opened, blocked []string) {
	for _, wish := range choices {
		today := strictnessOf(m, wish.Name)
		if wish.Choice < today {
			opened = append(opened, Target{"parameter", wish.Name}.patterns()...)
		}
		switch wish.Choice {
		case today, Keep:
		case KeepAlone:
			blocked = append(blocked, Target{"combined", wish.Name}.patterns()...)
		case Block:
			blocked = append(blocked, Target{"parameter", wish.Name}.patterns()...)
		}
	}
	return opened, blocked
}
