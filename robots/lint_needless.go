package robots

func (l *linter) checkNeedlessRules() {
	dialects := []Dialect{Google, RFC9309}
	if l.dialect == Original1994 {
		dialects = []Dialect{Original1994}
	}
	if part := l.file.CloudflareLines(); part.Last > 0 {
		l.checkCancelledByCloudflare(part, dialects)
	}
	a := analysisOf(l.file, l.work, dialects...)
	for line := range a.uses {
		fate := a.fateOf(line)
		if a.removed[line] = fate.dead; fate.dead && !l.explained[line] {
			l.reportDead(line, fate)
		}
	}
	// Each fix must be safe alone, and all of them together.
	nothing := make([]bool, len(a.removed))
	for line := range a.uses {
		if a.removed[line] || l.explained[line] || !a.isNeedless(line, a.removed) || !a.isNeedless(line, nothing) {
			continue
		}
		l.explained[line] = true
		if winner, example := a.lostTo(line); winner != nil {
			severity := Warning
			if a.uses[line][0].parts == nil { // an open folder is seldom meant to beat a rule for all folders
				severity = Info
			}
			l.report(codeAllowLoses, severity, l.valueAt(line), l.say(msgAllowLoses, winner.line, excerpt(example)))
			continue
		}
		a.removed[line] = true
		message := l.say(msgAllowedAnyway)
		if heir := a.heir(line); heir.line != 0 && heir.allow == a.uses[line][0].allow {
			message = l.say(msgRedundant, heir.line)
		} else if !a.uses[line][0].allow {
			message = l.say(msgRedundantAmongOthers)
		}
		l.offerRemoval(l.report(codeRedundantRule, Info, l.contentAt(line), message))
	}
	if l.work.exhausted() {
		l.report(codeLintIncomplete, Info, wholeFile, l.say(msgIncomplete))
	}
}

// reportDead offers no fix for a rule that is overruled, as its author may have meant either one.
func (l *linter) reportDead(line int, f fate) {
	l.explained[line] = true
	switch at := l.contentAt(line); {
	case f.overruled && f.beatenBy > 0:
		l.report(codeDeadRule, Warning, at, l.say(msgOverruled, f.beatenBy))
	case f.overruled || !f.matchesSome:
		l.report(codeDeadRule, Warning, at, l.say(msgDead))
	case f.beatenBy > 0:
		l.offerRemoval(l.report(codeDeadRule, Info, at, l.say(msgCovered, f.beatenBy)))
	default:
		l.offerRemoval(l.report(codeDeadRule, Info, at, l.say(msgRedundantAmongOthers)))
	}
}

func (l *linter) offerRemoval(f *Finding) {
	if f == nil {
		return
	}
	// The analysis has already compared the file without this rule, for every crawler and in both dialects,
	// and far more cheaply than the gate could. That holds unless the end of what crawlers read moves.
	if l.dialect != Original1994 && len(l.file.data)+len(emptyRule) <= maxFileBytes {
		if l.gateWork.spend(len(l.file.lines)) {
			f.Fix = &Fix{Title: l.say(fixRemove), Edits: l.file.removeRules(f.Line)}
		}
	} else if !l.gateWork.exhausted() {
		l.offerFor(intent{also1994: l.dialect == Original1994}, f, l.say(fixRemove), l.file.removeRules(f.Line)...)
	}
}
