package hosts_test

import (
	"testing"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

func TestOnlyARuleWithLettersCanBeMissedByAWrongEncoding(t *testing.T) {
	const file = "User-agent: *\nDisallow: /bücher/\nAllow: /bücher/frei\nDisallow: /*gr%C3%b6%C3%9Fe=\nDisallow: /x\nDisallow: /a%20b\nUser-agent: other\nDisallow: /küche"
	m := robots.Parse([]byte(file)).Matcher(robots.Lookup("Googlebot"))
	rules := hosts.LetterRulesOf(m)
	for url, want := range map[string]bool{
		"https://a.test/bŸcher/a": true, "/bÃ¼cher/": true, "/a?grš§e=2": true,
		"/bücher/a": false, "/bücher/frei": false, "/becher/": false, "/b%C5%B8cher/": false,
		"/xŸ?grš§e=2": false, "/aŸb": false, "/kŸche": false,
	} {
		if got := rules.MayBlock(url, m.Check(url)); got != want {
			t.Errorf("%s: got %v", url, got)
		}
	}
}
