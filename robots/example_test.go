package robots_test

import (
	"fmt"

	"github.com/robotsplayground/robots-playground/robots"
)

func Example() {
	file := robots.Parse([]byte("User-agent: *\nAllow: /halde/2007/\nDisallow: /halde/\n"))
	googlebot := file.Matcher(robots.Lookup("Googlebot"))
	for _, url := range []string{"https://example.com/halde/2007/a", "/halde/2008/a", "/"} {
		result := googlebot.Check(url)
		fmt.Println(result.Verdict, result.Reason, result.Line)
	}
	// Output:
	// allowed rule 2
	// blocked rule 3
	// allowed no-rule 0
}

func ExampleFile_Lint() {
	file := robots.Parse([]byte("User-agent: *\nDisallow: admin/\n"))
	finding := file.Lint(robots.LintOptions{})[0]
	fmt.Println(finding.Line, finding.Code, finding.Message)
	fmt.Printf("%s", file.Apply(finding.Fix.Edits))
	// Output:
	// 2 path-not-rooted Every path starts with /, so “admin/” matches no URL.
	// User-agent: *
	// Disallow: /admin/
}

func ExampleCompare() {
	before := robots.Parse([]byte("User-agent: *\nDisallow: /cart/\n"))
	after := robots.Parse([]byte("User-agent: *\nDisallow: /cart\n"))
	comparison := robots.Compare(before, after, robots.Lookup("Googlebot"))
	fmt.Println(comparison.Outcome, comparison.Changes[0].URL, comparison.Changes[0].After.Verdict)
	// Output: different https://example.com/cart blocked
}
