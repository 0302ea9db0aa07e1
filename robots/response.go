package robots

import (
	"cmp"
	"slices"
	"strings"
)

// A response is what pasted headers say about indexing.
type response struct {
	status       int
	directives   []Directive
	isRecognised bool
	// afterRedirect says that an earlier response of the text was a redirect.
	afterRedirect bool
	// hasUnread says that a word about indexing stands where no header was found.
	hasUnread bool
}

const commonHeaders = "x-robots-tag content-type content-length content-encoding cache-control server vary etag last-modified set-cookie location"

func readResponse(text string) (r response) {
	lines := strings.FieldsFunc(text, func(c rune) bool { return c == '\n' || c == '\r' })
	for i := 0; i < len(lines); i++ {
		name, value := splitHeader(lines[i])
		if value == "" && i+1 < len(lines) && listed(name, "x-robots-tag status statuscode") && continuesHeader(lines[i+1]) {
			i++
			value = trim(lines[i]) // developer tools copy a value on a line of its own
		}
		switch line := lower(lines[i]); {
		case strings.HasPrefix(name, "http/") && statusIn(value) > 0:
			r = response{status: statusIn(value), isRecognised: true, afterRedirect: r.afterRedirect || r.status/100 == 3, hasUnread: r.hasUnread}
		case listed(name, "status statuscode") && statusIn(value) > 0 && !isScript(lines[i]):
			r.status, r.isRecognised = statusIn(value), true
		case name == "x-robots-tag":
			r.directives = append(r.directives, headerDirectives(value)...)
			r.hasUnread = r.hasUnread || value == "" && i+1 < len(lines) && !strings.Contains(lines[i+1], ":")
		case strings.Contains(line, "noindex"), strings.Contains(line, "x-robots-tag"):
			r.hasUnread = true
		}
		r.isRecognised = r.isRecognised || listed(name, commonHeaders)
	}
	return r
}

// isScript tells a field of an object, as in "status: 404,", from a header.
func isScript(line string) bool {
	return strings.HasPrefix(trim(line), "status") && strings.ContainsAny(line, ",;}")
}

// splitHeader takes a colon, a tab or a space after the name, and what curl -v or JSON put around it.
func splitHeader(line string) (name, value string) {
	line = strings.TrimLeft(strings.TrimPrefix(line, bom), "<:\"' \t")
	if hasPrefixFold(line, "status code") {
		line = "status" + line[len("status code"):]
	}
	name = leading(line, func(c byte) bool { return isTokenByte(c) || c == '/' || c == '.' })
	return lower(name), strings.Trim(line[len(name):], ":,\"' \t")
}

// continuesHeader tells a value from the next header.
func continuesHeader(line string) bool {
	name, value := splitHeader(line)
	next, _ := splitHeader(value)
	isRule := func(word string) bool { return listed(word, knownRules) }
	return name != "x-robots-tag" && (allDigits(name) || isRule(name) || isRule(next) || !strings.Contains(line, ":") && slices.ContainsFunc(splitList(lower(line)), isRule))
}

func statusIn(value string) int {
	if status := leadingNumber(value); 100 <= status && status <= 599 {
		return status
	}
	return 0
}

func headerDirectives(list string) (directives []Directive) {
	agent := ""
	for _, item := range splitList(list) {
		if first, rest, ok := strings.Cut(item, ":"); ok && !listed(lower(trim(first)), valuedRules) {
			agent, item = trim(first), trim(rest)
		}
		directives = append(directives, Directive{Source: "header", Agent: cmp.Or(agent, "robots"), Text: item})
	}
	return directives
}
