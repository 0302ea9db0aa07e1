package robots

import "fmt"

// A Language is one that messages come in.
type Language uint8

// The languages.
const (
	English Language = iota
	German
)

// String returns "en" or "de".
func (l Language) String() string { return nameOf(l, "en", "de") }

// A text is one message in every language, as a format for fmt.Sprintf.
type text struct{ en, de string }

func (t text) in(l Language, args ...any) string {
	format := t.en
	if l == German {
		format = t.de
	}
	return fmt.Sprintf(format, args...)
}
