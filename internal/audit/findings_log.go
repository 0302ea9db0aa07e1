package audit

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

// A LoggedCrawler is what logs say of one crawler on one host, without the requests from addresses that its operator does not list.
type LoggedCrawler struct {
	Name string
	// Origin is "" in a log without hosts.
	Origin string
	// Answers are all that it got, and RobotsAnswers those for robots.txt.
	Answers, RobotsAnswers []Answers
	// Forbidden counts its requests that the unedited file blocks, and Example is one of their URLs.
	Forbidden int
	Example   string
}

// Answers count those with one status.
type Answers struct {
	Status, Count int
	// At is the time of the latest, in milliseconds since 1970, where that is known.
	At float64
}

const (
	fewestRequests = 5
	// mostIgnoring keeps a log full of little bots from filling the list.
	mostIgnoring = 10
)

var refusals = []int{401, 403, 406, 429, 444, 451, 503}

func isMainEngine(name string) bool { return name == "Googlebot" || name == "bingbot" }

func topicOf(c robots.Crawler) string {
	if slices.Contains(aiPurposes, c.Purpose) {
		return aiTopic
	}
	return searchTopic
}

// loggedOn joins what is said of each crawler under the origins of one host. The order stays.
func (h *Hosts) loggedOn(place int, all []LoggedCrawler) (crawlers []LoggedCrawler) {
	places := map[string]int{}
	for _, c := range all {
		if result, host := h.JudgeFor("Googlebot").Check(c.Origin + "/"); host != place || result.Verdict == robots.OutOfScope {
			continue
		}
		at, known := places[c.Name]
		if !known {
			places[c.Name], crawlers = len(crawlers), append(crawlers, c)
			continue
		}
		own := &crawlers[at]
		own.Answers, own.RobotsAnswers = slices.Concat(own.Answers, c.Answers), slices.Concat(own.RobotsAnswers, c.RobotsAnswers)
		own.Forbidden, own.Example = own.Forbidden+c.Forbidden, cmp.Or(own.Example, c.Example)
	}
	return crawlers
}

// addLog takes the busiest crawler first.
func (fs *findings) addLog(crawlers []LoggedCrawler) {
	fs.addRobotsFailures(crawlers)
	unknown := 0
	for _, logged := range crawlers {
		c := robots.Lookup(logged.Name)
		if c.Purpose != "" {
			fs.addRefusals(logged, c)
		} else if logged.Forbidden > 0 {
			unknown++
		}
		if logged.Forbidden == 0 || logged.Name == "*" || c.Purpose == "" && unknown > mostIgnoring {
			continue
		}
		f := fs.add(fileIgnored, 0, logged.Forbidden, fs.say(saysIgnored, shorten(c.Name), requestNoun.Of(logged.Forbidden)))
		if f.Topic, f.Key, f.Example = topicOf(c), c.Name, logged.Example; c.Obeys == robots.Yes {
			f.Severity, f.Advice = robots.Info, fs.say(adviceIgnoredByObedient)
		}
	}
}

func (fs *findings) addRobotsFailures(crawlers []LoggedCrawler) {
	fails := func(a Answers) bool { return IsOutage(a.Status) }
	var names, statuses []string
	var latest Answers
	count, engineIsOut := 0, false
	for _, logged := range crawlers {
		var own Answers
		for _, a := range logged.RobotsAnswers {
			if robots.Lookup(logged.Name).Purpose == "" {
				break // a firewall rightly turns unknown bots away
			}
			if a.At >= own.At {
				own = a
			}
			if fails(a) {
				count, names, statuses = count+a.Count, withItem(names, logged.Name), withItem(statuses, strconv.Itoa(a.Status))
			}
		}
		if own.Status > 0 && (own.At > latest.At || own.At == latest.At && fails(own)) {
			latest = own
		}
		engineIsOut = engineIsOut || isMainEngine(logged.Name) && fails(own)
	}
	if count == 0 {
		return
	}
	f := fs.add(robotsTxtFailed, 0, count, fs.say(saysRobotsFailed, phrase.List(fs.language, statuses), timeNoun.Of(count), someNames(names, fs.language)))
	if f.Advice = fs.say(hasRecovered, adviceRobotsFailed); engineIsOut || fails(latest) {
		f.Severity, f.Advice = robots.Error, fs.say(wasLatest, adviceRobotsFailed)
	}
}

func withItem(items []string, item string) []string {
	if slices.Contains(items, item) {
		return items
	}
	return append(items, item)
}

func (fs *findings) addRefusals(logged LoggedCrawler, c robots.Crawler) {
	var commonest Answers
	all, refused := 0, 0
	for _, a := range logged.Answers {
		if all += a.Count; !slices.Contains(refusals, a.Status) {
			continue
		}
		if refused += a.Count; a.Count > commonest.Count {
			commonest = a
		}
	}
	// To refuse what the file forbids is no fault.
	if all < fewestRequests || 2*(refused-logged.Forbidden) <= all-logged.Forbidden || refused <= logged.Forbidden ||
		fs.site.MatcherFor(c.Name).Check(anyPage).Verdict == robots.Blocked {
		return
	}
	f := fs.add(serverRefuses, 0, refused, fs.say(saysRefuses, c.Name, phrase.Number(fs.language, refused), requestNoun.Of(all), commonest.Status))
	switch f.Topic, f.Key = topicOf(c), c.Name; {
	case isMainEngine(c.Name):
		f.Severity = robots.Error
	case c.Purpose == "tool":
		f.Severity = robots.Info
	}
}
