package edits

import (
	"testing"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts/hoststest"
	"github.com/robotsplayground/robots-playground/robots"
)

func TestTheStrictestCheapChoiceIsSuggested(t *testing.T) {
	m := hoststest.Site(t, "User-agent: * | Disallow: /*sid=", robots.Options{}).MatcherFor("Googlebot")
	for use, want := range map[ParameterUse]Strictness{
		{Name: "sort=", Allowed: 9, Combined: 5, Visits: 99, CombinedVisits: 99}:   Block,
		{Name: "sort=", Allowed: 9, Combined: 5, Visits: 100, CombinedVisits: 99}:  KeepAlone,
		{Name: "sort=", Allowed: 9, Combined: 5, Visits: 100, CombinedVisits: 100}: Keep,
		{Name: "sort=", Allowed: 9, Visits: 100}:                                   Keep,
		{Name: "v=", Allowed: 9, Combined: 5, Resources: 1}:                        Keep,
		{Name: "page=", Allowed: 9, Combined: 5}:                                   KeepAlone,
		{Name: "page=", Allowed: 9}:                                                Keep,
		{Name: "q="}:                                                               Keep,
		{Name: "sid="}:                                                             Block,
	} {
		if got := AdviseOn(m, []ParameterUse{use}, 100_000)[0]; got.Suggested != want {
			t.Errorf("%+v: got %+v, want %v", use, got, want)
		}
		if got := AdviseOn(m, []ParameterUse{use}, 0)[0]; got.Suggested != got.Today {
			t.Errorf("%+v without visits: got %+v", use, got)
		}
	}
}

func TestPagingIsKnownByItsName(t *testing.T) {
	for want, names := range map[bool][]string{
		true:  {"p=", "P=", "page=", "paged=", "pg=", "Seite=", "seitennr=", "sPage=", "pgNr=", "blatt=", "start=", "offset=", "tx_news_pi1%5BcurrentPage%5D=", "p2="},
		false: {"price=", "preis=", "sort=", "farbe=", "product_list_limit=", "utm_source=", "q="},
	} {
		for _, name := range names {
			if isPaging(name) != want {
				t.Errorf("%s: got %v", name, !want)
			}
		}
	}
}

func TestEachChoiceLeadsToEachOther(t *testing.T) {
	google := robots.Lookup("Googlebot")
	for _, name := range []string{"color=", "print"} {
		for _, rule := range []string{"Disallow: /cart/", "Disallow: /*?"} {
			for from := range Block + 1 {
				for to := range Block + 1 {
					s := hoststest.Site(t, "User-agent: * | "+rule, robots.Options{})
					for _, choice := range []Strictness{from, to} {
						preview := PreviewParameters(s, []ParameterChoice{{name, choice}}, nil, google, robots.English)
						s = s.WithFile(robots.Parse(preview.After))
						if got := strictnessOf(s.Matcher(google), name); got != choice {
							t.Errorf("%s from %v to %v: got %v, %s\n%s", name, from, to, got, preview.Note, preview.After)
						}
					}
				}
			}
		}
	}
}

func TestAParameterIsBlockedInTheOpenFolderOfAClosedSite(t *testing.T) {
	google := robots.Lookup("Googlebot")
	s := hoststest.Site(t, "User-agent: * | Disallow: / | Allow: /$ | Allow: /a-long-shop-folder/", robots.Options{})
	preview := PreviewParameters(s, []ParameterChoice{{"sort=", Block}}, nil, google, robots.English)
	after := robots.Parse(preview.After).Matcher(google)
	if after.Check("/a-long-shop-folder/a?sort=1").Verdict != robots.Blocked || after.Check("/a-long-shop-folder/a").Verdict != robots.Allowed {
		t.Errorf("%s\n%s", preview.Note, preview.After)
	}
}
