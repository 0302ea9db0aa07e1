package robots

import (
	"slices"
	"strings"
	"testing"
)

func TestTidyAway(t *testing.T) {
	const text = "# Disallow: these folders | User-agent: * | Noindex: /a # why | Disallow: /b | Disallow: /b/c | #Disallow: /old | Clean-param: x | Host: a.test | " +
		"# User-agent: Foo | # Disallow: / | # User-agent: Bar | User-agent: x | Noindex: /keeps-apart | User-agent: y | Crawl-delay: 3 | Disallow: /d"
	for chosen, want := range map[Clutter][]int{
		{}:                     nil,
		{IdleRules: true}:      {5},
		{UnreadLines: true}:    {3, 8},
		{CommentedRules: true}: {6, 9, 10},
		{true, true, true}:     {3, 5, 6, 8, 9, 10},
	} {
		got := parse(text).TidyAway(chosen)
		if !slices.Equal(got.Removed, want) || !got.Proved || len(got.Edits) != len(want) {
			t.Errorf("%+v: got %+v", chosen, got)
		}
		if got.IdleRules != 1 || got.UnreadLines != 2 || got.CommentedRules != 3 {
			t.Errorf("%+v counts %+v", chosen, got)
		}
	}
}

func TestTidyAwayOnARealFile(t *testing.T) {
	file := Parse(readFile(t, sharedData(t, "real/www.mskcc.org.txt")))
	tidying := file.TidyAway(Clutter{true, true, true})
	tidied := string(file.Apply(tidying.Edits))
	if !tidying.Proved || strings.Contains(tidied, "Noindex:") || strings.Contains(tidied, "# Disallow") || !strings.Contains(tidied, "# MSK: Misc.") {
		t.Errorf("proved %t:\n%s", tidying.Proved, tidied)
	}
	for _, impact := range CompareAll(file, parseText(tidied)).Crawlers {
		if impact.Outcome != Same {
			t.Errorf("%s is affected", impact.Name)
		}
	}
}
