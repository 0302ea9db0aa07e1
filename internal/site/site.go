// Package site serves a built playground.
package site

import (
	"bytes"
	"cmp"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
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
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; frame-src 'self'; " +
	"style-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; connect-src 'self'"

type site struct {
	folder fs.FS
	policy string
	mutex  sync.Mutex
	assets map[string]*asset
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
	if path.Ext(name) != ".html" && s.isOwnVersion(r.URL.Query().Get("v")) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	if name != "offline.html" { // which carries its own, with the hashes of its inline scripts
		header.Set("Content-Security-Policy", s.policy)
	}
	body, tag := a.plain, a.tag
	for _, form := range a.packed {
		if accepts(r.Header.Get("Accept-Encoding"), form.encoding) && r.Header.Get("Range") == "" {
			body, tag = form.body, tag+"-"+form.encoding
			header.Set("Content-Encoding", form.encoding)
			break
		}
	}
	header.Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, name, a.modified, bytes.NewReader(body))
}

// isOwnVersion says whether this build's entry points put that hash into their addresses.
// During an update, a page of another build may ask, and must not keep this one's files for good.
func (s *site) isOwnVersion(version string) bool {
	const hashLength = 12
	return len(version) == hashLength && slices.ContainsFunc([]string{"index.html", "embed.js"}, func(name string) bool {
		entry, err := s.load(name)
		return err == nil && bytes.Contains(entry.plain, []byte(version))
	})
}

func accepts(accepted, encoding string) bool {
	for choice := range strings.SplitSeq(strings.ReplaceAll(accepted, " ", ""), ",") {
		if coding, weight, weighted := strings.Cut(choice, ";q="); strings.EqualFold(coding, encoding) {
			quality, _ := strconv.ParseFloat(weight, 64)
			return !weighted || quality > 0
		}
	}
	return false
}
