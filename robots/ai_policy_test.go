package robots

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func signalsFor(f *File, crawler string) string {
	var all []string
	for _, s := range f.Matcher(Lookup(crawler)).Policy().Signals {
		all = append(all, trim(s.Path+" "+s.Use+"="+s.Value))
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), ", ")
}

func withPolicy(t *testing.T, f *File, signal bool, choices ...Access) *File {
	t.Helper()
	p := f.ProposeAIPolicy(choices, signal, English)
	if p.Edits == nil && p.Note != saysSoAlready.en {
		t.Fatalf("%v in\n%.2000s\n%s", choices, f.data, p.Note)
	}
	return Parse(f.Apply(p.Edits))
}

func randomChoices(random *rand.Rand) (choices []Access) {
	for _, purpose := range aiPurposes {
		choices = append(choices, Access{purpose, pick(random, "", allowChoice, blockChoice, foldersChoice), []string{pick(random, "/shop/", "/a", "/search/"), "/blog/"}})
	}
	return choices
}

func checkOnlyTheLastPolicyCounts(t *testing.T, random *rand.Rand, f *File) {
	t.Helper()
	a, b, signal := randomChoices(random), randomChoices(random), random.IntN(2) == 0
	both, alone := withPolicy(t, withPolicy(t, f, random.IntN(2) == 0, a...), signal, b...), withPolicy(t, f, signal, b...)
	if both.data != alone.data || both.AIPolicy().IsEdited {
		t.Fatalf("%v and then %v gives\n%s\nand not\n%s", a, b, both.data, alone.data)
	}
	if back := withPolicy(t, both, false); back.data != f.data {
		t.Fatalf("%v leaves\n%q\nof\n%q", b, back.data, f.data)
	}
}

func TestOnlyTheLastPolicyCountsInRealFiles(t *testing.T) {
	names, _ := filepath.Glob(filepath.Join(sharedData(t, "real"), "*"))
	random, tried := seeded(24), 0
	for i, name := range names {
		data, _ := os.ReadFile(name)
		f := Parse(data)
		namesAI := slices.ContainsFunc(Crawlers(), func(c Crawler) bool { return slices.Contains(aiPurposes, c.Purpose) && f.hasGroupFor(c) })
		if i%6 == 0 && !namesAI && len(data) < 8000 && f.foreignKind() == (text{}) {
			tried++
			checkOnlyTheLastPolicyCounts(t, random, f)
		}
	}
	if tried < 10 {
		t.Errorf("only %d files", tried)
	}
}

func TestOnlyTheLastPolicyCountsBesideOwnGroups(t *testing.T) {
	random := seeded(25)
	for _, file := range []string{
		"User-agent: * | Disallow: /x/ |  | User-agent: GPTBot | Disallow: /private/ | Allow: /private/open # why",
		"User-agent: GPTBot | User-agent: PerplexityBot | Disallow: / | User-agent: * | Content-Usage: train-ai=y | Disallow: /x/ | ",
		"User-agent: Googlebot | User-agent: CCBot | Crawl-delay: 2 | Allow: /shop/a | Disallow: /",
	} {
		for range 6 {
			checkOnlyTheLastPolicyCounts(t, random, parse(file))
		}
	}
}

func TestFoldersAreClosedWhateverAllowsThem(t *testing.T) {
	f := withPolicy(t, parse("User-agent: * | Disallow: /x/ | Allow: /*.html$"), false, Access{forAISearch, foldersChoice, []string{"pro", "web2.0"}})
	for url, want := range map[string]Verdict{"/pro/report.html": Blocked, "/web2.0/a.html": Blocked, "/x/a.html": Allowed, "/x/a": Blocked, "/": Allowed} {
		if got := f.Matcher(Lookup("OAI-SearchBot")).Check(url).Verdict; got != want {
			t.Errorf("%s is %v in\n%s", url, got, f.data)
		}
	}
}

func TestAnOptOutNeverFlipsUnasked(t *testing.T) {
	f := parse("User-agent: * | Content-Signal: search=yes, ai-train=no | Content-Usage: ai-use=y | Disallow:")
	asGranted := Access{forAITraining, allowChoice, nil}
	edited := granted(t, f, true, asGranted, Access{forAISearch, blockChoice, nil}, Access{forUsers, allowChoice, nil})
	if got := signalsFor(edited, "Googlebot"); got != "ai-input=no, ai-train=no, ai-use=n, search=yes" {
		t.Errorf("got %s in\n%s", got, edited.data)
	}
}

func TestUnknownWordsGetNoAnswer(t *testing.T) {
	f := parse("User-agent: GPTBot | Disallow: /")
	for _, wish := range []Access{{forAITraining, "blocked", nil}, {"training", blockChoice, nil}} {
		if p := f.ProposeAccess([]Access{wish}, false, English); p.Edits != nil || p.Note == "" {
			t.Errorf("%v: got %+v", wish, p)
		}
	}
	if got := f.AccessOf("training"); got.Choice != "" {
		t.Errorf("got %+v", got)
	}
}

func TestLintKeepsWatchOverThePolicy(t *testing.T) {
	f := withPolicy(t, parse("User-agent: * | Disallow: /a/ | Disallow: /a/b | "), false, Access{forAISearch, foldersChoice, []string{"/a/c/"}})
	if got := f.Tidy().Removed; !slices.Equal(got, []int{3}) {
		t.Errorf("Tidy removes %v", got)
	}
	for _, c := range []struct{ edited, says string }{
		{strings.Replace(f.data, "Disallow: /a/\n", "Disallow: /a/\nDisallow: /new/\n", 1), "lacks “Disallow: /new/”"},
		{strings.Replace(f.data, policyEnd, "Allow: /new/x\n"+policyEnd, 1), "edited by hand"},
		{f.data + "Disallow: /new/", "joins the last group"},
	} {
		edited := parseText(c.edited)
		findings := edited.Lint(LintOptions{})
		at := slices.IndexFunc(findings, func(found Finding) bool { return found.Code == "ai-policy" && strings.Contains(found.Message, c.says) })
		if at < 0 || findings[at].Fix == nil {
			t.Fatalf("%s: got %+v", c.says, findings)
		}
		if mended := Parse(edited.Apply(findings[at].Fix.Edits)); slices.ContainsFunc(mended.Lint(LintOptions{}), func(found Finding) bool { return strings.Contains(found.Message, c.says) }) {
			t.Errorf("%s stays in\n%s", c.says, mended.data)
		}
	}
}

func TestAFoldersSignalRepeatsTheOptOut(t *testing.T) {
	training, search := Access{Purpose: forAITraining, Choice: blockChoice}, Access{Purpose: forAISearch, Choice: foldersChoice, Folders: []string{"/blog/"}}
	edited := withPolicy(t, parse("User-agent: * | Disallow: /x"), true, training, search)
	if want := "Content-Signal: /blog/ ai-input=no, ai-train=no\n"; !strings.Contains(edited.data, want) {
		t.Errorf("%q is not in %s", want, edited.data)
	}
}
