package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/robotsplayground/robots-playground/internal/gzipped"
)

// An asset is a file in all the forms that it can be sent in.
type asset struct {
	modified  time.Time
	hasBrotli bool
	plain     []byte
	// packed has the smallest form first.
	packed []packedForm
	tag    string
}

type packedForm struct {
	encoding string
	body     []byte
}

// load reads and compresses each file once, and again when it has been rebuilt.
func (s *site) load(name string) (*asset, error) {
	info, err := fs.Stat(s.folder, name)
	if err != nil {
		return nil, err
	}
	_, noBrotli := fs.Stat(s.folder, name+".br")
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if a := s.assets[name]; a != nil && a.modified.Equal(info.ModTime()) && a.hasBrotli == (noBrotli == nil) {
		return a, nil
	}
	plain, err := fs.ReadFile(s.folder, name)
	if err != nil {
		return nil, err
	}
	a := &asset{modified: info.ModTime(), hasBrotli: noBrotli == nil, plain: plain, tag: fmt.Sprintf("%.12x", sha256.Sum256(plain))}
	// A file that was edited after the build no longer fits its .br.
	if packed, err := fs.ReadFile(s.folder, name+".br"); err == nil && unpacksTo(packed, plain) {
		a.packed = append(a.packed, packedForm{"br", packed})
	}
	a.packed = append(a.packed, packedForm{"gzip", gzipped.Bytes(plain, gzip.DefaultCompression)})
	s.assets[name] = a
	return a, nil
}

func unpacksTo(packed, plain []byte) bool {
	unpacked, err := io.ReadAll(brotli.NewReader(bytes.NewReader(packed)))
	return err == nil && bytes.Equal(unpacked, plain)
}
