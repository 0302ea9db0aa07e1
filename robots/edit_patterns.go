package robots

import (
	"slices"
	"strings"
)

// ProposePatterns looks for the edit that makes the URLs of patterns, such as "/*.pdf$", [Allowed] or
// [Blocked], and no others. An Allow for only some of them stays, unless example, which may be empty, is among those.
func (m *Matcher) ProposePatterns(patterns []string, example string, verdict Verdict, l Language) Proposal {
	if m.Check("/").Reason == ReasonStatus {
		return refusal(noEditStatus, l)
	}
	f, allow := m.selection.file, verdict == Allowed
	want := intent{patterns: patterns, also1994: m.crawler.Dialect == Original1994}
	removal := f.removeRules(m.opposing(patterns, allow)...)
	rest := Parse(f.Apply(removal)).Matcher(m.crawler)
	var samples, missing []string
	for _, pattern := range patterns {
		sample := rest.sampleOf(pattern, verdict)
		if samples = append(samples, sample); rest.Check(sample).Verdict != verdict {
			missing = append(missing, pattern)
		}
	}
	if example != "" {
		samples = append(samples, example)
	}
	works := func(edited *File) bool {
		now := edited.Matcher(m.crawler)
		return !slices.ContainsFunc(samples, func(url string) bool { return now.Check(url).Verdict != verdict })
	}
	if works(f) && removal == nil {
		return refusal(saysSoAlready, l)
	}
	path, _ := rest.decide(samples[len(samples)-1])
	var candidates [][]Edit
	for _, added := range [][]string{missing, slices.Concat(missing, outranking(patterns, rest.index.winner(path)))} {
		candidates = append(candidates, sortEdits(slices.Concat(removal, m.addRules(allow, added))))
	}
	mayExceed := func(e excess) bool { return e.kind == excessURL && e.change.After.Verdict == verdict }
	return trial{f, l, &budget{proofSteps}, works, mayExceed}.best(want, candidates...)
}

// sampleOf returns a URL of a pattern. Where the site is closed but for some folders, a block must work in those.
func (m *Matcher) sampleOf(pattern string, verdict Verdict) string {
	path := strings.TrimSuffix(strings.ReplaceAll(pattern, star, fillers[0]), "$")
	if verdict != Blocked || !strings.HasPrefix(pattern, "/*") || !m.index.winner(path).blocksEverything() {
		return exampleSite + path
	}
	for _, r := range m.index.rules[noRule+1:] {
		if r.allow && r.parts == nil && !r.anchored && strings.HasPrefix(r.text, "/") {
			return exampleSite + r.text + path[1:]
		}
	}
	return exampleSite + path
}

// opposing returns the lines that say the opposite: an Allow of just these URLs, or a Disallow of any among them.
func (m *Matcher) opposing(patterns []string, allow bool) (lines []int) {
	policy := m.selection.file.policyLines()
	for i := noRule + 1; i < len(m.index.rules); i++ {
		r := &m.index.rules[i]
		covers := func(pattern string) bool {
			own := compileRule(Rule{Pattern: pattern}, m.crawler.Dialect)
			return own.glob == r.glob || allow && own.matches(strings.ReplaceAll(r.closed(), star, anything))
		}
		if r.allow != allow && !r.implied && !policy.has(int(r.line)) && slices.ContainsFunc(patterns, covers) {
			lines = append(lines, int(r.line))
		}
	}
	return lines
}

// outranking returns patterns that beat a rule: within its folder where it has one, and otherwise filled with *.
func outranking(patterns []string, winner *rule) (longer []string) {
	for _, pattern := range patterns {
		switch open, isAnywhere := strings.CutPrefix(pattern, "/*"); {
		case isAnywhere && winner.parts == nil && !winner.anchored && strings.HasSuffix(winner.text, "/"):
			pattern = winner.text + star + open
		case isAnywhere:
			pattern = "/" + strings.Repeat(star, max(winner.length()-len(open), 1)) + open
		default:
			pattern += strings.Repeat(star, max(winner.length()-len(pattern)+1, 0))
		}
		longer = append(longer, pattern)
	}
	return longer
}

func (m *Matcher) addRules(allow bool, patterns []string) []Edit {
	if len(patterns) == 0 {
		return nil
	}
	edits := m.addRule(ruleLine(allow, patterns[0]), &m.index.rules[noRule])
	for _, pattern := range patterns[1:] {
		if line := ruleLine(allow, pattern); !slices.Contains(edits[0].Insert, line) {
			edits[0].Insert = append(edits[0].Insert, line)
		}
	}
	return edits
}
