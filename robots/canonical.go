package robots

import "strings"

// A pattern's canonical path has the symbol "anything" for each * and for an open
// end. No pattern spells that symbol, so a rule that matches a canonical path
// matches every path of that pattern. A few canonical paths thus stand for all URLs.
// docs/proofs.md has the argument.

// anything is never part of a pattern or a path, as both have non-ASCII bytes escaped.
const anything = "\xFF"

// closed returns a glob's text with an open end written as *.
func (g glob) closed() string {
	if g.anchored {
		return g.text
	}
	return g.text + "*"
}

// rooted splits a closed pattern into those that start with "/", as every path does.
func rooted(pattern string) []string {
	switch {
	case strings.HasPrefix(pattern, "/"):
		return []string{pattern}
	case strings.HasPrefix(pattern, "*/"):
		return []string{pattern[1:], "/" + pattern}
	case strings.HasPrefix(pattern, "*"):
		return []string{"/" + pattern}
	}
	return nil
}

// eachCanonicalPath yields the canonical paths of the URLs that both globs match,
// until yield returns false or the budget is spent.
func eachCanonicalPath(a, b glob, d Dialect, work *budget, yield func(path string) bool) {
	more := true
	for _, p := range rooted(a.closed()) {
		intersect(p, b.closed(), work, func(path string) bool {
			eachRequestable(path, d, work, func(path string) bool {
				more = yield(path)
				return more
			})
			return more
		})
		if !more {
			return
		}
	}
}

// eachOwnPath yields the canonical paths of one rule.
func eachOwnPath(r *rule, d Dialect, work *budget, yield func(path string) bool) {
	eachCanonicalPath(r.glob, glob{}, d, work, yield)
}

// intersect yields patterns, with "anything" for *, that together match what both
// p and q match. It keeps its own stack, as patterns can be far longer than
// WebAssembly's call stack is deep.
func intersect(p, q string, work *budget, yield func(string) bool) {
	type branch struct {
		p, q    string // what is left of each
		written int    // how much of out belongs to this branch
		next    string // and what it adds
	}
	var out []byte
	stack := []branch{{p: p, q: q}}
	push := func(p, q, next string) {
		if work.spend(len(p)+len(q)+pathSteps) && overlap(p, q) {
			stack = append(stack, branch{p, q, len(out), next})
		}
	}
	if !work.spend(len(p)+len(q)) || !overlap(p, q) {
		return
	}
	for len(stack) > 0 && !work.exhausted() {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		out = append(out[:at.written], at.next...)
		p, q := at.p, at.q
		for p != "" && q != "" && p[0] != '*' && q[0] != '*' { // equal, since they overlap
			out, p, q = append(out, p[0]), p[1:], q[1:]
		}
		if q == "*" || p != "*" && strings.HasPrefix(q, "*") {
			p, q = q, p
		}
		switch {
		case p == "*" || p == "":
			path := string(out) + strings.ReplaceAll(q, "*", anything)
			if !work.spend(len(path)) || !yield(path) {
				return
			}
		case q[0] == '*': // both: either * outlasts the other, or they end together
			out = append(out, anything...)
			push(p, q[2:], q[1:2])
			push(p[2:], q, p[1:2])
			push(p[1:], q[1:], "")
		default: // the * of p takes one more byte of q, or ends
			push(p, q[1:], q[:1])
			push(p[1:], q, "")
		}
	}
}

// overlap reports whether some text matches both closed patterns.
func overlap(p, q string) bool {
	pStar, qStar := strings.IndexByte(p, '*'), strings.IndexByte(q, '*')
	switch {
	case pStar < 0 && qStar < 0:
		return p == q
	case pStar < 0:
		return overlap(q, p)
	case qStar < 0:
		whole := rule{glob: glob{p, true}, parts: strings.Split(p, "*")}
		return whole.matches(q)
	}
	// With a * each, whatever lies in the middle can be put side by side.
	head := min(pStar, qStar)
	tail := min(len(p)-strings.LastIndexByte(p, '*'), len(q)-strings.LastIndexByte(q, '*')) - 1
	return p[:head] == q[:head] && p[len(p)-tail:] == q[len(q)-tail:]
}

// eachRequestable yields the forms of a canonical path that survive normalising.
func eachRequestable(path string, d Dialect, work *budget, yield func(string) bool) {
	if found := classesIn(path); found&(spaceOrControl|percent) != 0 {
		e := pathEscaping[d]
		e.escaped &^= nonASCII // which leaves "anything" alone
		if e.apply(path) != path {
			return
		}
	}
	dots := firstDotSegment(path)
	if dots < 0 {
		yield(path)
		return
	}
	// A dot segment survives only in a query, which any earlier * may have begun.
	for at := range dots {
		if path[at] == anything[0] && (!work.spend(len(path)) || !yield(path[:at]+anything+"?"+path[at:])) {
			return
		}
	}
}

// fillers are tried in order for "anything". The last ones get past rules that spell every letter.
var fillers = append([]string{"example", "page", "zq"}, strings.Split("x07_~-!,;:=@+()'^`|{}[]<>", "")...)

// examplePath turns a canonical path into a readable one that accept agrees to.
func examplePath(canonical string, accept func(path string) bool) (string, bool) {
	short := strings.TrimSuffix(canonical, anything)
	for _, filler := range fillers {
		for _, form := range []string{short, canonical} {
			if path := strings.ReplaceAll(form, anything, filler); accept(path) {
				return path, true
			}
		}
	}
	return "", false
}
