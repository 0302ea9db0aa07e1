package findings

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

// A Gap is something that was given and not checked.
type Gap struct {
	// Code is "unloaded", "whose-file", "other-host", "invalid", "doubted", "absent", "unconfirmed",
	// "letters", "untested", "unsplit-log", "file-unknown", "pending" or "lint-incomplete".
	Code    string
	Count   int
	Message string
}

func gapsIn(all []*collector, e *Evidence, l robots.Language) (gaps []Gap) {
	add := func(code string, count int, message string) {
		if count > 0 {
			gaps = append(gaps, Gap{code, count, message})
		}
	}
	unloaded := namesWhere(all, (*collector).isUnloaded)
	add("unloaded", len(unloaded), gapUnloaded.In(l, phrase.Some(l, unloaded)))
	if all[0].ownerDoubt != "" {
		add("whose-file", 1, all[0].ownerDoubt)
	}
	elsewhere := hostSums(e.Sums).total(onOtherHost).Count
	add("other-host", elsewhere, gapOtherHost.In(l, urlNoun.Of(elsewhere)))
	invalid := hostSums(e.Sums).total(urlInvalid).Count
	add("invalid", invalid, gapInvalid.In(l, lineNoun.Of(invalid)))
	add("doubted", e.Doubted, gapDoubted.In(l, urlNoun.Of(e.Doubted)))
	add("absent", len(e.Absent), gapAbsent.In(l, phrase.Some(l, e.Absent)))
	add("unconfirmed", len(e.Unconfirmed), gapUnconfirmed.In(l, phrase.Some(l, e.Unconfirmed)))
	if len(e.Recoded) > 0 {
		atStake := hostSums(e.Sums).total(blockedButForLetters).Count
		add("letters", atStake, gapLetters.In(l, phrase.Some(l, e.Recoded), urlNoun.Of(atStake)))
	}
	add("untested", e.Untested, gapUntested.In(l, importedRowNoun.Of(e.Untested)))
	add("unsplit-log", len(e.Unsplit), gapUnsplit.In(l, phrase.Some(l, e.Unsplit)))
	if len(e.Crawlers) > 0 {
		add("file-unknown", len(namesWhere(all, (*collector).editsUnknownFile)), gapFileUnknown.In(l))
	}
	if e.IsPending {
		add("pending", 1, gapPending.In(l))
	}
	if slices.ContainsFunc(all, func(c *collector) bool { return c.isLintCut }) {
		add("lint-incomplete", 1, gapLint.In(l))
	}
	return gaps
}

// namesWhere sorts them, so that it does not matter which host is open.
func namesWhere(all []*collector, test func(*collector) bool) (names []string) {
	for _, c := range all {
		if test(c) {
			names = append(names, c.site.Name())
		}
	}
	slices.Sort(names)
	return names
}

// isUnloaded is true where the host's current file is not known, and no finding that counts says so.
func (c *collector) isUnloaded() bool {
	isFailure := func(f Finding) bool { return f.isProblem() && (f.kind == hostSilent || f.kind == hostRefused) }
	isUnknown := c.host.IsAwaited || !c.host.Live.Outcome().IsKnown()
	return isUnknown && !slices.ContainsFunc(c.all, isFailure)
}

// editsUnknownFile is true where the text on screen is all that there is, so that nobody knows what crawlers have read.
func (c *collector) editsUnknownFile() bool {
	return c.host.HasDraft && (c.host.IsExample || c.host.LacksFile)
}

// doubtAboutOwner is for a lone file, which rules every URL until the user says which site it is for.
func (c *collector) doubtAboutOwner() string {
	imported := c.evidence.Imported
	if c.site.Origin() != "" || len(imported) == 0 {
		return ""
	}
	isReported := c.sums.total(reportedAllowed).Count+c.sums.total(reportedBlocked).Count+c.sums.total(reportedIndexed).Count > 0
	if c.host.IsExample && (isReported || !c.host.HasDraft) {
		return c.say(gapExample, hosts.NameOf(imported[0]))
	}
	named := c.site.SitemapOrigins()
	for _, origin := range named {
		// An old Sitemap line often has http for a site that has since moved to https.
		if slices.ContainsFunc(imported, func(own string) bool { return withoutScheme(own) == withoutScheme(origin) }) {
			return ""
		}
	}
	if len(named) == 0 {
		return ""
	}
	return c.say(gapWhoseFile, hosts.NameOf(named[0]), hosts.NameOf(imported[0]))
}

func withoutScheme(origin string) string {
	_, rest, _ := strings.Cut(origin, "://")
	return rest
}

func checkedSentence(all []*collector, e *Evidence, l robots.Language) string {
	var files any = thisFile
	if status := all[0].site.Status(); status >= 300 {
		files = replyWithoutFile.In(l, status)
	}
	if len(all) > 1 {
		files = fileNoun.Of(len(namesWhere(all, (*collector).isJudged)))
	}
	sentence := inFileAlone.In(l, files)
	if urls := hostSums(e.Sums).total(urlChecked).Count; urls > 0 {
		sentence = inFileAndURLs.In(l, files, urlNoun.Of(urls))
	}
	if foreign := hostSums(e.Sums).total(onForeignHost).Count; foreign > 0 {
		sentence = besideForeign.In(l, sentence, phrase.Number(l, foreign))
	}
	return sentence
}
