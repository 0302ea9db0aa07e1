package robots

import (
	"strconv"
	"strings"
)

const (
	star = "*"
	// spareIndexedRules is what a reading may keep compiled beyond twice its own lines.
	spareIndexedRules = 10_000
)

// A selection is the part of a file that one crawler obeys.
type selection struct {
	*reading
	token  string // the token that chose it, "*", or "" when no group applies
	agents []*agent
	chosen []*group
}

func (f *File) selectFor(c Crawler) selection {
	r := f.reading(c.Dialect)
	if c.givesUpOn(f) {
		return selection{reading: r}
	}
	for _, token := range c.Tokens {
		if agents := r.agentsNaming(token, c.matchesSubstring); len(agents) > 0 {
			return r.selectionOf(token, agents)
		}
	}
	if agents := r.agentsNaming(star, false); len(agents) > 0 && !c.IgnoresStar {
		return r.selectionOf(star, agents)
	}
	return selection{reading: r}
}

func (c *Crawler) givesUpOn(f *File) bool { return c.onFailure == crawlsUnless200 && f.isCut() }

func (r *reading) agentsNaming(token string, bySubstring bool) []*agent {
	token = lower(token)
	if token == star || token == "" || !bySubstring && r.dialect != Original1994 {
		return r.byToken[token]
	}
	var agents []*agent
	for _, g := range r.groups {
		for _, a := range g.agents {
			if strings.Contains(lower(a.value), token) {
				agents = append(agents, a)
			}
		}
	}
	return agents
}

func (r *reading) selectionOf(token string, agents []*agent) selection {
	s := selection{reading: r, token: token, agents: agents}
	for i, a := range agents {
		if i > 0 && a.group == agents[i-1].group {
			continue
		}
		if i > 0 && r.dialect == Original1994 { // only the first record counts
			s.agents = agents[:i]
			break
		}
		s.chosen = append(s.chosen, a.group)
	}
	return s
}

// key is equal for the selections of a reading that have the same groups.
func (s selection) key() string {
	var key []byte
	for _, g := range s.chosen {
		key = append(strconv.AppendInt(key, int64(g.first), 36), ' ')
	}
	return string(key)
}

func (s selection) ruleCount() int {
	count := 0
	for _, g := range s.chosen {
		count += len(g.rules)
	}
	return count
}

func (s selection) index() *index {
	key := s.key()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if x := s.indexes[key]; x != nil {
		return x
	}
	// Where hundreds of crawlers share a long group and each adds its own, keeping all would take gigabytes.
	if s.indexedRules > 2*len(s.file.lines)+spareIndexedRules {
		clear(s.indexes)
		s.indexedRules = 0
	}
	s.indexes[key] = newIndex(s.compileRules())
	s.indexedRules += s.ruleCount()
	return s.indexes[key]
}

// extras returns the lines of one field that stand below the runs which name the crawler.
func (s selection) extras(wanted field) []int {
	var lines []int
	for i, a := range s.agents {
		if i > 0 && a.run == s.agents[i-1].run {
			continue
		}
		for _, number := range a.run.extras {
			if kind, _ := s.file.statement(number, s.dialect); kind == wanted {
				lines = append(lines, number)
			}
		}
	}
	return lines
}
