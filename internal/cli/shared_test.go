package cli

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// sharedFile returns a file of the outside test data, whose README has the figures.
func sharedFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../../../shared/data", name))
	if err != nil && os.Getenv("REQUIRE_SHARED_DATA") == "" {
		t.Skip("no shared test data in ../shared/data")
	}
	must(t, err)
	return string(data)
}

func TestTheShopsExports(t *testing.T) {
	export := sharedFile(t, "shop/search-console.zip")
	archive, err := zip.NewReader(strings.NewReader(export), int64(len(export)))
	must(t, err)
	pages, err := fs.ReadFile(archive, "Pages.csv")
	must(t, err)
	folder := files{"r": sharedFile(t, "shop/robots.txt"), "crawl": sharedFile(t, "shop/crawl.csv.gz"), "pages": string(pages), "open": openToAll}
	expect(t, folder, "audit r --urls crawl --urls pages", passed,
		"1,186 of 12,000 URLs blocked", "Line 15 blocks pages with 4,200 clicks",
		"9,465 of the 12,000 URLs in the list are allowed URLs with parameters and no clicks", "293 pages that say noindex", "misses 2,308 URLs")
	expect(t, folder, "diff open r --urls crawl --urls pages", failed, "1,186 of your URLs (4,239 clicks)")
}

func TestTheBrandsCrawl(t *testing.T) {
	answers := map[string]http.HandlerFunc{"blog.alpen.test": http.NotFound, "www.alpen-fr.test": unavailable}
	for _, host := range []string{"www.alpen.test", "shop.alpen.test", "cdn.alpen.test", "www.alpen-ch.test"} {
		answers[host] = with200(sharedFile(t, "brand/"+host+".txt"))
	}
	arguments := "audit --urls crawl"
	for host := range answers {
		arguments += " http://" + host
	}
	proxy := serve(t, func(w http.ResponseWriter, r *http.Request) { answers[r.Host](w, r) })
	crawl := strings.ReplaceAll(sharedFile(t, "brand/crawl.csv"), "https://", "http://")
	got := run(t, files{"$HTTP_PROXY": proxy, "crawl": crawl}, arguments)
	for _, piece := range []string{"4 of 15 URLs blocked", "Line 3 blocks 3 URLs that redirect", "3 allowed URLs lead", "1 CSS or script file"} {
		if !strings.Contains(got.out, piece) {
			t.Errorf("%q is not in %+v", piece, got)
		}
	}
}
