package edits

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

var (
	allowStillWins = text{
		"Some URLs that the new rules match can stay allowed, where a longer rule allows them: %[2]s. An invented example is %[1]s. To block one that is in your list, select it afterwards and choose Block.",
		"Manche URLs, auf die die neuen Regeln passen, können erlaubt bleiben, wo eine längere Regel sie erlaubt: %[2]s. Ein erfundenes Beispiel ist %[1]s. Um eine aus Ihrer Liste zu sperren, wählen Sie sie danach aus und klicken auf Sperren.",
	}
	opensStarRule = text{
		"%s has a group of its own, so it may then also crawl what the * group blocks, such as %s.",
		"%s hat eine eigene Gruppe und darf dann auch crawlen, was die Gruppe * sperrt, etwa %s.",
	}
)

// PreviewTarget shows the edit that gives a target a verdict. The example is as in [Target.Propose].
func PreviewTarget(s *hosts.Site, t Target, example string, verdict robots.Verdict, c robots.Crawler, l robots.Language) Preview {
	p := PreviewSteps(s, c.Name, l, func(*hosts.Site) robots.Proposal { return t.Propose(s.Matcher(c), example, verdict, l) })
	switch {
	case !p.HasEdit:
	case t.Kind == "rule" || t.Kind == "narrow":
		p.addNote(starRuleOpenedIn(s, robots.Parse(p.After), c, l))
	case t.Kind != "url" && verdict == robots.Blocked:
		p.addNote(allowThatWinsIn(s, robots.Parse(p.After), t.patterns(), c, l))
	}
	return p
}

func (p *Preview) addNote(note string) { p.Note = strings.TrimSpace(p.Note + " " + note) }

// allowThatWinsIn names the rules that keep some URLs of the patterns allowed, or returns "".
func allowThatWinsIn(s *hosts.Site, edited *robots.File, patterns []string, c robots.Crawler, l robots.Language) string {
	agents := "User-agent: " + strings.Join(append([]string{"*"}, c.Tokens...), "\nUser-agent: ")
	meant := robots.Parse([]byte(agents + "\nDisallow: " + strings.Join(patterns, "\nDisallow: ")))
	var example string
	var winners []string
	for _, change := range robots.Compare(edited, meant, s.InDialect(c)).Changes {
		if change.After.Verdict != robots.Blocked || change.Before.Line == 0 {
			continue
		}
		example = cmp.Or(example, hosts.ShownPath(change.URL))
		if rule := phrase.Shorten(hosts.RuleAt(edited, change.Before.Line)); !slices.Contains(winners, rule) {
			winners = append(winners, rule)
		}
	}
	if winners == nil {
		return ""
	}
	return allowStillWins.In(l, example, phrase.Some(l, winners))
}

// starRuleOpenedIn names a URL that an edit opens to a crawler although * is barred from it, or returns "".
func starRuleOpenedIn(s *hosts.Site, edited *robots.File, c robots.Crawler, l robots.Language) string {
	before, after, others := s.File.Matcher(s.InDialect(c)), edited.Matcher(s.InDialect(c)), edited.Matcher(robots.Crawler{})
	for _, rule := range others.Rules() {
		path := strings.NewReplacer("*", "", "$", "").Replace(rule.Pattern)
		isOpened := before.Check(path).Verdict == robots.Blocked && after.Check(path).Verdict == robots.Allowed
		if isOpened && others.Check(path).Verdict == robots.Blocked {
			return opensStarRule.In(l, c.Name, phrase.Shorten(path))
		}
	}
	return ""
}
