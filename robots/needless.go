package robots

import "slices"

// An analysis proves which rules of a file do nothing.
type analysis struct {
	work *budget
	// uses lists, by line, the compiled rules that the line gives each audience.
	uses [][]use
	// removed marks, by line, the rules that later proofs must do without.
	removed []bool
}

type use struct {
	*rule
	*audience
}

// An audience is the crawlers that obey one set of groups.
type audience struct {
	index   *index
	dialect Dialect
	sides   sides
}

// analysisOf leaves out the lines of Cloudflare and of the AI policy. Either can be switched off, so a rule
// is needless only where it is so without them too.
func analysisOf(f *File, work *budget, dialects ...Dialect) *analysis {
	forms := []*File{f}
	parts := slices.DeleteFunc([]LineRange{f.CloudflareLines(), f.policyLines()}, func(part LineRange) bool { return part.Last == 0 })
	for _, part := range parts {
		for _, form := range forms {
			forms = append(forms, form.without(part))
		}
	}
	a := newAnalysis(work, dialects, forms...)
	for _, part := range parts {
		clear(a.uses[part.First : part.Last+1])
	}
	return a
}

// newAnalysis takes forms of one file whose lines have the same numbers.
func newAnalysis(work *budget, dialects []Dialect, forms ...*File) *analysis {
	lines := 0
	for _, f := range forms {
		lines = max(lines, len(f.lines))
	}
	a := &analysis{work: work, uses: make([][]use, lines+1), removed: make([]bool, lines+1)}
	for _, f := range forms {
		a.addAudiences(f, dialects)
	}
	a.uses = a.uses[:len(forms[0].lines)+1]
	return a
}

func (a *analysis) addAudiences(f *File, dialects []Dialect) {
	inGoogle := map[string]*index{}
	for _, d := range dialects {
		seen := map[string]bool{}
		for _, c := range f.reading(d).audiences(a.work) {
			s := f.selectFor(c)
			if seen[s.key()] {
				continue
			}
			seen[s.key()] = true
			x := a.work.index(s)
			if x == nil {
				return
			}
			// In most files both dialects give the same rules, and one proof serves them.
			if d == Google {
				inGoogle[s.key()] = x
			} else if same := inGoogle[s.key()]; same != nil && slices.EqualFunc(same.rules, x.rules, isSameRule) {
				continue
			}
			a.add(x, d)
		}
	}
}

func isSameRule(a, b rule) bool { return a.glob == b.glob && a.rank == b.rank }

func (a *analysis) add(x *index, d Dialect) {
	reader := &audience{index: x, dialect: d, sides: sidesOf(x, &index{})}
	for i := noRule + 1; i < len(x.rules); i++ {
		r := &x.rules[i]
		a.uses[r.line] = append(a.uses[r.line], use{r, reader})
	}
}

// A fate says what becomes of the URLs that a line matches.
type fate struct {
	// dead says that it is proved to decide none of them, for any audience.
	dead bool
	// matchesSome and overruled say that another rule wins some, and with the opposite verdict.
	matchesSome, overruled bool
	// beatenBy is the line that wins them all, or 0.
	beatenBy int
}

func (a *analysis) fateOf(line int) fate {
	f := fate{dead: len(a.uses[line]) > 0}
	for _, u := range a.uses[line] {
		eachOwnPath(u.rule, u.dialect, a.work, func(path string) bool {
			if isAlwaysAllowed(path, u.dialect) {
				return true
			}
			winner := a.work.winner(u.index, path, a.removed)
			if !f.matchesSome {
				f.beatenBy = int(winner.line)
			} else if f.beatenBy != int(winner.line) {
				f.beatenBy = 0
			}
			f.dead, f.matchesSome, f.overruled = winner.line != u.line, true, f.overruled || winner.allow != u.allow
			return f.dead
		})
		if !f.dead || a.work.exhausted() {
			return fate{}
		}
	}
	return f
}

// lostTo returns a longer Disallow that takes URLs from an Allow, with an example. A Disallow
// that lies wholly within the Allow is an exception to it, and does not count.
func (a *analysis) lostTo(line int) (winner *rule, example string) {
	u := a.uses[line][0]
	for _, rival := range u.sides.disallows.all {
		if !u.allow || rival.rank < u.rank || !a.work.spend(prefixSteps) || !prefixesAgree(u.rule, rival) {
			continue
		}
		within := true
		eachOwnPath(rival, u.dialect, a.work, func(path string) bool {
			within = u.matches(path)
			return within
		})
		eachCanonicalPath(rival.glob, u.glob, u.dialect, a.work, func(path string) bool {
			if !within {
				example, _ = examplePath(path, func(path string) bool { return u.matches(path) && a.work.winner(u.index, path, nil) == rival })
			}
			return !within && example == ""
		})
		if example != "" {
			return rival, example
		}
	}
	return nil, ""
}

// isNeedless reports whether it is proved that no verdict changes when a line is
// removed as well as those already in removed.
func (a *analysis) isNeedless(line int, removed []bool) bool {
	for _, u := range a.uses[line] {
		// Only a weaker rule with the opposite verdict could take over and differ.
		rivals := [][]*rule{u.sides.noRule.all, u.sides.allows.all}
		if u.allow {
			rivals = [][]*rule{u.sides.disallows.all}
		}
		for _, list := range rivals {
			for _, rival := range list {
				if !a.work.spend(prefixSteps) {
					return false
				}
				if rival.rank < u.rank && !removed[rival.line] && prefixesAgree(u.rule, rival) && a.holdsBack(u, rival, removed) {
					return false
				}
			}
		}
	}
	return len(a.uses[line]) > 0 && !a.work.exhausted()
}

// holdsBack reports whether removing a line changes the verdict of some URL that rival matches too.
func (a *analysis) holdsBack(u use, rival *rule, removed []bool) (changes bool) {
	eachCanonicalPath(u.glob, rival.glob, u.dialect, a.work, func(path string) bool {
		if a.work.winner(u.index, path, removed).line == u.line && !isAlwaysAllowed(path, u.dialect) {
			removed[u.line] = true
			changes = a.work.winner(u.index, path, removed).allow != u.allow
			removed[u.line] = false
		}
		return !changes
	})
	return changes
}

// heir returns the rule that decides a line's first URL once that line is removed.
func (a *analysis) heir(line int) *rule {
	u := a.uses[line][0]
	heir := &u.index.rules[noRule]
	eachOwnPath(u.rule, u.dialect, a.work, func(path string) bool {
		heir = a.work.winner(u.index, path, a.removed)
		return false
	})
	return heir
}

// removeIdle marks those of some lines that can go, all together. Of two equal rules, the first stays.
func (a *analysis) removeIdle(lines []int) {
	for _, line := range lines {
		a.removed[line] = a.fateOf(line).dead
	}
	// Removing one rule can leave another with nothing to do.
	for again := true; again; {
		again = false
		for _, line := range slices.Backward(lines) {
			if !a.removed[line] && a.isNeedless(line, a.removed) {
				a.removed[line] = true
				again = true
			}
		}
	}
}
