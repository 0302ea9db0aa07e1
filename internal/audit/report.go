package audit

import (
	"slices"
	"sort"

	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

// Evidence is all that is known beside the files.
type Evidence struct {
	Sums []Sum
	// Visits is the sum of all clicks, or of all sessions.
	Visits         int
	CountsSessions bool
	// Broken counts the Expectations that are not met. BrokenOn has for each host those that the user has set,
	// since a sitemap's have a finding of their own.
	Expectations, Broken int
	BrokenOn             []int32
	Doubted              int
	Crawlers             []LoggedCrawler
	// Absent names the sources that stayed with the sender of a link, and Uncounted those whose figures gave way to others.
	Absent, Uncounted []string
	// Changed names the hosts that serve something else than at the load before.
	Changed   []string
	Silent    []SilentHost
	Overtaken []OvertakenHost
	// FromList are the hosts that were loaded only because URLs are on them.
	FromList []string
	// Unloaded are the origins that were asked for, and whose files are still to come.
	Unloaded []string
	// IsPending says that the list is still being checked, and so is not in Sums.
	IsPending bool
	// Home is the origin of the list's URLs, for a file that has none.
	Home string
	// Pages are those that the user has asked about, the latest first.
	Pages []string
	// Intended are the keys of the findings that the user has accepted, and IgnoredCodes those to leave out.
	Intended, IgnoredCodes []string
}

// A SilentHost gave no answer for its robots.txt.
type SilentHost struct{ Origin, Cause string }

// An OvertakenHost has changed its live file while the user was editing the one before.
type OvertakenHost struct {
	Origin   string
	IsClosed bool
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

// A Report is the answer to "is my site all right?". The page, its report and the audit command all show this one value.
type Report struct {
	State State
	// Lead says whether Google and Bing can crawl, and Verdict the worst that was found, or else what was checked.
	Lead, Verdict string
	// Checked says in what the findings were looked for.
	Checked string
	// Problems counts the errors and warnings that are not intended.
	Problems int
	Gaps     []Gap
	// Hosts are in the order of the sites, and then of the silent ones.
	Hosts []HostReport
}

// A Gap is something that was given and not checked.
type Gap struct {
	// Code is "other-host", "unloaded", "invalid", "doubted", "absent", "pending" or "lint-incomplete".
	Code    string
	Count   int
	Message string
}

// A HostReport is about one file.
type HostReport struct {
	Origin   string
	Status   int // 0 for a silent host
	State    State
	IsClosed bool
	// Checked and Blocked count its URLs, and BlockedVisits what the blocked ones weigh.
	Checked, Blocked, BlockedVisits int
	// AITraining and AISearch are its stances in a few words.
	AITraining, AISearch string
	// Findings start with the gravest. The intended ones come last.
	Findings []Finding
	Topics   []Topic
	Platform Platform
}

// Report weighs the files' problems together with what else is known.
func (h *Hosts) Report(e Evidence, l robots.Language) Report {
	sortSums(e.Sums)
	all := hostSums(e.Sums)
	e.Unloaded = slices.Concat(e.Unloaded, excusedSilence(&e))
	r := Report{Gaps: gapsIn(&e, l), Checked: checkedSentence(len(h.Sites), all.total(urlChecked).Count, all.total(onForeignHost).Count, l)}
	var own, fallenSilent []*Site
	var names []string
	isComplete, ignored := true, 0
	for place, s := range h.Sites {
		sums := hostSums(slices.DeleteFunc(slices.Clone(e.Sums), func(sum Sum) bool { return sum.Host != place }))
		fs, least := &findings{site: s, language: l}, Fine
		// A host that only a page's resources are on may be anyone's.
		if checked := sums.total(urlChecked).Count; slices.Contains(e.FromList, s.Origin()) && checked > 0 && checked == sums.total(resourceChecked).Count {
			fs.addSums(sums, &e)
			fs.addStatusOfResources()
		} else {
			own = append(own, s)
			for _, page := range e.Pages {
				fs.addPage(h, page)
			}
			fs.addOvertaken(e.Overtaken)
			fs.addLog(h.loggedOn(place, e.Crawlers))
			if !fs.addAll(sums, &e, place) && !slices.Contains(e.IgnoredCodes, "lint-incomplete") {
				isComplete, least = false, Unchecked
			}
		}
		// A host that has fallen silent keeps the file that it served before.
		at := slices.IndexFunc(e.Silent, func(silent SilentHost) bool { return silent.Origin == s.Origin() })
		if at >= 0 {
			fallenSilent = append(fallenSilent, s)
			fs.add(hostSilent, 0, 1, fs.say(saysSilent, e.Silent[at].Cause))
			e.Silent = slices.Delete(slices.Clone(e.Silent), at, at+1)
		}
		ignored += fs.leaveOut(e.IgnoredCodes)
		host := fs.report(sums, &e, r.Gaps)
		host.State = max(host.State, least)
		if at >= 0 {
			host.markAsOlderCopy(l)
		}
		r.Hosts, names = append(r.Hosts, host), append(names, s.Name())
	}
	for _, silent := range e.Silent {
		fs := &findings{language: l}
		fs.add(hostSilent, 0, 1, fs.say(saysSilent, silent.Cause))
		ignored += fs.leaveOut(e.IgnoredCodes)
		host := HostReport{Origin: silent.Origin, Findings: fs.settled(silent.Origin, &e)}
		host.State = max(stateOf(host.Findings, ""), Unchecked)
		r.Hosts, names = append(r.Hosts, host), append(names, nameOf(silent.Origin))
	}
	if !isComplete {
		r.Gaps = append(r.Gaps, Gap{"lint-incomplete", 1, gapLint.In(l)})
	}
	if len(own) == 0 {
		own = h.Sites
	}
	own = slices.DeleteFunc(slices.Clone(own), func(s *Site) bool { return slices.Contains(fallenSilent, s) })
	r.rank()
	r.shareResourceTopics(l)
	headline := r.headlineBesideIntended(h, own, l)
	if len(e.Pages) > 0 {
		headline = h.withPage(headline, e.Pages[0], l)
	}
	r.conclude(headline, names, ignored, &e, l)
	return r
}

// markAsOlderCopy withdraws what the file says about the host as it is now.
func (host *HostReport) markAsOlderCopy(l robots.Language) {
	host.Status, host.AITraining, host.AISearch = 0, "", ""
	for i := range host.Topics {
		t := &host.Topics[i]
		t.State = max(t.State, Unchecked)
		if t.Name == searchTopic {
			t.Sentence, t.Details = reachUnknown.In(l), nil
		}
	}
}

// excusedSilence returns the silent hosts whose finding the user has set aside. They are still not checked.
func excusedSilence(e *Evidence) (origins []string) {
	code := kinds[hostSilent].code
	for _, silent := range e.Silent {
		isExcused := slices.Contains(e.IgnoredCodes, code) || slices.Contains(e.Intended, keyOf(silent.Origin, code, ""))
		if isExcused && !slices.Contains(e.Unloaded, silent.Origin) {
			origins = append(origins, silent.Origin)
		}
	}
	return origins
}

func keyOf(origin, code, rule string) string { return origin + " " + code + " " + rule }

// addAll reports whether lint got through.
func (fs *findings) addAll(sums hostSums, e *Evidence, place int) (isComplete bool) {
	fs.addBarred()
	fs.addSums(sums, e)
	if place < len(e.BrokenOn) && e.BrokenOn[place] > 0 {
		broken := int(e.BrokenOn[place])
		fs.add(expectationsBroken, 0, broken, fs.say(saysBroken, brokenNoun.Of(broken)))
	}
	if fs.site.Status() >= 300 {
		fs.addStatus()
		return true
	}
	fs.addLikelyImages()
	fs.addAIParts()
	fs.addCloudflare()
	if fs.site.File.Sitemaps(robots.Google) == nil {
		fs.add(noSitemap, 0, 1, fs.say(saysNoSitemap))
	}
	return fs.addProblems(e.Home)
}

func (fs *findings) addStatusOfResources() {
	if fs.site.Status() >= 300 && fs.site.IsClosed() {
		fs.addStatus()
	}
}

// leaveOut returns how many of those were errors or warnings.
func (fs *findings) leaveOut(codes []string) (problems int) {
	fs.all = slices.DeleteFunc(fs.all, func(f Finding) bool {
		isNamed := slices.Contains(codes, f.Code)
		if isNamed && f.Severity > robots.Info {
			problems++
		}
		return isNamed
	})
	return problems
}

// settled marks what is intended, and puts the gravest first.
func (fs *findings) settled(origin string, e *Evidence) []Finding {
	for i := range fs.all {
		f := &fs.all[i]
		f.Key = keyOf(origin, f.Code, f.Key)
		f.IsIntended = slices.Contains(e.Intended, f.Key)
	}
	sort.Slice(fs.all, func(i, j int) bool { return fs.all[i].isGraverThan(&fs.all[j]) })
	return fs.all
}

func (fs *findings) report(sums hostSums, e *Evidence, gaps []Gap) HostReport {
	s, l, blocked := fs.site, fs.language, sums.total(visitsBlocked)
	host := HostReport{
		Origin: s.Origin(), Status: s.Status(), IsClosed: s.IsClosed(), Findings: fs.settled(s.Origin(), e),
		Checked: sums.total(urlChecked).Count, Blocked: blocked.Count, BlockedVisits: blocked.Visits,
		AITraining: s.aiStances()[0].brief(l), AISearch: s.aiStances()[1].brief(l), Platform: s.platform(l),
	}
	host.State, host.Topics = stateOf(host.Findings, ""), fs.topics(e, gaps)
	return host
}

// stateOf takes the findings of one topic, or with "" all.
func stateOf(all []Finding, topic string) (state State) {
	for _, f := range all {
		if !f.IsIntended && (topic == "" || f.Topic == topic) {
			state = max(state, [...]State{robots.Warning: Warning, robots.Error: Error}[f.Severity])
		}
	}
	return state
}

func gapsIn(e *Evidence, l robots.Language) (gaps []Gap) {
	add := func(code string, count int, message text, subject any) {
		if count > 0 {
			gaps = append(gaps, Gap{code, count, message.In(l, subject)})
		}
	}
	elsewhere, invalid := hostSums(e.Sums).total(onOtherHost).Count, hostSums(e.Sums).total(urlInvalid).Count
	add("other-host", elsewhere, gapOtherHost, urlNoun.Of(elsewhere))
	add("unloaded", len(e.Unloaded), gapUnloaded, someNames(e.Unloaded, l))
	add("invalid", invalid, gapInvalid, lineNoun.Of(invalid))
	add("doubted", e.Doubted, gapDoubted, urlNoun.Of(e.Doubted))
	add("absent", len(e.Absent), gapAbsent, someNames(e.Absent, l))
	if e.IsPending {
		gaps = append(gaps, Gap{"pending", 1, gapPending.In(l)})
	}
	return gaps
}

func checkedSentence(files, urls, foreign int, l robots.Language) string {
	var subject any = thisFile
	if files > 1 {
		subject = fileNoun.Of(files)
	}
	sentence := inFileAlone.In(l, subject)
	if urls > 0 {
		sentence = inFileAndURLs.In(l, subject, urlNoun.Of(urls))
	}
	if foreign > 0 {
		sentence = besideForeign.In(l, sentence, phrase.Number(l, foreign))
	}
	return sentence
}

// conclude takes the name of each host, and the number of problems that were left out.
