package bridge

import (
	"strconv"

	"github.com/robotsplayground/robots-playground/robots"
)

// arguments are consumed from the front. A wrong one panics with a message that names it.
type arguments []any

func next[T any](args *arguments, name string) T {
	if len(*args) == 0 {
		panic(name + " is missing")
	}
	value, ok := (*args)[0].(T)
	if !ok {
		panic(name + " has the wrong type")
	}
	*args = (*args)[1:]
	return value
}

// each reads a list, which may hold several values for each item.
func each[T any](args *arguments, name string, read func(*arguments) T) []T {
	var items []T
	for list := arguments(next[[]any](args, name)); len(list) > 0; {
		items = append(items, read(&list))
	}
	return items
}

func (a *arguments) integer(name string) int { return int(next[float64](a, name)) }

func (a *arguments) file() *robots.File { return robots.Parse(next[[]byte](a, "source")) }

func (a *arguments) strings(name string) []string {
	return each(a, name, func(list *arguments) string { return next[string](list, name) })
}

func (a *arguments) language() robots.Language {
	if next[string](a, "language") == "de" {
		return robots.German
	}
	return robots.English
}

func (a *arguments) dialect() robots.Dialect { return dialectNamed(next[string](a, "dialect")) }

func dialectNamed(name string) robots.Dialect {
	for _, d := range []robots.Dialect{robots.Google, robots.RFC9309, robots.Original1994} {
		if name == d.String() {
			return d
		}
	}
	panic("dialect " + strconv.Quote(name) + " is unknown")
}

// crawler reads a name or a list of tokens, and then a dialect, which may be empty.
func (a *arguments) crawler() robots.Crawler {
	var c robots.Crawler
	if _, isList := (*a)[0].([]any); isList {
		c.Tokens = a.strings("tokens")
	} else {
		c = robots.Lookup(next[string](a, "crawler"))
	}
	if name := next[string](a, "dialect"); name != "" {
		c.Dialect = dialectNamed(name)
	}
	return c
}

func (a *arguments) crawlers() []robots.Crawler {
	return each(a, "crawlers", func(list *arguments) robots.Crawler { return robots.Lookup(next[string](list, "crawler")) })
}

func (a *arguments) edits() []robots.Edit {
	return each(a, "edits", func(list *arguments) robots.Edit {
		return robots.Edit{Line: list.integer("line"), Delete: list.integer("delete"), Insert: list.strings("insert")}
	})
}

func (a *arguments) metaTags() []robots.MetaTag {
	return each(a, "meta", func(list *arguments) robots.MetaTag {
		return robots.MetaTag{Name: next[string](list, "name"), Content: next[string](list, "content")}
	})
}

func (a *arguments) batch() batch {
	return batch{string(next[[]byte](a, "urls")), next[[]byte](a, "lengths")}
}
