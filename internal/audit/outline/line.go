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
	// IsIdle says that no verdict would change without the line.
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
	// Extent is what those leave open.
	Extent Extent
	// SkipsStar says that the file has rules for "*" which do not apply to it.
	SkipsStar bool
	// Followers are the other crawlers of the catalogue that follow this line.
	Followers []string
}

// MeaningOf reads a line as the chosen crawler does, or else as Google, which forgives most.
func MeaningOf(s *hosts.Site, chosen robots.Crawler, line int, l robots.Language) LineMeaning {
	for _, d := range []robots.Dialect{chosen.Dialect, s.Crawler("Googlebot").Dialect} {
		for _, group := range s.File.Groups(d) {
			if at := slices.IndexFunc(group.Rules, func(r robots.Rule) bool { return r.Line == line }); at >= 0 {
				reader := chosen
				isFollowed := chosen.Dialect == d && followsAny(s.File, chosen, group.Agents...)
				if !isFollowed {
					reader = namedBy(s, group.Agents[0], d)
				}
				meaning := ruleMeaning(s.File, group.Rules[at], reader, l)
				meaning.IsFollowed = isFollowed
				return LineMeaning{Rule: meaning}
			}
			if at := slices.IndexFunc(group.Agents, func(a robots.Agent) bool { return a.Line == line }); at >= 0 {
				return LineMeaning{Agent: agentMeaning(s, group.Agents[at], d)}
			}
		}
	}
	return LineMeaning{}
}

func followsAny(f *robots.File, c robots.Crawler, agents ...robots.Agent) bool {
	lines := f.Matcher(c).Policy().AgentLines
	return slices.ContainsFunc(agents, func(agent robots.Agent) bool { return slices.Contains(lines, agent.Line) })
}

// namedBy returns the crawler of the catalogue where that follows the line, or else one of just that name.
func namedBy(s *hosts.Site, agent robots.Agent, d robots.Dialect) robots.Crawler {
	known := robots.Lookup(agent.Name)
	known.Dialect = d
	if !known.NoCrawler && followsAny(s.File, known, agent) {
		return known
	}
	return robots.Crawler{Name: agent.Name, Tokens: []string{agent.Name}, Dialect: d}
}

func treatmentOf(f *robots.File, c robots.Crawler) robots.Treatment {
	return f.Outline([]robots.Crawler{c}).Treatments[0]
}

func ruleMeaning(f *robots.File, rule robots.Rule, reader robots.Crawler, l robots.Language) *RuleMeaning {
	meaning := &RuleMeaning{Rule: rule, Form: formOf(rule.Pattern, reader.Dialect)}
	meaning.Taken, meaning.Missed = examplesOf(rule, meaning.Form, f.Matcher(reader), reader.Dialect, l)
	treatment := treatmentOf(f, reader)
	meaning.IsIdle = !treatment.Unknown
	for _, other := range treatment.Rules {
		if other.Line == rule.Line {
			meaning.IsIdle = false
		}
		if other.ExceptionTo == rule.Line {
			meaning.Exceptions = append(meaning.Exceptions, other.Line)
		}
	}
	return meaning
}

func agentMeaning(s *hosts.Site, agent robots.Agent, d robots.Dialect) *AgentMeaning {
	crawler := namedBy(s, agent, d)
	policy := s.File.Matcher(crawler).Policy()
	if !slices.Contains(policy.AgentLines, agent.Line) { // its name is none, such as ""
		return nil
	}
	meaning := &AgentMeaning{Name: crawler.Name, Extent: extentOf(treatmentOf(s.File, crawler), d)}
	for _, group := range s.File.Groups(d) {
		if len(group.Rules) == 0 {
			continue
		}
		isFollowed := func(a robots.Agent) bool { return slices.Contains(policy.AgentLines, a.Line) }
		isStar := func(a robots.Agent) bool { return a.Name == star }
		if slices.ContainsFunc(group.Agents, isFollowed) {
			meaning.Spans = append(meaning.Spans, robots.LineRange{First: group.Rules[0].Line, Last: group.Rules[len(group.Rules)-1].Line})
			meaning.Rules += len(group.Rules)
		} else if slices.ContainsFunc(group.Agents, isStar) {
			meaning.SkipsStar = true
		}
	}
	for _, other := range robots.Crawlers() {
		if other.Name != crawler.Name && followsAny(s.File, s.InDialect(other), agent) {
			meaning.Followers = append(meaning.Followers, other.Name)
		}
	}
	return meaning
}
