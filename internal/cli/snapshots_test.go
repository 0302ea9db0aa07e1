package cli

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// A nightly is a site that answers in another way at each run.
type nightly struct {
	t               *testing.T
	address, folder string
	handler         atomic.Value
}

func newNightly(t *testing.T) *nightly {
	n := &nightly{t: t, folder: filepath.Join(t.TempDir(), "new", "snapshots")}
	n.address = serve(t, func(w http.ResponseWriter, r *http.Request) { n.handler.Load().(http.HandlerFunc)(w, r) })
	return n
}

func (n *nightly) expect(handler http.HandlerFunc, flags string, exit int, pieces ...string) outcome {
	n.t.Helper()
	n.handler.Store(handler)
	return expect(n.t, nil, spaced("audit --snapshots", n.folder, flags, n.address), exit, pieces...)
}

func with200(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }
}

func namesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestAChangeFailsOneRun(t *testing.T) {
	n, stricter := newNightly(t), "\uFEFF"+openFile+"User-agent: GPTBot\r\nDisallow: /"
	n.expect(with200(openFile), "", 0)
	n.expect(with200(stricter), "", 1, "open, changed since the last run\n", "Newly blocked for GPTBot: for example "+n.address+"/", " 1 file has changed since the last run.\n")
	if kept, err := os.ReadFile(filepath.Join(n.folder, namesIn(t, n.folder)[0])); err != nil || string(kept) != stricter {
		t.Errorf("kept %q (%v)", kept, err)
	}
	if got := n.expect(with200(stricter), "", 0); strings.Contains(got.out+got.notes, "last run") {
		t.Errorf("got %+v", got)
	}
	n.expect(with200(openFile), "--format github", 1, "::error title=changed since the last run::", "Newly allowed for GPTBot")
	n.expect(with200(stricter), "--format json", 1, `"state":"fine"`, `"changes":["Newly blocked for GPTBot`)
	n.expect(with200(stricter+"\nSitemap: https://a.test/2.xml"), "--lang de", 1, "Die Sitemaps sind andere.", "1 Datei hat sich")
}

func TestAnEditThatChangesNothingIsANote(t *testing.T) {
	n := newNightly(t)
	n.expect(with200(openFile), "", 0)
	n.expect(with200("# new\n"+openFile+"Disallow: /cart/1"), "", 0, "another text than at the last run")
}

func TestASnapshotKeepsTheStatus(t *testing.T) {
	n := newNightly(t)
	n.expect(with200(openFile), "", 0)
	n.expect(http.NotFound, "", 1, "The status was 200, and is 404 now.", "Newly allowed", "/cart/")
	n.expect(http.NotFound, "", 0)
	n.expect(with200(openFile), "", 1, "The status was 404, and is 200 now.")
	n.expect(with200(openFile), "", 0)
}

func unavailable(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(http.StatusServiceUnavailable)
}

func TestAChangeBehindAnOutageShows(t *testing.T) {
	n := newNightly(t)
	n.expect(unavailable, "", 1)
	n.expect(with200(openFile), "", 1, "The status was 503, and is 200 now.", "no earlier file")
	if got := n.expect(unavailable, "", 1, "The status was 200, and is 503 now."); strings.Contains(got.out, "Newly") {
		t.Errorf("got %+v", got)
	}
	n.expect(with200(openFile), "", 1, "as they were before the outage")
	n.expect(unavailable, "", 1)
	n.expect(unavailable, "", 1)
	stricter := openFile + "\nDisallow: /news/\nDisallow: /shop/"
	if got := n.expect(with200(stricter), "", 1, "Newly blocked", "/news/", "/shop/"); strings.Contains(got.out, "Newly allowed") {
		t.Errorf("got %+v", got)
	}
}

func TestASilentHostKeepsItsSnapshot(t *testing.T) {
	n := newNightly(t)
	n.expect(with200(openFile), "", 0)
	n.expect(hangUp, "", 1, "[no-answer]")
	n.expect(with200(sitemapLine), "", 1, "Newly allowed", "/cart/")
}

func TestANewRedirectIsNoFirstRun(t *testing.T) {
	n := newNightly(t)
	n.expect(with200(openFile), "", 0)
	n.expect(redirectingTo(answering(t, 200, sitemapLine)), "", 1, "Newly allowed", "/cart/")
}

func TestEachFileHasItsOwnSnapshotInTheFolder(t *testing.T) {
	parent := t.TempDir()
	folder := filepath.Join(parent, "snapshots")
	expect(t, files{"robots.txt": openFile, "-": scriptsFile}, "audit ./robots.txt - --snapshots "+folder, 0)
	if inside, beside := namesIn(t, folder), namesIn(t, parent); len(inside) != 2 || len(beside) != 1 {
		t.Errorf("got %q in %q", inside, beside)
	}
	expect(t, files{"robots.txt": scriptsFile}, "audit robots.txt --format github --snapshots "+folder, 1, "::error file=robots.txt,", "Newly blocked", "/js/")
}

func TestARunThatFailsKeepsTheSnapshots(t *testing.T) {
	n := newNightly(t)
	n.expect(with200(openFile), "", 0)
	n.expect(with200(sitemapLine), "--urls missing", 2)
	n.expect(with200(sitemapLine), "", 1, "Newly allowed")
	expect(t, files{"r": openFile}, "audit r --snapshots r", 2, "not a directory")
}
