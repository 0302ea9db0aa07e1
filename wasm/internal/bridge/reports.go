package bridge

import (
	"cmp"
	"errors"

	"github.com/robotsplayground/robots-playground/internal/audit/findings"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

func (b *Bridge) observe(a struct {
	batch
	findings.Facts
	Places []filePlaces
}) ([]findings.Sum, error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	sums := findings.Sums{}
	if err == nil {
		err = findings.Observe(b.router, b.changesAt(a.Places), list, a.Facts, sums)
	}
	return sums.All(), err
}

func (b *Bridge) showing(a struct {
	batch
	findings.Facts
	Places       []filePlaces
	Observations []findings.Observation
}) (r struct{ Indexes []int32 }, _ error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	if err == nil {
		r.Indexes, err = findings.Showing(b.router, b.changesAt(a.Places), list, a.Facts, a.Observations)
	}
	return r, err
}

// hostFacts go with the selected host at the same place.
type hostFacts struct {
	findings.Circumstances
	filePlaces
}

// filePlaces are those of one host's files among the ones that "select" has got as Behind. Live is nil where it is the judged file.
type filePlaces struct{ Live, Seen, Latest *int }

func (b *Bridge) fileAt(place *int) *hosts.Site {
	if place == nil {
		return nil
	}
	return b.behind[*place]
}

func (b *Bridge) changeAt(places filePlaces) findings.Change {
	return findings.Change{Seen: b.fileAt(places.Seen), Latest: b.fileAt(places.Latest)}
}

func (b *Bridge) changesAt(all []filePlaces) (changes []findings.Change) {
	for _, places := range all {
		changes = append(changes, b.changeAt(places))
	}
	return changes
}

type reportArguments struct {
	Hosts []hostFacts
	findings.Evidence
	Language robots.Language
}

// markdown words a report as the commands do, and sets further sentences in the same way.
func (b *Bridge) markdown(a struct {
	Report reportArguments
	// Names has one for each host.
	Names, Sentences []string
}) (written struct {
	Report    string
	Sentences []string
}, err error,
) {
	report, err := b.report(a.Report)
	if err != nil || len(a.Names) != len(report.Hosts) {
		return written, cmp.Or(err, errors.New("names do not fit the hosts"))
	}
	written.Report = findings.Markdown(report, a.Names, a.Report.Language)
	for _, sentence := range a.Sentences {
		written.Sentences = append(written.Sentences, findings.MarkdownText(sentence))
	}
	return written, nil
}

func (b *Bridge) report(a reportArguments) (findings.Report, error) {
	if len(a.Hosts) != len(b.router.Sites) {
		return findings.Report{}, errors.New("hosts do not fit the selection")
	}
	var all []findings.Host
	for i, facts := range a.Hosts {
		judged := b.router.Sites[i]
		all = append(all, findings.Host{
			Judged:        judged,
			Live:          cmp.Or(b.fileAt(facts.Live), judged),
			Change:        b.changeAt(facts.filePlaces),
			Circumstances: facts.Circumstances,
		})
	}
	return findings.NewReport(all, a.Evidence, a.Language), nil
}

func (b *Bridge) guard(a struct{ Checks string }) (hosts.Guard, error) {
	return hosts.GuardOf(b.site, a.Checks), nil
}

func (b *Bridge) losses(a struct {
	batch
	// Lines are in order.
	Lines []int32
}) ([]hosts.Loss, error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	return hosts.Losses(b.matcher, b.crawler.Dialect, list, a.Lines), err
}

// A namedCrawler has the name "" for a browser, and is known where the catalogue has it.
type namedCrawler struct {
	Name    string
	IsKnown bool
}

func (b *Bridge) crawlerNames(a struct{ Headers []string }) ([]namedCrawler, error) {
	named := make([]namedCrawler, len(a.Headers))
	for i, header := range a.Headers {
		if c := robots.Lookup(header); !c.NoCrawler {
			named[i] = namedCrawler{c.Name, c.Purpose != ""}
		}
	}
	return named, nil
}

func (b *Bridge) resources(a batch) (int, error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	return findings.CountResources(list), err
}
