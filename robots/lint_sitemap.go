package robots

import (
	"cmp"
	"slices"
	"strings"
)

func isAbsolute(url string) bool {
	var a address
	return a.parse(url) && a.scheme != ""
}

func (l *linter) checkSitemap(number int, value string) bool {
	at := l.valueAt(number)
	var a address
	valid := a.parse(value)
	switch addresses := separateAddresses(value); {
	case value == "":
		l.reportEmptySitemap(number)
	case len(addresses) > 1 && !slices.ContainsFunc(addresses[:len(addresses)-1], lacksPath):
		l.offerRewrite(l.report(codeBadSitemap, Error, at, l.say(msgSeveralSitemaps)), at.part, addresses...)
	case len(addresses) > 1:
		l.offerRewrite(l.report(codeBadSitemap, Error, at, l.say(msgDoubledScheme)), at.part, addresses[len(addresses)-1])
	case hasPlaceholder(value), listed(lower(cmp.Or(a.host, leading(value, isLetter))), "undefined null none"), hasPrefixFold(strings.TrimLeft(value, "htps"), ":///"):
		l.report(codeBadSitemap, Error, at, l.say(msgUndefinedHost))
	case valid && isLocal(lower(a.host)) && lower(a.host) != l.site.host:
		l.offerOnSite(l.report(codeBadSitemap, Error, at, l.say(msgLocalHost, excerpt(a.host))), a.rest)
	case valid && isPreview(lower(a.host)) && lower(a.host) != l.site.host:
		l.offerOnSite(l.report(codeBadSitemap, Warning, at, l.say(msgPreviewHost, excerpt(a.host))), a.rest)
	case valid && a.scheme != "" && strings.HasPrefix(a.rest, "//"):
		l.offerRewrite(l.report(codeBadSitemap, Warning, at, l.say(msgDoubledSlash)), at.part, strings.TrimSuffix(value, a.rest)+"/"+strings.TrimLeft(a.rest, "/"))
	case valid && a.scheme != "":
		return false
	case valid && a.host != "":
		scheme := cmp.Or(l.site.scheme, "https")
		l.offerRewrite(l.report(codeRelativeSitemap, Error, at, l.say(msgRelativeSitemap)), at.part, scheme+"://"+strings.TrimPrefix(value, "//"))
	default:
		finding := l.report(codeRelativeSitemap, Error, at, l.say(msgRelativeSitemap))
		if valid && !strings.ContainsAny(value, " <\"':") {
			l.offerOnSite(finding, strings.TrimPrefix(value, "./"))
		}
	}
	return true
}

func (l *linter) offerOnSite(f *Finding, path string) {
	if f != nil && l.site.host != "" && strings.Trim(path, "/") != "" {
		l.offerRewrite(f, l.file.lines[f.Line-1].value, l.site.String()+"/"+strings.TrimPrefix(path, "/"))
	}
}

func (l *linter) reportEmptySitemap(number int) {
	next := number + 1
	for next < len(l.file.lines) && trim(l.file.text(next)) == "" {
		next++
	}
	if next > len(l.file.lines) || !isAbsolute(l.file.content(next)) {
		finding := l.report(codeRelativeSitemap, Warning, l.contentAt(number), l.say(msgEmptySitemap))
		l.offerFor(intent{}, finding, l.say(fixRemove), l.file.removeLine(number))
		return
	}
	field := l.file.content(number) + " "
	edit := Edit{Line: number, Delete: next - number}
	if comment := l.file.removeLine(number).Insert; comment != nil {
		edit.Insert = comment
	}
	for ; next <= len(l.file.lines) && isAbsolute(l.file.content(next)); next++ {
		l.explained[next] = true
		edit.Delete, edit.Insert = edit.Delete+1, append(edit.Insert, field+trim(l.file.text(next)))
	}
	l.offer(l.report(codeBadSitemap, Error, l.contentAt(number), l.say(msgAddressOnNextLine)), l.say(fixJoin), edit)
}

