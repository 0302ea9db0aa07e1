package outline

import (
	"slices"
	"sort"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/edits"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

const star = "*"

// An Outline is what a file closes, and for whom.
type Outline struct {
	// Entries start with those of the main search engines.
	Entries []Entry
	// Unbound are the crawlers that ignore the rules for "*", and have none of their own. No entry holds for them.
	Unbound []string
	// Platform has written the rules that have a purpose.
	Platform string
	// IdleRules are left out. UnreadLines and CommentedRules are what Tidy can remove besides.
	IdleRules, UnreadLines, CommentedRules int
}

// An Entry is about crawlers that are treated alike.
type Entry struct {
	// Agents are those worth naming.
	Agents []robots.Agent
	// HasOthers says that it holds for every crawler that no entry names. OthersLine is their group's, or 0.
	HasOthers  bool
	OthersLine int
	Extent     Extent
	// ClosingLine blocks everything, or is 0.
	ClosingLine int
	// Allowed has the Allows that are no exception to a single one of Blocked.
	Blocked, Allowed []Section
}

// An Extent says how much of a site some rules leave open.
type Extent string

// The extents. An exception goes the other way.
const (
	Open          Extent = "open"
	OpenExcept    Extent = "openExcept"
	ClosedExcept  Extent = "closedExcept"
	Closed        Extent = "closed"
	UnknownExtent Extent = "unknown"
)

// A Section has rules of one purpose, or else of one shape.
type Section struct {
	Purpose string
	Shape   Shape
	Items   []Item
}

// An Item is a rule, with the Allows that are exceptions to it.
type Item struct {
	Label
	Exceptions []Label
}

// A Label stands for a rule. Its text is what the section's shape leaves to say, or else the pattern.
type Label struct {
	Text string
	Line int
}

func treatmentsOf(s *hosts.Site) robots.Outline {
	return hosts.Remember(s, "treatments", func() robots.Outline {
		crawlers := robots.CrawlersOf(s.File)
		for i, c := range crawlers {
			crawlers[i] = s.InDialect(c)
		}
		return s.File.Outline(crawlers)
	})
}

// Of outlines a site's text, whatever its status.
func Of(s *hosts.Site, l robots.Language) Outline {
	found := treatmentsOf(s)
	tidying := s.Tidying()
	outline := Outline{
		Platform:  s.File.Platform(),
		IdleRules: len(found.Idle), UnreadLines: tidying.UnreadLines, CommentedRules: tidying.CommentedRules,
	}
	sorter := sorter{outline.Platform, s.Crawler("Googlebot").Dialect, l}
	for _, treatment := range found.Treatments {
		entry := sorter.entryOf(treatment)
		unbound := entry.nameCrawlers(treatment.Agents, s.File)
		outline.Unbound = append(outline.Unbound, unbound...)
		if entry.HasOthers || len(entry.Agents) > 0 {
			outline.Entries = append(outline.Entries, entry)
		}
	}
	sort.SliceStable(outline.Entries, func(i, j int) bool { return outline.Entries[i].rank() < outline.Entries[j].rank() })
	return outline
}

// The order of crawlers, in and among entries.
const (
	rankOfGoogle = iota
	rankOfBing
	rankOfOthers
	rankOfNamed
)

func rankOf(agent robots.Agent) int {
	switch agent.Name {
	case "Googlebot":
		return rankOfGoogle
	case "bingbot":
		return rankOfBing
	}
	return rankOfNamed
}

func (e *Entry) rank() int {
	rank := rankOfNamed
	if e.HasOthers {
		rank = rankOfOthers
	}
	if len(e.Agents) > 0 {
		rank = min(rank, rankOf(e.Agents[0]))
	}
	return rank
}

// nameCrawlers leaves to "all others" those that the file does not set apart from them. It returns those that no group binds.
func (e *Entry) nameCrawlers(agents []robots.Agent, f *robots.File) (unbound []string) {
	if last := agents[len(agents)-1]; last.Name == star {
		e.HasOthers, e.OthersLine = true, last.Line
	}
	// Those that only fall back to a line come after the one that it names.
	var followers []robots.Agent
	for _, agent := range agents {
		isNamed := strings.Contains(strings.ToLower(f.Line(agent.Line)), strings.ToLower(agent.Name))
		switch {
		case rankOf(agent) != rankOfNamed:
			e.Agents = append(e.Agents, agent)
		case e.HasOthers && (agent.Line == e.OthersLine || agent.Line == 0):
		case agent.Line == 0:
			unbound = append(unbound, agent.Name)
		case isNamed:
			e.Agents = append(e.Agents, agent)
		default:
			followers = append(followers, agent)
		}
	}
	e.Agents = append(e.Agents, followers...)
	sort.SliceStable(e.Agents, func(i, j int) bool { return rankOf(e.Agents[i]) < rankOf(e.Agents[j]) })
	return unbound
}

func closingLine(t robots.Treatment, d robots.Dialect) int {
	for _, rule := range t.Rules {
		if !rule.Allow && formOf(rule.Pattern, d).Shape == Everything {
			return rule.Line
		}
	}
	return 0
}

func extentOf(t robots.Treatment, d robots.Dialect) Extent {
	hasAllow := slices.ContainsFunc(t.Rules, func(r robots.WorkingRule) bool { return r.Allow })
	switch {
	case t.Unknown:
		return UnknownExtent
	case len(t.Rules) == 0:
		return Open
	case closingLine(t, d) == 0:
		return OpenExcept
	case hasAllow:
		return ClosedExcept
	}
	return Closed
}

// A sorter puts rules into sections.
type sorter struct {
	platform string
	dialect  robots.Dialect
	language robots.Language
}

func (s sorter) entryOf(t robots.Treatment) Entry {
	entry := Entry{Extent: extentOf(t, s.dialect), ClosingLine: closingLine(t, s.dialect)}
	exceptions := map[int][]Label{}
	var blocking, allowing []robots.Rule
	for _, rule := range t.Rules {
		switch {
		case rule.Line == entry.ClosingLine:
		case !rule.Allow:
			blocking = append(blocking, rule.Rule)
		case rule.ExceptionTo == 0 || rule.ExceptionTo == entry.ClosingLine:
			allowing = append(allowing, rule.Rule)
		default:
			exceptions[rule.ExceptionTo] = append(exceptions[rule.ExceptionTo], Label{rule.Pattern, rule.Line})
		}
	}
	entry.Blocked = s.sectionsOf(blocking, exceptions)
	entry.Allowed = s.sectionsOf(allowing, nil)
	return entry
}

func (s sorter) sectionsOf(rules []robots.Rule, exceptions map[int][]Label) (sections []Section) {
	for _, rule := range rules {
		wanted, text := s.placeOf(rule)
		at := slices.IndexFunc(sections, func(each Section) bool { return each.Purpose == wanted.Purpose && each.Shape == wanted.Shape })
		if at < 0 {
			at = len(sections)
			sections = append(sections, wanted)
		}
		sections[at].Items = append(sections[at].Items, Item{Label{text, rule.Line}, exceptions[rule.Line]})
	}
	sort.SliceStable(sections, func(i, j int) bool { return sections[i].Shape < sections[j].Shape })
	return sections
}

// placeOf returns the empty section that a rule belongs in, and its text there. Purposes come before all shapes.
func (s sorter) placeOf(rule robots.Rule) (Section, string) {
	if purpose := edits.PurposeOf(s.platform, rule.Pattern); purpose != nil && !rule.Allow {
		return Section{Purpose: purpose.Name.In(s.language)}, rule.Pattern
	}
	form := formOf(rule.Pattern, s.dialect)
	if len(form.Parts) == 1 {
		return Section{Shape: form.Shape}, form.Parts[0]
	}
	return Section{Shape: form.Shape}, rule.Pattern
}
