package audit

import (
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// MaxHosts is how many files are checked together.
const MaxHosts = 100

// Hosts routes each URL to the file of its origin. A host is known by its place among Sites.
// A lone site without an origin rules every URL. It is not safe for concurrent use.
type Hosts struct {
	Sites []*Site
	// places has the host of each start of a URL that has been seen, or noHost.
	places map[string]int
	judges map[string]*Judge
}

const noHost = -1

// mostKnownStarts keeps a list of a million hosts from filling the memory.
const mostKnownStarts = 10_000

// NewHosts takes up to MaxHosts sites. Of several, one without an origin rules no URL. Only a report can do with none.
func NewHosts(sites ...*Site) *Hosts { return &Hosts{sites, map[string]int{}, map[string]*Judge{}} }

// placeOf returns the host whose file rules a URL. A bare path is on none of several.
func (h *Hosts) placeOf(url string) int {
	if len(h.Sites) == 1 {
		return 0
	}
	start := startOf(url)
	place, known := h.places[start]
	if !known {
		place = h.rulerOf(start)
		if len(h.places) < mostKnownStarts {
			h.places[strings.Clone(start)] = place
		}
	}
	return place
}

func (h *Hosts) rulerOf(start string) int {
	// Most URLs spell their origin as the site does, and need no parsing for each host.
	for i, s := range h.Sites {
		if start != "" && start == s.Origin() {
			return i
		}
	}
	place := noHost
	for i, s := range h.Sites {
		origin := s.speller.Origin(start + "/")
		if s.Origin() != "" && origin != "" && s.speller.Check(start+"/").Verdict != robots.OutOfScope {
			place = i
			// A host's own file beats one that only stands for it.
			if origin == s.Origin() {
				break
			}
		}
	}
	return place
}

// startOf returns what stands before a URL's path.
func startOf(url string) string {
	from := strings.Index(url[:min(len(url), 16)], "//")
	if from < 0 || from > 0 && url[from-1] != ':' {
		from = -2
	}
	for at := from + 2; at < len(url); at++ {
		if c := url[at]; c == '/' || c == '?' || c == '#' {
			return url[:at]
		}
	}
	return url
}

// A Judge decides URLs of all hosts for one crawler.
type Judge struct {
	hosts    *Hosts
	crawler  robots.Crawler
	matchers []*robots.Matcher // each is made when it is needed
}

// Judge returns that of a crawler.
func (h *Hosts) Judge(c robots.Crawler) *Judge {
	return &Judge{h, c, make([]*robots.Matcher, len(h.Sites))}
}

// JudgeFor is [Hosts.Judge] by name, and remembers its answer.
func (h *Hosts) JudgeFor(name string) *Judge {
	if h.judges[name] == nil {
		h.judges[name] = h.Judge(robots.Lookup(name))
	}
	return h.judges[name]
}

// fetchers are the crawlers that fetch a page's resources in the place of Googlebot.
var fetchers = map[string]string{"image": "Googlebot-Image", "favicon": "Googlebot-Image", "preview": "Twitterbot", "video": "Googlebot-Video"}

// ForResource returns the judge of a page's "script", "style", "data", "image", "favicon", "preview" or "video".
// Any crawler but Googlebot has been chosen on purpose, and is asked about all of them.
func (j *Judge) ForResource(kind string) *Judge {
	if fetcher := fetchers[kind]; fetcher != "" && j.crawler.Name == "Googlebot" {
		return j.hosts.JudgeFor(fetcher)
	}
	return j
}

// Crawler is the one that it judges for.
func (j *Judge) Crawler() robots.Crawler { return j.hosts.Sites[0].InDialect(j.crawler) }

// Matcher returns that of one host.
func (j *Judge) Matcher(place int) *robots.Matcher {
	if j.matchers[place] == nil {
		j.matchers[place] = j.hosts.Sites[place].keptMatcher(j.crawler)
	}
	return j.matchers[place]
}

// Check returns a URL's result, and the host whose line decides it. That is 0 where no file rules the URL.
func (j *Judge) Check(url string) (_ robots.Result, place int) {
	if place = j.hosts.placeOf(url); place != noHost {
		return j.Matcher(place).Check(url), place
	}
	if j.Matcher(0).Check(url).Verdict == robots.Invalid {
		return robots.Result{}, 0
	}
	return robots.Result{Verdict: robots.OutOfScope, Reason: robots.ReasonOtherOrigin}, 0
}

// Explain is [Judge.Check] with its reasons.
func (j *Judge) Explain(url string) (_ robots.Explanation, place int) {
	result, place := j.Check(url)
	e := j.Matcher(place).Explain(url)
	if e.Result != result {
		e = robots.Explanation{Result: result, Policy: e.Policy, Origin: e.Origin}
	}
	return e, place
}
