package findings

import (
	"slices"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

const (
	// smallShare of all visits is what any rule that blocks junk catches too.
	smallShare = 0.005
	// fewestPages is the least number of URLs that can stand for a site.
	fewestPages = 20
)

// hostSums are those of one host, by kind and then by line.
type hostSums []Sum

func (sums hostSums) total(kind Kind) (total Sum) {
	for _, sum := range sums {
		if sum.Kind == kind {
			total.Count, total.Visits = total.Count+sum.Count, total.Visits+sum.Visits
			total.Requests += sum.Requests
		}
	}
	return total
}

func (c *collector) addSums() {
	e := c.evidence
	for _, sum := range c.sums {
		switch {
		case sum.Kind >= urlChecked || sum.Line == 0 && sum.Kind != reportedAllowed:
		// What Search Console reports is about its site's file, which this one may not be.
		case c.ownerDoubt != "" && reportedBlocked <= sum.Kind && sum.Kind <= reportedAllowed:
		case sum.Kind == visitsBlocked && (float64(sum.Visits) <= smallShare*float64(e.Visits) || c.find("site-blocked", sum.Line) != nil):
		case sum.Kind == visitsBlocked:
			f := c.addSum(sum)
			f.Message, f.visits = c.say(saysVisits, sum.Line, c.visitNoun().Of(sum.Visits)), sum.Visits
		default:
			c.addSum(sum)
		}
	}
	c.joinNoindex()
	c.addMostBlocked(c.sums)
	c.addWaste()
}

func (c *collector) visitNoun() noun {
	switch c.evidence.VisitsAre {
	case "sessions":
		return sessionNoun
	case "views":
		return viewNoun
	case "traffic":
		return trafficNoun
	}
	return clickNoun
}

func (c *collector) addSum(sum Sum) *Finding {
	facts := &kinds[sum.Kind]
	f := c.add(sum.Kind, sum.Line, sum.Count, c.say(facts.says, sum.Line, facts.counts.Of(sum.Count)))
	f.Observations, f.Example = []Observation{sum.Observation}, sum.Example
	switch {
	case sum.Kind == previewBlocked:
		f.Crawler = hosts.Fetchers["preview"]
	case sum.Kind == videoBlocked:
		f.Crawler = hosts.Fetchers["video"]
	case sum.Kind == faviconBlocked, sum.Kind == imagesBlocked && c.site.MatcherFor(f.Crawler).Check(sum.Example).Line != sum.Line:
		f.Crawler = hosts.Fetchers["image"]
	}
	return f
}

// joinNoindex makes one finding of them, since cleaning up parameters gives many rules this same side effect.
func (c *collector) joinNoindex() {
	var joined *Finding
	kept := c.all[:0]
	for _, f := range c.all {
		switch {
		case f.kind == noindexUnseen && joined != nil:
			joined.Line, joined.Rule, joined.Key, joined.Count, joined.Observations = 0, "", "", joined.Count+f.Count, append(joined.Observations, f.Observations...)
			joined.Covers.Count = joined.Count
			joined.Message = c.say(saysSeveralBlock, noindexNoun.Of(joined.Count))
		case f.kind == noindexUnseen:
			kept = append(kept, f)
			joined = &kept[len(kept)-1]
		default:
			kept = append(kept, f)
		}
	}
	c.all = kept
}

func (c *collector) addMostBlocked(sums hostSums) {
	all, blocked := sums.total(pageChecked).Count, sums.total(pageBlocked).Count
	if all < fewestPages || 2*blocked <= all || c.site.Reaches()[0].Extent == hosts.Closed {
		return
	}
	var worst Sum
	var observations []Observation
	for _, sum := range sums {
		if sum.Kind != pageBlocked {
			continue
		}
		observations = append(observations, sum.Observation)
		if sum.Count > worst.Count {
			worst = sum
		}
	}
	f := c.add(mostBlocked, worst.Line, blocked, c.say(saysMostBlocked, phrase.Number(c.language, blocked), urlNoun.Of(all)))
	f.Observations, f.Example = observations, worst.Example
}

// addWaste goes by Googlebot's requests where a log has enough of them, and else by the URLs.
func (c *collector) addWaste() {
	at := slices.IndexFunc(c.sums, func(sum Sum) bool { return sum.Kind == crawlWaste })
	if at < 0 || c.sums[at].Count < fewestPages {
		return
	}
	wasted, all := c.sums[at], c.sums.total(urlChecked)
	says, counted, part, whole := saysWastedURLs, urlNoun, wasted.Count, all.Count
	if all.Requests >= fewestPages {
		says, counted, part, whole = saysWastedRequests, requestNoun, wasted.Requests, all.Requests
	}
	if 2*part <= whole {
		return
	}
	which := c.say(withParameters)
	if all.Visits > 0 {
		which = c.say(withParametersAndNo, c.visitNoun()[1].In(c.language))
	}
	f := c.add(crawlWaste, 0, part, c.say(says, phrase.Number(c.language, part), counted.Of(whole), which))
	f.Observations, f.Example = []Observation{wasted.Observation}, wasted.Example
	if all.Visits == 0 {
		f.Severity, f.Advice = robots.Info, c.say(adviceWasteWithoutVisits)
	}
}
