// Package outline says what a file does without any URL: one line at a time, and as a whole. The page has the wording.
package outline

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// A Shape says in what way a pattern picks URLs by their path and query. An outline lists them in this order.
type Shape uint8

// The shapes, each with the URLs that it matches. X is the form's one part.
const (
	Everything     Shape = iota
	Folder               // start with X, which ends in "/"
	Page                 // are X
	Prefix               // start with X
	Ending               // end in X
	Query                // contain "?"
	FirstParameter       // contain "?X="
	LaterParameter       // contain "&X="
	Parameter            // contain "X=" after a "?"
	Inner                // contain X after their first character
	Contains             // contain X
	Sequence             // have all parts in order; the first at their start, and the last at their end, unless those are empty
	Nothing
)

var shapeNames = [...]string{
	"everything", "folder", "page", "prefix", "ending", "query", "firstParameter",
	"laterParameter", "parameter", "inner", "contains", "sequence", "nothing",
}

func (s Shape) String() string {
	if int(s) >= len(shapeNames) {
		return "unknown"
	}
	return shapeNames[s]
}

// A Form is a pattern taken apart.
type Form struct {
	Shape Shape
	Parts []string
}

func formWith(shape Shape, parts ...string) Form { return Form{shape, parts} }

// formOf reads a pattern as a dialect does.
func formOf(pattern string, d robots.Dialect) Form {
	parts := partsOf(pattern, d)
	first, last := parts[0], parts[len(parts)-1]
	switch {
	case pattern == "", pattern[0] != '/' && first != "", len(parts) == 1 && first == "":
		return formWith(Nothing)
	case len(parts) == 1:
		return formWith(Page, first)
	case first != "" && first != "/":
		return formFromStart(parts)
	case len(parts) == 2 && last == "":
		return formWith(Everything)
	}
	return formAnywhere(parts)
}

// partsOf returns the texts between the wildcards. An open end counts as one.
func partsOf(pattern string, d robots.Dialect) []string {
	if d == robots.Original1994 {
		return []string{pattern, ""}
	}
	closed, isAnchored := strings.CutSuffix(pattern, "$")
	if !isAnchored {
		closed += "*"
	}
	parts := strings.Split(closed, "*")
	if len(parts) <= 2 {
		return parts
	}
	last := parts[len(parts)-1]
	middle := slices.DeleteFunc(parts[1:len(parts)-1], func(part string) bool { return part == "" })
	return append(parts[:1+len(middle)], last)
}

func formFromStart(parts []string) Form {
	switch start := parts[0]; {
	case len(parts) > 2 || parts[1] != "":
		return formWith(Sequence, parts...)
	case strings.HasSuffix(start, "/") && !strings.Contains(start, "?"):
		return formWith(Folder, start)
	default:
		return formWith(Prefix, start)
	}
}

// formAnywhere takes the patterns that begin with "*" or "/*".
func formAnywhere(parts []string) Form {
	text := parts[1]
	// In "/*/x", the first slash is used up, so "/x" itself is not matched.
	skipsStart := parts[0] == "/" && text[0] == '/'
	isOpen := parts[len(parts)-1] == ""
	switch {
	case len(parts) == 2 && !skipsStart:
		return formWith(Ending, text)
	case len(parts) == 4 && isOpen && text == "?" && parameterIn(parts[2]) != "":
		return formWith(Parameter, parameterIn(parts[2]))
	case len(parts) != 3 || !isOpen:
		if !skipsStart {
			parts[0] = ""
		}
		return formWith(Sequence, parts...)
	case skipsStart:
		return formWith(Inner, text)
	case text == "/":
		return formWith(Everything)
	case text == "?":
		return formWith(Query)
	case text[0] == '?' && parameterIn(text[1:]) != "":
		return formWith(FirstParameter, parameterIn(text[1:]))
	case text[0] == '&' && parameterIn(text[1:]) != "":
		return formWith(LaterParameter, parameterIn(text[1:]))
	}
	return formWith(Contains, text)
}

// parameterIn returns the name in "name=", and "" for any other text.
func parameterIn(text string) string {
	name, hasSign := strings.CutSuffix(text, "=")
	if !hasSign || strings.ContainsAny(name, "?&=/") {
		return ""
	}
	return name
}
