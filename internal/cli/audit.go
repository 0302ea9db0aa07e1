package cli

import (
	"slices"
	"sync"

	"github.com/robotsplayground/robots-playground/internal/audit/findings"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"golang.org/x/text/unicode/norm"
)

const loadsAtOnce = 8

func (j *job) audit(names []string) (bool, error) {
	sources, err := j.auditedSources(names)
	if err != nil {
		return false, err
	}
	urls, err := j.readLists()
	if err != nil {
		return false, err
	}
	if err := j.readSnapshots(sources); err != nil {
		return false, err
	}
	if err := j.deriveKnown(sources, urls); err != nil {
		return false, err
	}
	result, err := j.resultOf(sources, urls)
	if err != nil {
		return false, err
	}
	j.printAudit(result)
	// A change that nobody has been told of must show again at the next run.
	if err := j.out.Flush(); err != nil {
		return false, err
	}
	return result.passes, j.saveSnapshots(sources, result.standing)
}

func (j *job) auditedSources(names []string) ([]*source, error) {
	switch {
	case len(names)+len(j.siteLists) == 0:
		return nil, seeUsage.Fault(argumentsOf["audit"])
	case j.onlyNew && j.snapshots == "":
		return nil, seeUsage.Fault(onlyNewAlone)
	}
	listed, err := j.readSites()
	names = append(names, listed...)
	switch {
	case err != nil:
		return nil, err
	case len(names) > hosts.MaxHosts:
		return nil, tooManyHosts.Fault(hosts.MaxHosts)
	case len(names) > 1 && len(j.sites) > 0:
		return nil, seeUsage.Fault(siteOfSeveral)
	}
	return j.loadAll(names)
}

// saveSnapshots goes on after one that fails.
func (j *job) saveSnapshots(sources []*source, report findings.Report) error {
	for place, s := range sources {
		for _, kept := range s.snapshots {
			if err := kept.save(s, allAsKnown(report.Hosts[place])); err != nil {
				j.snapshotFaults = append(j.snapshotFaults, err)
			}
		}
	}
	for _, err := range j.snapshotFaults {
		j.complain(err)
	}
	if len(j.snapshotFaults) > 0 {
		return snapshotsNotSaved.Fault(snapshotNoun.Of(len(j.snapshotFaults)))
	}
	return nil
}

// loadAll fetches side by side, so that one slow host does not hold up the others. A site that is named twice counts once.
// Those that give no answer come last.
func (j *job) loadAll(names []string) (sources []*source, _ error) {
	loaded, errs := make([]*source, len(names)), make([]error, len(names))
	var running sync.WaitGroup
	slots := make(chan struct{}, loadsAtOnce)
	for i, name := range names {
		if !isAddress(name) || namesCopy(name) {
			loaded[i], errs[i] = j.load(name)
			continue
		}
		running.Go(func() {
			slots <- struct{}{}
			loaded[i], errs[i] = j.loadQuietly(name)
			<-slots
		})
	}
	running.Wait()
	seen := map[string]*source{}
	var silent []*source
	for i, s := range loaded {
		switch {
		case errs[i] != nil:
			return nil, errs[i]
		case s.Origin() != "" && seen[s.Origin()] != nil:
			seen[s.Origin()].standAlsoFor(s)
		case s.Outcome() == hosts.Silent:
			seen[s.Origin()] = s
			silent = append(silent, s)
		default:
			if s.isEmpty() && s.asked != nil {
				j.remind(emptyFile, s.label)
			}
			seen[s.Origin()] = s
			sources = append(sources, s)
		}
	}
	return append(sources, silent...), nil
}

func sitesOf(sources []*source) (sites []*hosts.Site) {
	for _, s := range sources {
		sites = append(sites, s.Site)
	}
	return sites
}

// evidenceFor takes a change for each source of the list, or none at all.
func (j *job) evidenceFor(list *findings.Listing, changes []findings.Change) (findings.Evidence, error) {
	evidence := findings.Evidence{IgnoredCodes: j.ignored, Recoded: j.recoded}
	err := list.AddTo(&evidence, changes, norm.NFC.String)
	return evidence, err
}

// reportOn takes a change for each source, or none at all.
func (j *job) reportOn(sources []*source, changes []findings.Change, evidence findings.Evidence) findings.Report {
	var all []findings.Host
	for place, s := range sources {
		host := findings.Host{Judged: s.Site, Live: s.Site}
		host.Answer = s.answer
		if s.failure != nil {
			host.Cause = s.failure.In(j.language)
		}
		if changes != nil {
			host.Change = changes[place]
		}
		all = append(all, host)
	}
	return findings.NewReport(all, evidence, j.language)
}

// noteRouting says how to get each URL to its own file.
func (j *job) noteRouting(sites []*hosts.Site, withoutFile []string) {
	const shown = 10
	hasPlainFile := slices.ContainsFunc(sites, func(s *hosts.Site) bool { return s.Origin() == "" })
	switch {
	case hasPlainFile && len(sites) == 1:
		if len(withoutFile) > 1 {
			j.remind(oneFileForAll, j.number(len(withoutFile)))
		}
	case hasPlainFile:
		j.remind(filesRuleNothing)
	case len(withoutFile) > shown:
		j.remind(nameTheseToo, j.list(append(withoutFile[:shown], j.say(nMore, len(withoutFile)-shown))))
	case len(withoutFile) > 0:
		j.remind(nameTheseToo, j.list(withoutFile))
	}
}
