package robots

import (
	"slices"
	"strings"
)

// mostURLsInOneEdit keeps a file readable, and well within the size that crawlers read.
const mostURLsInOneEdit = 2000

// ProposeURLs is [Matcher.Propose] for many URLs in one edit. It passes over those that have the verdict
// already, and those that no rule can decide.
func (m *Matcher) ProposeURLs(urls []string, verdict Verdict, l Language) Proposal {
	allow := verdict == Allowed
	want := intent{also1994: m.crawler.Dialect == Original1994}
	var changing, patterns []string
	seen := map[string]bool{}
	for _, url := range urls {
		path, result := m.decide(url)
		if result.Verdict != verdictOf(!allow) || result.Reason == ReasonStatus || result.Reason == ReasonRobotsTxt || seen[path] {
			continue
		}
		if seen[path], changing = true, append(changing, url); len(changing) > mostURLsInOneEdit {
			return refusal(tooManyURLs, l, mostURLsInOneEdit)
		}
		pattern, needed := path+"$", m.index.winner(path).length()
		if !allow { // Allow wins a tie
			needed++
		}
		switch {
		case len(pattern) < needed:
			pattern = path + strings.Repeat(star, needed-len(path))
		case !strings.ContainsAny(path, "*$"):
			want.patterns = append(want.patterns, pattern)
		}
		patterns, want.paths = append(patterns, pattern), append(want.paths, path, requestPath(path, Google), requestPath(path, RFC9309))
	}
	if changing == nil {
		return refusal(saysSoAlready, l)
	}
	works := func(edited *File) bool {
		now := edited.Matcher(m.crawler)
		return !slices.ContainsFunc(changing, func(url string) bool { return now.Check(url).Verdict != verdict })
	}
	mayExceed := func(e excess) bool { return e.kind == excessURL && e.change.After.Verdict == verdict }
	return trial{m.selection.file, l, &budget{proofSteps}, works, mayExceed}.best(want, m.addRules(allow, patterns))
}
