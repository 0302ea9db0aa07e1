package robots

import (
	"slices"
	"strings"
)

func isRooted(pattern string) bool { return pattern != "" && (pattern[0] == '/' || pattern[0] == '*') }

// checkPattern reports whether a rule cannot match as it was meant to.
func (l *linter) checkPattern(number int, pattern string) bool {
	line := &l.file.lines[number-1]
	value := l.valueAt(number)
	var a address
	url, message := pattern, msgFullURL
	// A generator puts a slash before what it was given for a path. A mere "/http://www." is meant for broken links.
	if pattern[0] == '/' && isAbsolute(pattern[1:]) && strings.Count(pattern, "/") > len("///") {
		url, message = pattern[1:], msgSlashedURL
	}
	isURL := a.parse(url) && (a.scheme != "" || hasPrefixFold(a.host, "www."))
	switch paths := separatePaths(pattern); {
	case isURL:
		finding := l.report(codeFullURL, Error, value.within(0, len(pattern)-len(a.rest)), l.say(message))
		if finding != nil && strings.HasPrefix(a.rest, "/") && l.isOwnHost(a.host) {
			l.offerPatterns(finding, line.value, a.rest)
		}
	case l.checkForeignSyntax(number, pattern):
	case !isRooted(pattern):
		finding := l.report(codePathNotRooted, Error, value, l.say(msgNotRooted, excerpt(pattern)))
		if mended := rootedPattern(pattern); mended != "" && a.host == "" { // no path can stand for a host
			l.offerPatterns(finding, line.value, mended)
		}
	case len(paths) > 1:
		severity := Warning
		if strings.ContainsAny(pattern, " \t") {
			severity = Error
		}
		finding := l.report(codeSeveralPaths, severity, value, l.say(msgSeveralPaths))
		if !strings.Contains(pattern, ":") && !strings.ContainsAny(strings.Join(paths, ""), " \t") {
			l.offerPatterns(finding, line.value, paths...)
		}
	case strings.ContainsAny(pattern, " \t"):
		finding := l.report(codeUnescapedSpace, Warning, value, l.say(msgSpace))
		if !strings.Contains(pattern, "\t") && !strings.Contains(pattern, "/ ") {
			l.offerPatterns(finding, line.value, strings.ReplaceAll(pattern, " ", "%20"))
		}
	case strings.Contains(pattern[:len(pattern)-1], "$"):
		l.reportDollar(number, pattern)
	case line.value.end < line.text.end && l.file.data[line.value.end] == '#':
		l.report(codeHashInPath, Warning, place{number, span{line.value.end, line.text.end}}, l.say(msgHash, excerpt(pattern)))
	default:
		if line.field == fieldDisallow && looksSecret(lower(pattern)) {
			l.report(codeSecretPath, Info, value, l.say(msgSecret, excerpt(pattern)))
		}
		return false
	}
	return true
}

// offerPatterns offers a guess at what a rule meant, unless that guess takes in the whole site.
func (l *linter) offerPatterns(finding *Finding, value span, patterns ...string) {
	for _, pattern := range patterns {
		if r := compileRule(Rule{Pattern: pattern}, Google); r.blocksEverything() {
			return
		}
	}
	l.offerRewrite(finding, value, patterns...)
}

// separatePaths cuts a value where a space or a comma is followed by another path.
func separatePaths(value string) []string {
	var paths []string
	start := 0
	for i := 1; i < len(value); i++ {
		if isRooted(value[i:]) && (isSpace(value[i-1]) || value[i] == '/' && value[i-1] == ',' && !strings.HasSuffix(value[:i], "*,")) {
			paths, start = append(paths, strings.TrimRight(value[start:i], " \t,;")), i
		}
	}
	return append(paths, value[start:])
}

// rootedPattern guesses what a pattern without its leading slash was meant to be, or returns "".
func rootedPattern(pattern string) string {
	unwrapped := strings.TrimPrefix(strings.Trim(pattern, `"': `), "./")
	switch {
	case unwrapped == "" || strings.ContainsAny(unwrapped, " \t\\$") || listed(lower(unwrapped), "all none nothing"):
		return ""
	case isRooted(unwrapped):
		return unwrapped
	case strings.IndexByte("?&.;", unwrapped[0]) >= 0:
		return "/*" + unwrapped
	case strings.HasPrefix(unwrapped[len(leading(unwrapped, isTokenByte)):], "="): // a parameter
		return "/*" + strings.TrimRight(unwrapped, "*")
	}
	return "/" + unwrapped
}

func (l *linter) reportDollar(number int, pattern string) {
	before, after, _ := strings.Cut(pattern, "$")
	at := l.valueAt(number).within(len(before), 1)
	if isAlnum(after[0]) { // as in "/$metadata", where it is likely meant as text
		l.report(codeDollarInside, Info, at, l.say(msgDollar))
		return
	}
	finding := l.report(codeDollarInside, Warning, at, l.say(msgDollar))
	if strings.Trim(after, "/*$") == "" && strings.Trim(before, "/*") != "" {
		l.offerPatterns(finding, l.file.lines[number-1].value, before+"$")
	}
}

func looksSecret(pattern string) bool {
	const (
		extensions = "sql bak env git svn pem key htpasswd sqlite"
		words      = "backup backups secret secrets geheim passwords passwd credentials confidential dump"
	)
	if strings.Contains(pattern, "*.") { // names a kind of file, and gives no place away
		return false
	}
	for segment := range strings.SplitSeq(strings.TrimRight(pattern, "*$"), "/") {
		parts := strings.Split(segment, ".")
		isData := slices.ContainsFunc(parts[1:], func(part string) bool { return listed(part, extensions) })
		if listed(parts[0], words) || isData && !strings.HasSuffix(segment, ".txt") { // such as Drupal's INSTALL.sqlite.txt
			return true
		}
	}
	return false
}
