package robots

import "slices"

// checkAIPolicy comes first, since the lines of a block that is as it was written get no other finding.
func (l *linter) checkAIPolicy() {
	f := l.file
	p := f.AIPolicy()
	if p.Lines.Last == 0 {
		return
	}
	if p.IsEdited {
		message := l.say(msgPolicyEdited)
		lacking := missingFrom(f.textOf(p.Lines), f.draftPolicy(p, p).block)
		if at := slices.IndexFunc(lacking, func(line string) bool { return slices.Contains(f.selectFor(Crawler{}).ruleLines(), line) }); at >= 0 {
			message = l.say(msgPolicyStale, excerpt(lacking[at]))
		}
		finding := l.report(codeAIPolicy, Warning, place{p.Lines.First, f.lines[p.Lines.First-1].text}, message)
		if !l.gateWork.exhausted() {
			if renewal := f.ProposeAIPolicy(p.Choices, p.Signal, l.language); renewal.Edits != nil {
				finding.Fix = &Fix{l.say(fixRenewPolicy), renewal.Edits, renewal.Note}
			}
		}
	} else {
		l.generated = p.Lines
	}
	for _, g := range l.groups {
		below := slices.IndexFunc(g.rules, func(line int) bool { return line > p.Lines.Last })
		if below >= 0 && p.Lines.has(g.first) {
			message := l.say(msgBelowPolicy, excerpt(g.agents[0].value))
			if g.agents[0].value == star {
				message = l.say(msgHangsOnPolicy)
			}
			finding := l.report(codeAIPolicy, Warning, l.contentAt(g.rules[below]), message)
			want := f.intentOfFix([]Edit{{Line: g.rules[below], Delete: g.last - g.rules[below] + 1}})
			l.offerFor(want, finding, l.say(fixAddStar), insertAfter(g.rules[below]-1, "", agentLine(star)))
		}
	}
}
