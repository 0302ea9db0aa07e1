package build

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Cached returns a folder in the user's cache that holds the build of sources.
// Where there is none yet, it calls announce and builds it.
func Cached(ctx context.Context, sources fs.FS, announce func()) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache = filepath.Join(cache, "robots-playground")
	name, err := fingerprint(sources)
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, name)
	if !isBuilt(folder) {
		announce()
		pruneOldBuilds(cache)
		err = buildInto(ctx, sources, folder)
	}
	return folder, err
}

func isBuilt(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "index.html"))
	return err == nil
}

func fingerprint(sources fs.FS) (string, error) {
	hash := sha256.New()
	err := fs.WalkDir(sources, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(sources, path)
		hash.Write(fmt.Appendf(nil, "%s %x\n", path, sha256.Sum256(data)))
		return err
	})
	return fmt.Sprintf("%.12x", hash.Sum(nil)), err
}

// buildInto makes folder appear whole or not at all.
func buildInto(ctx context.Context, sources fs.FS, folder string) error {
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(folder), "building-")
	if err != nil {
		return err
	}
	defer removeAll(work)
	if err := os.CopyFS(work, sources); err != nil {
		return err
	}
	out := filepath.Join(work, "dist")
	if err := Run(ctx, work, out); err != nil {
		return err
	}
	if isBuilt(folder) { // another process was quicker
		return nil
	}
	removeAll(folder)
	return os.Rename(out, folder)
}

func pruneOldBuilds(cache string) {
	const month = 30 * 24 * time.Hour
	entries, _ := os.ReadDir(cache) // the first build finds no cache
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > month {
			removeAll(filepath.Join(cache, entry.Name()))
		}
	}
}
