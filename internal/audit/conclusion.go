package audit

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// headlineBesideIntended does not lead with a host that is closed on purpose, unless there is no other.
func (r *Report) headlineBesideIntended(h *Hosts, own []*Site, l robots.Language) Headline {
	isClosedOnPurpose := func(s *Site) bool {
		return slices.ContainsFunc(r.Hosts[slices.Index(h.Sites, s)].Findings, func(f Finding) bool { return f.IsIntended && f.kind <= siteMostlyClosed })
	}
	rest := slices.DeleteFunc(slices.Clone(own), isClosedOnPurpose)
	if len(rest) > 0 || len(own) == 0 {
		return headlineOf(rest, len(r.Hosts), l)
	}
	headline := headlineOf(own, len(r.Hosts), l)
	headline.Lead, headline.Cause = asIntended.In(l, strings.TrimSuffix(headline.Lead, ".")), ""
	return headline
}

func (r *Report) conclude(headline Headline, names []string, accepted int, e *Evidence, l robots.Language) {
	var worst *Finding
	var name string
	for i := range r.Hosts {
		host := &r.Hosts[i]
		r.State = max(r.State, host.State)
		for j := range host.Findings {
			switch f := &host.Findings[j]; {
			case f.Severity == robots.Info:
			case f.IsIntended:
				accepted++
			default:
				if r.Problems++; worst == nil || f.Rank < worst.Rank {
					worst, name = f, names[i]
				}
			}
		}
	}
	if len(r.Gaps) > 0 {
		r.State = max(r.State, Unchecked)
	}
	if len(r.Hosts) == 1 {
		r.Hosts[0].State = r.State
	}
	var sentences []string
	switch {
	case worst == nil && len(r.Gaps) > 0:
		sentences = append(sentences, r.Gaps[0].Message)
	case worst == nil:
		sentences = append(sentences, nothingFound.In(l, r.Checked))
	case worst.kind == askedPageBlocked && worst.Example == e.Pages[0]:
		sentences = append(sentences, shouldBeListed.In(l))
	case (len(r.Hosts) > 1 || headline.Lead == "") && !strings.HasPrefix(headline.Lead, name+":"):
		sentences = append(sentences, onHost.In(l, name, worst.Message))
	case headline.Cause != "" && (worst.kind <= siteMostlyClosed || worst.kind == homeBlocked):
		sentences = append(sentences, headline.Cause)
	default:
		sentences = append(sentences, worst.Message)
	}
	if accepted > 0 {
		sentences = append(sentences, acceptedAsIntended.In(l, findingNoun.Of(accepted)))
	}
	if worst == nil && len(e.Uncounted) > 0 {
		sentences = append(sentences, notCounted.In(l, someNames(e.Uncounted, l)))
	}
	if len(e.Changed) > 0 {
		sentences = append(sentences, changedSinceLoad.In(l, someNames(e.Changed, l)))
	}
	if worst != nil && headline.Cause == "" && len(e.Pages) == 0 && worst.Severity == robots.Error && (worst.kind == robotsTxtFailed || worst.kind == serverRefuses || worst.kind == liveClosed) {
		headline.Lead = rulesAdmitBut.In(l)
	}
	r.Lead, r.Verdict = headline.Lead, strings.Join(sentences, " ")
}
