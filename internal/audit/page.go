package audit

import (
	"cmp"

	"github.com/robotsplayground/robots-playground/robots"
)

// Someone who gives a page's address asks about that page first.

var (
	pageIsBlocked  = text{"Google may not crawl %s. Line %d blocks it: “%s”.", "Google darf %s nicht crawlen. Zeile %d sperrt die Seite: „%s“."}
	pageIsCutOff   = text{"Google may not crawl %s.", "Google darf %s nicht crawlen."}
	pageIsAllowed  = text{"Google may crawl %s. Line %d allows it: “%s”.", "Google darf %s crawlen. Zeile %d erlaubt die Seite: „%s“."}
	pageHasNoRule  = text{"Google may crawl %s. No rule blocks it.", "Google darf %s crawlen. Keine Regel sperrt die Seite."}
	saysPage       = text{"Line %d blocks %s, which you asked about.", "Zeile %d sperrt die Seite %s, nach der Sie gefragt haben."}
	advicePage     = text{"If it should be in Google, allow it.", "Wenn sie bei Google erscheinen soll, erlauben Sie sie."}
	shouldBeListed = text{"Should it be in Google?", "Soll sie bei Google erscheinen?"}
)

// withPage puts the answer for a page before a headline. It leaves one as it is for "", and for a URL that no file rules.
func (h *Hosts) withPage(headline Headline, page string, l robots.Language) Headline {
	judge := h.JudgeFor("Googlebot")
	result, host := judge.Check(page)
	path, rule := shownPath(page), shorten(ruleAt(h.Sites[host].File, result.Line))
	var answer string
	switch isBlocked := result.Verdict == robots.Blocked; {
	case !isBlocked && result.Verdict != robots.Allowed:
		return headline
	case isBlocked && result.Line > 0:
		answer = pageIsBlocked.In(l, path, result.Line, rule)
	case isBlocked:
		answer = pageIsCutOff.In(l, path)
	case result.Line > 0:
		answer = pageIsAllowed.In(l, path, result.Line, rule)
	default:
		answer = pageHasNoRule.In(l, path)
	}
	if headline.Cause != "" {
		answer += " " + headline.Lead
	}
	headline.Lead, headline.IsPageBlocked = answer, result.Verdict == robots.Blocked
	return headline
}

// addPage leaves out a page whose rule has a graver finding already.
func (fs *findings) addPage(h *Hosts, page string) {
	result, host := h.JudgeFor("Googlebot").Check(page)
	if h.Sites[host] == fs.site && result.Verdict == robots.Blocked && result.Line > 0 && result.Line != fs.site.engines()[0].line {
		f := fs.add(askedPageBlocked, result.Line, 1, fs.say(saysPage, result.Line, shownPath(page)))
		f.Example, f.Key = page, f.Key+" "+page
	}
}

// shownPath keeps the letters as the user has typed them.
func shownPath(page string) string { return shorten(cmp.Or(page[len(startOf(page)):], "/")) }
