package edits

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

// A Target is a set of URLs as people mean it.
type Target struct {
	// Kind is "url", "folder", "type", "parameter", or "combined" for a parameter only together with others.
	// For a blocked URL it is also "rule", for all that its rule blocks, or "narrow", for what that blocks by ending in mid-word.
	Kind string
	// Name is the URL, a path that ends in "/", an extension, a rule's pattern, or a parameter's name with its "=", if it has one.
	Name string
}

// mostOfAKind keeps a URL with very many folders or parameters from filling the choice.
const mostOfAKind = 4

// TargetsOf returns those that a URL belongs to, the narrowest of each kind first.
func TargetsOf(m *robots.Matcher, url string) []Target {
	targets := []Target{{"url", url}}
	path := hosts.PathOf(m, url)
	page, query, _ := strings.Cut(path, "?")
	for end := strings.LastIndexByte(page, '/'); end > 0 && len(targets) <= mostOfAKind; end = strings.LastIndexByte(page[:end], '/') {
		targets = append(targets, Target{"folder", page[:end+1]})
	}
	if extension := hosts.ExtensionOf(page); extension != "" {
		targets = append(targets, Target{"type", extension})
	}
	names := ParametersIn(query)
	for _, name := range names[:min(len(names), mostOfAKind)] {
		targets = append(targets, Target{"parameter", name})
		if strings.Contains(query, "&") {
			targets = append(targets, Target{"combined", name})
		}
	}
	return slices.Insert(targets, 1, targetsOfRule(m, url)...)
}

func targetsOfRule(m *robots.Matcher, url string) (targets []Target) {
	e := m.Explain(url)
	if e.Verdict != robots.Blocked || len(e.Candidates) == 0 {
		return nil
	}
	pattern := e.Candidates[0].Pattern
	if narrower := wholeWord(pattern); narrower != nil {
		rules := robots.Parse([]byte("User-agent: *\nDisallow: " + strings.Join(narrower, "\nDisallow: ")))
		if rules.Matcher(robots.Crawler{}).Check(url).Verdict == robots.Allowed {
			targets = append(targets, Target{"narrow", pattern})
		}
	}
	return append(targets, Target{"rule", pattern})
}

// wholeWord returns the patterns for a folder and a page of exactly the name that a pattern ends in, or nil where it ends in none.
func wholeWord(pattern string) []string {
	stem := strings.TrimRight(pattern, "*")
	if last, _ := utf8.DecodeLastRuneInString(stem); !unicode.IsLetter(last) && !unicode.IsDigit(last) || strings.ContainsAny(stem, "?&=") {
		return nil
	}
	return []string{stem + "/", stem + "$", stem + "?"}
}

// patterns meet a parameter in any position, and never the end of a longer name.
func (t Target) patterns() []string {
	name := strings.ReplaceAll(strings.ReplaceAll(t.Name, "*", "%2A"), "$", "%24")
	first, later, hasValue := "/*?"+name, "/*&"+name, strings.HasSuffix(name, "=")
	switch {
	case t.Kind == "folder":
		return []string{name}
	case t.Kind == "type":
		return []string{"/*." + name + "$", "/*." + name + "?"}
	case t.Kind == "parameter" && hasValue:
		return []string{first, later}
	case t.Kind == "parameter":
		return []string{first + "$", first + "&", later + "$", later + "&"}
	case hasValue:
		return []string{first + "*&", later}
	}
	return []string{first + "&", later + "$", later + "&"}
}

// Propose looks for the edit that gives a target a verdict. The example, which may be empty, must get it whatever rule stands against that.
func (t Target) Propose(m *robots.Matcher, example string, verdict robots.Verdict, l robots.Language) robots.Proposal {
	switch t.Kind {
	case "url":
		return m.Propose(t.Name, verdict, l)
	case "narrow":
		return m.ProposeNarrowing(example, wholeWord(t.Name), l)
	case "rule":
		return m.ProposeNarrowing(example, nil, l)
	}
	return m.ProposePatterns(t.patterns(), example, verdict, l)
}
