package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const openToAll = "User-agent: *\nAllow: /"

func TestTablesAsToolsSaveThem(t *testing.T) {
	want := run(t, with("l", "/ü\n/cart?a,b\n"), "check r.txt --urls l")
	for _, saved := range []string{
		"URL\n/ü\n\"/cart?a,b\"",
		"\"Internal - All\"\n\"Title\",\"Address\"\n\"A \"\"b\"\",\nc\",\"/ü\"\n,\"/cart?a,b\"",
		"# Property: https://a.test/de\n\nSeite;Klicks\r\n/ü;1\r\n;\r\n/cart?a,b;2\r\n",
		"Page|Views\r/ü|1\r/cart?a,b|2\r",
		"sep=;\nWas;Wie\n/ü;1\n/cart?a,b;2",
		"Old,New\n/ü,/a\n\"/cart?a,b\", \"/b\"",
		"/ü\t\"Big\" sizes\n/cart?a,b\tMonitor 27\"",
		asUTF16("Nr\tURL\n1\t/ü\n2\t/cart?a,b"),
		packed("URL;Status\n/ü;200\n/cart?a,b;200"),
	} {
		if got := run(t, with("l", saved), "check r.txt --urls l"); got != want {
			t.Errorf("%q: got %+v", saved, got)
		}
	}
	expect(t, with("l.csv", "Was,Wie\n/cart,1"), "check r.txt --urls l.csv", failed, "Blocked  /cart  (")
	expect(t, with("l", "/a,b\n/c,d"), "check r.txt --urls l", passed, "/a,b  (")
}

func TestNoRowIsDroppedInSilence(t *testing.T) {
	const rows = "URL,Title\n/a,A\n/b,B\n/c,C\n"
	for saved, cause := range map[string]string{
		"/a,200\n/b,404":                          "no headings",
		"From,To\n/a,/b":                          "Columns 1 (“From”) and 2 (“To”)",
		"See https://a.test/cart\n" + rows:        "Line 1: A URL above",
		rows + "/x?a,b,X":                         "Line 5: This row has 3 cells under 2 headings",
		rows + "Also /cart please":                "Line 5: “Also /cart please” has a URL",
		rows + "X,/cart":                          "Line 5",
		rows + "/x /cart,X":                       "Line 5",
		rows + "/x,\"Big\n/cart,Monitor 27\"\n":   "Line 5: A quote",
		rows + "/x,\"Big\n/cart,Cart\n/y,Y":       "Line 5: A quote",
		rows + "/gr\xF6\xDFe,X":                   "Line 5: This text is not UTF-8",
		"Path,Query,User agent\n/a,sort=1,Google": "server log",
	} {
		expect(t, with("l.csv", saved), "audit r.txt --urls l.csv", CouldNotRun, cause)
		expect(t, with("l.csv", saved), "check r.txt --urls l.csv --lang de", CouldNotRun)
	}
	for _, command := range []string{"check r.txt", "audit r.txt", "diff r.txt r.txt"} {
		expect(t, with("l", rows+"(not set),X\n,Y"), command+" --urls l", passed, "Left out 2 rows without a URL in column 1, starting at line 5")
	}
}

