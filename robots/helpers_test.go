package robots

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// lines lets a test write a file on one line, with " | " for each line end.
func lines(text string) string { return strings.ReplaceAll(text, " | ", "\n") }

func parse(text string) *File { return parseText(lines(text)) }

func bot(d Dialect) Crawler { return Crawler{Tokens: []string{"bot"}, Dialect: d} }

var allDialects = []Dialect{Google, RFC9309, Original1994}

// sharedData returns the path of a file of the outside test data.
func sharedData(t testing.TB, name string) string {
	t.Helper()
	folder := filepath.Join("..", "..", "shared", "data")
	if _, err := os.Stat(folder); err != nil {
		if os.Getenv("REQUIRE_SHARED_DATA") != "" {
			t.Fatalf("the shared test data is required: %v", err)
		}
		t.Skip("no shared test data in ../shared/data")
	}
	return filepath.Join(folder, name)
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func randomText(random *rand.Rand, most int, pieces ...string) string {
	var text strings.Builder
	for range random.IntN(most + 1) {
		text.WriteString(pick(random, pieces...))
	}
	return text.String()
}
