package robots

import "sync"

// A reading is what the lines of a file mean in one dialect.
type reading struct {
	file     *File
	dialect  Dialect
	groups   []*group
	orphans  []int // lines of rules that belong to no group
	sitemaps []int
	// byToken finds agent lines by lower-case token, or by "*".
	byToken map[string][]*agent

	mutex        sync.Mutex
	indexes      map[string]*index // by selection key: many crawlers share the same groups
	indexedRules int
}

type group struct {
	agents      []*agent
	rules       []int // lines
	first, last int
}

type agent struct {
	value string
	line  int
	group *group
	run   *run
}

// A run is an unbroken series of User-agent lines. A group has several where only
// Crawl-delay or the like stands between them.
type run struct {
	extras []int // the lines below it that are no rules
}

func (f *File) reading(d Dialect) *reading {
	slot := &f.readings[d.known()]
	slot.once.Do(func() { slot.reading = newReading(f, d.known()) })
	return slot.reading
}

func newReading(f *File, d Dialect) *reading {
	r := &reading{file: f, dialect: d, byToken: map[string][]*agent{}, indexes: map[string]*index{}}
	var g *group
	var current *run
	for number := 1; number <= len(f.lines); number++ {
		kind, value := f.statement(number, d)
		switch {
		case kind == fieldNone:
			if d == Original1994 && trim(f.text(number)) == "" {
				g = nil
			}
		case kind == fieldUnknown:
		case kind == fieldUserAgent:
			if g == nil || len(g.rules) > 0 {
				g, current = &group{first: number}, &run{}
				r.groups = append(r.groups, g)
			} else if len(current.extras) > 0 {
				current = &run{}
			}
			r.addAgent(&agent{value, number, g, current})
		case kind.isRule() && g == nil:
			r.orphans = append(r.orphans, number)
		case kind.isRule():
			g.rules, g.last = append(g.rules, number), number
		default:
			if kind == fieldSitemap && value != "" {
				r.sitemaps = append(r.sitemaps, number)
			}
			if g == nil {
				continue
			}
			current.extras = append(current.extras, number)
			if kind != fieldSitemap {
				g.last = number
			}
		}
	}
	return r
}

func (r *reading) addAgent(a *agent) {
	a.group.agents, a.group.last = append(a.group.agents, a), a.line
	for _, token := range tokensOf(a.value, r.dialect) {
		r.byToken[token] = append(r.byToken[token], a)
	}
}

// tokensOf returns the lower-case tokens that a User-agent value stands for.
func tokensOf(value string, d Dialect) []string {
	value = lower(value)
	var short string
	switch d {
	case Google:
		if len(value) > 0 && value[0] == '*' && (len(value) == 1 || isSpace(value[1])) {
			return []string{star}
		}
		value = leading(value, isGoogleTokenByte)
	case RFC9309:
		short = leading(value, isTokenByte)
	}
	switch {
	case value == "":
		return nil
	case short == "" || short == value:
		return []string{value}
	}
	return []string{short, value}
}

func isGoogleTokenByte(c byte) bool { return isLetter(c) || c == '_' || c == '-' }
func isTokenByte(c byte) bool       { return isGoogleTokenByte(c) || isDigit(c) }
