package robots

import (
	"cmp"
	"unicode/utf8"
)

// A Finding is one problem in a file. docs/checks.md lists the codes.
type Finding struct {
	Code     string
	Severity Severity
	Line     int
	// Message says what crawlers will do with the line.
	Message string
	// Fix is nil where no edit is safe.
	Fix *Fix
}

// A Fix mends a finding. Pass its edits to [File.Apply].
type Fix struct {
	Title string
	Edits []Edit
}

// A Severity says how much a finding matters.
type Severity uint8

// The severities.
const (
	Info    Severity = iota // worth knowing
	Warning                 // likely a mistake, or read differently by different crawlers
	Error                   // does not work, or bars the whole site
)

// String returns "info", "warning" or "error".
func (s Severity) String() string { return nameOf(s, "info", "warning", "error") }

// LintOptions default to English and to Google's dialect.
type LintOptions struct {
	Language Language
	// Dialect is the one in which groups are formed and rules are proved dead or redundant.
	Dialect Dialect
}

// maxRepeats keeps the list short enough to act on. The last one says how many more there are.
const maxRepeats = 20

type linter struct {
	*reading
	language Language
	work     *budget
	findings []Finding
	repeats  map[repeatKey]*repeat
	// explained marks, by line, those whose fault is named, so that they get no second finding.
	explained []bool
}

type repeatKey struct {
	code     string
	severity Severity
}

type repeat struct{ count, lastShown int }

// Lint returns the file's problems in line order.
func (f *File) Lint(options LintOptions) []Finding {
	l := &linter{
		reading: f.reading(options.Dialect), language: options.Language, work: &budget{lintSteps},
		repeats: map[repeatKey]*repeat{}, explained: make([]bool, len(f.lines)+1),
	}
	if !l.checkUTF16() && !l.checkFileType() {
		l.checkSize()
		l.checkLines()
		l.checkOrphans()
		l.checkMergedGroups()
		l.checkSiteBlocked()
		l.checkAssets()
		l.checkSitemapsBlocked()
		l.checkStarRulesLost()
		l.checkNeedlessRules()
	}
	for _, r := range l.repeats {
		if r.count > maxRepeats {
			l.findings[r.lastShown].Message += " " + l.say(msgMoreLikeThis, r.count-maxRepeats)
		}
	}
	sortBy(l.findings, func(a, b Finding) bool {
		return cmp.Or(a.Line-b.Line, int(b.Severity)-int(a.Severity), cmp.Compare(a.Code, b.Code)) < 0
	})
	return l.findings
}

func (l *linter) say(message text, args ...any) string { return message.in(l.language, args...) }

// report returns the new finding, or nil when there are enough of its kind.
func (l *linter) report(code string, severity Severity, line int, message string) *Finding {
	key := repeatKey{code, severity}
	if l.repeats[key] == nil {
		l.repeats[key] = &repeat{}
	}
	r := l.repeats[key]
	if r.count++; r.count > maxRepeats {
		return nil
	}
	r.lastShown = len(l.findings)
	l.findings = append(l.findings, Finding{Code: code, Severity: severity, Line: line, Message: message})
	return &l.findings[r.lastShown]
}

func (f *Finding) offer(title string, edits ...Edit) {
	if f != nil && len(edits) > 0 {
		f.Fix = &Fix{title, edits}
	}
}

// offerRewrite offers to replace part of the finding's line.
func (l *linter) offerRewrite(f *Finding, part span, values ...string) {
	if f == nil {
		return
	}
	title := l.say(fixSplit, len(values))
	if len(values) == 1 {
		title = l.say(fixWrite, excerpt(values[0]))
	}
	f.offer(title, l.file.replaceSpan(f.Line, part, values...))
}

// excerpt makes a piece of the file fit for a message.
func excerpt(s string) string {
	const limit = 60
	if len(s) <= limit {
		return toUTF8(s)
	}
	end := limit
	for end > 0 && !utf8.RuneStart(s[end]) {
		end--
	}
	return toUTF8(s[:end]) + "…"
}
