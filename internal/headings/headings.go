// Package headings says what the heading of a table's column means. The page reads the same table, headings.json.
package headings

import (
	_ "embed"
	"encoding/json"
	"regexp"
	"strings"
	"sync"
)

// A Meaning is a role that a column can have, or one of the kinds that have no role:
// "count" adds up, "rate" is a figure that does not, "label" only looks like a number, and "other" is none of these.
type Meaning string

// The meanings that the commands use.
const (
	Unknown        Meaning = ""
	URL            Meaning = "url"
	End            Meaning = "end" // either end of a link or a redirect, as "From" or "To"
	Clicks         Meaning = "clicks"
	Sessions       Meaning = "sessions"
	Views          Meaning = "views"
	Traffic        Meaning = "traffic"
	Count          Meaning = "count"
	MetaRobots     Meaning = "metaRobots"
	ContentType    Meaning = "contentType"
	Status         Meaning = "status"
	Redirect       Meaning = "redirect"
	Canonical      Meaning = "canonical"
	RedirectedFrom Meaning = "redirectedFrom"
)

// An entry's "since" is for the page: projects of an earlier stored version were read without it.
//
//go:embed headings.json
var table []byte

type entry struct {
	Means    Meaning
	Patterns []string
	test     *regexp.Regexp
}

var known = sync.OnceValue(func() (entries []entry) {
	if err := json.Unmarshal(table, &entries); err != nil {
		panic(err)
	}
	for i := range entries {
		entries[i].test = regexp.MustCompile(strings.Join(entries[i].Patterns, "|"))
	}
	return entries
})

var (
	caseChange = regexp.MustCompile(`([a-z])([A-Z])`)
	signs      = regexp.MustCompile(`[^\p{L}\p{M}\d%]+`)
)

// Of goes by the first entry that fits the heading's words, so that "Clicks per session" is no count.
func Of(heading string) Meaning {
	parted := strings.ToLower(caseChange.ReplaceAllString(heading, "$1 $2"))
	words := strings.TrimSpace(signs.ReplaceAllString(parted, " "))
	for _, entry := range known() {
		if entry.test.MatchString(words) {
			return entry.Means
		}
	}
	return Unknown
}
