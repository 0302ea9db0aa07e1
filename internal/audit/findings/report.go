// Package findings says what is wrong with some hosts: in their answers, in their files, and for a list of their URLs.
// [NewReport] is the way in. The page and the commands both show its result, so they cannot disagree.
package findings

import (
	"slices"
	"sort"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

// A Host is all that is known of one host.
type Host struct {
	// Judged decides its URLs: the user's edit, or else Live.
	Judged *hosts.Site
	// Live is the file behind any edit, with the status and the outcome of the latest answer.
	Live *hosts.Site
	Change
	Circumstances
}

// A Change has what the user has last accepted as a site's, and what it has last served. Both are nil where the two are the same.
type Change struct{ Seen, Latest *hosts.Site }

// Circumstances are the plain facts about a host.
type Circumstances struct {
	// Answer is nil where none has come. Cause words its failure, if it has one.
	Answer *hosts.Answer
	Cause  string
	// IsAwaited says that a load was asked for, and has not ended in an answer.
	IsAwaited bool
	HasDraft  bool
	// IsExample and LacksFile say that the file behind any edit is an example, or is not here.
	IsExample, LacksFile bool
	// IsFromList says that it was loaded only because URLs are on it.
	IsFromList bool
	// Broken counts the user's own expectations that are not met on it. A sitemap's have a finding of their own.
	Broken int
}

// Evidence is all that is known beside the hosts.
type Evidence struct {
	Sums []Sum
	// Visits is the sum of all visits, and VisitsAre says what they are: "clicks", "sessions", "views" or "traffic".
	Visits    int
	VisitsAre string
	// Broken counts the Expectations that are not met.
	Expectations, Broken int
	Doubted              int
	Crawlers             []LoggedCrawler
	// Absent names the sources that stayed with the sender of a link, and Uncounted those whose figures gave way to others.
	Absent, Uncounted []string
	// Unconfirmed names the sources of which the user has yet to say where their URLs are.
	Unconfirmed []string
	// Recoded names the sources whose URLs have letters that were read in an encoding which nobody has confirmed.
	Recoded []string
	// Untested counts the rows of sources that hold a URL which is not in the list.
	Untested int
	// Unsplit names the logs of several hosts that were stored without saying which host gave each status.
	Unsplit []string
	// IsPending says that the list is still being checked, and so is not in Sums.
	IsPending bool
	// Home is the origin of the list's URLs, for a file that has none.
	Home string
	// Imported are the origins of the imported URLs, the most common first.
	Imported []string
	// Pages are those that the user has asked about, the latest first.
	Pages    []string
	Accepted []Acceptance
	// IgnoredCodes are those of the findings to leave out.
	IgnoredCodes []string
}

// A State sums up some findings.
type State uint8

// The states, from the best to the worst.
const (
	Fine      State = iota // nothing was found
	Unchecked              // nothing was found, but something that was given was not checked
	Warning
	Error
)

func (s State) String() string {
	return [...]string{"fine", "unchecked", "warning", "error", "unknown"}[min(s, Error+1)]
}

// A Report is the answer to "is my site all right?".
type Report struct {
	State State
	Headline
	// Checked says in what the findings were looked for.
	Checked string
	// Problems counts the causes of the errors and warnings that are not intended.
	Problems int
	Gaps     []Gap
	// Hosts are in the order in which they were given.
	Hosts []HostReport
}

// NewReport takes at least one host. The places in the evidence are those among them.
func NewReport(all []Host, e Evidence, l robots.Language) Report {
	sortSums(e.Sums)
	var sites []*hosts.Site
	for _, host := range all {
		sites = append(sites, host.Judged)
	}
	router := hosts.NewRouter(sites...)

	var collectors []*collector
	for place, host := range all {
		collectors = append(collectors, collect(host, place, router, &e, l))
	}
	r := Report{Gaps: gapsIn(collectors, &e, l), Checked: checkedSentence(collectors, &e, l)}
	for _, c := range collectors {
		r.Hosts = append(r.Hosts, c.report(r.Gaps, len(all) == 1))
	}

	ranked := r.rank()
	r.Problems = numberCards(ranked)
	problems := slices.DeleteFunc(ranked, func(f *Finding) bool { return !f.isProblem() })
	if len(r.Gaps) > 0 {
		r.State = Unchecked
	}
	for _, host := range r.Hosts {
		r.State = max(r.State, host.State)
	}
	r.Headline = headliner{&r, collectors, problems, router, &e, l}.headline()
	return r
}

// rank orders the findings of all hosts. Between equals the alphabet decides, so that it does not matter which is open.
func (r *Report) rank() (all []*Finding) {
	for _, host := range r.Hosts {
		for i := range host.Findings {
			all = append(all, &host.Findings[i])
		}
	}
	sort.Slice(all, func(i, j int) bool {
		// A key begins with the origin.
		return all[i].isGraverThan(all[j]) || !all[j].isGraverThan(all[i]) && all[i].Key < all[j].Key
	})
	for place, f := range all {
		f.Rank = place
	}
	return all
}
