// Package phrase holds what is said to people, in English and German.
package phrase

import (
	"fmt"

	"github.com/robotsplayground/robots-playground/robots"
)

// A Text is one message in every language, as a format for fmt.Sprintf.
type Text [2]string

// In fills the text in. Arguments that are phrases themselves come in the same language.
func (t Text) In(l robots.Language, args ...any) string {
	said := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Text:
			said[i] = arg.In(l)
		case Amount:
			said[i] = arg.In(l)
		case *Error:
			said[i] = arg.In(l)
		case error:
			said[i] = arg.Error()
		default:
			said[i] = arg
		}
	}
	return fmt.Sprintf(t[l], said...)
}

// A Pair is a text that has been filled in, for a reader who chooses the language later.
type Pair struct{ En, De string }

// Pair fills the text in, in both languages.
func (t Text) Pair(args ...any) Pair {
	return Pair{t.In(robots.English, args...), t.In(robots.German, args...)}
}

// In returns one of the two.
func (p Pair) In(l robots.Language) string { return Text{p.En, p.De}[l] }

// Fault returns the text as an error whose language is chosen later.
func (t Text) Fault(args ...any) *Error { return &Error{t, args} }

// An Error is a fault in what the user gave us.
type Error struct {
	text Text
	args []any
}

// In returns the message.
func (e *Error) In(l robots.Language) string { return e.text.In(l, e.args...) }

func (e *Error) Error() string { return e.In(robots.English) }

// Unwrap returns the first fault among its arguments, or nil.
func (e *Error) Unwrap() error {
	for _, arg := range e.args {
		if err, ok := arg.(*Error); ok {
			return err
		}
	}
	return nil
}
