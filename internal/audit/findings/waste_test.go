package findings

import (
	"fmt"
	"slices"
	"testing"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts/hoststest"
	"github.com/robotsplayground/robots-playground/robots"
)

func TestCrawlWaste(t *testing.T) {
	// Each of the count URLs has these figures.
	type alike struct {
		count            int
		start            string
		visits, requests int32
	}
	h := hosts.NewRouter(hoststest.Site(t, "User-agent: * | Disallow: /cart/"+withSitemap, robots.Options{}))
	for name, c := range map[string]struct {
		rows []alike
		want string
	}{
		"a handful":            {[]alike{{19, "/a?c=", 0, 0}}, ""},
		"no clicks at all":     {[]alike{{20, "/a?c=", 0, 0}, {19, "/b", 0, 0}}, "info: 20 of the 39 URLs in the list are allowed URLs with parameters."},
		"just half":            {[]alike{{20, "/a?c=", 0, 0}, {20, "/b", 1, 0}}, ""},
		"clicks elsewhere":     {[]alike{{20, "/a?c=", 0, 0}, {1, "/b", 1, 0}}, "warning: 20 of the 21 URLs in the list are allowed URLs with parameters and no clicks."},
		"clicks of their own":  {[]alike{{30, "/a?c=", 1, 0}}, ""},
		"blocked":              {[]alike{{30, "/cart/?c=", 0, 0}}, ""},
		"scripts":              {[]alike{{30, "/a.js?v=", 0, 0}}, ""},
		"most requests":        {[]alike{{20, "/a?c=", 0, 60}, {90, "/b", 1, 1}}, "warning: 1,200 of Googlebot’s 1,290 requests went to allowed URLs with parameters and no clicks."},
		"most URLs, not asked": {[]alike{{90, "/a?c=", 0, 0}, {20, "/b", 1, 1}}, ""},
		"a log of three lines": {[]alike{{90, "/a?c=", 0, 0}, {3, "/b", 0, 1}}, "info: 90 of the 93 URLs in the list are allowed URLs with parameters."},
	} {
		var urls []string
		var facts Facts
		for _, row := range c.rows {
			for i := range row.count {
				urls = append(urls, fmt.Sprint(row.start, i))
				facts.Flags = append(facts.Flags, 0)
				facts.Visits = append(facts.Visits, row.visits)
				facts.Requests = append(facts.Requests, row.requests)
			}
		}
		sums := Sums{}
		if err := Observe(h, nil, hoststest.List(urls...), facts, sums); err != nil {
			t.Fatal(err)
		}
		found, got := reportOn(t, Evidence{Sums: sums.All()}, unedited(h)...).Hosts[0].Findings, ""
		if at := slices.IndexFunc(found, func(f Finding) bool { return f.Code == "crawl-waste" }); at >= 0 {
			got = fmt.Sprintf("%s: %s", found[at].Severity, found[at].Message)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
