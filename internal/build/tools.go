package build

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func requireTools() error {
	for _, tool := range []string{"go", "node", "npm"} {
		if _, err := exec.LookPath(tool); err != nil {
			return fmt.Errorf("%s is not installed, or not on PATH; the build needs Go, Node and npm", tool)
		}
	}
	return nil
}

// run returns what a command prints. It works in folder, below the root.
func (b *builder) run(folder string, environment []string, name string, args ...string) string {
	if b.err != nil {
		return ""
	}
	var complaints strings.Builder
	command := exec.CommandContext(b.ctx, name, args...)
	command.Dir = filepath.Join(b.root, folder)
	command.Env = append(command.Environ(), environment...)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		b.fail(fmt.Errorf("%s %s: %w\n%s", filepath.Base(name), args[0], err, complaints.String()))
	}
	return string(output)
}

func (b *builder) installPackages() {
	lock, err := os.Stat(filepath.Join(b.root, "web", "package-lock.json"))
	if err != nil {
		b.fail(err)
		return
	}
	installed, err := os.Stat(filepath.Join(b.root, "web", "node_modules", ".package-lock.json"))
	if err != nil || installed.ModTime().Before(lock.ModTime()) {
		b.run("web", nil, "npm", "ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund")
	}
}

func (b *builder) compileWasm(program string) string {
	out := filepath.Join(b.scratch, "robots.wasm")
	// Inlining would add 120 KB to the download, and the matching loop does without it.
	b.run(".", []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"},
		"go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", "-o", out, program)
	if b.err != nil {
		return ""
	}
	return string(shrink([]byte(b.read(out))))
}

func (b *builder) goRoot() string { return strings.TrimSpace(b.run(".", nil, "go", "env", "GOROOT")) }

// goRuntime wraps the glue of the Go that compiled the matcher. It then sees a global
// object of our making, and leaves the real one alone.
func (b *builder) goRuntime() string {
	return "export default function (globalThis, setTimeout) {\n" +
		b.read(filepath.Join(b.goRoot(), "lib", "wasm", "wasm_exec.js")) +
		"\nconst fs = globalThis.fs;\nreturn new globalThis.Go();\n}\n"
}
