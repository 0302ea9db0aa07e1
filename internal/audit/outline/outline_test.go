package outline

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

func siteOf(text string) *hosts.Site {
	return hosts.SiteOf(robots.Parse([]byte(strings.ReplaceAll(text, " | ", "\n"))))
}

func sectionsText(sections []Section) (text string) {
	for _, section := range sections {
		name := section.Purpose
		if name == "" {
			name = section.Shape.String()
		}
		text += fmt.Sprintf(" %s%v", name, section.Items)
	}
	return text
}

// entryText names at most three crawlers.
func entryText(e Entry) string {
	var names []string
	for _, agent := range e.Agents[:min(len(e.Agents), 3)] {
		names = append(names, fmt.Sprint(agent.Name, "@", agent.Line))
	}
	if e.HasOthers {
		names = append(names, fmt.Sprint("others@", e.OthersLine))
	}
	text := fmt.Sprintf("%s: %s%s", strings.Join(names, " "), e.Extent, sectionsText(e.Blocked))
	if e.Allowed != nil {
		text += "; allowed" + sectionsText(e.Allowed)
	}
	return text
}

func TestOutline(t *testing.T) {
	for _, c := range []struct {
		text string
		idle int
		want []string // the first entries
	}{
		{"", 0, []string{"Googlebot@0 bingbot@0 others@0: open"}},
		{"Disallow: /orphan | User-agent: * | Disallow: / | Disallow: /a", 2, []string{"Googlebot@2 bingbot@2 others@2: closed"}},
		{
			"User-agent: * | Disallow: /*.pdf$ | Disallow: /a/ | Allow: /a/b | Disallow: /a/ | Allow: /c | Allow: /*.css$", 2,
			[]string{"Googlebot@1 bingbot@1 others@1: openExcept folder[{{/a/ 3} [{/a/b 4}]}] ending[{{.pdf 2} []}]; allowed ending[{{.css 7} []}]"},
		},
		{
			"User-agent: * | Allow: /shop/ | Disallow: /shop/cart | Disallow: /", 0,
			[]string{"Googlebot@1 bingbot@1 others@1: closedExcept prefix[{{/shop/cart 3} []}]; allowed folder[{{/shop/ 2} []}]"},
		},
		{
			"User-agent: Foo | Disallow: / | User-agent: GPTBot | Disallow: /x | Disallow: / | User-agent: bingbot | Disallow: /b", 1,
			[]string{"Googlebot@0 others@0: open", "bingbot@6: openExcept prefix[{{/b 7} []}]", "GPTBot@3 Foo@1: closed"},
		},
		{"User-agent: * | Dissallow: /", 0, []string{"Googlebot@1 Googlebot-Image@1 Googlebot-Video@1: closed", "bingbot@1 others@1: open"}},
		{
			"User-agent: * | Disallow: /x/ | Disallow: /wp-admin/ | Allow: /wp-admin/admin-ajax.php", 0,
			[]string{"Googlebot@1 bingbot@1 others@1: openExcept admin area[{{/wp-admin/ 3} [{/wp-admin/admin-ajax.php 4}]}] folder[{{/x/ 2} []}]"},
		},
	} {
		outline := Of(siteOf(c.text), robots.English)
		var got []string
		for _, entry := range outline.Entries[:min(len(c.want), len(outline.Entries))] {
			got = append(got, entryText(entry))
		}
		if !slices.Equal(got, c.want) || outline.IdleRules != c.idle {
			t.Errorf("%s:\n got %q, %d idle\nwant %q, %d", c.text, got, outline.IdleRules, c.want, c.idle)
		}
	}
}

// listedRules writes a file of nothing but the rules that an entry shows.
func listedRules(f *robots.File, e Entry) *robots.File {
	text := "User-agent: *\n"
	add := func(line int) {
		text += f.Line(line) + "\n"
	}
	add(e.ClosingLine)
	for _, section := range slices.Concat(e.Blocked, e.Allowed) {
		for _, item := range section.Items {
			add(item.Line)
			for _, exception := range item.Exceptions {
				add(exception.Line)
			}
		}
	}
	return robots.Parse([]byte(text))
}

