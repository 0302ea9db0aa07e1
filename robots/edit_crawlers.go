package robots

import (
	"slices"
	"strings"
)

// EditToBlockCrawlers returns the smallest edit that bars crawlers from the whole site.
// It returns nil where they are barred already, or no edit works.
func (f *File) EditToBlockCrawlers(crawlers []Crawler) []Edit { return f.editCrawlers(crawlers, false) }

// EditToAllowCrawlers returns the smallest edit that lifts a block of the whole site
// for crawlers. Rules for single paths stay, also those that they had from the * group.
// It returns nil where there is no such block, or no edit works.
func (f *File) EditToAllowCrawlers(crawlers []Crawler) []Edit { return f.editCrawlers(crawlers, true) }

// A crawlerEditor edits a group in place where it names only the given crawlers,
// and otherwise moves them to a group of their own.
type crawlerEditor struct {
	file     *File
	allow    bool
	edits    []Edit
	named    map[int]bool // the User-agent lines of the crawlers
	done     map[int]bool // the lines that are dealt with
	newRules []string     // of each new group, joined by newlines
	newNames map[string][]string
}

func (f *File) editCrawlers(crawlers []Crawler, allow bool) []Edit {
	e := crawlerEditor{file: f, allow: allow, named: map[int]bool{}, done: map[int]bool{}, newNames: map[string][]string{}}
	crawlers = slices.DeleteFunc(slices.Clone(crawlers), func(c Crawler) bool { return len(c.Tokens) == 0 })
	for _, c := range crawlers {
		for _, a := range f.reading(c.Dialect).agentsNaming(c.Tokens[0], c.matchesSubstring) {
			e.named[a.line] = true
		}
	}
	for _, c := range crawlers {
		if !e.isDone(f, c) {
			e.edit(c)
		}
	}
	var lines []string
	for _, rules := range e.newRules {
		lines = slices.Concat(lines, []string{""}, e.newNames[rules], strings.Split(rules, "\n"))
	}
	if lines != nil {
		e.edits = append(e.edits, f.appendGroups(lines[1:]...)...)
	}
	edited := Parse(f.Apply(sortEdits(e.edits)))
	if slices.ContainsFunc(crawlers, func(c Crawler) bool { return !e.isDone(edited, c) }) {
		return nil
	}
	return e.edits
}

func (e *crawlerEditor) isDone(f *File, c Crawler) bool {
	s := f.selectFor(c)
	if e.allow {
		return !slices.ContainsFunc(s.index().rules, func(r rule) bool { return r.blocksEverything() })
	}
	return s.index().totalBlock(s.dialect, &budget{lintSteps}) != nil
}

// totalBlock returns the rule that bars the whole site, if no Allow opens any of it.
func (x *index) totalBlock(d Dialect, work *budget) *rule {
	block := x.winner("/" + anything)
	for i := noRule + 1; i < len(x.rules) && block.blocksEverything(); i++ {
		if r := &x.rules[i]; r.allow {
			eachOwnPath(r, d, work, func(path string) bool {
				if winner := work.winner(x, path, nil); winner.allow {
					block = winner
				}
				return !block.allow
			})
		}
	}
	if !block.blocksEverything() || work.exhausted() {
		return nil
	}
	return block
}

func (e *crawlerEditor) edit(c Crawler) {
	s := e.file.selectFor(c)
	needsGroup := true
	if s.token == c.Tokens[0] {
		needsGroup = false
		for _, a := range s.agents {
			shared := slices.ContainsFunc(a.group.agents, func(other *agent) bool { return !e.named[other.line] })
			switch {
			case shared:
				needsGroup = true
				e.once(a.line, e.file.removeLine(a.line))
			case e.allow:
				e.openGroup(s, a.group, c)
			default:
				e.closeGroup(s, a.group)
			}
		}
	}
	if !needsGroup {
		return
	}
	rules := ruleLine(false, "/")
	if e.allow {
		rules = strings.Join(e.rulesToKeep(s, c), "\n")
	}
	if e.newNames[rules] == nil {
		e.newRules = append(e.newRules, rules)
	}
	e.newNames[rules] = append(e.newNames[rules], agentLine(c.Tokens[0]))
}

func (e *crawlerEditor) once(line int, edit Edit) {
	if !e.done[line] {
		e.done[line], e.edits = true, append(e.edits, edit)
	}
}

func (e *crawlerEditor) closeGroup(s selection, g *group) {
	block := []string{ruleLine(false, "/")}
	if slices.ContainsFunc(g.rules, s.blocksEverything) {
		block = nil
	}
	for _, line := range g.rules {
		if e.file.ruleAt(line, s.dialect).Allow {
			edit := e.file.removeLine(line)
			edit.Insert, block = append(edit.Insert, block...), nil
			e.once(line, edit)
		}
	}
	if block != nil {
		e.once(g.last, s.addToGroup(g, block[0]))
	}
}

func (e *crawlerEditor) openGroup(s selection, g *group, c Crawler) {
	onlyBlocks := !slices.ContainsFunc(g.rules, func(line int) bool { return !s.blocksEverything(line) })
	var replacement []string
	if onlyBlocks {
		replacement = e.rulesToKeep(s, c)
	}
	for _, line := range g.rules {
		if s.blocksEverything(line) {
			edit := e.file.removeLine(line)
			edit.Insert, replacement = append(edit.Insert, replacement...), nil
			e.once(line, edit)
		}
	}
}

// rulesToKeep returns the crawler's rules without the block of the whole site.
// If that was all it had, it gets the rules of the * group, as it would without a group.
func (e *crawlerEditor) rulesToKeep(s selection, c Crawler) []string {
	for _, from := range []selection{s, e.file.selectFor(Crawler{Dialect: c.Dialect, IgnoresStar: c.IgnoresStar})} {
		var lines []string
		for _, g := range from.chosen {
			for _, line := range g.rules {
				if r := e.file.ruleAt(line, from.dialect); r.Pattern != "" && !from.blocksEverything(line) {
					lines = append(lines, ruleLine(r.Allow, r.Pattern))
				}
			}
		}
		if lines != nil {
			return lines
		}
	}
	return []string{emptyRule}
}

func (r *reading) blocksEverything(line int) bool {
	written := r.file.ruleAt(line, r.dialect)
	compiled := compileRule(written, r.dialect)
	return written.Pattern != "" && compiled.blocksEverything()
}
