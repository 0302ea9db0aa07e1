package robots

import (
	"slices"
	"strings"
	"testing"
)

const (
	preamble     = "# As a condition of accessing this website, you agree |  | # AND RELATED RIGHTS IN THE DIGITAL SINGLE MARKET. |  | "
	managedBlock = "# BEGIN Cloudflare Managed content | User-agent: * | Allow: / | User-agent: GPTBot | Disallow: / | # END Cloudflare Managed Content | "
	syncBlock    = "# BEGIN Cloudflare Bot Preference Sync | User-agent: GPTBot | Disallow: / | # END Cloudflare Bot Preference Sync | "
)

func TestCloudflareLines(t *testing.T) {
	for file, want := range map[string]LineRange{
		preamble + managedBlock + "# own":                      {1, 10},
		syncBlock + "User-agent: *":                            {1, 4},
		"# own | " + syncBlock:                                 {2, 5},
		preamble + "# own | User-agent: *":                     {1, 3},
		"# BEGIN Cloudflare Managed content | User-agent: *":   {},
		"# We use Cloudflare | User-agent: * | Disallow: /cdn": {},
	} {
		if got := parse(file).CloudflareLines(); got != want {
			t.Errorf("%q: got %v, want %v", file, got, want)
		}
	}
}

func TestTheSitesOwnRulesOutliveCloudflares(t *testing.T) {
	for _, part := range []string{managedBlock, syncBlock} {
		f := parse(part + "User-agent: GPTBot | Disallow: / | User-agent: * | Disallow: /a | Disallow: /a/b")
		last := f.CloudflareLines().Last
		if got := f.Tidy().Removed; !slices.Equal(got, []int{last + 5}) {
			t.Errorf("Tidy removes %v", got)
		}
		for _, finding := range f.Lint(LintOptions{}) {
			if finding.Fix != nil && finding.Line != last+5 {
				t.Errorf("offered %+v", finding)
			}
		}
	}
}

func TestCloudflaresAllowIsNamedAsTheCause(t *testing.T) {
	findings := parse(managedBlock + "User-agent: * | Disallow: /").Lint(LintOptions{})
	if len(findings) != 1 || findings[0].Line != 8 || !strings.HasPrefix(findings[0].Message, "Cloudflare’s “Allow: /” in line 3") {
		t.Errorf("got %+v", findings)
	}
}

func TestEditsStayOutOfCloudflaresPart(t *testing.T) {
	f := parse(managedBlock)
	edited := string(f.Apply(f.Matcher(Lookup("Googlebot")).EditToBlock("/a")))
	if want := lines(managedBlock + " | User-agent: * | Disallow: /a$ | "); edited != want {
		t.Errorf("got %q", edited)
	}
	if p := f.Matcher(Lookup("GPTBot")).ProposeNarrowing("/a", nil, English); p.Edits != nil || !strings.Contains(p.Note, "Cloudflare") {
		t.Errorf("got %+v", p)
	}
}
