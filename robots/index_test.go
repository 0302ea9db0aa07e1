package robots

import (
	"fmt"
	"strings"
	"sync"
	"testing"
)

// referenceMatch tries every way to stretch each *.
func referenceMatch(pattern, path string) bool {
	switch {
	case pattern == "":
		return true
	case pattern == "$":
		return path == ""
	case pattern[0] == '*':
		return referenceMatch(pattern[1:], path) || path != "" && referenceMatch(pattern, path[1:])
	}
	return path != "" && path[0] == pattern[0] && referenceMatch(pattern[1:], path[1:])
}

func referenceLine(rules []Rule, path string) int {
	var best Rule
	for _, r := range rules {
		better := len(r.Pattern) > len(best.Pattern) || len(r.Pattern) == len(best.Pattern) && r.Allow && !best.Allow
		if r.Pattern != "" && better && referenceMatch(r.Pattern, path) {
			best = r
		}
	}
	return best.Line
}

func TestIndexAgreesWithReference(t *testing.T) {
	random := seeded(1)
	for range 1500 {
		text := "User-agent: *"
		var rules []Rule
		for i := range random.IntN(pick(random, 5, 60)) {
			pattern := pick(random, "/", "/", "/a", "*", "") + randomText(random, 6, "a", "b", "/", "abc", "cab", "*") + pick(random, "", "", "$")
			rules = append(rules, Rule{random.IntN(2) == 0, pattern, i + 2})
			text += "\n" + ruleLine(rules[i].Allow, pattern)
		}
		m := parse(text).Matcher(bot(pick(random, Google, RFC9309)))
		for range 40 {
			path := "/" + randomText(random, 9, "a", "b", "/", "abc", "cab")
			if got, want := m.Check(exampleSite+path).Line, referenceLine(rules, path); got != want {
				t.Fatalf("%s: got line %d, want %d, in\n%s", path, got, want, text)
			}
			if got, want := m.checkIn(m.crawler.Dialect, exampleSite+path), m.Check(exampleSite+path); got != want {
				t.Fatalf("%s: got %v without the index, and %v with it, in\n%s", path, got, want, text)
			}
		}
	}
}

func TestCheckDoesNotAllocate(t *testing.T) {
	m := parse("User-agent: * | Disallow: /a | Allow: /*.html$ | Disallow: /*?x=*&y").Matcher(bot(Google))
	if n := testing.AllocsPerRun(10, func() { m.Check("https://example.com/a/%C3%BC.html?x=1&y") }); n != 0 {
		t.Errorf("got %v allocations", n)
	}
}

// Work is counted, not timed, so that a slow machine cannot fail this.
func TestHostileInputsCostLittleWork(t *testing.T) {
	var many strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&many, "Disallow: /*p%d*q\n", i)
	}
	longPath := "/" + strings.Repeat("a", maxURLBytes-1)
	for name, c := range map[string]struct{ rules, path string }{
		"thousands of stars": {"Disallow: /" + strings.Repeat("*a", 5000) + "b", longPath},
		"20,000 wildcards":   {many.String(), "/shop/p19/page"},
		"repetitive path":    {"Disallow: /*aaaab*c\nDisallow: /*aaa*c", longPath},
		"line of 500 KiB":    {"Disallow: /" + strings.Repeat("a*", 250_000), longPath},
	} {
		s := search{path: c.path}
		parse("User-agent: * | " + c.rules).Matcher(bot(RFC9309)).index.search(&s)
		if s.best.line != 0 || s.work > 20*len(c.path) {
			t.Errorf("%s: line %d after %d steps", name, s.best.line, s.work)
		}
	}
}

func TestConcurrentUse(t *testing.T) {
	f := parse("User-agent: * | Disallow: /a | Disallow: /ab")
	var group sync.WaitGroup
	for _, c := range Crawlers()[:16] {
		group.Go(func() {
			if got := f.Matcher(c).Explain("/ab").Line; got != 3 || len(f.Lint(LintOptions{})) != 1 {
				t.Errorf("%s: got line %d", c.Name, got)
			}
		})
	}
	group.Wait()
}

func TestAFileKeepsFewIndexes(t *testing.T) {
	var agents, shared, own strings.Builder
	for i := range 300 {
		name := "User-agent: " + strings.Repeat("b", i+1) + "\n"
		agents.WriteString(name)
		own.WriteString(name + "Allow: /own\n")
		shared.WriteString("Disallow: /" + strings.Repeat("p", i+1) + "\n")
	}
	f := Parse([]byte(agents.String() + shared.String() + own.String()))
	for _, c := range CrawlersOf(f)[len(catalogue):] {
		if got := f.Matcher(c).Check("/p").Verdict; (got == Blocked) != (c.Name != star) {
			t.Fatalf("%s: got %v", c.Name, got)
		}
	}
	if kept := len(f.reading(RFC9309).indexes); kept > 50 {
		t.Errorf("%d indexes of 300 rules each are kept", kept)
	}
}
