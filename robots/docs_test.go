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

// checkGenerated compares the end of a page with what the code says, and returns the part above it.
func checkGenerated(t *testing.T, name, want string) string {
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
	return head
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func TestDocsOfChecks(t *testing.T) {
	printable := regexp.MustCompile(`^[ -~]{1,200}$`)
	examples := "\n" + tableRow("Code", "Severity", "File", "Message", "Fix") + "|---|---|---|---|---|\n"
	codes := []string{"lint-incomplete"}
	var shown []string
	for _, c := range lintCases {
		for _, f := range parse(c.file).Lint(LintOptions{}) {
			codes = append(codes, f.Code)
			if slices.Contains(shown, f.Code) || !printable.MatchString(c.file) {
				continue
			}
			shown = append(shown, f.Code)
			file := "`" + strings.ReplaceAll(c.file, " | ", "`<br>`") + "`"
			examples += tableRow("`"+f.Code+"`", f.Severity.String(), file, f.Message, cmp.Or(f.Fix, &Fix{}).Title)
		}
	}
	var documented []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\|").FindAllStringSubmatch(checkGenerated(t, "checks.md", examples), -1) {
		documented = append(documented, row[1])
	}
	slices.Sort(codes)
	slices.Sort(documented)
	if codes = slices.Compact(codes); !slices.Equal(documented, codes) {
		t.Errorf("docs/checks.md lists %v, and lint reports %v", documented, codes)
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
