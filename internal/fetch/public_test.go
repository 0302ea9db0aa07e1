package fetch

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"
)

// playingEverySite returns a public client whose every connection goes to one loopback server.
func playingEverySite(t *testing.T, handler http.HandlerFunc) *client {
	c, own := newPublicClient(), strings.TrimPrefix(serve(t, handler), "http://")
	c.transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, own)
	}
	return c
}

func ask(t *testing.T, handler http.Handler, address string, header ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "https://playground.test/fetch", strings.NewReader(address))
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, request)
	return recorder
}

func TestPublicFetchesOnlyARobotsTxt(t *testing.T) {
	handler := newPublicHandler(playingEverySite(t, func(w http.ResponseWriter, r *http.Request) {
		target := map[string]string{"bare.test": "http://a.test/robots.txt", "path.test": "/admin", "port.test": "http://a.test:81/robots.txt"}[r.Host]
		switch {
		case r.RequestURI != "/robots.txt":
			t.Errorf("%s was fetched", r.RequestURI)
		case target != "":
			http.Redirect(w, r, target, http.StatusFound)
		default:
			_, _ = io.WriteString(w, "rules")
		}
	}), false, time.Now)
	for address, want := range map[string]Failure{
		"http://a.test/robots.txt": "", "http://a.test:80/robots.txt": "", "http://bare.test/robots.txt": "",
		"http://a.test/sitemap.xml": NotRobotsTxt, "http://a.test/robots.txt?q": NotRobotsTxt, "http://a.test:443/robots.txt": NotRobotsTxt,
		"http://me@a.test/robots.txt": NotRobotsTxt, "http://path.test/robots.txt": NotRobotsTxt, "http://port.test/robots.txt": NotRobotsTxt,
	} {
		if got, body := reportOf(t, ask(t, handler, address)); got.Failure != want || !got.Public || (body == "rules") != (want == "") {
			t.Errorf("%s: got %+v and %.20q", address, got, body)
		}
	}
	if got := ask(t, handler, "http://a.test/robots.txt", "Origin", "https://other.test").Code; got != http.StatusForbidden {
		t.Errorf("another site's page got %d", got)
	}
}

func TestPublicGivesOneAnswerForPrivateAndUnreachable(t *testing.T) {
	inside := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the private server was reached") })
	guarded, unknown := newPublicClient(), newPublicClient()
	guarded.permits = nil // which would refuse the test server's port first
	unknown.transport.DialContext = func(context.Context, string, string) (net.Conn, error) {
		return nil, &net.DNSError{Err: "no such host", Name: "a.test", IsNotFound: true}
	}
	private := ask(t, newPublicHandler(guarded, false, time.Now), inside+"/robots.txt")
	missing := ask(t, newPublicHandler(unknown, false, time.Now), "http://a.test/robots.txt")
	if got, _ := reportOf(t, private); got.Failure != Unreachable || !reflect.DeepEqual(private.Header(), missing.Header()) {
		t.Errorf("got %v and %v", private.Header(), missing.Header())
	}
}

func TestPublicSkipsAnErrorPageAndCutsALongFile(t *testing.T) {
	handler := newPublicHandler(playingEverySite(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Host == "missing.test" {
			w.WriteHeader(http.StatusNotFound)
		}
		writeForever(w)
	}), false, time.Now)
	if got, body := reportOf(t, ask(t, handler, "http://missing.test/robots.txt")); got.Status != 404 || got.Failure != "" || got.Incomplete || body != "" {
		t.Errorf("got %+v and %d bytes", got, len(body))
	}
	if got, body := reportOf(t, ask(t, handler, "http://long.test/robots.txt")); got.Failure != "" || !got.Incomplete || len(body) != maxPublicBytes {
		t.Errorf("got %+v and %d bytes", got, len(body))
	}
}

func TestPublicLimitsEachClient(t *testing.T) {
	now := time.Now()
	for _, behindProxy := range []bool{false, true} {
		handler := newPublicHandler(playingEverySite(t, func(http.ResponseWriter, *http.Request) {}), behindProxy, func() time.Time { return now })
		passes := func(forwarded string) bool {
			return ask(t, handler, "http://a.test/robots.txt", "X-Forwarded-For", forwarded).Code == http.StatusOK
		}
		for range fetchesPerMinute {
			if !passes("2001:db8::1") {
				t.Fatal("refused within the limit")
			}
		}
		if passes("192.0.2.9, 2001:db8::2") || passes("192.0.2.9") != behindProxy {
			t.Errorf("behind a proxy %v: clients are told apart wrongly", behindProxy)
		}
		if now = now.Add(time.Minute); !passes("2001:db8::1") {
			t.Error("refused a minute later")
		}
	}
}

func askAs(t *testing.T, handler http.Handler, client int, address string) Failure {
	got, _ := reportOf(t, ask(t, handler, address, "X-Forwarded-For", fmt.Sprint("192.0.2.", client)))
	return got.Failure
}

func TestPublicSharesItsSlotsAndChargesNoRefusal(t *testing.T) {
	const address = "http://a.test/robots.txt"
	arrived, release := make(chan struct{}, 2*fetchesPerMinute), make(chan struct{})
	handler := newPublicHandler(playingEverySite(t, func(http.ResponseWriter, *http.Request) {
		arrived <- struct{}{}
		<-release
	}), true, time.Now)
	var fetches sync.WaitGroup
	const clients = maxPublicParallel / maxClientParallel
	for client := range clients {
		for range maxClientParallel {
			fetches.Go(func() { askAs(t, handler, client, address) })
			<-arrived
		}
		if got := askAs(t, handler, client, address); got != Busy {
			t.Errorf("beyond its share, client %d got %q", client, got)
		}
	}
	for range fetchesPerMinute {
		if askAs(t, handler, clients, address) != Busy || askAs(t, handler, clients, "http://a.test/") != NotRobotsTxt {
			t.Fatal("not refused")
		}
	}
	close(release)
	fetches.Wait()
	for range fetchesPerMinute {
		if got := askAs(t, handler, clients, address); got != "" {
			t.Fatalf("after its refusals, a client got %q", got)
		}
	}
}

// A slowReader takes no byte of a reply until it is released.
type slowReader struct {
	*httptest.ResponseRecorder
	waits   chan<- int
	release <-chan struct{}
}

func (s slowReader) Write(body []byte) (int, error) {
	s.waits <- len(body)
	<-s.release
	return len(body), nil
}

func TestPublicCapsTheRepliesThatWait(t *testing.T) {
	const address = "http://a.test/robots.txt"
	handler := newPublicHandler(playingEverySite(t, func(w http.ResponseWriter, _ *http.Request) { writeForever(w) }), true, time.Now)
	waits, release, held := make(chan int), make(chan struct{}), 0
	var replies sync.WaitGroup
	for client := range maxWaitingBytes/maxPublicBytes + 5 {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/fetch", strings.NewReader(address))
		request.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", client))
		replies.Go(func() { handler.ServeHTTP(slowReader{httptest.NewRecorder(), waits, release}, request) })
		held += <-waits
	}
	if held > maxWaitingBytes || held < maxWaitingBytes/2 {
		t.Errorf("%d bytes wait", held)
	}
	close(release)
	replies.Wait()
	if got := askAs(t, handler, 0, address); got != "" {
		t.Errorf("once they were read: got %q", got)
	}
}
