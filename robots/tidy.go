package robots

import "strings"

// A Tidying is the removal of lines that do nothing.
type Tidying struct {
	// Removed are those lines.
	Removed []int
	// Edits is empty when there is nothing to remove, or no proof.
	Edits []Edit
	// Proved says that the result is equal to the file for every crawler in the
	// Google and RFC 9309 dialects.
	Proved bool
	// Complete is false when the work bound ended the search, so more may be removable.
	Complete bool
	// May1994Differ warns that a crawler of 1994 sees a difference, or that this is undecided.
	May1994Differ bool
	// These count the lines of each kind of [Clutter] that could go, whether they were asked for or not.
	IdleRules, UnreadLines, CommentedRules int
}

// Clutter chooses the kinds of line that are removed.
type Clutter struct {
	// IdleRules are the dead and the redundant ones.
	IdleRules bool
	// UnreadLines have a field that no crawler is known to read, such as Noindex or Host.
	UnreadLines bool
	// CommentedRules are comments that hold nothing but a rule, with the User-agent lines that are commented out above them.
	CommentedRules bool
}

// Tidy removes dead and redundant rules. It keeps comments, the order, and the lines
// in which [File.Lint] finds a mistake: those want mending, not removing.
func (f *File) Tidy() Tidying { return f.TidyAway(Clutter{IdleRules: true}) }

// TidyAway is [File.Tidy] for the chosen kinds of line.
func (f *File) TidyAway(chosen Clutter) Tidying {
	if f.foreignKind() != (text{}) {
		return Tidying{Proved: true, Complete: true}
	}
	l := f.newLinter(LintOptions{All: true}, proofSteps)
	lines := l.linesToTidy()
	a := analysisOf(f, &budget{proofSteps}, Google, RFC9309)
	a.removeIdle(lines)
	var idle, unread, commented []int
	separators := f.linesBetweenAgents()
	for _, line := range lines {
		switch {
		case a.removed[line]:
			idle = append(idle, line)
		case f.lines[line-1].field.isUnread() && !separators[line]:
			unread = append(unread, line)
		case f.isCommentedRule(line):
			commented = append(commented, line)
		}
	}
	t := Tidying{
		Proved: true, Complete: !a.work.exhausted() && !l.work.exhausted(),
		IdleRules: len(idle), UnreadLines: len(unread), CommentedRules: len(commented),
	}
	var edits []Edit
	if chosen.IdleRules {
		edits = f.removeRules(idle...)
	}
	if chosen.UnreadLines {
		for _, line := range unread {
			edits = append(edits, f.removeLine(line))
		}
	}
	if chosen.CommentedRules {
		for _, line := range commented {
			edits = append(edits, replaceLine(line))
		}
	}
	if len(edits) == 0 {
		return t
	}
	sortBy(edits, func(a, b Edit) bool { return a.Line < b.Line })
	for _, edit := range edits {
		t.Removed = append(t.Removed, edit.Line)
	}
	tidied, work := Parse(f.Apply(edits)), &budget{proofSteps}
	if t.Proved = f.prove(edits, tidied, intent{}, work).kind == noExcess; t.Proved {
		t.Edits, t.May1994Differ = edits, gate(f, tidied, intent{also1994: true}, work).kind != noExcess
	}
	return t
}

// linesToTidy returns the site's own lines that have no mistake.
func (l *linter) linesToTidy() (lines []int) {
	l.gateWork.left = -1 // no fixes are needed
	l.checkAll()
	isMistake := make([]bool, len(l.file.lines)+1)
	for _, finding := range l.findings {
		if finding.Severity > Info || finding.Code == checks[codeAllowLoses].code {
			isMistake[finding.Line] = true
		}
	}
	cloudflare, policy := l.file.CloudflareLines(), l.file.policyLines()
	for line := 1; line <= len(l.file.lines); line++ {
		if !isMistake[line] && !cloudflare.has(line) && !policy.has(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// linesBetweenAgents finds those that keep a Crawl-delay below them from the crawlers above.
func (f *File) linesBetweenAgents() map[int]bool {
	between := map[int]bool{}
	for _, g := range f.reading(Google).groups {
		for line := g.first; line < g.agents[len(g.agents)-1].line; line++ {
			between[line] = true
		}
	}
	return between
}

// isCommentedRule also takes a User-agent line that is commented out together with the rule below it.
func (f *File) isCommentedRule(number int) bool {
	const mostAgents = 100 // keeps the search short
	for line := number; line <= min(number+mostAgents, len(f.lines)); line++ {
		if kind := f.commentedField(line); kind != fieldUserAgent {
			return kind.isRule()
		}
	}
	return false
}

// commentedField returns what a line would be without its leading "#". A sentence is no field.
func (f *File) commentedField(number int) field {
	if f.lines[number-1].field != fieldNone {
		return fieldNone
	}
	words := strings.TrimLeft(f.text(number), "# \t")
	l := splitLine(words, span{0, int32(len(words))})
	value := l.value.of(words)
	isPath := value == "" || value[0] == '/' || value[0] == '*'
	if l.misspelt || l.noColon || strings.ContainsAny(value, " \t") || l.field.isRule() && !isPath {
		return fieldNone
	}
	return l.field
}
