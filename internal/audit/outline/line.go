package outline

import (
	"slices"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

// A LineMeaning has one of the two, or neither for a line that is no rule and names no crawler.
type LineMeaning struct {
	Rule  *RuleMeaning
	Agent *AgentMeaning
}

// A RuleMeaning says what one Allow or Disallow line does.
type RuleMeaning struct {
	robots.Rule
	Form
	// Taken is matched by the pattern, and nil where no URL is. Missed is just not matched.
	Taken, Missed *Example
	// IsFollowed says that the chosen crawler follows the line. Otherwise all holds for the first that its group names.
	IsFollowed bool
	// ByStandard says that the pattern fits no URL for Google, and some for crawlers that follow RFC 9309.
	ByStandard bool
	// IsIdle says that it changes no verdict, for any crawler.
	IsIdle bool
	// Exceptions are the lines that take a part of its URLs, with the opposite verdict.
	Exceptions []int
}

// An AgentMeaning says whom a User-agent line names, and what they get.
type AgentMeaning struct {
	// Name is "*", or a crawler's, which is spelt as in the catalogue if it is there.
	Name string
	// Spans hold the rules that it follows, which are Rules in number.
	Spans []robots.LineRange
	Rules int
	// Extent is what those leave open. It is unknown where its followers read them differently.
	Extent Extent
	// SkipsStar says that the file has rules for "*" which do not apply to it.
	SkipsStar bool
	// Followers are the other crawlers of the catalogue that follow this line.
	Followers []string
}

// MeaningOf reads a line as the chosen crawler does, or else as the one that its group names.
func MeaningOf(s *hosts.Site, chosen robots.Crawler, line int, l robots.Language) LineMeaning {
	// Google forgives the most typos.
	for _, d := range []robots.Dialect{chosen.Dialect, s.Crawler("Googlebot").Dialect} {
		for _, group := range s.File.Groups(d) {
			if at := slices.IndexFunc(group.Rules, func(r robots.Rule) bool { return r.Line == line }); at >= 0 {
				return LineMeaning{Rule: ruleMeaning(s, group, group.Rules[at], chosen, l)}
			}
			if at := slices.IndexFunc(group.Agents, func(a robots.Agent) bool { return a.Line == line }); at >= 0 {
				return LineMeaning{Agent: agentMeaning(s, group.Agents[at])}
			}
		}
	}
	return LineMeaning{}
}

// readersOf returns the crawlers that a line may be meant for, the likeliest first.
func readersOf(s *hosts.Site, agent robots.Agent) []robots.Crawler {
	ofThatName := robots.Crawler{Name: agent.Name, Tokens: []string{agent.Name}, Dialect: robots.RFC9309}
	likeGoogle := ofThatName
	likeGoogle.Dialect = robots.Google
	return []robots.Crawler{s.Crawler(agent.Name), s.InDialect(ofThatName), s.InDialect(likeGoogle)}
}

func follows(f *robots.File, c robots.Crawler, agent robots.Agent) bool {
	return slices.Contains(f.Matcher(c).Policy().AgentLines, agent.Line)
}

func ruleMeaning(s *hosts.Site, group robots.Group, rule robots.Rule, chosen robots.Crawler, l robots.Language) *RuleMeaning {
	readers := append([]robots.Crawler{chosen}, readersOf(s, group.Agents[0])...)
	at := slices.IndexFunc(readers, func(c robots.Crawler) bool { return slices.Contains(s.File.Matcher(c).Rules(), rule) })
	meaning := &RuleMeaning{Rule: rule, Form: formOf(rule.Pattern, chosen.Dialect), IsFollowed: at == 0}
	if at < 0 { // it is empty, or its group names nobody
		return meaning
	}
	reader := readers[at]
	whole := s.File.Matcher(reader)
	meaning.Taken, meaning.Missed = examplesOf(rule, meaning.Form, whole, reader.Dialect, l)
	if meaning.Taken == nil && reader.Dialect == robots.Google {
		byStandard, _ := examplesOf(rule, meaning.Form, whole, robots.RFC9309, l)
		meaning.ByStandard = byStandard != nil
	}
	meaning.IsIdle = slices.Contains(treatmentsOf(s).Idle, rule.Line)
	meaning.Exceptions = whole.Exceptions(rule.Line)
	return meaning
}

func agentMeaning(s *hosts.Site, agent robots.Agent) *AgentMeaning {
	readers := readersOf(s, agent)
	at := slices.IndexFunc(readers, func(c robots.Crawler) bool { return !c.NoCrawler && follows(s.File, c, agent) })
	if at < 0 { // its name is empty
		return nil
	}
	crawler := readers[at]
	meaning := &AgentMeaning{Name: crawler.Name}
	meaning.addRules(s.File, crawler)
	alike := []robots.Crawler{crawler}
	for _, other := range robots.Crawlers() {
		if other = s.InDialect(other); other.Name != crawler.Name && follows(s.File, other, agent) {
			meaning.Followers = append(meaning.Followers, other.Name)
			alike = append(alike, other)
		}
	}
	meaning.Extent = UnknownExtent
	if treatments := s.File.Outline(alike).Treatments; len(treatments) == 1 {
		meaning.Extent = extentOf(treatments[0], crawler.Dialect)
	}
	return meaning
}

func (m *AgentMeaning) addRules(f *robots.File, c robots.Crawler) {
	agentLines := f.Matcher(c).Policy().AgentLines
	isFollowed := func(a robots.Agent) bool { return slices.Contains(agentLines, a.Line) }
	isStar := func(a robots.Agent) bool { return a.Name == star }
	for _, group := range f.Groups(c.Dialect) {
		switch rules := group.Rules; {
		case len(rules) == 0:
		case slices.ContainsFunc(group.Agents, isFollowed):
			m.Spans = append(m.Spans, robots.LineRange{First: rules[0].Line, Last: rules[len(rules)-1].Line})
			m.Rules += len(rules)
		case slices.ContainsFunc(group.Agents, isStar):
			m.SkipsStar = true
		}
	}
}
