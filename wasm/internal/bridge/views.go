package bridge

import "github.com/robotsplayground/robots-playground/robots"

type crawlerView struct {
	robots.Crawler
	Note struct{ En, De string }
}

func viewOf(c robots.Crawler) crawlerView {
	view := crawlerView{Crawler: c}
	view.Note.En, view.Note.De = c.Note(robots.English), c.Note(robots.German)
	return view
}

func catalogue() []crawlerView {
	var views []crawlerView
	for _, c := range robots.Crawlers() {
		views = append(views, viewOf(c))
	}
	return views
}

type outline struct {
	Groups   []robots.Group
	Sitemaps []robots.Sitemap
}

func outlineOf(f *robots.File, d robots.Dialect) outline { return outline{f.Groups(d), f.Sitemaps(d)} }

type summary struct {
	robots.Policy
	Crawler  crawlerView
	Sitemaps []robots.Sitemap
}

func (b *Bridge) summary() summary {
	return summary{b.matcher.Policy(), viewOf(b.crawler), b.file.Sitemaps(b.crawler.Dialect)}
}

type matrixRow struct {
	Name    string
	Token   string
	Signals []robots.Signal
	Results []robots.Result
}

// matrix checks urls for every crawler of the catalogue, each in its own dialect.
func (b *Bridge) matrix(urls []string) any {
	var rows []matrixRow
	for _, c := range robots.Crawlers() {
		m, err := b.file.Matcher(c).With(b.options)
		if err != nil {
			return err
		}
		policy := m.Policy()
		row := matrixRow{Name: c.Name, Token: policy.Token, Signals: policy.Signals}
		for _, url := range urls {
			row.Results = append(row.Results, m.Check(url))
		}
		rows = append(rows, row)
	}
	return rows
}
