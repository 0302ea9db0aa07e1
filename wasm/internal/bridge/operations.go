package bridge

import (
	"errors"
	"slices"
	"time"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/audit/outline"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

// After a change here, run: go test ./wasm/internal/bridge -update
var operations = []operation{
	{name: "open", run: (*Bridge).open},
	{name: "keep", run: (*Bridge).keep},
	{name: "forget", run: (*Bridge).forget},
	{name: "select", run: (*Bridge).selectCrawler},
	{name: "crawlers", run: (*Bridge).crawlers},
	{name: "crawlerNames", run: (*Bridge).crawlerNames},
	{name: "address", run: (*Bridge).address},
	{name: "addressesIn", run: (*Bridge).addressesIn},
	{name: "outcome", run: (*Bridge).outcome},
	{name: "changed", run: (*Bridge).changed},
	{name: "readChecks", run: (*Bridge).readChecks},
	{name: "writeChecks", run: (*Bridge).writeChecks},
	{name: "fetchers", run: (*Bridge).fetchers},
	{name: "keys", run: (*Bridge).keys},
	{name: "resources", run: (*Bridge).resources},
	{name: "matching", run: (*Bridge).matching},

	{name: "parse", run: (*Bridge).parse},

	{name: "lint", run: (*Bridge).lint, needsCrawler: true},
	{name: "previewFix", run: (*Bridge).previewFix, needsCrawler: true},
	{name: "previewTidy", run: (*Bridge).previewTidy, needsCrawler: true},
	{name: "previewTarget", run: (*Bridge).previewTarget, needsCrawler: true},
	{name: "previewAccess", run: (*Bridge).previewAccess, needsCrawler: true},
	{name: "previewLettingIn", run: (*Bridge).previewLettingIn, needsCrawler: true},
	{name: "previewURLs", run: (*Bridge).previewURLs, needsCrawler: true},
	{name: "previewParameters", run: (*Bridge).previewParameters, needsCrawler: true},
	{name: "survey", run: (*Bridge).survey, needsCrawler: true},
	{name: "parameterAdvice", run: (*Bridge).parameterAdvice, needsCrawler: true},
	{name: "targets", run: (*Bridge).targets, needsCrawler: true},
	{name: "observe", run: (*Bridge).observe, needsCrawler: true},
	{name: "showing", run: (*Bridge).showing, needsCrawler: true},
	{name: "markdown", run: (*Bridge).markdown, needsCrawler: true},
	{name: "report", run: (*Bridge).report, needsCrawler: true},
	{name: "guard", run: (*Bridge).guard, needsCrawler: true},
	{name: "whoseRule", run: (*Bridge).whoseRule, needsCrawler: true},
	{name: "ownPart", run: (*Bridge).ownPart, needsCrawler: true},
	{name: "publishing", run: (*Bridge).publishing, needsCrawler: true},
	{name: "checkLive", run: (*Bridge).checkLive},
	{name: "losses", run: (*Bridge).losses, needsCrawler: true},
	{name: "impact", run: (*Bridge).impact, needsCrawler: true},
	{name: "compare", run: (*Bridge).compare, needsCrawler: true},
	{name: "summary", run: (*Bridge).summary, needsCrawler: true},
	{name: "matrix", run: (*Bridge).matrix, needsCrawler: true},
	{name: "codes", run: (*Bridge).codes, needsCrawler: true},
	{name: "check", run: (*Bridge).check, needsCrawler: true},
	{name: "normalized", run: (*Bridge).normalized, needsCrawler: true},
	{name: "forbidden", run: (*Bridge).forbidden, needsCrawler: true},
	{name: "ranking", run: (*Bridge).ranking, needsCrawler: true},
	{name: "outline", run: (*Bridge).outline, needsCrawler: true},
	{name: "lineMeaning", run: (*Bridge).lineMeaning, needsCrawler: true},
	{name: "suggest", run: (*Bridge).suggest, needsCrawler: true},
	{name: "explain", run: (*Bridge).explain, needsCrawler: true},
	{name: "indexing", run: (*Bridge).indexing, needsCrawler: true},
}

type (
	nothing = struct{}
	source  = struct{ Source []byte }
	oneURL  = struct{ URL string }
)

// A batch holds URLs one after the other, and the length of each in bytes.
type batch struct {
	URLs    []byte
	Lengths []int32
}

func (b *Bridge) open(a source) (nothing, error) {
	b.file, b.site, b.matcher = robots.Parse(a.Source), nil, nil
	return nothing{}, nil
}

type selection struct {
	Crawler string
	// Tokens describe a crawler of the caller's own, in the place of a name.
	Tokens  *[]string
	Dialect *robots.Dialect
	hostSettings
	// Others are the hosts that are not open, and Behind the files that only a report looks at.
	Others, Behind *[]otherHost
}

func (b *Bridge) selectCrawler(a selection) (_ nothing, err error) {
	b.matcher = nil
	b.site, err = b.newSite(b.file, a.hostSettings, a.Dialect)
	if err != nil {
		return nothing{}, err
	}
	b.crawler = b.site.Crawler(a.Crawler)
	if a.Tokens != nil {
		b.crawler = b.site.InDialect(robots.Crawler{Tokens: *a.Tokens})
	}
	others, err := b.keptSites(orZero(a.Others), a.Dialect)
	if err != nil {
		return nothing{}, err
	}
	if len(others) >= hosts.MaxFiles {
		return nothing{}, errors.New("too many hosts")
	}
	b.behind, err = b.keptSites(orZero(a.Behind), a.Dialect)
	if err != nil {
		return nothing{}, err
	}
	b.router = hosts.NewRouter(append([]*hosts.Site{b.site}, others...)...)
	b.judge = b.router.Judge(b.crawler)
	b.matcher = b.judge.Matcher(0)
	return nothing{}, nil
}

func (b *Bridge) crawlers(nothing) (known []knownCrawler, _ error) {
	for _, c := range robots.Crawlers() {
		known = append(known, knownCrawler{factsOf(c)})
	}
	return known, nil
}

func (b *Bridge) address(a struct {
	Typed     string
	Redirects []string
}) (*hosts.Address, error) {
	if address, ok := hosts.AddressOf(a.Typed, b.toASCII); ok {
		address = address.After(a.Redirects, b.toASCII)
		return &address, nil
	}
	return nil, nil
}

func (b *Bridge) addressesIn(a struct{ Typed string }) ([]string, error) {
	return hosts.AddressesIn(a.Typed), nil
}

func (b *Bridge) changed(a struct{ Before, After []int32 }) (r struct{ Indexes []int32 }, _ error) {
	r.Indexes = hosts.Changed(a.Before, a.After)
	return r, nil
}

func (b *Bridge) readChecks(a struct{ Text string }) (r checksReading, _ error) {
	checks, fault := hosts.ReadChecks(a.Text)
	if r.Checks = checks; fault != nil {
		r.Fault = &phrase.Pair{En: fault.In(robots.English), De: fault.In(robots.German)}
	}
	return r, nil
}

func (b *Bridge) writeChecks(a struct {
	batch
	hosts.Expected
	Resources []string
}) (source, error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	if err != nil {
		return source{}, err
	}
	expectations, err := a.Of(list, a.Resources...)
	return source{[]byte(hosts.WriteChecks(expectations))}, err
}

// fetchers returns the crawler that is asked about each kind of resource.
func (b *Bridge) fetchers(a struct {
	Crawler string
	Kinds   []string
}) (names []string, _ error) {
	for _, kind := range a.Kinds {
		names = append(names, hosts.FetcherFor(a.Crawler, kind))
	}
	return names, nil
}

func (b *Bridge) parse(a struct{ Dialect robots.Dialect }) (parsed, error) {
	return parsed{b.file.Groups(a.Dialect), b.file.Sitemaps(a.Dialect)}, nil
}

func (b *Bridge) lint(a struct {
	Language robots.Language
	// Home is the origin of the list, for a file that has none.
	Home string
}) ([]robots.Finding, error) {
	problems := slices.Clone(b.site.Problems(a.Language, a.Home))
	for i, finding := range problems {
		problems[i].Span = inUTF16(b.file.Line(finding.Line), finding.Span)
	}
	return problems, nil
}

func (b *Bridge) impact(a struct{ Before []byte }) (hosts.Impact, error) {
	return b.site.ImpactSince(robots.Parse(a.Before)), nil
}

func (b *Bridge) compare(a struct {
	Before []byte
	OnSite bool
}) (robots.Comparison, error) {
	comparison := robots.Compare(robots.Parse(a.Before), b.file, b.crawler)
	for i, change := range comparison.Changes {
		if a.OnSite {
			comparison.Changes[i].URL = b.site.Example(change.URL)
		}
	}
	return comparison, nil
}

func (b *Bridge) summary(nothing) (summary, error) {
	return summary{b.matcher.Policy(), factsOf(b.crawler), b.file.Sitemaps(b.crawler.Dialect), b.file.CloudflareLines()}, nil
}

func (b *Bridge) matrix(a struct {
	URL      string
	Language robots.Language
}) (hosts.Matrix, error) {
	return b.router.Matrix(a.URL, a.Language), nil
}

func (b *Bridge) codes(a batch) (r struct{ Codes []int32 }, _ error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	r.Codes = b.judge.Codes(list)
	return r, err
}

func (b *Bridge) check(a struct {
	batch
	hosts.Expected
	// IsPasted has 1 for each URL that a person has written down, and that may be doubted.
	IsPasted  []byte
	Resources []string
}) (hosts.Checked, error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	if err != nil {
		return hosts.Checked{}, err
	}
	checked, err := b.judge.CheckList(list, a.Expected, a.Resources...)
	if err == nil {
		checked.Doubts = b.judge.Doubts(list, checked.Codes, a.IsPasted, b.compose)
	}
	return checked, err
}

// normalized answers with one line for each URL.
func (b *Bridge) normalized(a batch) (r struct{ Lines []byte }, _ error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	for _, url := range list.All() {
		r.Lines = append(append(r.Lines, b.matcher.Normalize(url)...), '\n')
	}
	return r, err
}

func (b *Bridge) keys(a batch) (hosts.Keys, error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	return hosts.KeysOf(list, b.toASCII), err
}

func (b *Bridge) matching(a struct {
	batch
	Pattern string
}) (r struct{ Hits []byte }, _ error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	r.Hits = hosts.Matching(a.Pattern, list)
	return r, err
}

func (b *Bridge) forbidden(a struct {
	batch
	hosts.Requests
}) (r struct{ Forbidden []byte }, _ error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	if err == nil {
		r.Forbidden, err = b.router.Forbidden(list, a.Requests)
	}
	return r, err
}

func (b *Bridge) ranking(a struct{ Lines, Counts []int32 }) (hosts.Ranking, error) {
	counts := map[int]int{}
	for i := range min(len(a.Lines), len(a.Counts)) {
		counts[int(a.Lines[i])] = int(a.Counts[i])
	}
	return hosts.Rank(b.matcher, counts), nil
}

func (b *Bridge) outline(a struct{ Language robots.Language }) (outline.Outline, error) {
	return outline.Of(b.site, a.Language), nil
}

func (b *Bridge) lineMeaning(a struct {
	Line     int
	Language robots.Language
}) (outline.LineMeaning, error) {
	return outline.MeaningOf(b.site, b.crawler, a.Line, a.Language), nil
}

func (b *Bridge) suggest(nothing) ([]string, error) { return b.matcher.SuggestURLs(), nil }

// A routedExplanation is about the lines and the status of Host, which is 0 for the open one.
type routedExplanation struct {
	robots.Explanation
	Host, Status int
	Crawler      crawlerFacts
}

func (b *Bridge) explain(a struct {
	URL      string
	Resource *string
}) (routedExplanation, error) {
	judge := b.judge.ForResource(orZero(a.Resource))
	explanation, host := judge.Explain(a.URL)
	return routedExplanation{explanation, host, b.router.Sites[host].Status(), factsOf(judge.Crawler())}, nil
}

func (b *Bridge) indexing(a struct {
	URL  string
	Page hosts.PastedPage
}) (robots.Indexing, error) {
	return b.judge.Indexing(a.URL, a.Page, time.Now()), nil
}
