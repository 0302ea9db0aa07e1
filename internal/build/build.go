// Package build turns the sources into the flat folder that is both the site and the npm package.
package build

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strconv"

	"github.com/tdewolff/minify/v2/json"
	"github.com/tdewolff/minify/v2/svg"
)

// A builder keeps its first error and then does nothing, so that the steps read as a recipe.
type builder struct {
	ctx     context.Context
	root    string // of the sources
	scratch string // holds generated/, which the TypeScript imports from
	bundled map[string]bool
	err     error
}

// Run builds the sources in root and replaces the folder out with the result.
func Run(ctx context.Context, root, out string) error {
	if err := requireTools(); err != nil {
		return err
	}
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "robots-playground-")
	if err != nil {
		return err
	}
	defer removeAll(scratch)
	b := &builder{ctx: ctx, root: root, scratch: scratch, bundled: map[string]bool{}}
	files := b.files()
	if b.err != nil {
		return b.err
	}
	return replaceFolder(out, files)
}

func (b *builder) files() map[string]string {
	b.installPackages()
	wasm, buildID := marked(b.compileWasm("./wasm"))
	b.generate("build-id.txt", buildID)
	packedWasm := pack(wasm)
	b.generate("go-runtime.js", b.goRuntime())
	b.generate("matcher-worker.txt", b.script("engine/worker.ts", "iife"))
	b.generate("editor-styles.txt", b.styles("editor.css"))
	b.generate("embed-styles.txt", b.styles("embed-live.css"))
	b.generate("report-styles.txt", b.styles("report.css"))
	b.generate("packed-wasm.txt", packedWasm)
	b.generate("still-styles.txt", b.styles("still.css"))
	b.generate("wasm-size.txt", strconv.Itoa(len(wasm)))
	b.generate("opening.txt", b.evaluate("build/opening.ts"))
	embedCore := b.script("embed/core.ts", "iife")
	b.generate("core-version.txt", versionOf(embedCore))
	filesWorker := b.script("files/worker.ts", "iife")
	b.generate("files-worker.txt", filesWorker)

	files := map[string]string{
		"robots.wasm":     wasm,
		"robots.js":       b.script("matcher/module.ts", "esm"),
		"robots.d.ts":     b.read("web/src/matcher/robots.d.ts"),
		"package.json":    b.static("npm-package.json", json.Minify),
		"page.css":        b.styles("page.css"),
		"files-worker.js": filesWorker,
		"embed.js":        b.script("embed/element.ts", "iife"),
		"embed-core.js":   embedCore,
		"guide.js":        b.script("guide/switch-language.ts", "iife"),
		"guide.css":       b.styles("guide.css"),
		"icon.svg":        b.static("icon.svg", svg.Minify),
	}
	scripts, version := b.pageScripts(wasm + files["page.css"] + filesWorker)
	maps.Copy(files, scripts)
	offlineApp := b.script("page/entries/offline.ts", "iife")
	files["licenses.txt"] = b.notices()
	files["index.html"] = b.page("index.html", "{{version}}", version)
	b.addGuides(files)
	files["offline.html"] = b.offlinePage(offlineApp, packedWasm, files)
	return files
}

// versionOf goes into addresses, so that a cache never pairs the parts of two builds.
func versionOf(content string) string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(content))) }

func (b *builder) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// read takes an absolute path, or one below the root.
func (b *builder) read(path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.root, path)
	}
	data, err := os.ReadFile(path)
	b.fail(err)
	return string(data)
}

func (b *builder) generate(name, content string) {
	b.fail(writeFiles(filepath.Join(b.scratch, "generated"), map[string]string{name: content}))
}

func writeFiles(folder string, files map[string]string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func replaceFolder(folder string, files map[string]string) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	return writeFiles(folder, files)
}

// removeAll clears up what nobody needs any more, so a failure is of no consequence.
func removeAll(path string) { _ = os.RemoveAll(path) }
