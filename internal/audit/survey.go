package audit

import (
	"errors"
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// Facts are what is known of a list's URLs from elsewhere.
type Facts struct {
	// Sources has one of the constants below for each URL, or 0.
	Sources []byte
	// MetaRobots are the distinct texts of a Meta Robots column, and MetaRobotsOf has the place of each URL's.
	MetaRobots   []string
	MetaRobotsOf []int32
}

// Where a URL comes from. One that was made up from the rules says nothing about the site.
const (
	FromSitemap = 1
	MadeUp      = 2
)

// A Survey holds what a list shows about a file, and the file alone cannot. It is about Googlebot.
type Survey struct {
	// Rows has the index of the URL for each of Notes. A note is a kind of concern and a line in one number.
	Rows, Notes []int32
}

func noteOf(kind ConcernKind, line int) int32 { return int32(line)<<4 | int32(kind) }

// Survey looks at each URL of a list. The surveys of two lists add up to that of both.
func (s *Site) Survey(list List, facts Facts) (survey Survey, _ error) {
	if len(facts.Sources) != list.Len() || len(facts.MetaRobotsOf) != list.Len() {
		return survey, errors.New("facts do not fit urls")
	}
	m := s.MatcherFor("Googlebot")
	rules := s.surveyedRules(m)
	noindex := make([]bool, len(facts.MetaRobots))
	for i, text := range facts.MetaRobots {
		noindex[i] = m.Indexing("/", robots.Page{Headers: "X-Robots-Tag: " + text}).Noindex
	}
	for i, url := range list.All() {
		result := m.Check(url)
		note := func(kind ConcernKind, line int, applies bool) {
			if applies {
				survey.Rows, survey.Notes = append(survey.Rows, int32(i)), append(survey.Notes, noteOf(kind, line))
			}
		}
		switch {
		case facts.Sources[i] == MadeUp:
		case result.Verdict == robots.Blocked && result.Line > 0:
			path := pathOf(m, url)
			extension := strings.ToLower(extensionOf(path))
			note(Weighty, result.Line, true)
			note(Scripts, result.Line, slices.Contains([]string{"css", "js", "mjs"}, extension))
			note(Images, result.Line, slices.Contains([]string{"jpg", "jpeg", "png", "gif", "webp", "avif", "svg"}, extension))
			note(MidWord, result.Line, goesOnInWord(path, rules.words[result.Line]))
			note(InSitemap, result.Line, facts.Sources[i] == FromSitemap)
			note(NoindexUnseen, result.Line, noindex[facts.MetaRobotsOf[i]])
		case result.Verdict == robots.Allowed && rules.parameters != nil && strings.Contains(url, "&") && !rules.exceptions[result.Line]:
			for _, line := range blockingInOtherOrder(m, pathOf(m, url), rules.parameters) {
				note(OnePosition, line, true)
			}
		}
	}
	return survey, nil
}

// surveyedRules are those of Googlebot's that a list can show to be wrong.
type surveyedRules struct {
	// words holds, by line, the patterns without a wildcard that end in a letter or digit.
	words map[int]string
	// parameters are the names that Disallows begin with after a ? or &.
	parameters []string
	// exceptions are the lines of Allows that were written for their URLs, unlike "Allow: /".
	exceptions map[int]bool
}

func (s *Site) surveyedRules(m *robots.Matcher) *surveyedRules {
	if s.surveyed != nil {
		return s.surveyed
	}
	s.surveyed = &surveyedRules{words: map[int]string{}, exceptions: map[int]bool{}}
	for _, r := range m.Rules() {
		at := strings.LastIndexAny(r.Pattern, "?&")
		switch {
		case r.Allow:
			s.surveyed.exceptions[r.Line] = strings.Trim(r.Pattern, "/*") != ""
		case at >= 0:
			name, _, _ := strings.Cut(r.Pattern[at+1:], "*")
			if name = strings.TrimSuffix(name, "$"); name != "" {
				s.surveyed.parameters = append(s.surveyed.parameters, name)
			}
		case !strings.ContainsAny(r.Pattern, "*$.") && isWordByte(r.Pattern[len(r.Pattern)-1]):
			s.surveyed.words[r.Line] = pathOf(m, r.Pattern)
		}
	}
	return s.surveyed
}

// pathOf returns the path and query as they are matched.
func pathOf(m *robots.Matcher, url string) string {
	_, path := splitOrigin(m.Normalize(url))
	return path
}

func extensionOf(path string) string {
	path, _, _ = strings.Cut(path, "?")
	if at := strings.LastIndexAny(path, "./"); at >= 0 && path[at] == '.' {
		return path[at+1:]
	}
	return ""
}

func isWordByte(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' || c >= 0x80
}

func goesOnInWord(path, word string) bool {
	rest, ok := strings.CutPrefix(path, word)
	return ok && word != "" && rest != "" && (isWordByte(rest[0]) || rest[0] == '-' || rest[0] == '_' || rest[0] == '%')
}

// blockingInOtherOrder returns the lines that would block a path if one of its parameters stood first, or if its first did not.
func blockingInOtherOrder(m *robots.Matcher, path string, names []string) (lines []int) {
	page, query, _ := strings.Cut(path, "?")
	parameters := strings.Split(query, "&")
	for i, parameter := range parameters {
		isNamed := false
		for _, name := range names {
			isNamed = isNamed || strings.HasPrefix(parameter, name)
		}
		if !isNamed || len(parameters) < 2 {
			continue
		}
		other := max(i, 1)
		parameters[0], parameters[other] = parameters[other], parameters[0]
		result := m.Check("/." + page + "?" + strings.Join(parameters, "&")) // "/." keeps "//a" from being a host
		parameters[0], parameters[other] = parameters[other], parameters[0]
		if result.Verdict == robots.Blocked && (lines == nil || lines[len(lines)-1] != result.Line) {
			lines = append(lines, result.Line)
		}
	}
	return lines
}
