package robots

import (
	"slices"
	"strings"
)

// A policyDraft is what a policy would write. It is made from the choices and from the file without any policy,
// so it does not depend on the policies before. All its files number their lines alike.
type policyDraft struct {
	file        *File
	old, wanted AIPolicy
	// base has no block, and has the lines back that were switched off.
	base *File
	// wasOff has those lines, each with the number of lines that it takes in file.
	wasOff map[int]int
	// off has the lines to switch off, each with its stand-in or "".
	off   map[int]string
	block []string
}

func (f *File) draftPolicy(old, wanted AIPolicy) *policyDraft {
	d := &policyDraft{file: f, old: old, wanted: wanted, base: f, wasOff: map[int]int{}, off: map[int]string{}}
	if old.Lines.Last > 0 {
		d.restoreBase()
	}
	d.correctSignals()
	signalled := d.withLinesOff()
	for _, a := range wanted.Choices {
		d.switchOffWhatDefeats(a)
	}
	d.mendEmptiedGroups()
	groups := d.groups(signalled, d.withLinesOff())
	if groups != nil || len(d.off) > 0 {
		d.block = slices.Concat([]string{wanted.header()}, groups, []string{policyEnd})
	}
	return d
}

func (d *policyDraft) isNew(purpose string) bool {
	return !d.old.choiceFor(purpose).equals(d.wanted.choiceFor(purpose))
}

func (d *policyDraft) restoreBase() {
	f := d.file.without(d.old.Lines)
	var edits []Edit
	for number := 1; number <= len(f.lines); number++ {
		text, isOff := strings.CutPrefix(f.text(number), switchedOff)
		switch {
		case isOff && strings.HasSuffix(f.Line(number+1), standIn):
			d.wasOff[number], edits = 2, append(edits, Edit{number, 2, []string{text, "#"}})
		case isOff:
			d.wasOff[number], edits = 1, append(edits, replaceLine(number, text))
		}
	}
	d.base = Parse(f.Apply(edits))
}

func (d *policyDraft) withLinesOff() *File {
	var edits []Edit
	for number := 1; number <= len(d.base.lines) && len(edits) < len(d.off); number++ {
		if replacement, isOff := d.off[number]; isOff {
			edits = append(edits, replaceLine(number, replacement+"#"))
		}
	}
	return Parse(d.base.Apply(edits))
}

// defeats returns the test for the rules of a crawler's own groups that stand against a choice.
func (d *policyDraft) defeats(a Access) func(line string) bool {
	if a.Choice == blockChoice {
		return func(line string) bool { return line[0] == 'A' }
	}
	// Folders that all crawlers of the purpose are barred from are an earlier choice.
	former := d.base.AccessOf(a.Purpose).Folders
	return func(line string) bool { return slices.Contains(former, strings.TrimPrefix(line, ruleLine(false, ""))) }
}

// switchOffWhatDefeats takes the rules out of a group that is for these crawlers alone, and the crawlers out of any other.
func (d *policyDraft) switchOffWhatDefeats(a Access) {
	crawlers, named, defeats := crawlersFor(a.Purpose), map[int]bool{}, d.defeats(a)
	for _, c := range crawlers {
		d.base.noteNames(c, &intent{}, named)
	}
	e := d.base.crawlerEditor(false, named)
	switchOff := func(line int) {
		if d.isNew(a.Purpose) || d.wasOff[line] > 0 {
			d.off[line] = ""
		}
	}
	for _, c := range crawlers {
		s := d.base.selectFor(c)
		for _, own := range s.agentsNaming(c.Tokens[0], c.matchesSubstring) {
			for _, line := range own.group.rules {
				r := d.base.ruleAt(line, s.dialect)
				switch isClosing := a.Choice != blockChoice && s.blocksEverything(line); {
				case r.Pattern == "" || !isClosing && !defeats(ruleLine(r.Allow, r.Pattern)):
				case e.isShared(own.line):
					switchOff(own.line)
				default:
					switchOff(line)
				}
			}
		}
	}
}

// mendEmptiedGroups keeps what is left of a group from joining its neighbour.
func (d *policyDraft) mendEmptiedGroups() {
	isOn := func(line int) bool {
		_, isOff := d.off[line]
		return !isOff
	}
	for _, g := range d.base.reading(Google).groups {
		switch {
		case !slices.ContainsFunc(g.agents, func(a *agent) bool { return isOn(a.line) }):
			for line := g.first; line <= g.last; line++ {
				if field := d.base.lines[line-1].field; field != fieldNone && field != fieldSitemap {
					d.off[line] = ""
				}
			}
		case len(g.rules) > 0 && !slices.ContainsFunc(g.rules, isOn):
			d.off[g.rules[0]] = emptyRule
		}
	}
}

