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

// Tidy removes dead and redundant rules. It keeps comments and order.
func (f *File) Tidy() Tidying {
	a := newAnalysis(f, &budget{proofSteps}, Google, RFC9309)
	for line := range a.uses {
		a.removed[line], _ = a.isDead(line)
	}
	// Removing one rule can leave another with nothing to do.
	for again := true; again; {
		again = false
		for line := len(a.uses) - 1; line > 0; line-- {
			if !a.removed[line] && a.isNeedless(line, a.removed) {
				a.removed[line], again = true, true
			}
		}
	}
	t := Tidying{Proved: true, Complete: !a.work.exhausted()}
	for line, removed := range a.removed {
		if removed {
			t.Removed = append(t.Removed, line)
		}
	}
	if len(t.Removed) == 0 {
		return t
	}
	edits := f.removeRules(t.Removed...)
	p := newProver(f, Parse(f.Apply(edits)))
	if t.Proved = p.sameForAll(Google) && p.sameForAll(RFC9309); t.Proved {
		t.Edits, t.May1994Differ = edits, !p.sameForAll(Original1994)
	}
	return t
}
