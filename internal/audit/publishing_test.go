package audit

import (
	"strings"
	"testing"

	"github.com/robotsplayground/robots-playground/robots"
)

func TestAnAddressKeepsItsPage(t *testing.T) {
	for typed, want := range map[string]string{
		"a.test": "", "a.test/": "", "https://a.test/robots.txt": "", "a.test/#top": "",
		"A.test/Größe?x=1": "https://a.test/Größe?x=1", "localhost:81/a": "http://localhost:81/a", "http://a.test?p=1": "http://a.test?p=1",
	} {
		if got, _ := AddressOf(typed, nil); got.Page != want {
			t.Errorf("%q: got %q", typed, got.Page)
		}
	}
}

func TestARuleIsNarrowedOrRemoved(t *testing.T) {
	for _, c := range []struct{ rules, url, kind, want string }{
		{"Disallow: /cart # why", "/cartoons", "narrow", "Disallow: /cart/ # why | Disallow: /cart$ | Disallow: /cart?"},
		{"Disallow: /cart", "/cart/a", "narrow", "not offered"},
		{"Disallow: /a | Disallow: /b | Disallow: /a", "/a", "rule", "Disallow: /b"},
		{"Disallow: /", "/a", "rule", "Disallow:"},
	} {
		s, got := siteOf(t, "User-agent: * | "+c.rules, robots.Options{}), "not offered"
		m := s.MatcherFor("Googlebot")
		for _, target := range TargetsOf(m, c.url) {
			if target.Kind == c.kind {
				edited := s.File.Apply(target.Propose(m, c.url, robots.Allowed, robots.English).Edits)
				got = strings.ReplaceAll(strings.TrimPrefix(string(edited), "User-agent: *\n"), "\n", " | ")
			}
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAPlatformsDefaultIsNamed(t *testing.T) {
	const presta = "Disallow: /*?id_currency= | Disallow: /*?search_query= | Disallow: /*controller=cart | Disallow: /own"
	for _, c := range []struct{ file, url, want string }{
		{"# Shopify storefront. | User-agent: * | Disallow: /*/cart/", "/de/cart/a", "Shopify writes this rule by default, for private pages"},
		{"# Shopify storefront. | User-agent: * | Disallow: /4711", "/4711/a", "for private pages"},
		{"# we use Shopify as our ecommerce platform | User-agent: * | Disallow: /policies/", "/policies/a", "for the legal pages"},
		{"# Squarespace Robots Txt | User-agent: * | Disallow:/*?tag=*", "/a?tag=b", "Squarespace writes this rule by default, for sorted"},
		{"User-agent: * | Disallow: /wp-admin/ | Disallow: /*?add-to-cart=", "/?add-to-cart=1", "WooCommerce writes"},
		{"User-agent: * | " + presta, "/?controller=cart", "PrestaShop writes"},
		{"User-agent: * | " + presta, "/own", "none of the rules that PrestaShop"},
		{"User-agent: * | Disallow: /cart/", "/cart/", ""},
	} {
		got := NewHosts(siteOf(t, c.file, robots.Options{})).JudgeFor("Googlebot").WhoseRule(c.url, robots.English)
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestSquarespaceHasNoSteps(t *testing.T) {
	live := robots.Parse([]byte("# Squarespace Robots Txt"))
	p := siteOf(t, "", robots.Options{}).PublishingOver(live, robots.English)
	if p.Steps != nil || !strings.Contains(p.Caveats[0], "does not let you edit") {
		t.Errorf("got %+v", p)
	}
}

func TestEveryPlatformSaysWhereItIsEdited(t *testing.T) {
	for name := range defaults {
		if editedIn[familyOf(name)] == (text{}) {
			t.Error(name)
		}
	}
}
