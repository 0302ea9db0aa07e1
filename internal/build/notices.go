package build

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// notices returns our licence and those of everything that has been bundled so far.
func (b *builder) notices() string {
	const bridge = "github.com/hack-pad/safejs"
	goRoot := b.goRoot()
	sections := []string{
		b.notice("robots.txt playground", b.root),
		// Some installers keep Go's licence beside its root.
		b.notice("Go", goRoot, filepath.Dir(goRoot), "/usr/share/licenses/go", "/usr/share/licenses/golang", "/usr/share/doc/golang-go"),
		b.notice(bridge, strings.TrimSpace(b.run(".", nil, "go", "list", "-m", "-f", "{{.Dir}}", bridge))),
	}
	for _, name := range slices.Sorted(maps.Keys(b.bundled)) {
		sections = append(sections, b.notice(name, filepath.Join(b.root, "web", "node_modules", name)))
	}
	return strings.Join(sections, "\n\n")
}

func (b *builder) notice(name string, folders ...string) string {
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // a missing folder is just not the one
		for _, entry := range entries {
			if file := strings.ToLower(entry.Name()); strings.HasPrefix(file, "licen") || file == "copyright" {
				return "==== " + name + " ====\n\n" + b.read(filepath.Join(folder, entry.Name()))
			}
		}
	}
	b.fail(fmt.Errorf("found no licence for %s in %s", name, folders[0]))
	return ""
}
