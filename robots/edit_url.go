package robots

import "strings"

// EditToAllow returns the smallest edit after which the crawler may request url.
// It returns nil where the URL is not blocked by a rule, or no edit works.
func (m *Matcher) EditToAllow(url string) []Edit { return m.editURL(url, true) }

// EditToBlock is the counterpart of [Matcher.EditToAllow].
func (m *Matcher) EditToBlock(url string) []Edit { return m.editURL(url, false) }

func (m *Matcher) editURL(url string, allow bool) []Edit {
	path, result := m.decide(url)
	if result.Verdict != verdictOf(!allow) || result.Reason == ReasonStatus {
		return nil
	}
	f := m.selection.file
	for _, edits := range m.editsWorthTrying(path, allow) {
		if Parse(f.Apply(edits)).Matcher(m.crawler).Check(url).Verdict == verdictOf(allow) {
			return edits
		}
	}
	return nil
}

// editsWorthTrying starts with the edits that touch no other URL.
func (m *Matcher) editsWorthTrying(path string, allow bool) [][]Edit {
	f, winner := m.selection.file, m.index.winner(path)
	if m.crawler.Dialect == Original1994 {
		if !allow {
			return [][]Edit{m.addRule(ruleLine(false, path), winner)}
		}
		var lines []int
		candidates, _ := m.candidates(path)
		for _, c := range candidates {
			lines = append(lines, c.Line)
		}
		return [][]Edit{f.removeRules(lines...)}
	}
	var tries [][]Edit
	exact := ruleLine(allow, path+"$")
	if line := int(winner.line); winner.glob == (glob{path, true}) && !winner.implied {
		tries = append(tries, f.removeRules(line), []Edit{f.replaceSpan(line, f.lines[line-1].content, exact)})
	}
	// Only a longer pattern beats a long wildcard rule, and * is the one filler that still matches.
	padding := strings.Repeat("*", max(winner.length()-len(path), 1))
	return append(tries, m.addRule(exact, winner), m.addRule(ruleLine(allow, padding+path+"$"), winner))
}

// addRule puts a rule beside the one that it overrules, or else at the end of the crawler's group.
func (m *Matcher) addRule(text string, winner *rule) []Edit {
	s := m.selection
	switch {
	case winner.line != 0:
		return []Edit{insertAfter(int(winner.line)-1, text)} // above it, for crawlers that take the first match
	case s.chosen == nil && m.crawler.IgnoresStar && len(m.crawler.Tokens) > 0:
		return s.file.appendGroups(agentLine(m.crawler.Tokens[0]), text)
	case s.chosen == nil:
		return s.file.appendGroups(agentLine(star), text)
	}
	return []Edit{s.addToGroup(s.chosen[len(s.chosen)-1], text)}
}

// addToGroup takes the place of a closing empty rule, if there is one.
func (r *reading) addToGroup(g *group, text string) Edit {
	if len(g.rules) == 0 {
		return insertAfter(g.last, text)
	}
	last := g.rules[len(g.rules)-1]
	if r.file.ruleAt(last, r.dialect).Pattern == "" {
		return r.file.replaceSpan(last, r.file.lines[last-1].content, text)
	}
	return insertAfter(last, text)
}
