package audit

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/robotsplayground/robots-playground/robots"
)

// siteOf takes a file on one line, with " | " for each line end.
func siteOf(t *testing.T, text string, options robots.Options) *Site {
	t.Helper()
	s, err := NewSite(robots.Parse([]byte(strings.ReplaceAll(text, " | ", "\n"))), Settings{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func listOf(urls ...string) List {
	list := List{text: strings.Join(urls, "")}
	for _, url := range urls {
		list.lengths = append(list.lengths, int32(len(url)))
	}
	return list
}

func TestAddressOf(t *testing.T) {
	for typed, want := range map[string]string{
		" Example.com/a?b ":      "https://example.com",
		"intranet":               "https://intranet",
		"http://me:pw@a.test:80": "http://a.test",
		"localhost:8080":         "http://localhost:8080",
		"//127.0.0.1:443/a":      "http://127.0.0.1:443",
		"[::1]:81":               "http://[::1]:81",
		"shop.localhost":         "http://shop.localhost",
		"HTTPS://localhost":      "https://localhost",
		"127.example.com":        "https://127.example.com",
		"":                       "", "/path": "", "a b": "", "ftp://a.test": "", "mailto:a@b.test": "",
	} {
		if got, ok := AddressOf(typed, nil); got.Site != want || ok != (want != "") || ok && got.URL != want+"/robots.txt" {
			t.Errorf("%q: got %+v", typed, got)
		}
	}
}

func TestTheSiteIsWhereTheFileWasFound(t *testing.T) {
	typed, _ := AddressOf("a.test", nil)
	got := typed.After([]string{"https://a.test/robots.txt?x", "https://WWW.a.test/robots.txt", "https://cdn.test/a/robots.txt"}, nil)
	if want := (Address{"https://www.a.test", "https://www.a.test/robots.txt", []string{"https://a.test"}, ""}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestCheckCounts(t *testing.T) {
	s := siteOf(t, "User-agent: * | Disallow: /a | Allow: /ab | Disallow: /never | User-agent: GPTBot | Disallow: /", robots.Options{Site: "a.test"})
	m, list := s.MatcherFor("Googlebot"), listOf("/ab", "/a1", "", "/a2", "https://b.test/", "mailto:a")
	const allow, block = byte(robots.Allowed), byte(robots.Blocked)
	for range 2 {
		got, err := NewHosts(s).JudgeFor("Googlebot").CheckList(list, Expected{[]string{"Googlebot", "GPTBot"}, []byte{allow, allow, allow, 0, allow, 0, block, 0, 0, 0, 0, block}})
		if err != nil || got.Totals != (Totals{1, 2, 1, 1}) || !slices.Equal(got.RuleCounts, []int32{1, 2}) || lineIn(got.RuleCodes[1]) != 2 ||
			got.Broken != 3 || !slices.Equal(got.Verdicts, []byte{0, allow, 0, 0, allow, 0, 0, 0, 0, 0, 0, block}) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
	if got := Rank(m, map[int]int{2: 2, 3: 5}); len(got.Deciding) != 2 || got.Deciding[0].Line != 3 || got.Unreached[0].Line != 4 {
		t.Errorf("got %+v", got)
	}
	other := siteOf(t, "User-agent: * | Disallow: /ab | Disallow: /a2", robots.Options{Site: "a.test"})
	if got := Changed(NewHosts(other).JudgeFor("Googlebot").Codes(list), NewHosts(s).JudgeFor("Googlebot").Codes(list)); !slices.Equal(got, []int32{1, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestWhichAIMayRead(t *testing.T) {
	s := siteOf(t, "User-agent: * | Disallow: / | User-agent: GPTBot | User-agent: Google-Extended | Disallow:", robots.Options{})
	ai := NewHosts(s).Matrix([]string{"/", "mailto:a"}).AI
	training := ai[0].Purposes[0]
	if !slices.Equal(training.Allowed, []string{"GPTBot"}) || training.Unopposed[0] != "Google-Extended" ||
		!slices.Contains(training.MayReadAnyway, "Bytespider") || slices.Contains(training.MayReadAnyway, "ClaudeBot") || ai[1].Purposes != nil {
		t.Errorf("got %+v", ai)
	}
}

func TestReadChecksRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"Must-allow: /":                                        "Line 1: No Crawler",
		"Crawler: a\r\nMust-allow /":                           "Line 2: “Must-allow /” is unknown",
		"Crawler: a\rMust-allow: # none":                       "Line 2: Must-allow has no value",
		"Crawler: ,\nMust-allow: /":                            "Line 1: Crawler has no value",
		"Crawler: Googlebot bingbot\nMust-allow: /":            "Line 1: Put a comma",
		"Crawler: a\nMust-allow: /a, /b":                       "Line 2: Each URL",
		"Crawler: a\nMust-allow: /\nCrawler: A\nMust-block: /": "Line 4: This contradicts line 2",
		"Crawler: a\nMust-allow: /catalog/*":                   "Line 2: A check names one URL",
		"Crawler: a":                                           "It has no Must-allow",
	} {
		if _, err := ReadChecks(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestACrawlerStaysOneName(t *testing.T) {
	for name, want := range map[string]string{
		"a\nMust-allow: /x\rCrawler: b": "a Must-allow: /x Crawler: b",
		"Googlebot #2":                  "Googlebot #2",
		"#bot":                          "#bot",
		`Google"bot`:                    "Google'bot",
		"Googlebot/2.1 # x":             "Googlebot/2.1 # x",
	} {
		text := WriteChecks([]Expectation{{Crawler: name, URL: "/", Verdict: robots.Blocked}})
		if read, err := ReadChecks(text); err != nil || len(read.Verdicts) != 1 || read.Crawlers[0] != want {
			t.Errorf("%q became %+v (%v), through\n%s", name, read, err, text)
		}
	}
}

func TestChecksSurviveWriting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	m := siteOf(t, "", robots.Options{}).MatcherFor("Googlebot")
	for range 500 {
		var written []Expectation
		want, got := map[[2]string]robots.Verdict{}, map[[2]string]robots.Verdict{}
		for range 1 + random.IntN(5) {
			e := Expectation{
				Crawler: pick("Googlebot", "GPTBot", "Screaming Frog SEO Spider", "a, b", "Googlebot new", "Mozilla/5.0 (X, like Y)"),
				URL:     pick("/", "https://a.test/", "#") + pick("", "a", " ", "ü") + pick("", "#", "/", " ", "\t", "http", "*") + pick("x", "$"),
				Verdict: robots.Allowed + robots.Verdict(random.IntN(2)),
			}
			if key := [2]string{e.Crawler, m.Normalize(e.URL)}; want[key] == 0 {
				want[key], written = e.Verdict, append(written, e)
			}
		}
		read, err := ReadChecks(WriteChecks(written))
		for _, e := range read.Expectations() {
			got[[2]string{e.Crawler, m.Normalize(e.URL)}] = e.Verdict
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%+v became %+v (%v), through\n%s", written, read, err, WriteChecks(written))
		}
	}
}
