package hosts

import (
	"strings"
	"unicode/utf8"

	"github.com/robotsplayground/robots-playground/robots"
)

// LetterRules are one crawler's rules with letters beyond ASCII. A list that is read in the wrong encoding misses them.
type LetterRules struct {
	lines map[int]bool
	// loose has the Disallow rules among them, with a * for each such letter.
	loose *robots.Matcher
}

// LetterRulesOf returns those among the rules of m.
func LetterRulesOf(m *robots.Matcher) *LetterRules {
	lines := map[int]bool{}
	file := []byte("User-agent: *\n")
	for _, rule := range m.Rules() {
		pattern := withoutLetters(rule.Pattern)
		if pattern == rule.Pattern {
			continue
		}
		lines[rule.Line] = true
		if !rule.Allow {
			file = append(file, "Disallow: "+pattern+"\n"...)
		}
	}
	return &LetterRules{lines, robots.Parse(file).Matcher(robots.Crawler{Dialect: robots.Google})}
}

// MayBlock is true where a URL is allowed, and a rule fits it but for its letters.
// A rule with letters that has decided it proves them right.
func (r *LetterRules) MayBlock(url string, result robots.Result) bool {
	if len(r.lines) == 0 || result.Verdict != robots.Allowed || r.lines[result.Line] || !HasLetters(url) {
		return false
	}
	return r.loose.Check(url).Verdict == robots.Blocked
}

// HasLetters is true of a text that reads otherwise in another encoding.
func HasLetters(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return true
		}
	}
	return false
}

// withoutLetters puts a * for each byte beyond ASCII, written out or percent-encoded.
func withoutLetters(pattern string) string {
	var loose []byte
	for i := 0; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c >= utf8.RuneSelf:
			loose = append(loose, '*')
		case c == '%' && i+1 < len(pattern) && strings.IndexByte("89ABCDEFabcdef", pattern[i+1]) >= 0:
			loose = append(loose, '*')
			i += 2
		default:
			loose = append(loose, c)
		}
	}
	return string(loose)
}
