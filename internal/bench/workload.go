package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

const (
	checkedURLs = 20_000
	// pageURLs is what the page is measured with. The first checkedURLs of them are the matchers' work.
	pageURLs  = 100_000
	fileLimit = 512_000
)

var crawler = robots.Crawler{Tokens: []string{"benchbot"}, Dialect: robots.Google}

// A workload is written as JSON for node.ts and page.ts.
type workload struct {
	Name    string   `json:"name"`
	Source  []byte   `json:"source"`
	Paths   []string `json:"paths"`
	Allowed []bool   `json:"allowed"` // for the first checkedURLs, from the reference matcher
}

// workloads come in a fixed order: typical, many wildcards, many rules, 500 KiB.
func workloads() []workload {
	random := rand.New(rand.NewPCG(1, 2))
	var all []workload
	for _, shape := range []struct {
		file             string
		rules, wildcards int // the latter in percent
	}{
		{"www.houseoffraser.co.uk.txt", 94, 30},
		{"www.etsy.com.txt", 600, 85},
		{"www.runescape.com.txt", 5000, 0},
		{"docs.oracle.com.txt", 20_000, 0},
	} {
		w := workload{Name: shape.file}
		var err error
		if w.Source, err = os.ReadFile(filepath.Join("..", "..", "..", "shared", "data", "real", shape.file)); err != nil {
			w.Name, w.Source = "generated like "+shape.file, generateFile(random, shape.rules, shape.wildcards)
		}
		if len(w.Source) > fileLimit {
			w.Source = w.Source[:bytes.LastIndexByte(w.Source[:fileLimit], '\n')+1]
		}
		rules := robots.Parse(w.Source).Matcher(crawler).Rules()
		w.Paths = generatePaths(random, rules)
		w.Allowed = referenceVerdicts(rules, w.Paths[:checkedURLs])
		all = append(all, w)
	}
	return all
}

func word(random *rand.Rand) string {
	letters := make([]byte, 3+random.IntN(7))
	for i := range letters {
		letters[i] = byte('a' + random.IntN(26))
	}
	return string(letters)
}

func generateFile(random *rand.Rand, rules, wildcards int) []byte {
	file := []byte("User-agent: *\n")
	folder := word(random)
	for range rules {
		if random.IntN(20) == 0 {
			folder = word(random)
		}
		field, pattern := "Disallow", "/"+folder+"/"+word(random)+"/"
		if random.IntN(10) == 0 {
			field = "Allow"
		}
		if random.IntN(100) < wildcards {
			pattern = []string{"/*" + pattern, "/" + folder + "/*?" + word(random) + "=", "/*." + word(random) + "$"}[random.IntN(3)]
		}
		file = fmt.Appendf(file, "%s: %s\n", field, pattern)
	}
	return file
}

// generatePaths makes distinct paths, seven in ten of them from a rule.
func generatePaths(random *rand.Rand, rules []robots.Rule) []string {
	var paths []string
	seen := map[string]bool{}
	for len(paths) < pageURLs {
		path := "/" + word(random) + "/" + word(random) + ".html"
		if len(paths)%10 < 7 {
			pattern, anchored := strings.CutSuffix(escape(rules[random.IntN(len(rules))].Pattern), "$")
			path = "/" + strings.TrimPrefix(strings.ReplaceAll(pattern, "*", word(random)), "/")
			if !anchored {
				path += word(random)
			}
		}
		// The reference matcher does not normalise, so it gets only paths that need none.
		if !seen[path] && !strings.ContainsAny(path, " \t") && !strings.Contains(path, "/.") && !strings.HasPrefix(path, "//") {
			seen[path] = true
			paths = append(paths, escape(path))
		}
	}
	return strings.Split(strings.Join(paths, "\n"), "\n") // in one piece of memory, as a list from a file is
}
