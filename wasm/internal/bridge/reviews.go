package bridge

import (
	"github.com/robotsplayground/robots-playground/internal/audit"
	"github.com/robotsplayground/robots-playground/robots"
)

func (b *Bridge) standing(nothing) (audit.Standing, error) { return b.site.Standing(), nil }

func (b *Bridge) survey(a struct {
	batch
	audit.Facts
}) (audit.Survey, error) {
	list, err := audit.NewList(a.URLs, a.Lengths)
	if err != nil {
		return audit.Survey{}, err
	}
	return b.site.Survey(list, a.Facts)
}

func (b *Bridge) review(a struct {
	audit.Evidence
	Language robots.Language
}) (audit.Review, error) {
	return b.site.Review(a.Evidence, a.Language), nil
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
