package audit

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

func (fs *findings) addBarred() {
	engines := fs.site.engines()
	for i, e := range engines {
		isShared := engines[0].extent == engines[1].extent && engines[0].line == engines[1].line
		if e.extent == open || e.line == 0 || isShared && i > 0 {
			continue
		}
		who := e.name
		if isShared {
			who = phrase.List(fs.language, []string{"Google", "Bing"})
		}
		kind := [...]Kind{noHome: homeBlocked, exceptions: siteMostlyClosed, closed: siteClosed}[e.extent]
		fs.add(kind, e.line, 1, fs.say(kinds[kind].says, e.line, who))
	}
}

// addStatus is all that can be said of a file that crawlers do not get.
func (fs *findings) addStatus() {
	for _, problem := range fs.site.Findings(fs.language) {
		f := fs.addProblem(problem, 0)
		switch status := fs.site.Status(); {
		case status == 404 || status == 410: // many sites have no file, and need none
			f.Severity = robots.Info
		case f.Severity == robots.Error:
			f.kind = siteClosed
		}
	}
}

// addProblems joins what lint says to what the list has shown of the same line. It reports whether lint got through.
func (fs *findings) addProblems(home string) (isComplete bool) {
	isComplete = true
	hasNeedless := false
	for place, problem := range fs.site.Problems(fs.language, home) {
		switch known := fs.find(problem.Code, problem.Line); {
		case problem.Code == "lint-incomplete":
			isComplete, hasNeedless = false, true
		case problem.Severity == robots.Info && (problem.Code == "dead-rule" || problem.Code == "redundant-rule"):
			hasNeedless = true
		case known != nil && known.kind != lintError && known.kind != lintOther:
			known.Fix, known.FixPlace = problem.Fix, place
		default:
			fs.addProblem(problem, place)
		}
	}
	if hasNeedless {
		if count := len(fs.site.Tidying().Removed); count > 0 {
			fs.add(needlessRules, 0, count, fs.say(saysNeedless, needlessNoun.Of(count)))
		}
	}
	return isComplete
}

func (fs *findings) addProblem(problem robots.Finding, place int) *Finding {
	first, rest := firstSentence(problem.Message)
	line, kind, topic := problem.Line, lintOther, searchTopic
	if problem.Span.End > 0 {
		first = fs.say(inLine, line, first)
	} else {
		line = 0 // it is about the whole file
	}
	switch code := problem.Code; {
	case code == "assets-blocked":
		kind, topic = scriptsBlocked, resourcesTopic
	case code == "retired-agent", code == "bad-signal":
		topic = aiTopic
	case strings.Contains(code, "sitemap"):
		topic = sitemapTopic
	}
	if problem.Severity == robots.Error {
		kind = lintError
	}
	f := fs.add(kind, line, 1, first)
	f.Code, f.Severity, f.Topic, f.Advice, f.Remedy, f.Fix, f.FixPlace = problem.Code, problem.Severity, topic, rest, "", problem.Fix, place
	return f
}

// firstSentence cuts before a capital or a quote that follows a full stop.
func firstSentence(message string) (first, rest string) {
	for at := 2; at < len(message); at++ {
		c := message[at]
		if message[at-2:at] == ". " && ('A' <= c && c <= 'Z' || strings.HasPrefix(message[at:], "“") || strings.HasPrefix(message[at:], "„")) {
			return message[:at-1], message[at:]
		}
	}
	return message, ""
}

var imagePaths = []string{"/example.jpg", "/example.png", "/example.webp", "/images/example.jpg", "/img/example.jpg", "/bilder/example.jpg", "/wp-content/uploads/example.jpg"}

func (fs *findings) addLikelyImages() {
	m := fs.site.MatcherFor("Googlebot")
	for _, path := range imagePaths {
		result := m.Check(path)
		// A rule such as "/i", or one for all folders, is not about images.
		isByChance := m.Check("/example.html").Line == result.Line || m.Check(sameShape(path)).Line == result.Line ||
			goesOnInWord(path, fs.site.watched().words[result.Line])
		if result.Verdict == robots.Blocked && !isByChance && fs.find("images-blocked", result.Line) == nil {
			fs.add(imagesBlocked, result.Line, 1, fs.say(saysImagesLikely, result.Line, path)).Remedy = ""
		}
	}
}

func (fs *findings) addAIParts() {
	var names []string
	line, says := 0, saysAIPartly
	for _, a := range slices.Backward(fs.site.aiStances()) {
		if a.partLine == 0 {
			continue
		}
		if a.hasMorePartLines || line > 0 && line != a.partLine {
			says = saysAIPartlyInLines
		}
		names, line = slices.Concat(a.partly, names), a.partLine
	}
	if line > 0 {
		fs.add(aiPartlyBlocked, line, len(names), fs.say(says, line, someNames(names, fs.language)))
	}
}

func (fs *findings) addOvertaken(hosts []OvertakenHost) {
	for _, host := range hosts {
		switch {
		case host.Origin != fs.site.Origin():
		case host.IsClosed:
			fs.add(liveClosed, 0, 1, fs.say(saysLiveClosed)).Key = "closed"
		default:
			fs.add(liveChanged, 0, 1, fs.say(saysOvertaken))
		}
	}
}
