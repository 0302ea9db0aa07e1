package robots

// A Tidying is the removal of the rules that do nothing.
type Tidying struct {
	// Removed are the lines of those rules.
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
}

// Tidy removes dead and redundant rules. It keeps comments, the order, and the lines
// in which [File.Lint] finds a mistake: those want mending, not removing.
func (f *File) Tidy() Tidying {
	if f.foreignKind() != (text{}) {
		return Tidying{Proved: true, Complete: true}
	}
	l := f.newLinter(LintOptions{All: true}, proofSteps)
	l.gateWork.left = -1 // no fixes are needed
	l.checkAll()
	isMistake := make([]bool, len(f.lines)+1)
	for _, finding := range l.findings {
		isMistake[finding.Line] = isMistake[finding.Line] || finding.Severity > Info || finding.Code == checks[codeAllowLoses].code
	}
	a := analysisOf(f, &budget{proofSteps}, Google, RFC9309)
	for line := range a.uses {
		a.removed[line] = !isMistake[line] && a.fateOf(line).dead
	}
	// Removing one rule can leave another with nothing to do.
	for again := true; again; {
		again = false
		for line := len(a.uses) - 1; line > 0; line-- {
			if !a.removed[line] && !isMistake[line] && a.isNeedless(line, a.removed) {
				a.removed[line], again = true, true
			}
		}
	}
	t := Tidying{Proved: true, Complete: !a.work.exhausted() && !l.work.exhausted()}
	for line, removed := range a.removed {
		if removed {
			t.Removed = append(t.Removed, line)
		}
	}
	if len(t.Removed) == 0 {
		return t
	}
	edits := f.removeRules(t.Removed...)
	tidied, work := Parse(f.Apply(edits)), &budget{proofSteps}
	if t.Proved = f.prove(edits, tidied, intent{}, work).kind == noExcess; t.Proved {
		t.Edits, t.May1994Differ = edits, gate(f, tidied, intent{also1994: true}, work).kind != noExcess
	}
	return t
}