// groups returns the lines within the block. Rules are taken from signalled, and rest is all that will be outside the block.
func (d *policyDraft) groups(signalled, rest *File) (lines []string) {
	e, listed := rest.crawlerEditor(false, nil), map[string]bool{}
	signals := d.signalLines()
	add := func(c Crawler, rules []string, isAllowed bool) {
		var extras []string
		if !rest.hasGroupFor(c) {
			extras = signalled.crawlerEditor(isAllowed, nil).extrasToKeep(signalled.selectFor(c), c)
		}
		if len(rules) == 0 {
			rules = []string{emptyRule}
		}
		if isAllowed {
			extras = append(missingFrom(signals, extras), signals...)
		}
		listed[c.Tokens[0]] = true
		e.addGroup(c, slices.Concat(rules, extras))
	}
	for _, a := range d.wanted.Choices {
		defeats := d.defeats(a)
		for _, c := range crawlersFor(a.Purpose) {
			if rules, isNeeded := rulesFor(c, a, defeats, signalled, rest); isNeeded {
				add(c, rules, a.Choice != blockChoice)
			}
		}
	}
	// An AI crawler that would borrow one of the new groups keeps what it has.
	for _, c := range Crawlers() {
		borrows := slices.ContainsFunc(c.Tokens[1:], func(token string) bool { return listed[token] })
		if borrows && slices.Contains(aiPurposes, c.Purpose) && !listed[c.Tokens[0]] && !rest.hasGroupFor(c) {
			add(c, signalled.selectFor(c).ruleLines(), true)
		}
	}
	for _, body := range e.newBodies {
		lines = slices.Concat(lines, []string{""}, e.newNames[body], strings.Split(body, "\n"))
	}
	if d.fillsAFolder(lines) {
		lines = slices.Insert(lines, 1, fillingExplained)
	}
	if signals != nil {
		lines = slices.Concat(lines, []string{"", agentLine(star)}, signals, []string{emptyRule})
	}
	switch {
	case lines == nil:
		return nil
	case rest.endsInOpenGroup(d.old.Lines.First):
		return slices.Insert(lines, 0, emptyRule)
	}
	return lines[1:]
}

const fillingExplained = "# A * at the end only makes a rule longer, so that it beats an Allow."

func (d *policyDraft) fillsAFolder(lines []string) bool {
	return slices.ContainsFunc(d.wanted.Choices, func(a Access) bool {
		return slices.ContainsFunc(a.Folders, func(folder string) bool {
			return slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, ruleLine(false, folder+star)) })
		})
	})
}

func (f *File) hasGroupFor(c Crawler) bool { return f.selectFor(c).token == c.Tokens[0] }

func missingFrom(have, wanted []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(line string) bool { return slices.Contains(have, line) })
}

// rulesFor returns the rules that the block must give a crawler, and whether it needs a group there at all.
func rulesFor(c Crawler, a Access, defeats func(string) bool, before, rest *File) (rules []string, isNeeded bool) {
	if a.Choice == blockChoice {
		return []string{ruleLine(false, "/")}, true
	}
	givesWay := func(line string) bool {
		return line == emptyRule || before.hasGroupFor(c) && defeats(line) ||
			slices.ContainsFunc(a.Folders, func(folder string) bool { return strings.HasPrefix(line, ruleLine(true, folder)) })
	}
	wanted := slices.DeleteFunc(before.crawlerEditor(true, nil).rulesToKeep(before.selectFor(c), c, nil), givesWay)
	has := rest.selectFor(c).ruleLines()
	rules, isNeeded = wanted, len(missingFrom(has, wanted))+len(missingFrom(wanted, has)) > 0
	if rest.hasGroupFor(c) {
		wanted, rules = slices.Concat(has, wanted), missingFrom(has, wanted)
		isNeeded = len(rules) > 0
	}
	for _, folder := range a.Folders {
		if line := ruleLine(false, beatingAllows(folder, wanted, c.Dialect)); !slices.Contains(rules, line) {
			rules = append(rules, line)
		}
	}
	return rules, isNeeded || len(a.Folders) > 0
}

// beatingAllows fills a pattern with * until it is longer than every Allow that meets it. It matches no more for that.
func beatingAllows(pattern string, rules []string, d Dialect) string {
	folder, work := compileRule(Rule{Pattern: pattern}, d), &budget{lintSteps}
	missing := 0
	for _, line := range rules {
		if written, isAllow := strings.CutPrefix(line, ruleLine(true, "")); isAllow {
			allow := compileRule(Rule{Allow: true, Pattern: written}, d)
			eachCanonicalPath(folder.glob, allow.glob, d, work, func(string) bool {
				missing = max(missing, allow.length()-folder.length()+1)
				return false
			})
		}
	}
	if strings.HasSuffix(pattern, "$") {
		return strings.Replace(pattern, star, strings.Repeat(star, missing+1), 1)
	}
	return pattern + strings.Repeat(star, missing)
}

// edits returns nil where the file is as the draft says.
func (d *policyDraft) edits() (edits []Edit) {
	f := d.file
	add := func(first, count int, lines []string) {
		if !slices.Equal(f.textOf(LineRange{first, first + count - 1}), trimmed(lines)) {
			edits = append(edits, Edit{first, count, lines})
		}
	}
	for number := 1; number <= len(d.base.lines); number++ {
		count, text := max(d.wasOff[number], 1), d.base.text(number)
		switch replacement, isOff := d.off[number]; {
		case replacement != "":
			add(number, count, []string{switchedOff + text, replacement + standIn})
		case isOff:
			add(number, count, []string{switchedOff + text})
		case d.wasOff[number] > 0:
			add(number, count, []string{text})
		}
	}
	switch place := d.old.Lines; {
	case place.Last > 0:
		if d.block == nil && place.First > 1 && f.text(place.First-1) == "" {
			place.First--
		}
		add(place.First, place.Last-place.First+1, d.block)
	case d.block != nil:
		edits = append(edits, f.appendLines(d.block))
	}
	return sortEdits(edits)
}

func trimmed(lines []string) (all []string) {
	for _, line := range lines {
		all = append(all, trim(line))
	}
	return all
}
