package robots

import "slices"

// An Impact is what changes between two files, for everybody who reads them.
type Impact struct {
	// Crawlers holds the catalogue, then the other names in either file, then "*" for any other crawler.
	Crawlers                       []CrawlerImpact
	SitemapsAdded, SitemapsRemoved []string
}

// A CrawlerImpact is what changes for one crawler.
type CrawlerImpact struct {
	Name                    string
	Outcome                 Outcome
	DelayBefore, DelayAfter *CrawlDelay
}

// CompareAll is [Compare] for every crawler, without examples.
func CompareAll(before, after *File) Impact {
	impact := Impact{SitemapsAdded: sitemapsOnlyIn(after, before), SitemapsRemoved: sitemapsOnlyIn(before, after)}
	p := newProver(before, after)
	for _, c := range everyCrawler(before, after) {
		old, now := before.selectFor(c), after.selectFor(c)
		impact.Crawlers = append(impact.Crawlers, CrawlerImpact{c.Name, p.outcome(c), old.crawlDelay(c), now.crawlDelay(c)})
	}
	return impact
}

func everyCrawler(files ...*File) []Crawler {
	crawlers := Crawlers()
	seen := map[string]bool{star: true, "": true}
	for _, f := range files {
		for _, g := range f.reading(Google).groups {
			for _, a := range g.agents {
				if !seen[lower(a.value)] && entryNamed(a.value) == nil {
					seen[lower(a.value)] = true
					crawlers = append(crawlers, Crawler{Name: a.value, Tokens: []string{a.value}, Dialect: RFC9309})
				}
			}
		}
	}
	return append(crawlers, Crawler{Name: star, Dialect: RFC9309})
}

func sitemapsOnlyIn(f, other *File) []string {
	seen := map[string]bool{}
	for _, sitemap := range other.Sitemaps(Google) {
		seen[sitemap.URL] = true
	}
	var urls []string
	for _, sitemap := range f.Sitemaps(Google) {
		if !seen[sitemap.URL] {
			seen[sitemap.URL] = true
			urls = append(urls, sitemap.URL)
		}
	}
	return urls
}

// A prover compares two files for many crawlers on one budget. Crawlers that obey
// the same groups share a proof.
type prover struct {
	before, after *File
	work          *budget
	known         map[[3]string]Outcome
}

func newProver(before, after *File) *prover {
	return &prover{before, after, &budget{proofSteps}, map[[3]string]Outcome{}}
}

func (p *prover) outcome(c Crawler) Outcome {
	old, now := p.before.selectFor(c), p.after.selectFor(c)
	key := [3]string{c.Dialect.String(), old.key(), now.key()}
	outcome, ok := p.known[key]
	if !ok && p.work.index(old) != nil && p.work.index(now) != nil {
		outcome = compare(p.before.Matcher(c), p.after.Matcher(c), 0, p.work).Outcome
		p.known[key] = outcome
	}
	return outcome
}

// sameForAll proves the files equal for every crawler that could read them in a dialect.
func (p *prover) sameForAll(d Dialect) bool {
	crawlers := slices.Concat(p.before.reading(d).audiences(p.work), p.after.reading(d).audiences(p.work))
	return !slices.ContainsFunc(crawlers, func(c Crawler) bool { return p.outcome(c) != Same }) && !p.work.exhausted()
}

// audiences returns crawlers that between them make every selection that a crawler can make.
func (r *reading) audiences(work *budget) []Crawler {
	crawlers := []Crawler{{Dialect: r.dialect}}
	for _, c := range Crawlers() {
		if c.matchesSubstring || r.dialect == Original1994 {
			c.Dialect = r.dialect
			crawlers = append(crawlers, c)
		}
	}
	for _, g := range r.groups {
		for _, a := range g.agents {
			for _, token := range tokensOf(a.value, r.dialect) {
				// The 1994 dialect searches all agent lines for each token.
				if r.dialect == Original1994 && !work.spend(len(r.file.lines)*pathSteps) {
					return nil
				}
				if r.byToken[token][0] == a {
					crawlers = append(crawlers, Crawler{Tokens: []string{token}, Dialect: r.dialect})
				}
			}
		}
	}
	return crawlers
}
