package robots

import (
	"strings"
	"testing"
)

// Each case gives the deciding line in google, rfc9309 and 1994: negative where it
// blocks, and 0 where no rule decides.
func TestDialects(t *testing.T) {
	const all = "User-agent: * | "
	longLine := "Disallow: /" + strings.Repeat("a", maxGoogleLineBytes-11)
	filler := "#" + strings.Repeat("x", maxFileBytes-len("User-agent: *\n#\nDisallow: /a"))
	for _, c := range []struct {
		name, file, url string
		want            [3]int
	}{
		{"field in any case", "USER-AGENT: * | disALLOW: /", "/", [3]int{-2, -2, -2}},
		{"field with a suffix", all + "Disallowed: /", "/", [3]int{-2, 0, 0}},
		{"accepted typo", all + "Dissalow: /", "/", [3]int{-2, 0, 0}},
		{"accepted agent typo", "user agent: * | Disallow: /", "/", [3]int{-2, 0, 0}},
		{"other typo", all + "Disallo: /", "/", [3]int{}},
		{"field folds ASCII only", all + "Diſallow: /", "/", [3]int{}},
		{"no colon, two words", all + "Disallow /a", "/a", [3]int{-2, 0, 0}},
		{"no colon, three words", all + "Disallow /a /b", "/a", [3]int{}},
		{"space before the colon", all + " Disallow\t : / ", "/a", [3]int{-2, -2, -2}},

		{"agent in any case", "User-agent: BOT | Disallow: /", "/", [3]int{-2, -2, -2}},
		{"agent with a version", "User-agent: bot/2.1 | Disallow: /", "/", [3]int{-2, -2, -2}},
		{"agent with a digit", "User-agent: bot2 | Disallow: /", "/", [3]int{-2, 0, -2}},
		{"agent containing the token", "User-agent: robot | Disallow: /", "/", [3]int{0, 0, -2}},
		{"star and more", "User-agent: * x | Disallow: /", "/", [3]int{-2, 0, 0}},
		{"star glued to more", "User-agent: *x | Disallow: /", "/", [3]int{}},

		{"blank line in a group", all + " | Disallow: /", "/", [3]int{-3, -3, 0}},
		{"comment in a group", all + "# c | Disallow: /", "/", [3]int{-3, -3, -3}},
		{"groups merge", "User-agent: bot | Disallow: /a |  | User-agent: bot | Disallow: /b", "/b", [3]int{-5, -5, 0}},
		{"empty rule ends a run", "User-agent: bot | Disallow: | User-agent: x | Disallow: /", "/", [3]int{}},
		{"delay ends no run", "User-agent: bot | Crawl-delay: 1 |  | User-agent: x | Disallow: /", "/", [3]int{-5, -5, 0}},
		{"sitemap ends no group", all + "Sitemap: https://a.test/s | Disallow: /", "/", [3]int{-3, -3, -3}},
		{"own group without rules", all + "Disallow: / |  | User-agent: bot", "/", [3]int{}},
		{"rule above the first agent", "Disallow: / | User-agent: *", "/", [3]int{}},

		{"longest wins", all + "Disallow: /halde/ | Allow: /halde/2007/", "/halde/2007/a", [3]int{3, 3, -2}},
		{"longest wins in any order", all + "Allow: /halde/2007/ | Disallow: /halde/", "/halde/2007/a", [3]int{2, 2, -3}},
		{"shorter still applies", all + "Allow: /halde/2007/ | Disallow: /halde/", "/halde/2008/a", [3]int{-3, -3, -3}},
		{"first prefix in 1994", all + "Disallow: /a | Disallow: /ab", "/ab", [3]int{-3, -3, -2}},
		{"allow wins a tie", all + "Disallow: /a | Allow: /a", "/a", [3]int{3, 3, -2}},
		{"then the earliest", all + "Disallow: /a* | Disallow: /ab", "/ab", [3]int{-2, -2, -3}},
		{"every star counts", all + "Allow: /ab | Disallow: /***", "/ab", [3]int{-3, -3, 0}},
		{"dollar counts", all + "Allow: /a | Disallow: /a$", "/a", [3]int{-3, -3, 0}},
		{"length after escaping", all + "Allow: /***** | Disallow: /ü", "/ü", [3]int{-3, -3, -3}},
		{"length after decoding", all + "Disallow: /*%61 | Allow: /%2F", "/%2Fa", [3]int{3, 3, 0}},
		{"wildcard", all + "Disallow: /*print*", "/a/b-print.html", [3]int{-2, -2, 0}},
		{"anchor", all + "Disallow: /*pdf$", "/pdf/a.pdf", [3]int{-2, -2, 0}},
		{"anchor before a query", all + "Disallow: /*pdf$", "/a.pdf?x=1", [3]int{}},
		{"dollar inside", all + "Disallow: /a$b", "/a$b", [3]int{-2, -2, -2}},
		{"star is text in 1994", all + "Disallow: /a*b$", "/a*b$", [3]int{0, 0, -2}},
		{"paths keep their case", all + "Disallow: /a", "/A", [3]int{}},
		{"empty rule", all + "Disallow:", "/", [3]int{}},
		{"comment", all + "Disallow: /a#b", "/a", [3]int{-2, -2, -2}},

		{"non-ASCII", all + "Disallow: /ü", "/%c3%bc", [3]int{-2, -2, -2}},
		{"hex case", all + "Disallow: /%c3%bc", "/ü", [3]int{-2, -2, -2}},
		{"unreserved escape in the rule", all + "Disallow: /%7Ea", "/~a", [3]int{0, -2, -2}},
		{"unreserved escape in the URL", all + "Disallow: /~a", "/%7ea", [3]int{0, -2, -2}},
		{"space", all + "Disallow: /a b", "/a b", [3]int{0, -2, -2}},
		{"escaped star", all + "Disallow: /a%2A", "/a*", [3]int{0, -2, -2}},
		{"escaped dollar", all + "Disallow: /a%24", "/a$", [3]int{0, -2, -2}},
		{"reserved escape", all + "Disallow: /a%2Fb", "/a/b", [3]int{}},
		{"decoding before dot segments", all + "Disallow: /b", "/a/%2E%2E/b", [3]int{0, -2, -2}},
		{"decoding forges no escape", all + "Disallow: /A", "/%%341", [3]int{}},

		{"index.htm", all + "Disallow: /d/ | Allow: /d/index.html", "/d/", [3]int{3, -2, -2}},
		{"index.htm has its own length", all + "Disallow: /d/** | Allow: /d/index.html", "/d/", [3]int{-2, -2, 0}},
		{"index.htm only allows", all + "Disallow: /d/index.html", "/d/", [3]int{}},
		{"long line", all + longLine + "b", longLine[10:], [3]int{-2, 0, 0}},
		{"line at the limit", all + longLine, longLine[10 : len(longLine)-1], [3]int{}},
		{"NUL", all + "Disallow: /a\x00b", "/a", [3]int{-2, 0, 0}},
		{"BOM", bom + all + "Disallow: /", "/", [3]int{-2, -2, -2}},
		{"one byte of a BOM", bom[:1] + all + "Disallow: /", "/", [3]int{-2, 0, 0}},
		{"two bytes of a BOM", bom[:2] + all + "Disallow: /", "/", [3]int{-2, 0, 0}},
		{"robots.txt itself", all + "Disallow: /", "/robots.txt", [3]int{-2, 0, -2}},
		{"line ends", "User-agent: *\r\n#\r#\nDisallow: /\r", "/", [3]int{-4, -4, -4}},
		{"size limit cuts a line", all + filler + " | Disallow: /ab", "/ax", [3]int{-3, -3, -3}},
		{"size limit drops the rest", all + filler + " | Disallow: /ab | Disallow: /c", "/c", [3]int{}},
		{"empty file", "", "/", [3]int{}},
	} {
		for _, d := range allDialects {
			want := Result{Verdict: verdictOf(c.want[d] >= 0), Line: max(c.want[d], -c.want[d])}
			if got := parse(c.file).Matcher(bot(d)).Check(c.url); got.Verdict != want.Verdict || got.Line != want.Line {
				t.Errorf("%s in %v: got %v, want %v by line %d", c.name, d, got, want.Verdict, want.Line)
			}
		}
	}
}