func TestRealOutlinesLeaveOutNothingThatCounts(t *testing.T) {
	checked := 0
	for i, file := range realFiles(t) {
		if i%4 > 0 || file.Line(400) != "" {
			continue
		}
		outline := Of(hosts.SiteOf(file), robots.English)
		entries := outline.Entries
		for _, name := range []string{"Googlebot", "bingbot", "GPTBot", "AdsBot-Google"} {
			at := slices.IndexFunc(entries, func(e Entry) bool {
				return slices.ContainsFunc(e.Agents, func(a robots.Agent) bool { return a.Name == name })
			})
			if at < 0 {
				at = slices.IndexFunc(entries, func(e Entry) bool { return e.HasOthers })
			}
			entry := entries[at]
			if slices.Contains(outline.Unbound, name) {
				entry = Entry{}
			}
			crawler := robots.Lookup(name)
			whole := file.Matcher(crawler)
			listed := listedRules(file, entry).Matcher(robots.Crawler{Dialect: crawler.Dialect})
			for _, url := range whole.SuggestURLs() {
				checked++
				if whole.Check(url).Verdict != listed.Check(url).Verdict {
					t.Errorf("file %d: the outline for %s is wrong about %s", i, name, url)
				}
			}
		}
	}
	if checked < 10_000 {
		t.Errorf("only %d URLs were checked", checked)
	}
}

func TestRuleMeaning(t *testing.T) {
	site := siteOf("User-agent: * | Disallow: /review | Allow: /review/a | Disallow: /review/b/ | Disallow: /*?SID= | Disallow: | User-agent: GPTBot | Disallow: /x$ | Disallow: /a b")
	for line, want := range map[int]string{
		2: "&{/review-and-more {blocked rule 2}} &{/example/review {allowed no-rule 0}} followed true, idle false, exceptions [3]",
		4: "&{/review/b/example {blocked rule 4}} &{/review/b {blocked rule 2}} followed true, idle true, exceptions []",
		5: "&{/example?SID=1 {blocked rule 5}} &{/example?a=1&SID=1 {allowed no-rule 0}} followed true, idle false, exceptions [3]",
		6: "<nil> <nil> followed false, idle false, exceptions []",
		8: "&{/x {blocked rule 8}} &{/x?page=2 {allowed no-rule 0}} followed false, idle false, exceptions []",
	} {
		m := MeaningOf(site, site.Crawler("Googlebot"), line, robots.English).Rule
		if got := fmt.Sprintf("%v %v followed %t, idle %t, exceptions %v", m.Taken, m.Missed, m.IsFollowed, m.IsIdle, m.Exceptions); got != want {
			t.Errorf("line %d:\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestABlockOfAnyNameIsNeverCalledIdle(t *testing.T) {
	for _, name := range []string{"MJ12bot", "Screaming Frog SEO Spider", "GPTBot, ClaudeBot", "*bot", "Googlebot-Image/1.0", "Mozilla/5.0 (Foo)"} {
		site := siteOf("User-agent: * | Allow: / | User-agent: " + name + " | Disallow: /")
		rule := MeaningOf(site, site.Crawler("Googlebot"), 4, robots.English).Rule
		agent := MeaningOf(site, site.Crawler("Googlebot"), 3, robots.English).Agent
		if rule.IsIdle || rule.Taken == nil || rule.Taken.Line != 4 || agent == nil || agent.Extent != Closed {
			t.Errorf("%s: %+v, %+v", name, rule, agent)
		}
	}
}

func TestWordsTellWhatHoldsOnlyInPart(t *testing.T) {
	site := siteOf("User-agent: * | Disallow: /helme/ | Allow: /*.html$ | Allow: /*.x$ | Disallow: /über uns/")
	meaningOf := func(line int) LineMeaning { return MeaningOf(site, site.Crawler("Googlebot"), line, robots.English) }
	if got := meaningOf(2).Rule.Exceptions; !slices.Equal(got, []int{3}) {
		t.Errorf("exceptions: %v", got)
	}
	if got := meaningOf(5).Rule; got.Taken != nil || !got.ByStandard {
		t.Errorf("a space: %+v", got)
	}
	if got := meaningOf(1).Agent.Extent; got != UnknownExtent {
		t.Errorf("two readings: %v", got)
	}
}

func TestAgentMeaning(t *testing.T) {
	site := siteOf("User-agent: * | Disallow: /a | User-agent: gptbot | User-agent: Foo | Disallow: / | # note | User-agent: GPTBot | Allow: /b | Allow: /c")
	for line, want := range map[int]string{
		3: "&{GPTBot [{5 5} {8 9}] 3 closedExcept true []}",
		4: "&{Foo [{5 5}] 1 closed true []}",
		6: "<nil>",
	} {
		if got := fmt.Sprint(MeaningOf(site, site.Crawler("Googlebot"), line, robots.English).Agent); got != want {
			t.Errorf("line %d:\n got %s\nwant %s", line, got, want)
		}
	}
	star := MeaningOf(site, site.Crawler("Googlebot"), 1, robots.English).Agent
	if star.Name != "*" || star.SkipsStar || star.Followers[0] != "Googlebot" || slices.Contains(star.Followers, "GPTBot") {
		t.Errorf("got %v", star)
	}
}
