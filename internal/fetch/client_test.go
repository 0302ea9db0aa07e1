package fetch

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/andybalholm/brotli"
)

func TestAStalledHandshakeEndsWithItsFetch(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	c := newClient(true)
	c.timeLimit = 200 * time.Millisecond
	if got, _ := c.get(t.Context(), "https://"+listener.Addr().String()); got.Failure != Timeout {
		t.Errorf("got %+v", got)
	}
	conn, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	_ = conn.SetDeadline(time.Now().Add(10 * time.Second))
	if _, err := io.Copy(io.Discard, conn); err != nil {
		t.Errorf("the socket stays open: %v", err)
	}
}

func TestAStalledDialEndsWithItsFetch(t *testing.T) {
	c, ended := newClient(true), make(chan struct{})
	c.timeLimit = 50 * time.Millisecond
	c.transport.DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) {
		<-ctx.Done()
		close(ended)
		return nil, ctx.Err()
	}
	if got, _ := c.get(t.Context(), "http://a.test/"); got.Failure != Timeout {
		t.Errorf("got %+v", got)
	}
	select {
	case <-ended:
	case <-time.After(10 * time.Second):
		t.Error("the dial goes on")
	}
}

func TestDecodesWhatGoogleDoes(t *testing.T) {
	rules := strings.Repeat("User-agent: *\nDisallow: /\n", 40)
	get := func(encoding string, sent []byte, maxBytes int) (Report, string) {
		c := newClient(true)
		c.maxBytes = maxBytes
		return fetch(t, c, serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", encoding)
			_, _ = w.Write(sent)
		}))
	}
	for encoding, newPacker := range map[string]func(io.Writer) io.WriteCloser{
		"gzip":    func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) },
		"br":      func(w io.Writer) io.WriteCloser { return brotli.NewWriter(w) },
		"deflate": func(w io.Writer) io.WriteCloser { return zlib.NewWriter(w) },
		"Deflate": func(w io.Writer) io.WriteCloser { bare, _ := flate.NewWriter(w, flate.BestSpeed); return bare },
	} {
		var packed bytes.Buffer
		packer := newPacker(&packed)
		_, _ = io.WriteString(packer, rules)
		_ = packer.Close()
		if got, body := get(encoding, packed.Bytes(), len(rules)); got.Failure != "" || body != rules {
			t.Errorf("%s: got %+v and %q", encoding, got, body)
		}
		if got, _ := get(encoding, packed.Bytes(), len(rules)-1); got.Failure != TooLarge {
			t.Errorf("%s, over the limit: got %+v", encoding, got)
		}
		for _, damaged := range [][]byte{packed.Bytes()[:packed.Len()/2], []byte(rules)} {
			if got, body := get(encoding, damaged, len(rules)); got.Failure != BadEncoding {
				t.Errorf("%s, damaged: got %+v and %q", encoding, got, body)
			}
		}
		if got, body := get(encoding, nil, len(rules)); got.Failure != "" || body != "" {
			t.Errorf("%s, empty: got %+v", encoding, got)
		}
	}
	if got, body := get("zstd", []byte(rules), len(rules)); got.Failure != BadEncoding || got.Detail != "zstd" || body != "" {
		t.Errorf("got %+v", got)
	}
}

func TestKeepsALoginOnItsHost(t *testing.T) {
	// Each address redirects to its query, and one without a query answers with the login that it got.
	site := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.RawQuery != "" {
			http.Redirect(w, r, r.URL.RawQuery, http.StatusFound)
		} else if name, password, ok := r.BasicAuth(); ok {
			_, _ = io.WriteString(w, name+":"+password)
		}
	})
	plain, secure := httptest.NewServer(site), httptest.NewTLSServer(site)
	defer plain.Close()
	defer secure.Close()
	c := newClient(true)
	c.transport.TLSClientConfig = &tls.Config{RootCAs: secure.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs}
	c.transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		server := plain
		if strings.HasSuffix(address, "443") {
			server = secure
		}
		return new(net.Dialer).DialContext(ctx, network, server.Listener.Addr().String())
	}
	for address, isKept := range map[string]bool{
		"https://me:secret@example.com/?/b":                                       true,
		"https://me:secret@example.com/?https://EXAMPLE.com:443/b":                true,
		"http://me:secret@example.com/?http://example.com/b":                      true,
		"http://me:secret@example.com/?https://example.com/b":                     true,
		"https://me:secret@example.com/?http://example.com/b":                     false,
		"http://me:secret@example.com/?https://example.com/?http://example.com/b": false,
		"https://me:secret@example.com/?https://example.com:8443/b":               false,
		"http://me:secret@example.com/?http://www.example.com/?/b":                false,
		"http://me:secret@example.com/?//other.test/b":                            false,
	} {
		got, body := c.get(t.Context(), address)
		if got.Status != 200 || (string(body) == "me:secret") != isKept || strings.Contains(got.Redirects[0].To, "me:") {
			t.Errorf("%s: got %+v and %q", address, got, body)
		}
	}
}
