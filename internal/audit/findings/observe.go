package findings

import (
	"cmp"
	"errors"
	"slices"
	"sort"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

// Facts are what is known of a list's URLs from elsewhere.
type Facts struct {
	// Flags has a sum of the constants below for each URL.
	Flags []byte
	// Visits is empty, or has the clicks or other visits of each URL.
	Visits []int32
	// Requests is empty, or has those that Googlebot made for each URL in the logs.
	Requests []int32
	// Cells is empty, or has a line for each URL with the fields of [cells], and tabs between them.
	Cells []byte
	// Foreign are the origins that the user has set aside as not theirs.
	Foreign []string
}

// eachURL passes over the blank and the ignored ones.
func (facts Facts) eachURL(list hosts.List, visit func(index int, url string, c cells)) error {
	fits := func(figures []int32) bool { return len(figures) == 0 || len(figures) == list.Len() }
	if len(facts.Flags) != list.Len() || !fits(facts.Visits) || !fits(facts.Requests) {
		return errors.New("facts do not fit urls")
	}
	rest := string(facts.Cells)
	for i, url := range list.All() {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		if url != "" && facts.Flags[i]&Ignored == 0 {
			visit(i, url, cellsIn(line))
		}
	}
	return nil
}

func figureAt(figures []int32, index int) int {
	if len(figures) == 0 {
		return 0
	}
	return int(figures[index])
}

// What a URL is known as.
const (
	// Ignored is one that is made up from the rules, or that another row has too.
	Ignored = 1 << iota
	InSitemap
	// Typical is one from a list that stands for the whole site, as a crawl does.
	Typical
	// Reported is one that Search Console reports as blocked, and Indexed one that it has indexed all the same.
	Reported
	Indexed
	// Exact is one that a tool has written, and that gets no second reading in a [Listing].
	Exact
)

// cells are what a crawl, a redirect map or a page says about a URL.
// owners are the origins whose crawl or page has named it, where that is another than its own, with spaces between them.
type cells struct{ metaRobots, contentType, status, redirect, canonical, redirectedFrom, resource, owners string }

func cellsIn(line string) (c cells) {
	for _, field := range []*string{&c.metaRobots, &c.contentType, &c.status, &c.redirect, &c.canonical, &c.redirectedFrom, &c.resource, &c.owners} {
		*field, line, _ = strings.Cut(line, "\t")
	}
	// The page's export has all values of a URL's rows in one cell. The first counts, as it did before the export.
	for _, field := range []*string{&c.contentType, &c.redirect, &c.canonical, &c.redirectedFrom} {
		*field, _, _ = strings.Cut(*field, " | ")
	}
	c.metaRobots = strings.ReplaceAll(c.metaRobots, " | ", ",")
	return c
}

// An Observation is something that URLs show, at a line of a host's file or at 0.
type Observation struct {
	Kind       Kind
	Host, Line int
}

// A Sum counts the URLs that show one observation. The sums of two lists add up to those of both.
type Sum struct {
	Observation
	Count, Visits, Requests int
	// Example is the URL with the most visits, or else the first. For a redirect, it is the blocked end.
	Example       string
	ExampleVisits int
}

// Sums are found by their observation.
type Sums map[Observation]*Sum

// Add counts some more URLs.
func (sums Sums) Add(more Sum) {
	sum := sums[more.Observation]
	if sum == nil {
		sums[more.Observation] = new(more)
		return
	}
	sum.Count, sum.Visits = sum.Count+more.Count, sum.Visits+more.Visits
	sum.Requests += more.Requests
	if more.ExampleVisits > sum.ExampleVisits {
		sum.Example, sum.ExampleVisits = more.Example, more.ExampleVisits
	}
}

// All returns them in one order, since the build records them and must give the same bytes each time.
func (sums Sums) All() (all []Sum) {
	for _, sum := range sums {
		all = append(all, *sum)
	}
	sortSums(all)
	return all
}

func sortSums(sums []Sum) {
	sort.Slice(sums, func(i, j int) bool {
		return cmp.Or(int(sums[i].Kind)-int(sums[j].Kind), sums[i].Line-sums[j].Line, sums[i].Host-sums[j].Host) < 0
	})
}

// Observe adds up what the URLs of a list show, for Googlebot. changes is empty, or has one for each host.
func Observe(router *hosts.Router, changes []Change, list hosts.List, facts Facts, sums Sums) error {
	return eachObservation(router, changes, list, facts, func(i int, observation Observation, url string) {
		visits := figureAt(facts.Visits, i)
		sums.Add(Sum{observation, 1, visits, figureAt(facts.Requests, i), url, visits})
	})
}

// Showing returns the indexes of the URLs that show any of some observations.
func Showing(router *hosts.Router, changes []Change, list hosts.List, facts Facts, observations []Observation) (indexes []int32, _ error) {
	err := eachObservation(router, changes, list, facts, func(i int, observation Observation, _ string) {
		if slices.Contains(observations, observation) && (len(indexes) == 0 || indexes[len(indexes)-1] != int32(i)) {
			indexes = append(indexes, int32(i))
		}
	})
	return indexes, err
}

// An observer looks at one URL after the other.
type observer struct {
	router  *hosts.Router
	watched []*watchedRules // by host; each is looked up when it is first needed
	changes []Change
	google  *hosts.Judge
	foreign []string
	noindex map[string]bool
	letters map[*robots.Matcher]*hosts.LetterRules
	see     func(observation Observation, url string)
}

func eachObservation(router *hosts.Router, changes []Change, list hosts.List, facts Facts, see func(index int, observation Observation, url string)) error {
	o := observer{router: router, changes: changes, watched: make([]*watchedRules, len(router.Sites)), google: router.JudgeFor("Googlebot"), foreign: facts.Foreign, noindex: map[string]bool{}}
	o.letters = map[*robots.Matcher]*hosts.LetterRules{}
	index := 0
	o.see = func(observation Observation, url string) { see(index, observation, url) }
	return facts.eachURL(list, func(i int, url string, c cells) {
		index = i
		o.lookAt(url, facts.Flags[i], figureAt(facts.Visits, i), c)
	})
}

var resourceKinds = map[string]Kind{
	"script": scriptsBlocked, "style": scriptsBlocked, "data": dataBlocked, "image": imagesBlocked, "favicon": faviconBlocked, "preview": previewBlocked,
	"video": videoBlocked,
}

func (o *observer) lookAt(url string, flags byte, visits int, c cells) {
	judge := o.google
	if c.resource != "" {
		judge = judge.ForResource(c.resource)
	}
	result, host := judge.Check(url)
	see := func(kind Kind, line int, applies bool) {
		if applies {
			o.see(Observation{kind, host, line}, url)
		}
	}
	if host < len(o.changes) && o.changes[host].Seen != nil && result.Reason != robots.ReasonOtherOrigin {
		o.lookAtChange(url, host, judge.Crawler().Name)
	}
	if result.Verdict == robots.Invalid || result.Verdict == robots.OutOfScope {
		see(o.whyUnchecked(url, result), 0, true)
		// After a move to another domain, only the old end may have a file.
		if c.redirectedFrom != "" {
			o.lookAtLead(c.redirectedFrom, url, redirectUnseen)
		}
		return
	}
	m, isBlocked := judge.Matcher(host), result.Verdict == robots.Blocked
	path := hosts.PathOf(m, url)
	hasQuery := strings.Contains(path, "?")
	isPage := flags&Typical != 0 && !hasQuery
	see(urlChecked, 0, true)
	see(resourceChecked, 0, c.resource != "")
	see(pageChecked, 0, isPage)
	see(pageBlocked, result.Line, isPage && isBlocked)
	see(visitsBlocked, result.Line, isBlocked)
	see(reportedBlocked, result.Line, isBlocked && flags&(Reported|Indexed) == Reported)
	see(reportedIndexed, result.Line, isBlocked && flags&Indexed != 0)
	see(reportedAllowed, 0, !isBlocked && flags&Reported != 0)
	see(blockedButForLetters, 0, hosts.HasLetters(url) && o.letterRulesOf(m).MayBlock(url, result))
	// A script or an image with a version in its query gets no clicks, and is needed all the same.
	see(crawlWaste, 0, !isBlocked && hasQuery && visits == 0 && c.resourceAt(path) == "")
	o.lookAtRedirects(url, c)
	if isBlocked && c.owners != "" && c.resourceAt(path) != "" {
		o.tellOwners(url, host, c.owners)
	}
	switch {
	case isBlocked && result.Line > 0:
		kind, isResource := resourceKinds[c.resourceAt(path)]
		see(kind, result.Line, isResource)
		see(midWord, result.Line, c.resource == "" && o.watchedOn(host).words[result.Line].goesOnIn(path))
		see(sitemapURLsBlocked, result.Line, flags&InSitemap != 0)
		see(noindexUnseen, result.Line, o.saysNoindex(c.metaRobots))
	case !isBlocked && c.resource == "" && result.Reason != robots.ReasonStatus:
		o.watchedOn(host).eachMiss(path, result.Line, func(kind Kind, line int) { see(kind, line, true) })
	}
}

func (o *observer) lookAtChange(url string, host int, crawler string) {
	before := o.changes[host].Seen.MatcherFor(crawler).Check(url).Verdict
	after := o.changes[host].Latest.MatcherFor(crawler).Check(url).Verdict
	switch {
	case before == robots.Allowed && after == robots.Blocked:
		o.see(Observation{newlyBlocked, host, 0}, url)
	case before == robots.Blocked && after == robots.Allowed:
		o.see(Observation{newlyAllowed, host, 0}, url)
	}
}

// tellOwners takes a resource that its host blocks.
func (o *observer) tellOwners(url string, host int, owners string) {
	for origin := range strings.FieldsSeq(owners) {
		result, owner := o.google.Check(origin + "/")
		if owner != host && result.Reason != robots.ReasonOtherOrigin {
			o.see(Observation{resourceElsewhere, owner, 0}, url)
		}
	}
}

func (o *observer) watchedOn(host int) *watchedRules {
	if o.watched[host] == nil {
		o.watched[host] = watched(o.router.Sites[host])
	}
	return o.watched[host]
}

func (o *observer) letterRulesOf(m *robots.Matcher) *hosts.LetterRules {
	if o.letters[m] == nil {
		o.letters[m] = hosts.LetterRulesOf(m)
	}
	return o.letters[m]
}

func (o *observer) whyUnchecked(url string, result robots.Result) Kind {
	switch {
	case result.Verdict == robots.Invalid:
		return urlInvalid
	case len(o.foreign) > 0 && slices.Contains(o.foreign, o.google.Matcher(0).Origin(url)):
		return onForeignHost
	}
	return onOtherHost
}

func (o *observer) lookAtRedirects(url string, c cells) {
	switch {
	case c.redirectedFrom != "":
		o.lookAtLead(c.redirectedFrom, url, redirectUnseen)
	case c.redirect != "" || strings.HasPrefix(c.status, "30") && !strings.HasPrefix(c.status, "304"):
		o.lookAtLead(url, c.redirect, redirectUnseen)
	case c.canonical != "" && strings.Contains(url, "?"):
		o.lookAtLead(url, c.canonical, canonicalOfQueryUnseen)
	case c.canonical != "":
		o.lookAtLead(url, c.canonical, canonicalUnseen)
	}
}

// lookAtLead takes a URL that sends Google to another, or to "" where that is not known.
func (o *observer) lookAtLead(from, to string, unseen Kind) {
	source, host := o.google.Check(from)
	m := o.google.Matcher(host)
	origin, path := hosts.SplitOrigin(m.Normalize(from))
	if strings.HasPrefix(to, "/") && !strings.HasPrefix(to, "//") {
		to = origin + to
	}
	if toOrigin, toPath := hosts.SplitOrigin(m.Normalize(to)); toPath == path && (toOrigin == origin || origin == "") {
		return
	}
	target, targetHost := o.google.Check(to)
	switch {
	case source.Verdict == robots.Blocked && source.Line > 0:
		o.see(Observation{unseen, host, source.Line}, from)
	case source.Verdict == robots.Allowed && target.Verdict == robots.Blocked && target.Line > 0:
		o.see(Observation{targetBlocked, targetHost, target.Line}, to)
	}
}

func (o *observer) saysNoindex(metaRobots string) bool {
	says, known := o.noindex[metaRobots]
	if !known {
		says = o.google.Matcher(0).Indexing("/", robots.Page{Headers: "X-Robots-Tag: " + metaRobots}).Noindex
		o.noindex[metaRobots] = says
	}
	return says
}

// resourceOf returns "script", "image" or "", by the content type or else by the extension.
// A blocked script is often listed as text/html, since the crawl never fetched it.
func resourceOf(path, contentType string) string {
	contentType, extension := strings.ToLower(contentType), strings.ToLower(hosts.ExtensionOf(path))
	switch {
	case strings.Contains(contentType, "css"), strings.Contains(contentType, "script"):
		return "script"
	case strings.HasPrefix(contentType, "image"):
		return "image"
	case slices.Contains([]string{"css", "js", "mjs"}, extension):
		return "script"
	case slices.Contains([]string{"jpg", "jpeg", "png", "gif", "webp", "avif", "svg"}, extension):
		return "image"
	}
	return ""
}

// CountResources counts the URLs that their extensions show to be scripts, styles or images.
func CountResources(list hosts.List) (count int) {
	for _, url := range list.All() {
		if resourceOf(url[len(hosts.StartOf(url)):], "") != "" {
			count++
		}
	}
	return count
}

// resourceAt returns the kind of resource that a row is, or "" for a page.
func (c cells) resourceAt(path string) string {
	return cmp.Or(c.resource, resourceOf(path, c.contentType))
}
