package robots

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestProposePatterns(t *testing.T) {
	for _, c := range []struct {
		rules, patterns, example string
		verdict                  Verdict
		want                     string
	}{
		{"Disallow:", "/*?c= /*&c=", "", Blocked, "Disallow: /*?c= | Disallow: /*&c="},
		{"Disallow: /*?c=", "/*?c= /*&c=", "", Blocked, "Disallow: /*?c= | Disallow: /*&c="},
		{"Allow: /a/ | Allow: /a/b", "/a/", "", Blocked, "Allow: /a/b | Disallow: /a/"},
		{"Allow: /a/b", "/a/", "/a/b", Blocked, "Allow: /a/b | Disallow: /a/ | Disallow: /a/**"},
		{"Disallow: /a/ | Disallow: /a/b | Disallow: /c", "/a/", "", Allowed, "Disallow: /c"},
		{"Disallow: /a", "/a/b/", "", Allowed, "Disallow: /a | Allow: /a/b/"},
		{"Disallow: /static/", "/*.css$", "/static/a.css", Allowed, "Disallow: /static/ | Allow: /static/*.css$"},
		{"Disallow: /a/", "/a/", "", Blocked, "Disallow: /a/"},
	} {
		f := parse("User-agent: * | " + c.rules)
		p := f.Matcher(Lookup("Googlebot")).ProposePatterns(strings.Fields(c.patterns), c.example, c.verdict, English)
		if got := string(f.Apply(p.Edits)); got != lines("User-agent: * | "+c.want) || (p.Note == "") == (c.want == c.rules) {
			t.Errorf("%s %s in %q gives %q, %q", c.verdict, c.patterns, c.rules, got, p.Note)
		}
	}
}

func granted(t *testing.T, f *File, signal bool, wishes ...Access) *File {
	t.Helper()
	p := f.ProposeAccess(wishes, signal, English)
	if p.Edits == nil || p.Note != "" {
		t.Fatalf("%v in\n%s\n%s", wishes, f.data, p.Note)
	}
	return Parse(f.Apply(p.Edits))
}

func TestAPolicyReadsBackAndComesUndone(t *testing.T) {
	start := parse("User-agent: * | Disallow: /cart/ | Allow: /paid/free | Crawl-delay: 5 |  | Sitemap: https://a.test/s | ")
	f := start
	for _, wish := range []Access{
		{forAITraining, blockChoice, nil},
		{forAITraining, foldersChoice, []string{"/paid/", "/b/"}},
		{forAITraining, foldersChoice, []string{"/c/"}},
		{forAITraining, blockChoice, nil},
		{forAITraining, allowChoice, nil},
	} {
		f = granted(t, f, false, wish)
		if got := f.AccessOf(forAITraining); !reflect.DeepEqual(got, wish) || f.AccessOf(forAISearch).Choice != allowChoice {
			t.Fatalf("%v reads back as %v in\n%s", wish, got, f.data)
		}
		m := f.Matcher(Lookup("GPTBot"))
		if m.Check("/cart/").Verdict != Blocked || len(wish.Folders) == 2 && m.Check("/paid/free").Verdict != Blocked {
			t.Fatalf("%v opens too much:\n%s", wish, f.data)
		}
		if again := f.ProposeAccess([]Access{wish}, false, English); again.Edits != nil {
			t.Fatalf("%v is offered twice", wish)
		}
	}
	if f.data != start.data {
		t.Errorf("allowing again leaves\n%s", f.data)
	}
}

func TestAPolicyWritesItsSignal(t *testing.T) {
	wishes := []Access{{forAITraining, foldersChoice, []string{"https://a.test/paid"}}, {forAISearch, allowChoice, nil}, {forUsers, allowChoice, nil}}
	f := granted(t, parse("User-agent: * | Content-Signal: search=yes, ai-train=no | Disallow: /x"), true, wishes...)
	if got := signalsFor(f, "GPTBot"); got != "/paid/ ai-train=no, ai-input=yes, ai-train=yes, search=yes" || f.ProposeAccess(wishes, true, English).Edits != nil {
		t.Errorf("got %s in\n%s", got, f.data)
	}
	if slices.ContainsFunc(f.Lint(LintOptions{}), func(found Finding) bool { return found.Severity > Info }) {
		t.Errorf("lint finds %v", f.Lint(LintOptions{}))
	}
	if p := f.ProposeAccess([]Access{{forUsers, foldersChoice, []string{"/a#b"}}}, false, English); !strings.Contains(p.Note, "is no folder") {
		t.Errorf("got %+v", p)
	}
}

func TestAPolicyChangesNoOtherCrawler(t *testing.T) {
	random := seeded(14)
	const files = 60
	offered := 0
	for range files {
		f := messyFile(random)
		wish := Access{forAITraining, pick(random, allowChoice, blockChoice, foldersChoice), []string{"/a/"}}
		p := f.ProposeAccess([]Access{wish}, random.IntN(2) == 0, English)
		if p.Edits != nil || p.Note == saysSoAlready.en {
			offered++
		}
		changesOf(t, f, p.Edits, func(c Crawler, change Change) {
			if p.Note == "" && Lookup(c.Name).Purpose != forAITraining {
				t.Fatalf("%v changes %+v for %s in\n%s", wish, change, c.Name, f.data)
			}
		})
	}
	if offered < files*8/10 {
		t.Errorf("offered for only %d of %d files", offered, files)
	}
}

func TestPlatform(t *testing.T) {
	for rules, want := range map[string]string{
		"Disallow: /wp-admin/": "WordPress",
		"Disallow: /wp-admin/ | Disallow: /wp-content/uploads/wc-logs/": "WooCommerce",
		"Disallow: /wp-admin/ | Disallow: /typo3/":                      "",
		"Disallow: /checkout":                                           "",
	} {
		if got := parse("User-agent: * | " + rules).Platform(); got != want {
			t.Errorf("%s: %q, want %q", rules, got, want)
		}
	}
}