// separateAddresses cuts a value before each further scheme, but not within a query.
func separateAddresses(value string) []string {
	var addresses []string
	start := 0
	for at := 1; at < len(value); at++ {
		if !hasPrefixFold(value[at:], "http://") && !hasPrefixFold(value[at:], "https://") || !hasPrefixFold(value, "http") {
			continue
		}
		if isSeparated := strings.IndexByte(" \t,;|", value[at-1]) >= 0; isSeparated || value[at-1] != '=' && (value[at-1] != '/' || lacksPath(value[start:at])) {
			addresses, start = append(addresses, strings.TrimRight(value[start:at], " \t,;|")), at
		}
	}
	return append(addresses, value[start:])
}

func lacksPath(url string) bool {
	var a address
	return !a.parse(url) || len(a.rest) < 2
}

func hasPlaceholder(value string) bool {
	return strings.ContainsAny(value, "{}") || strings.Contains(value, "<?") || strings.Contains(value, "<%") || strings.HasPrefix(value, "$")
}

// isLocal tells the hosts that no crawler on the internet can reach.
func isLocal(host string) bool {
	if strings.Trim(host, "0123456789.") == "" {
		_, rest, _ := strings.Cut(host, ".")
		first, second := leadingNumber(host), leadingNumber(rest)
		return first == 0 || first == 10 || first == 127 || first == 192 && second == 168 || first == 172 && 16 <= second && second < 32
	}
	ending := host[strings.LastIndexByte(host, '.')+1:]
	return host == "[::1]" || ending == host && host[0] != '[' || listed(ending, "localhost local internal") || strings.HasSuffix(host, ".ddev.site")
}

// isPreview tells a staging host, and the address that a hoster gives to one deployment. A site may well be called "dev".
func isPreview(host string) bool {
	first, rest, _ := strings.Cut(host, ".")
	words := strings.Split(first, "-")
	isHash := func(word string) bool { return len(word) == 9 && strings.ContainsAny(word, "0123456789") }
	switch rest {
	case "vercel.app":
		return len(words) > 2 && (slices.ContainsFunc(words[1:], isHash) || slices.Contains(words[1:], "git"))
	case "netlify.app":
		return strings.Contains(first, "--")
	}
	return strings.Contains(rest, ".") && !strings.HasPrefix(rest, "co.") && (first == "stage" || slices.Contains(words, "staging"))
}

// isOwnHost reports whether a host may be the one that serves the file: the site, or without one, a sitemap's.
func (l *linter) isOwnHost(host string) bool {
	bare := func(host string) string { return strings.TrimPrefix(lower(host), "www.") }
	if l.site.host != "" {
		return bare(host) == bare(l.site.host) || classesIn(host)&nonASCII != 0
	}
	known := false
	for _, sitemap := range l.file.Sitemaps(l.dialect) {
		var a address
		if a.parse(sitemap.URL) && a.host != "" {
			if known = true; bare(a.host) == bare(host) {
				return true
			}
		}
	}
	return !known
}

func (l *linter) checkSitemapsBlocked() {
	m := l.searchEngine("Googlebot")
	if m.index.totalBlock(m.crawler.Dialect, l.work) != nil {
		return // site-blocked says it all
	}
	m.site = l.site
	for _, sitemap := range l.file.Sitemaps(l.dialect) {
		result := m.Check(sitemap.URL)
		if l.explained[sitemap.Line] || result.Verdict != Blocked {
			continue
		}
		finding := l.report(codeSitemapBlocked, Warning, l.valueAt(sitemap.Line), l.say(msgSitemapBlocked, result.Line))
		if finding == nil || !l.gateWork.spend(len(l.file.lines)*compileSteps) {
			continue
		}
		if edits := m.propose(sitemap.URL, Allowed, l.language, l.gateWork).exactEdits(); edits != nil {
			finding.Fix = &Fix{Title: l.say(fixAllowSitemap), Edits: edits}
		}
	}
}