func TestALogIsNoTable(t *testing.T) {
	names, _ := filepath.Glob("../../web/test/data/*logs/*")
	if len(names) == 0 {
		t.Fatal("no logs")
	}
	for _, name := range names {
		log, err := os.ReadFile(name)
		must(t, err)
		got := run(t, with(filepath.Base(name), string(log)), "check staging.txt --urls "+filepath.Base(name))
		if got.exit != CouldNotRun && strings.Contains(got.out, "Blocked") {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

// weighed returns the number and the weight of the URLs that a file allows, and then of those that it blocks.
func weighed(t *testing.T, robotsTxt, table string) (urls, weights [2]int) {
	t.Helper()
	folder := files{"r": robotsTxt, "l.csv": table, "open": openToAll, "closed": site["staging.txt"]}
	for i, old := range []string{"closed", "open"} {
		got := run(t, folder, "diff "+old+" r --urls l.csv --format json")
		for _, change := range decoded[diffJSON](t, got.out).URLs.Changes {
			urls[i]++
			weights[i] += change.Weight
		}
	}
	return urls, weights
}

func TestTablesGiveThePagesFigures(t *testing.T) {
	type export struct {
		File, Robots string
		URLs         [2]int
		Weights      *[2]int
	}
	for _, want := range decoded[[]export](t, sample(t, "more-imports/expected.json")) {
		if filepath.Ext(want.File) != ".csv" {
			continue
		}
		urls, weights := weighed(t, want.Robots, sample(t, "more-imports/"+want.File))
		if urls != want.URLs || want.Weights != nil && weights != *want.Weights {
			t.Errorf("%s: got %v and %v", want.File, urls, weights)
		}
	}
}

func TestBothStylesOfNumbers(t *testing.T) {
	for column, want := range map[string]float64{
		"1.204": 1204, "1,204": 1204, "1.204|0.5": 1.204, "1,204|0,5": 1.204, "1.204|0,5": 1204, "1,204.5": 1204.5, "1.204,5": 1204.5,
		"1\u202F204": 1204, "1'204": 1204, "1.2K": 1200, "1,5 Mio.": 1.5e6, "1.5E+06": 1.5e6, "n/a": 0, "NaN": 0, "1.2.3": 0,
	} {
		cells := strings.Split(column, "|")
		if got, isRead := numberIn(cells[0], decimalMarkOf(cells)); got != want || isRead != (want != 0) {
			t.Errorf("%s: got %v, want %v", column, got, want)
		}
	}
}

func TestRowsAddUpAndTheHighestTableCounts(t *testing.T) {
	folder := files{
		"r":     site["r.txt"],
		"gsc":   "Seite;Klicks\n/cart/ü;1.000\n/cart/%C3%BC#top;204\n/cart/b;3\n/;n/a",
		"crawl": "Address,Sessions,Clicks\n/cart/ü,9,700\n/cart/b,9,6",
		"ga":    "Page path,Views,Sessions\n/cart/c,90000,8000",
	}
	for _, order := range []string{"gsc --urls crawl --urls ga", "ga --urls crawl --urls gsc"} {
		expect(t, folder, "audit r --urls "+order, passed, "3 of 4 URLs blocked", "pages with 1,210 clicks", "“1.000” counts as 1000", "leaves out 1 cell")
	}
	expect(t, folder, "audit r --urls ga", passed, "pages with 8,000 sessions")
}

func TestACrawlsColumnsGiveFindings(t *testing.T) {
	for table, code := range map[string]string{
		"Address,Redirect Type,Redirect URL\n/a,HTTP Redirect,/cart": "[target-blocked]",
		"Source,Destination\n/cart/old,/new":                         "redirect",
		"Address,Status Code\n/cart/old,301":                         "redirect",
		"Address,Canonical Link Element 1\n/cart/a,/a":               "canonical",
		"Address,Meta Robots 1,X-Robots-Tag 1\n/cart,follow,noindex": "noindex",
		"Address,Content Type\n/cart/a,text/css":                     "[assets-blocked]",
	} {
		expect(t, with("l", table), "audit r.txt --urls l --strict", failed, code)
	}
}

func TestAnExportOfBlockedURLsDoesNotStandForTheSite(t *testing.T) {
	for _, c := range []struct {
		heading, cell string
		exit          int
	}{{"Status", "OK", failed}, {"Status", "Blocked by robots.txt", passed}, {"Last crawled", "2026-01-01", passed}} {
		table := "Address," + c.heading
		for i := range 20 {
			table += fmt.Sprintf("\n/cart/%d,%s", i, c.cell)
		}
		expect(t, with("l", table), "audit r.txt --urls l", c.exit)
	}
}

func TestOnlyAToolsURLsAreTakenAsTheyAre(t *testing.T) {
	for status, exit := range map[string]int{"200": passed, "open": failed} {
		folder := files{"r": "User-agent: *\nDisallow: /*.pdf$", "l": "URL,Status\n/a.pdf)," + status}
		expect(t, folder, "check r --urls l --strict", exit)
		expect(t, folder, "audit r --urls l --strict", exit)
	}
}

func TestDiffSaysWhichURLsChange(t *testing.T) {
	folder := files{
		"old": "User-agent: *\nDisallow: /sale",
		"new": "User-agent: *\nDisallow: /cart\nUser-agent: bingbot\nDisallow: /sale",
		"l":   "Page,Clicks\n/cart/a,1\n/cart/\xFC,1200\n/sale,5\n/,9\nhttps://b.test/cart,7",
	}
	const diff = "diff old new --urls l --encoding latin1 --site a.test"
	const totals = "Newly blocked for Googlebot: 2 of your URLs (1,201 clicks). Newly allowed for Googlebot: 1 of your URLs (5 clicks). Not compared: 1 URL"
	expect(t, folder, diff, failed, "/cart/ü (1,200 clicks)  (new:2: Disallow: /cart)", "/cart/a (1 click)", "/sale (5 clicks)", totals)
	expect(t, folder, diff+" --format markdown", failed, totals, "`/cart/ü` (1,200 clicks)")
	expect(t, folder, diff+" --format github", failed, "::error file=new,line=2", "2 of your URLs")
	expect(t, folder, diff+" --lang de", failed, "2 Ihrer URLs (1.201 Klicks)")
	expect(t, folder, diff+" --crawler bingbot", passed, "For bingbot, no verdict changes in your list of 4 URLs.")
	expect(t, folder, "diff old new --urls l", CouldNotRun, "--encoding")
}

func TestNoURLOfASheetGoesUntested(t *testing.T) {
	for sheet, cause := range map[string]string{
		"URL,Comment\nhttps://a.test/a,ok\nhttps://a.test/c,https://a.test/cart/x": "Column 2 holds “https://a.test/cart/x”",
		"Page,URL,Note\nHome,/,ok\nBasket,,see https://a.test/cart\nSale,/s,ok":    "Column 3 holds “https://a.test/cart”",
		"Label,Pageviews\n/index,120\nprivate,44":                                  "has visits but no URL",
		"Label,Pageviews,URL\n/index,120,https://a.test/\nprivate,44,":             "has visits but no URL",
	} {
		expect(t, with("l.csv", sheet), "check r.txt --urls l.csv", CouldNotRun, "Line 3", cause, "would not be tested")
	}
}

func TestTheHighestColumnOfAComparisonCounts(t *testing.T) {
	for _, header := range []string{
		"Top pages,Last 28 days Clicks,Previous 28 days Clicks,Clicks Difference",
		"Die häufigsten Seiten,Letzte 28 Tage Klicks,Vorheriger Zeitraum Klicks,Klicks Veränderung",
		"Top pages,12/1/26 - 12/28/26 Clicks,11/3/26 - 11/30/26 Clicks,Δ Clicks",
	} {
		_, weights := weighed(t, "User-agent: *\nDisallow: /b", header+"\n/a,10,1,99\n/a,1,7,99\n/b,0,500,999")
		if weights != [2]int{11, 500} {
			t.Errorf("%s: got %v", header, weights)
		}
	}
}
