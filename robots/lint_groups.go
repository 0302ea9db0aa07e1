package robots

import (
	"slices"
	"strconv"
	"strings"
)

func (l *linter) checkOrphans() {
	orphans := slices.DeleteFunc(slices.Clone(l.orphans), func(line int) bool {
		return l.file.ruleAt(line, l.dialect).Pattern == ""
	})
	if len(orphans) == 0 {
		return
	}
	first := orphans[0]
	message := l.say(msgOrphan)
	if len(orphans) > 1 {
		message += " " + l.say(msgMoreLikeThis, len(orphans)-1)
	}
	finding := l.report(codeRuleWithoutGroup, Error, l.contentAt(first), message)
	// A broken line above may be the User-agent that was meant, and it need not be *.
	if !slices.Contains(l.explained[:first], true) {
		l.offer(finding, l.say(fixAddStar), insertAfter(l.orphans[0]-1, agentLine(star)))
	}
}

func (l *linter) checkMergedGroups() {
	for _, g := range l.groups {
		hasEffect := func(line int) bool { return l.file.ruleAt(line, l.dialect).Pattern != "" }
		if !slices.ContainsFunc(g.rules, hasEffect) {
			continue
		}
		first := g.agents[0]
		for _, next := range g.agents {
			if next.run == first.run {
				continue
			}
			extras := first.run.extras
			finding := l.report(codeMergedGroups, Warning, l.valueAt(first.line), l.say(msgMerged, excerpt(first.value), next.line, g.rules[0]))
			want := intent{followers: true, isFix: true}
			for _, a := range g.agents {
				if a.run == first.run && finding != nil {
					want.name(a.value)
				}
			}
			l.offerFor(want, finding, l.say(fixEndGroup), insertAfter(extras[len(extras)-1], emptyRule))
			first = next
		}
	}
}

func (l *linter) checkStarRulesLost() {
	general := l.file.selectFor(Crawler{Dialect: l.dialect})
	seen := map[string]bool{general.key(): true}
	for _, g := range l.groups {
		for _, a := range g.agents {
			tokens := tokensOf(a.value, l.dialect)
			if e := entryNamed(a.value); len(tokens) == 0 || e != nil && e.traits&ignoresStar != 0 || l.explained[a.line] {
				continue
			}
			own := l.file.selectFor(Crawler{Tokens: tokens[:1], Dialect: l.dialect})
			if !l.work.spend(len(own.agents) * pathSteps) {
				return
			}
			if key := own.key(); !seen[key] {
				seen[key] = true
				l.reportLostRules(a, own, general)
			}
		}
	}
}

func (l *linter) reportLostRules(a *agent, own, general selection) {
	x, starIndex := l.work.index(own), general.index()
	if x == nil || x.totalBlock(l.dialect, l.work) != nil {
		return
	}
	var lost []int
	var copies []string
	// Copying would undo the exception that the group is for: where it allows everything, or "Disallow: /" is among the copies.
	canCopy := own.ruleCount() == 0 || slices.ContainsFunc(x.rules[noRule+1:], func(r rule) bool { return !r.allow || r.length() > len("/*") })
	has := x.identities()
	for i := noRule + 1; i < len(starIndex.rules); i++ {
		r := &starIndex.rules[i]
		if !l.work.spend(pathSteps) {
			return
		}
		if has[r.identity()] || r.implied {
			continue
		}
		written := l.file.ruleAt(int(r.line), l.dialect)
		isLost := false
		eachOwnPath(r, l.dialect, l.work, func(path string) bool {
			isLost = !r.allow && l.work.winner(x, path, nil).allow && l.work.winner(starIndex, path, nil) == r
			return !isLost
		})
		if isLost {
			lost, canCopy = append(lost, written.Line), canCopy && !r.blocksEverything()
		}
		if isLost || r.allow {
			copies = append(copies, ruleLine(r.allow, written.Pattern))
		}
	}
	if len(lost) == 0 {
		return
	}
	finding := l.report(codeStarRulesLost, Info, l.valueAt(a.line), l.say(msgStarRulesLost, excerpt(a.value), l.listRules(lost)))
	if canCopy {
		l.offer(finding, l.say(fixCopyRules), insertAfter(a.group.last, copies...))
	}
}

func (l *linter) listRules(lines []int) string {
	const shown = 5
	var items []string
	for _, line := range lines[:min(len(lines), shown)] {
		items = append(items, l.say(msgRuleAtLine, excerpt(l.file.ruleAt(line, l.dialect).Pattern), line))
	}
	if len(lines) > shown {
		items = append(items, "+"+strconv.Itoa(len(lines)-shown))
	}
	return strings.Join(items, ", ")
}
