package cli

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
)

// sampleWords is as many as the page shows.
const sampleWords = 8

// A letterSample has words of the URLs that --encoding has decoded, each with a letter that those before it lack.
// Nearly all bytes fit each encoding, so only the user can tell whether they are right.
type letterSample []string

func (s *letterSample) add(url string) {
	if len(*s) == sampleWords || !hosts.HasLetters(url) {
		return
	}
	partsWords := func(r rune) bool { return r < utf8.RuneSelf && !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(url, partsWords) {
		if len(*s) < sampleWords && strings.ContainsFunc(word, s.lacks) {
			*s = append(*s, strings.Clone(word))
		}
	}
}

func (s *letterSample) lacks(r rune) bool {
	return r >= utf8.RuneSelf && !slices.ContainsFunc(*s, func(word string) bool { return strings.ContainsRune(word, r) })
}

func (j *job) noteLetters(name string, sample letterSample) {
	var words []string
	for _, word := range sample {
		words = append(words, shorten(word))
	}
	if len(words) > 0 {
		j.remind(checkLetters, labelOf(name), strings.Join(words, ", "))
	}
}
