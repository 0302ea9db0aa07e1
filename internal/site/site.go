// Package site serves a built playground.
package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/robotsplayground/robots-playground/internal/gzipped"
)

// contentTypes does not depend on the system's table, which may lack .wasm.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
	".ts":   "text/plain; charset=utf-8",
	".txt":  "text/plain; charset=utf-8",
}

// It has no frame-ancestors, because the iframe form of the embed is meant to be framed.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
	"style-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; connect-src 'self'"

type site struct {
	folder fs.FS
	policy string
	mutex  sync.Mutex
	assets map[string]*asset
}

type asset struct {
	modified       time.Time
	plain, gzipped []byte
	tag            string
}

// Handler serves the files at the top of folder. With browserFetches, the page may
// itself ask other sites for their robots.txt.
func Handler(folder fs.FS, browserFetches bool) http.Handler {
	s := &site{folder: folder, policy: policy, assets: map[string]*asset{}}
	if browserFetches {
		s.policy += " https: http:"
	}
	return s
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	contentType := contentTypes[path.Ext(name)]
	if contentType == "" || strings.ContainsAny(name, `/\`) || name[0] == '.' {
		http.NotFound(w, r)
		return
	}
	a, err := s.load(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	if name != "offline.html" { // which carries its own, with the hashes of its inline scripts
		header.Set("Content-Security-Policy", s.policy)
	}
	body, tag := a.plain, a.tag
	if acceptsGzip(r.Header.Get("Accept-Encoding")) && r.Header.Get("Range") == "" {
		body, tag = a.gzipped, tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, name, a.modified, bytes.NewReader(body))
}

// load compresses each file once, and again when it has been rebuilt.
func (s *site) load(name string) (*asset, error) {
	info, err := fs.Stat(s.folder, name)
	if err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if a := s.assets[name]; a != nil && a.modified.Equal(info.ModTime()) {
		return a, nil
	}
	plain, err := fs.ReadFile(s.folder, name)
	if err != nil {
		return nil, err
	}
	s.assets[name] = &asset{info.ModTime(), plain, gzipped.Bytes(plain, gzip.DefaultCompression), fmt.Sprintf("%.12x", sha256.Sum256(plain))}
	return s.assets[name], nil
}

func acceptsGzip(accepted string) bool {
	for choice := range strings.SplitSeq(strings.ReplaceAll(accepted, " ", ""), ",") {
		if coding, weight, weighted := strings.Cut(choice, ";q="); strings.EqualFold(coding, "gzip") {
			quality, _ := strconv.ParseFloat(weight, 64)
			return !weighted || quality > 0
		}
	}
	return false
}
