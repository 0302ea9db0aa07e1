package audit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// A Listing collects the URLs of some lists for a report, each once.
type Listing struct {
	hosts   *Hosts
	speller *robots.Matcher
	// places are those of the URLs as the matcher spells them.
	places  map[string]int
	urls    []string
	flags   []byte
	origins map[string]int // with the number of their URLs
}

// NewListing begins with no URLs.
func NewListing(hosts *Hosts, toASCII func(host string) (string, error)) *Listing {
	options := robots.Options{ToASCII: toASCII}
	if len(hosts.Sites) == 1 {
		options.Site = hosts.Sites[0].Origin()
	}
	m, _ := robots.Parse(nil).Matcher(robots.Crawler{Dialect: robots.Google}).With(options)
	return &Listing{hosts: hosts, speller: m, places: map[string]int{}, origins: map[string]int{}}
}

// Add takes a URL with the flags of [Facts].
func (l *Listing) Add(url string, flags byte) {
	key := l.speller.Normalize(url)
	origin, _ := splitOrigin(key)
	key = cmp.Or(key, url)
	if place, known := l.places[key]; known {
		l.flags[place] |= flags
		return
	}
	if origin != "" {
		l.origins[origin]++
	}
	l.places[key], l.urls, l.flags = len(l.urls), append(l.urls, url), append(l.flags, flags)
}

// OriginsWithoutFile returns those that URLs name and that no site with an origin rules, the most common first.
func (l *Listing) OriginsWithoutFile() (origins []string) {
	for origin := range l.origins {
		if len(l.hosts.Sites) > 0 {
			result, place := l.hosts.JudgeFor("Googlebot").Check(origin + "/")
			if result.Verdict != robots.OutOfScope && l.hosts.Sites[place].Origin() != "" {
				continue
			}
		}
		origins = append(origins, origin)
	}
	slices.SortFunc(origins, func(a, b string) int { return cmp.Or(l.origins[b]-l.origins[a], strings.Compare(a, b)) })
	return origins
}

// AddTo puts what the URLs show into the evidence. compose is as for [DoubtOf].
func (l *Listing) AddTo(e *Evidence, compose func(string) string) error {
	list := List{text: strings.Join(l.urls, "")}
	isPasted := make([]byte, len(l.urls))
	for i, url := range l.urls {
		if list.lengths = append(list.lengths, int32(len(url))); l.flags[i]&InSitemap == 0 {
			isPasted[i] = 1
		}
	}
	for origin := range l.origins {
		if len(l.origins) == 1 {
			e.Home = origin
		}
	}
	if len(l.hosts.Sites) == 0 {
		e.Sums = []Sum{{Sight: Sight{Kind: onOtherHost}, Count: len(l.urls)}}
		return nil
	}
	sums, google := Sums{}, l.hosts.JudgeFor("Googlebot")
	err := l.hosts.Observe(list, Facts{Flags: l.flags}, sums)
	e.Sums, e.Doubted = sums.All(), len(google.Doubts(list, google.Codes(list), isPasted, compose))
	return err
}
