package outline

import (
	"strings"

	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

// An Example is a path, with what the whole file makes of it.
type Example struct {
	Path string
	robots.Result
}

// anySite keeps a path that starts with "//" from being read as a host.
const anySite = "https://example.com"

var (
	anyWord   = phrase.Text{"example", "beispiel"}
	longerEnd = phrase.Text{"-and-more", "-und-mehr"}
)

// tellingPaths returns one that the form should take and one that it should miss, chosen to show what surprises people.
func (f Form) tellingPaths(l robots.Language) (taken, missed string) {
	word := anyWord.In(l)
	page := "/" + word
	text := strings.Join(f.Parts, word)
	switch f.Shape {
	case Everything:
		return page, ""
	case Folder:
		return text + word, strings.TrimSuffix(text, "/")
	case Page:
		return text, text + "?page=2"
	case Prefix:
		if strings.ContainsAny(text, ".?") || strings.Trim(text, "-_=") != text {
			return text, page + text
		}
		return text + longerEnd.In(l), page + text
	case Ending:
		return page + text, page + text + "?page=2"
	case Query:
		return page + "?page=2", page
	case FirstParameter:
		return page + "?" + text + "=1", page + "?a=1&" + text + "=1"
	case LaterParameter:
		return page + "?a=1&" + text + "=1", page + "?" + text + "=1"
	case Parameter:
		return page + "?a=1&" + text + "=1", page + "?a=1"
	case Inner:
		return page + text, text
	case Contains:
		return page + text, ""
	case Sequence:
		return "/" + strings.TrimPrefix(strings.TrimSuffix(text, word), "/"), ""
	}
	return "", ""
}

// examplesOf returns only what the matcher confirms. The whole file's matcher then says who wins each.
func examplesOf(rule robots.Rule, form Form, whole *robots.Matcher, d robots.Dialect, l robots.Language) (taken, missed *Example) {
	alone := robots.Parse([]byte("User-agent: *\nDisallow:" + rule.Pattern)).Matcher(robots.Crawler{Dialect: d})
	suggested := alone.SuggestURLs()
	confirmed := func(telling string, wanted robots.Verdict) *Example {
		for _, path := range append([]string{telling}, suggested...) {
			path = strings.TrimPrefix(path, anySite)
			if path != "" && alone.Check(anySite+path).Verdict == wanted {
				return &Example{path, whole.Check(anySite + path)}
			}
		}
		return nil
	}
	tellingTaken, tellingMissed := form.tellingPaths(l)
	taken = confirmed(tellingTaken, robots.Blocked)
	if taken == nil {
		return nil, nil
	}
	return taken, confirmed(tellingMissed, robots.Allowed)
}
