package edits

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// bearableShare of a host's visits is what the suggested choice for one parameter stays under.
const bearableShare = 0.001

// A ParameterUse is what a list shows of one parameter. The uses in two lists add up to that in both.
type ParameterUse struct {
	Name string
	// Allowed counts the allowed URLs that have it, and Combined those of them that have others too.
	Allowed, Combined int
	// Visits and CombinedVisits are theirs.
	Visits, CombinedVisits int
	// Resources counts the scripts, styles and images that have it, whether they are allowed or not.
	Resources int
}

// ParameterAdvice is about one parameter.
type ParameterAdvice struct {
	Name string
	// Today is what the file does. Suggested is never milder.
	Today, Suggested Strictness
	// Reason is "cheap", "visits", "paging", "resources", "needless" where no allowed URL has it, or "blocked" where the file blocks it.
	// It is "" where there are no visits to go by.
	Reason string
	// Visits are those that the reason speaks of: what the suggestion costs, or for "visits" what a stricter one would.
	Visits int
}

// AdviseOn suggests for each parameter the strictest choice that costs next to none of a host's visits.
func AdviseOn(m *robots.Matcher, uses []ParameterUse, allVisits int) (all []ParameterAdvice) {
	for _, use := range uses {
		advice := use.advice(allVisits)
		advice.Name = use.Name
		advice.Today = strictnessOf(m, use.Name)
		advice.Suggested = max(advice.Suggested, advice.Today)
		if advice.Today == Block && advice.Reason != "resources" {
			advice.Reason = "blocked"
		}
		all = append(all, advice)
	}
	return all
}

func (use ParameterUse) advice(allVisits int) ParameterAdvice {
	isBearable := func(visits int) bool { return float64(visits) < bearableShare*float64(allVisits) }
	// A rule that would block no URL of the list only makes the file longer.
	milder := Keep
	if use.Combined > 0 {
		milder = KeepAlone
	}
	switch {
	case use.Resources > 0:
		return ParameterAdvice{Reason: "resources"}
	case allVisits == 0:
		return ParameterAdvice{}
	case use.Allowed == 0:
		return ParameterAdvice{Reason: "needless"}
	case !isBearable(use.CombinedVisits):
		return ParameterAdvice{Reason: "visits", Visits: use.CombinedVisits}
	case isPaging(use.Name):
		return ParameterAdvice{Suggested: milder, Reason: "paging"}
	case !isBearable(use.Visits):
		return ParameterAdvice{Suggested: milder, Reason: "visits", Visits: use.Visits}
	}
	return ParameterAdvice{Suggested: Block, Reason: "cheap", Visits: use.Visits}
}

var (
	pagingNames = []string{"p", "pg", "pn", "pno", "pnr", "pag", "start", "from", "skip", "cursor", "ab", "von"}
	// These may be part of a name, as in sPage, pgNr, limitstart or tx_news_pi1[currentPage].
	pagingWords = []string{"page", "pagin", "pgn", "seite", "blatt", "blaetter", "bl%c3%a4tter", "offset", "pointer", "limitstart", "startindex"}
)

// isPaging errs towards yes. Later pages get no clicks, but crawlers find the items on them by no other way.
func isPaging(name string) bool {
	name = strings.ToLower(name)
	isWithin := func(word string) bool { return strings.Contains(name, word) }
	return slices.Contains(pagingNames, strings.Trim(name, "=_0123456789")) || slices.ContainsFunc(pagingWords, isWithin)
}
