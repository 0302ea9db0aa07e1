package audit

import "github.com/robotsplayground/robots-playground/robots"

// An engine says how much of a site a search engine may crawl.
type engine struct {
	name, crawler string
	extent        extent
	// line closes it, or is 0. Without a line, what is closed is so by the status.
	line int
	// groupLine is the first User-agent line that the crawler follows, or 0.
	groupLine int
}

type extent uint8

const (
	open       extent = iota
	noHome            // open, but for the home page
	exceptions        // closed, but for some Allows
	closed
)

// anyPage is a path that no rule is about.
const anyPage = "/zq~7qz"

var closedFile = robots.Parse([]byte("User-agent: *\nDisallow: /"))

func (s *Site) engineOf(name, crawler string) engine {
	c, m := robots.Lookup(crawler), s.MatcherFor(crawler)
	e := engine{name: name, crawler: crawler}
	if lines := m.Policy().AgentLines; lines != nil {
		e.groupLine = lines[0]
	}
	switch page, home := m.Check(anyPage), m.Check("/"); {
	case page.Verdict == robots.Blocked:
		e.extent, e.line = exceptions, page.Line
		if page.Line == 0 || home.Verdict == robots.Blocked && robots.Compare(s.File, closedFile, s.InDialect(c)).Outcome == robots.Same {
			e.extent = closed
		}
	case home.Verdict == robots.Blocked:
		e.extent, e.line = noHome, home.Line
	}
	return e
}

// engines are Google and Bing.
func (s *Site) engines() []engine {
	if s.searchEngines == nil {
		s.searchEngines = []engine{s.engineOf("Google", "Googlebot"), s.engineOf("Bing", "bingbot")}
	}
	return s.searchEngines
}

// IsClosed says that Googlebot or bingbot is barred from the whole site.
func (s *Site) IsClosed() bool { return s.worstExtent() == closed }

func (s *Site) worstExtent() extent { return max(s.engines()[0].extent, s.engines()[1].extent) }

// A Headline says whether Google and Bing can crawl. It is quick enough for every keystroke.
type Headline struct {
	IsClosed bool
	// IsPageBlocked is about the page that the user has asked about.
	IsPageBlocked bool
	Lead          string
	// Cause is "" where both are free to crawl.
	Cause string
}

// Headline is about the host that is closed most. It goes by the files alone, and answers first for a page, which may be "".
func (h *Hosts) Headline(page string, l robots.Language) Headline {
	return h.withPage(headlineOf(h.Sites, len(h.Sites), l), page, l)
}

func headlineOf(sites []*Site, count int, l robots.Language) Headline {
	if len(sites) == 0 {
		return Headline{}
	}
	worst := sites[0]
	for _, s := range sites {
		// Between equals, the alphabet decides, so that it does not matter which one is open.
		if s.worstExtent() > worst.worstExtent() || s.worstExtent() == worst.worstExtent() && s.Origin() < worst.Origin() {
			worst = s
		}
	}
	headline := Headline{IsClosed: worst.IsClosed(), Lead: worst.reachSentence(l)}
	for _, e := range worst.engines() {
		switch {
		case e.extent == open || headline.Cause != "":
		case e.line > 0:
			headline.Cause = causeIsLine.In(l, e.line)
		default:
			headline.Cause = causeIsStatus.In(l, worst.Status())
		}
	}
	switch {
	case count > 1 && worst.worstExtent() == open:
		headline.Lead = allHostsOpen.In(l, hostNoun.Of(len(sites)))
	case count > 1:
		headline.Lead = onHost.In(l, worst.Name(), headline.Lead)
	}
	return headline
}

func (s *Site) reachSentence(l robots.Language) string {
	google, bing := s.engines()[0], s.engines()[1]
	if google.extent == bing.extent {
		return reachOfBoth[google.extent].In(l)
	}
	return reachOfOne[google.extent].In(l, google.name) + " " + reachOfOne[bing.extent].In(l, bing.name)
}
