package robots

import (
	"slices"
	"sort"
	"strconv"
	"strings"
)

// An Outline says what a file does, without any URL.
type Outline struct {
	Treatments []Treatment
	// Idle are the lines of the rules that are proved to change no verdict for any of the crawlers.
	Idle []int
}

// A Treatment is what a file does to crawlers that it treats alike.
type Treatment struct {
	// Agents are those crawlers, each with the first User-agent line that it follows, or 0.
	Agents []Agent
	// Rules are those of the first crawler, without the ones that are proved to do nothing.
	Rules []WorkingRule
	// Unknown says that the work bound came first, so that the rules are not listed.
	Unknown bool
}

// A WorkingRule is one that is not proved to do nothing.
type WorkingRule struct {
	Rule
	// ExceptionTo is the line that would give its URLs the opposite verdict without it, or 0.
	ExceptionTo int
}

// Outline sorts crawlers by the rules that have an effect on them, and keeps their order.
func (f *File) Outline(crawlers []Crawler) Outline {
	o := outliner{
		analysis: newAnalysis(&budget{lintSteps}, nil, f),
		listing:  &budget{lintSteps},
		works:    map[int]bool{},
	}
	for _, line := range f.reading(Google).orphans {
		o.works[line] = false
	}
	var outline Outline
	placeOfGroups := map[string]int{}
	placeOfRules := map[string]int{}
	for _, c := range crawlers {
		s := f.selectFor(c)
		groups := s.dialect.String() + s.key()
		if _, isKnown := placeOfGroups[groups]; !isKnown {
			treatment := o.treatmentOf(s)
			rules := treatment.key()
			if _, isKnown := placeOfRules[rules]; !isKnown {
				placeOfRules[rules] = len(outline.Treatments)
				outline.Treatments = append(outline.Treatments, treatment)
			}
			placeOfGroups[groups] = placeOfRules[rules]
		}
		agent := Agent{Name: c.Name}
		if len(s.agents) > 0 {
			agent.Line = s.agents[0].line
		}
		treatment := &outline.Treatments[placeOfGroups[groups]]
		treatment.Agents = append(treatment.Agents, agent)
	}
	for line, works := range o.works {
		if !works {
			outline.Idle = append(outline.Idle, line)
		}
	}
	sort.Ints(outline.Idle)
	return outline
}

// key is equal for treatments with the same rules in any order.
func (t Treatment) key() string {
	rules := []string{strconv.FormatBool(t.Unknown)}
	for _, r := range t.Rules {
		rules = append(rules, ruleLine(r.Allow, r.Pattern))
	}
	sort.Strings(rules)
	return strings.Join(rules, "\n")
}

// An outliner looks at one selection after the other.
type outliner struct {
	*analysis
	// listing has a budget of its own, so that one hard proof leaves no crawler without its rules.
	listing *budget
	// works says of each rule's line whether some crawler needs it.
	works map[int]bool
}

func (o *outliner) treatmentOf(s selection) Treatment {
	x := o.listing.index(s)
	if x == nil {
		return Treatment{Unknown: true}
	}
	var lines []int
	for _, r := range x.rules[noRule+1:] {
		if !r.implied {
			lines = append(lines, int(r.line))
		}
	}
	o.add(x, s.dialect)
	o.removeIdle(lines)
	var treatment Treatment
	for _, line := range lines {
		o.works[line] = o.works[line] || !o.removed[line]
		if !o.removed[line] {
			treatment.Rules = append(treatment.Rules, WorkingRule{s.file.ruleAt(line, s.dialect), o.exceptedBy(line)})
		}
	}
	for _, line := range lines {
		o.uses[line] = nil
		o.removed[line] = false
	}
	return treatment
}

// exceptedBy returns the line that a rule is an exception to, or 0.
func (a *analysis) exceptedBy(line int) int {
	a.removed[line] = true
	heir := a.heir(line)
	a.removed[line] = false
	if heir.allow == a.uses[line][0].allow {
		return 0
	}
	return int(heir.line)
}

// Exceptions returns the lines that give some URLs of a line's rule the opposite verdict. A work bound may end the search.
func (m *Matcher) Exceptions(line int) (lines []int) {
	rules := m.index.rules
	own := slices.IndexFunc(rules, func(r rule) bool { return int(r.line) == line })
	if own <= noRule {
		return nil
	}
	r, work := &rules[own], &budget{lintSteps}
	for i := range rules {
		rival := &rules[i]
		if rival.allow == r.allow || rival.rank < r.rank || !work.spend(prefixSteps) || !prefixesAgree(r, rival) {
			continue
		}
		eachCanonicalPath(r.glob, rival.glob, m.crawler.Dialect, work, func(path string) bool {
			wins := work.winner(m.index, path, nil) == rival
			if wins {
				lines = append(lines, int(rival.line))
			}
			return !wins
		})
	}
	return slices.Compact(lines)
}
