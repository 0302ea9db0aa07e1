package bridge

import (
	"github.com/robotsplayground/robots-playground/internal/audit"
	"github.com/robotsplayground/robots-playground/robots"
)

func (b *Bridge) headline(a struct {
	Page     string
	Language robots.Language
}) (audit.Headline, error) {
	return b.hosts.Headline(a.Page, a.Language), nil
}

func (b *Bridge) observe(a struct {
	batch
	audit.Facts
}) ([]audit.Sum, error) {
	list, err := audit.NewList(a.URLs, a.Lengths)
	sums := audit.Sums{}
	if err == nil {
		err = b.hosts.Observe(list, a.Facts, sums)
	}
	return sums.All(), err
}

func (b *Bridge) showing(a struct {
	batch
	audit.Facts
	Sights []audit.Sight
}) (r struct{ Indexes []int32 }, _ error) {
	list, err := audit.NewList(a.URLs, a.Lengths)
	if err == nil {
		r.Indexes, err = b.hosts.Showing(list, a.Facts, a.Sights)
	}
	return r, err
}

func (b *Bridge) report(a struct {
	audit.Evidence
	Language robots.Language
}) (audit.Report, error) {
	return b.hosts.Report(a.Evidence, a.Language), nil
}

func (b *Bridge) guard(a struct{ Checks string }) (audit.Guard, error) {
	return audit.GuardOf(b.site, a.Checks), nil
}

func (b *Bridge) losses(a struct {
	batch
	// Lines are in order.
	Lines []int32
}) ([]audit.Loss, error) {
	list, err := audit.NewList(a.URLs, a.Lengths)
	return audit.Losses(b.matcher, b.crawler.Dialect, list, a.Lines), err
}

// A namedCrawler has the name "" for a browser, and is known where the catalogue has it.
type namedCrawler struct {
	Name    string
	IsKnown bool
}

func (b *Bridge) crawlerNames(a struct{ Headers []string }) ([]namedCrawler, error) {
	named := make([]namedCrawler, len(a.Headers))
	for i, header := range a.Headers {
		if c := robots.Lookup(header); !c.NoCrawler {
			named[i] = namedCrawler{c.Name, c.Purpose != ""}
		}
	}
	return named, nil
}
