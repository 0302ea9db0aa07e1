package findings

import (
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/edits"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

// A Survey says how the first host's URLs in a list use some parameters. Those of two lists add up to that of both.
type Survey struct {
	// Uses are in the order of the names that were asked for.
	Uses []edits.ParameterUse
	// Visits are those of all of the host's URLs.
	Visits int
}

// SurveyParameters gathers what [edits.AdviseOn] goes by.
func SurveyParameters(judge *hosts.Judge, list hosts.List, facts Facts, names []string) (Survey, error) {
	survey := Survey{Uses: make([]edits.ParameterUse, len(names))}
	places := map[string]int{}
	for place, name := range names {
		survey.Uses[place].Name = name
		places[name] = place
	}
	err := facts.eachURL(list, func(i int, url string, c cells) {
		result, host := judge.Check(url)
		if host != 0 || result.Verdict != robots.Allowed && result.Verdict != robots.Blocked {
			return
		}
		visits := figureAt(facts.Visits, i)
		survey.Visits += visits
		path := hosts.PathOf(judge.Matcher(0), url)
		_, query, _ := strings.Cut(path, "?")
		for _, name := range edits.ParametersIn(query) {
			place, isAsked := places[name]
			if !isAsked {
				continue
			}
			use := &survey.Uses[place]
			if c.resourceAt(path) != "" {
				use.Resources++
			}
			if result.Verdict == robots.Blocked {
				continue
			}
			use.Allowed++
			use.Visits += visits
			if strings.Contains(query, "&") {
				use.Combined++
				use.CombinedVisits += visits
			}
		}
	})
	return survey, err
}
