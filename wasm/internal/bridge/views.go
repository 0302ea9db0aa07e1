package bridge

import (
	"unicode/utf16"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

type crawlerFacts struct {
	robots.Crawler
	Note phrase.Pair
}

// A knownCrawler is in the catalogue, and so has a purpose.
type knownCrawler struct{ crawlerFacts }

func factsOf(c robots.Crawler) crawlerFacts {
	return crawlerFacts{c, phrase.Pair{En: c.Note(robots.English), De: c.Note(robots.German)}}
}

type parsed struct {
	Groups   []robots.Group
	Sitemaps []robots.Sitemap
}

type summary struct {
	robots.Policy
	Crawler    crawlerFacts
	Sitemaps   []robots.Sitemap
	Cloudflare robots.LineRange
}

type checksReading struct {
	hosts.Checks
	Fault *phrase.Pair
}

// inUTF16 turns a span of bytes into the units that the editor counts.
// It shows a byte that is not UTF-8 as one character.
func inUTF16(line string, span robots.Span) robots.Span {
	units := func(text string) (count int) {
		for _, r := range text {
			count += utf16.RuneLen(r)
		}
		return count
	}
	return robots.Span{Start: units(line[:span.Start]), End: units(line[:span.End])}
}
