package outline

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/robotsplayground/robots-playground/robots"
)

func realFiles(t *testing.T) []*robots.File {
	t.Helper()
	names, _ := filepath.Glob("../../../../shared/data/real/*.txt")
	if len(names) == 0 && os.Getenv("REQUIRE_SHARED_DATA") == "" {
		t.Skip("no shared test data in ../shared/data")
	}
	var files []*robots.File
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, robots.Parse(data))
	}
	return files
}

// says reads a form as its sentence does, with no help from the matcher.
func says(f Form, path string) bool {
	x := strings.Join(f.Parts, "")
	_, query, hasQuery := strings.Cut(path, "?")
	switch f.Shape {
	case Everything:
		return true
	case Folder:
		return strings.HasSuffix(x, "/") && strings.HasPrefix(path, x)
	case Prefix:
		return strings.HasPrefix(path, x)
	case Page:
		return path == x
	case Ending:
		return strings.HasSuffix(path, x)
	case Query:
		return hasQuery
	case FirstParameter:
		return strings.Contains(path, "?"+x+"=")
	case LaterParameter:
		return strings.Contains(path, "&"+x+"=")
	case Parameter:
		return strings.Contains(query, x+"=")
	case Inner:
		return strings.Contains(path[1:], x)
	case Contains:
		return strings.Contains(path, x)
	case Sequence:
		rest, found := strings.CutPrefix(path, f.Parts[0])
		for _, part := range f.Parts[1 : len(f.Parts)-1] {
			if found {
				_, rest, found = strings.Cut(rest, part)
			}
		}
		return found && strings.HasSuffix(rest, f.Parts[len(f.Parts)-1])
	}
	return false
}

// pathsAround joins the pattern's own pieces with some others, so that many paths just match or just miss.
func pathsAround(pattern string, random *rand.Rand) (paths []string) {
	fillers := []string{"", "", "", "", "a", "/", "/a/", "?", "?a=1&", "&", "."}
	for range 12 {
		path := fillers[random.IntN(len(fillers))]
		for piece := range strings.SplitSeq(strings.TrimSuffix(pattern, "$"), "*") {
			if random.IntN(8) > 0 {
				path += piece
			}
			path += fillers[random.IntN(len(fillers))]
		}
		paths = append(paths, "/"+strings.TrimPrefix(path, "/"))
	}
	return paths
}

// checkWords returns the pattern's shape, and how many of the paths tried it matches.
func checkWords(t *testing.T, pattern string, d robots.Dialect, random *rand.Rand) (shape Shape, matched int) {
	t.Helper()
	form := formOf(pattern, d)
	matcher := robots.Parse([]byte("User-agent: *\nDisallow: " + pattern)).Matcher(robots.Crawler{Dialect: d})
	blocks := func(path string) bool { return matcher.Check(anySite+path).Verdict == robots.Blocked }
	paths := pathsAround(pattern, random)
	taken, missed := examplesOf(robots.Rule{Pattern: pattern}, form, matcher, d, robots.German)
	if taken != nil && !blocks(taken.Path) || missed != nil && blocks(missed.Path) {
		t.Errorf("%q: examples %v and %v", pattern, taken, missed)
	}
	// The words show a pattern as it is written, and the matcher compares escaped forms.
	isPlain := !strings.ContainsFunc(strings.TrimSuffix(pattern, "$"), func(r rune) bool { return r <= ' ' || r > '~' || r == '%' || r == '$' })
	for _, path := range paths {
		if taken == nil && blocks(path) {
			t.Errorf("%q is said to match nothing, and matches %q", pattern, path)
		}
		isAsSent := matcher.Normalize(anySite+path) == anySite+path && matcher.Check(anySite+path).Verdict != robots.Invalid
		if !isPlain || !isAsSent {
			continue
		}
		if says(form, path) != blocks(path) {
			t.Errorf("%q as %v: the words and the matcher differ on %q", pattern, form, path)
		}
		if blocks(path) {
			matched++
		}
	}
	return form.Shape, matched
}

func TestWordsAreTrueOfRealPatterns(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	matches := map[Shape]int{}
	seen := map[string]bool{}
	for _, file := range realFiles(t) {
		plain := 0
		for _, group := range file.Groups(robots.Google) {
			for _, rule := range group.Rules {
				if !strings.ContainsAny(rule.Pattern, "*$?") {
					plain++
					if plain > 10 {
						continue
					}
				}
				if !seen[rule.Pattern] {
					seen[rule.Pattern] = true
					shape, matched := checkWords(t, rule.Pattern, robots.Google, random)
					matches[shape] += matched
				}
			}
		}
	}
	for shape := range Nothing {
		if matches[shape] == 0 {
			t.Errorf("no path was matched by the shape %v", shape)
		}
	}
}

func TestWordsAreTrueOfRandomPatterns(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	pieces := []string{"/", "/", "*", "*", "a", "b=", "?", "&", ".c"}
	for range 3000 {
		pattern := []string{"/", "/", "*", ""}[random.IntN(4)]
		for range random.IntN(6) {
			pattern += pieces[random.IntN(len(pieces))]
		}
		pattern += []string{"", "", "$"}[random.IntN(3)]
		checkWords(t, pattern, robots.Dialect(random.IntN(3)), random)
	}
}

func TestForms(t *testing.T) {
	for pattern, want := range map[string]Form{
		"/*":          {Everything, nil},
		"/a/*":        {Folder, []string{"/a/"}},
		"/$":          {Page, []string{"/"}},
		"/review":     {Prefix, []string{"/review"}},
		"/*.pdf$":     {Ending, []string{".pdf"}},
		"/*?":         {Query, nil},
		"/*?SID=":     {FirstParameter, []string{"SID"}},
		"*&sort=*":    {LaterParameter, []string{"sort"}},
		"/*?*sort=":   {Parameter, []string{"sort"}},
		"/*/cart":     {Inner, []string{"/cart"}},
		"*/print/":    {Contains, []string{"/print/"}},
		"/a/**b*.js$": {Sequence, []string{"/a/", "b", ".js"}},
		"admin":       {Nothing, nil},
	} {
		if got := formOf(pattern, robots.Google); got.Shape != want.Shape || !slices.Equal(got.Parts, want.Parts) {
			t.Errorf("%q: got %v, want %v", pattern, got, want)
		}
	}
}
