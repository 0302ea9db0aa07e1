package robots

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the generated parts of docs/")

const generatedMark = "<!-- From here on, `go test ./robots -run Docs -update` writes this page. -->\n"

// checkGenerated compares the end of a page with what the code says.
func checkGenerated(t *testing.T, name, want string) {
	t.Helper()
	path := filepath.Join("..", "docs", name)
	head, got, _ := strings.Cut(string(readFile(t, path)), generatedMark)
	if *update {
		if err := os.WriteFile(path, []byte(head+generatedMark+want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if got != want {
		t.Errorf("docs/%s is out of date; run go test ./robots -run Docs -update", name)
	}
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func TestDocsOfChecks(t *testing.T) {
	page := "\n" + tableRow("Code", "Severity", "Finds") + "|---|---|---|\n"
	for _, check := range LintChecks() {
		var severities []string
		for _, severity := range check.Severities {
			severities = append(severities, severity.String())
		}
		page += tableRow("`"+check.Code+"`", strings.Join(severities, ", "), check.Description)
	}
	page += "\n## Examples\n\n" + tableRow("Code", "Severity", "File", "Message", "Fix") + "|---|---|---|---|---|\n"
	printable := regexp.MustCompile(`^[ -~]{1,200}$`)
	var shown []string
	for _, c := range lintCases {
		for _, f := range parse(c.file).Lint(LintOptions{}) {
			if slices.Contains(shown, f.Code) || !printable.MatchString(c.file) {
				continue
			}
			shown = append(shown, f.Code)
			file := "`" + strings.ReplaceAll(c.file, " | ", "`<br>`") + "`"
			page += tableRow("`"+f.Code+"`", f.Severity.String(), file, f.Message, cmp.Or(f.Fix, &Fix{}).Title)
		}
	}
	checkGenerated(t, "checks.md", page)
}

func TestPackageCommentMapsEveryFile(t *testing.T) {
	patterns := regexp.MustCompile(`[a-z_*]+\.go`).FindAllString(string(readFile(t, "doc.go")), -1)
	unmapped, _ := filepath.Glob("*.go")
	for _, pattern := range append(patterns, "doc.go", "*_test.go") {
		found, _ := filepath.Glob(pattern)
		if len(found) == 0 {
			t.Errorf("doc.go names %s, which does not exist", pattern)
		}
		unmapped = slices.DeleteFunc(unmapped, func(name string) bool { return slices.Contains(found, name) })
	}
	if len(unmapped) > 0 {
		t.Errorf("doc.go lacks %v", unmapped)
	}
}

func TestDocsOfCrawlers(t *testing.T) {
	var page strings.Builder
	for _, section := range [][2]string{
		{forSearch, "Search"}, {forAITraining, "AI training"}, {forAISearch, "AI search"}, {forUsers, "User-triggered"}, {forTools, "Tools"},
	} {
		page.WriteString("\n## " + section[1] + "\n\n")
		page.WriteString(tableRow("Crawler", "Operator", "Groups", "Obeys", "Crawl-delay", "Note") + "|---|---|---|---|---|---|\n")
		for _, c := range Crawlers() {
			if c.Purpose == section[0] {
				page.WriteString(crawlerRow(c))
			}
		}
	}
	checkGenerated(t, "crawlers.md", page.String())
}

func crawlerRow(c Crawler) string {
	name, groups, delay := fmt.Sprintf("[`%s`](%s)", c.Name, c.Source), strings.Join(c.Tokens, "`, `"), c.HonoursCrawlDelay.String()
	for _, alias := range c.Aliases {
		name += " (" + alias + ")"
	}
	if c.SecondHand {
		name += " †"
	}
	if !c.IgnoresStar {
		groups += "`, `*"
	}
	if groups = "`" + groups + "`"; !c.FallbackKnown {
		groups += " ?"
	}
	if c.MaxCrawlDelay > 0 {
		delay += fmt.Sprintf(", up to %d s", c.MaxCrawlDelay)
	}
	return tableRow(name, c.Operator, groups, c.Obeys.String(), delay, c.Note(English))
}

func TestMessagesNameNoPartOfThePage(t *testing.T) {
	names, _ := filepath.Glob("*_messages.go")
	if len(names) == 0 {
		t.Fatal("no messages")
	}
	for _, name := range names {
		if found := regexp.MustCompile(`".*(Summary|Überblick|Problems|Compare|Tidy|Aufräumen|Settings|\b(Why|Rules|Crawlers) tab|Reiter).*"`).Find(readFile(t, name)); found != nil {
			t.Errorf("%s: %s", name, found)
		}
	}
}
