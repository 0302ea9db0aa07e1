package robots

import (
	"strings"
)

// A Crawler obeys the groups of the first of its tokens that a file names, or else
// the * groups. Tokens and Dialect are enough to describe one of your own.
type Crawler struct {
	Tokens      []string // in fallback order
	Dialect     Dialect
	IgnoresStar bool

	Name     string
	Aliases  []string // other names that [Lookup] knows it by
	Operator string
	// Purpose is "search", "ai-training", "ai-search", "user-triggered" or "tool".
	// It is empty for a crawler that is not in the catalogue.
	Purpose string
	// Obeys is the operator's claim about robots.txt, not observed behaviour.
	Obeys Support
	// FallbackKnown is false where the groups that it falls back to are an assumption.
	FallbackKnown bool
	// Preference marks a token that never fetches, and only governs how content is used.
	Preference        bool
	HonoursCrawlDelay Support
	MaxCrawlDelay     int // in seconds; 0 where no cap is known
	// Source is the address of the page that these facts come from.
	Source string
	// SecondHand says that some of them are reported by others than the operator.
	SecondHand bool
	// NoCrawler marks a browser's header. It gets the * rules, though no browser reads them.
	NoCrawler bool

	onFailure         failurePolicy
	matchesSubstring  bool
	inheritsStarDelay bool
	meta              metaSupport
	note              text
}

// Note returns what else a site owner should know about the crawler, or "".
func (c Crawler) Note(l Language) string { return c.note.in(l) }

// A failurePolicy is an operator's own way with a file that its crawler cannot read.
type failurePolicy uint8

const (
	asDialectSays   failurePolicy = iota
	crawlsUnless200               // and where the file is too large
	crawlsOnError
	stopsOn429
)

// Support says whether a crawler follows something.
type Support uint8

// The degrees of support. Unconfirmed does not mean no.
const (
	Unconfirmed Support = iota
	Yes
	NotAlways
	No
)

// String returns "unconfirmed", "yes", "not-always" or "no".
func (s Support) String() string { return nameOf(s, "unconfirmed", "yes", "not-always", "no") }

// Crawlers returns the catalogue of well-known crawlers.
func Crawlers() []Crawler {
	crawlers := make([]Crawler, len(catalogue))
	for i := range catalogue {
		crawlers[i] = catalogue[i].crawler()
	}
	return crawlers
}

// Lookup finds a crawler by its token, by another of its names, or by a full
// User-Agent header. Any other name gives a crawler with that token that follows RFC 9309.
// One that starts with "Yandex" falls back to that token.
func Lookup(name string) Crawler {
	name = strings.TrimSpace(name)
	if e := entryNamed(name); e != nil {
		return e.crawler()
	}
	if strings.ContainsAny(name, "/(@") {
		if e := entryInHeader(name); e != nil {
			return e.crawler()
		}
		if name = productToken(name); name == "" {
			return Crawler{Name: "Browser", Tokens: []string{star}, Dialect: RFC9309, NoCrawler: true}
		}
	}
	c := Crawler{Name: name, Tokens: []string{name}, Dialect: RFC9309}
	if hasPrefixFold(name, "Yandex") && len(name) > len("Yandex") {
		c.Tokens, c.note = append(c.Tokens, "Yandex"), text{
			"Yandex says that its bots follow a Yandex group, though some may ignore it. We assume that this one does.",
			"Laut Yandex folgen seine Bots einer Gruppe für Yandex; manche ignorieren sie womöglich. Wir nehmen an, dass dieser ihr folgt.",
		}
	}
	return c
}

func entryNamed(name string) *entry {
	for i := range catalogue {
		e := &catalogue[i]
		if equalFold(name, e.token) || e.alias != "" && equalFold(name, e.alias) {
			return e
		}
	}
	return nil
}
