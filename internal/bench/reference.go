package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

var hexEscape = regexp.MustCompile(`%[0-9a-fA-F]{2}`)

func escape(pattern string) string {
	var out []byte
	for _, c := range []byte(hexEscape.ReplaceAllStringFunc(pattern, strings.ToUpper)) {
		if c < 0x80 {
			out = append(out, c)
		} else {
			out = fmt.Appendf(out, "%%%02X", c)
		}
	}
	return string(out)
}

// referenceVerdicts tries every rule on every path, as Google describes it. It shares no matching code with robots.
func referenceVerdicts(written []robots.Rule, paths []string) []bool {
	var rules []robots.Rule
	for _, r := range written {
		r.Pattern = escape(r.Pattern)
		rules = append(rules, r)
		if slash := strings.LastIndex(r.Pattern, "/"); r.Allow && slash >= 0 && strings.HasPrefix(r.Pattern[slash:], "/index.htm") {
			rules = append(rules, robots.Rule{Allow: true, Pattern: r.Pattern[:slash] + "/$"})
		}
	}
	allowed := make([]bool, len(paths))
	for i, path := range paths {
		best := robots.Rule{Allow: true}
		for _, r := range rules {
			if (len(r.Pattern) > len(best.Pattern) || len(r.Pattern) == len(best.Pattern) && r.Allow) && matches(r.Pattern, path) {
				best = r
			}
		}
		allowed[i] = best.Allow
	}
	return allowed
}

func matches(pattern, path string) bool {
	for ; pattern != ""; pattern, path = pattern[1:], path[1:] {
		switch {
		case pattern == "$":
			return path == ""
		case pattern[0] == '*':
			for skip := range len(path) + 1 {
				if matches(pattern[1:], path[skip:]) {
					return true
				}
			}
			return false
		case path == "" || path[0] != pattern[0]:
			return false
		}
	}
	return true
}
