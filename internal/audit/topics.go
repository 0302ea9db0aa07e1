package audit

import (
	"slices"

	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

// A Topic is the plain answer to one question about a host.
type Topic struct {
	// Name is "search", "resources", "sitemap", "ai" or "expectations".
	Name     string
	State    State
	Sentence string
	// IsNeutral says that a fine answer is neither good nor bad.
	IsNeutral bool
	Details   []Detail
}

// A Detail is a sentence or a sitemap's address, with its line or 0.
type Detail struct {
	Text, URL string
	Line      int
}

func (fs *findings) topics(e *Evidence, gaps []Gap) []Topic {
	topics := []Topic{fs.searchTopic(), fs.resourcesTopic(), fs.sitemapTopic(), fs.aiTopic(), fs.expectationsTopic(e)}
	if foreign := hostSums(e.Sums).total(onForeignHost).Count; foreign > 0 {
		topics[1].IsNeutral, topics[1].Details = true, []Detail{{Text: fs.say(foreignUnchecked, urlNoun.Of(foreign))}}
	}
	for i := range topics {
		t := &topics[i]
		// What the AI crawlers may read is in the file alone, and an expectation of a URL that was not checked is broken.
		needsURLs := t.Name != aiTopic && t.Name != expectationsTopic
		if t.State = max(t.State, stateOf(fs.all, t.Name)); t.State == Fine && needsURLs && len(gaps) > 0 {
			t.State, t.Details = Unchecked, append(t.Details, Detail{Text: gaps[0].Message})
		}
	}
	return topics
}

func (fs *findings) searchTopic() Topic {
	t := Topic{Name: searchTopic, Sentence: fs.site.reachSentence(fs.language)}
	for _, e := range fs.site.engines() {
		switch {
		case fs.site.Status() >= 300:
			t.Details = []Detail{{Text: fs.say(causeIsStatus, fs.site.Status())}}
		case e.groupLine > 0:
			t.Details = append(t.Details, Detail{Text: fs.say(followsGroup, e.crawler), Line: e.groupLine})
		default:
			t.Details = append(t.Details, Detail{Text: fs.say(followsNoGroup, e.crawler)})
		}
	}
	return t
}

func (fs *findings) resourcesTopic() Topic {
	isBlocked := slices.ContainsFunc(fs.all, func(f Finding) bool { return f.Topic == resourcesTopic && f.Severity > robots.Info })
	switch {
	case isBlocked:
		return Topic{Name: resourcesTopic, Sentence: fs.say(resourcesBlocked)}
	case fs.site.engines()[0].extent == closed:
		return Topic{Name: resourcesTopic, Sentence: fs.say(resourcesOfClosed), IsNeutral: true}
	}
	return Topic{Name: resourcesTopic, Sentence: fs.say(resourcesFine)}
}

func (fs *findings) sitemapTopic() Topic {
	sitemaps := fs.site.File.Sitemaps(robots.Google)
	switch {
	case fs.site.Status() >= 300:
		return Topic{Name: sitemapTopic, Sentence: fs.say(noFileForSitemap), IsNeutral: true}
	case len(sitemaps) == 0:
		return Topic{Name: sitemapTopic, Sentence: fs.say(noneNamed), IsNeutral: true}
	}
	t := Topic{Name: sitemapTopic, Sentence: fs.say(namesSitemaps, sitemapNoun.Of(len(sitemaps)))}
	for _, sitemap := range sitemaps {
		t.Details = append(t.Details, Detail{URL: sitemap.URL, Line: sitemap.Line})
	}
	return t
}

func (fs *findings) aiTopic() Topic {
	t := Topic{Name: aiTopic, Sentence: fs.say(fs.site.aiSentence()), IsNeutral: true}
	for _, a := range fs.site.aiStances() {
		t.Details = append(t.Details, a.detail(fs.language))
	}
	return t
}

func (fs *findings) expectationsTopic(e *Evidence) Topic {
	t, all := Topic{Name: expectationsTopic}, phrase.Number(fs.language, e.Expectations)
	switch {
	case e.IsPending:
		t.State, t.Sentence = Unchecked, fs.say(gapPending)
	case e.Expectations == 0:
		t.IsNeutral, t.Sentence = true, fs.say(noExpectations)
	case e.Broken > 0:
		t.IsNeutral, t.Sentence = true, fs.say(someBroken, phrase.Number(fs.language, e.Broken), all)
	default:
		t.Sentence = fs.say(allMet, all)
	}
	return t
}

// shareResourceTopics keeps a host from clearing its pages' resources while another host blocks some.
func (r *Report) shareResourceTopics(l robots.Language) {
	topicOf := func(host HostReport) *Topic {
		if at := slices.IndexFunc(host.Topics, func(t Topic) bool { return t.Name == resourcesTopic }); at >= 0 {
			return &host.Topics[at]
		}
		return &Topic{}
	}
	var blocking []string
	for _, host := range r.Hosts {
		if topicOf(host).State >= Warning {
			blocking = append(blocking, nameOf(host.Origin))
		}
	}
	for _, host := range r.Hosts {
		if t := topicOf(host); blocking != nil && t.State < Warning {
			t.State, t.Sentence = Warning, resourcesElsewhere.In(l, someNames(blocking, l))
		}
	}
}
