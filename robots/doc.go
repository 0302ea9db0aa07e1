// Package robots reads a robots.txt the way real crawlers do, and says why.
//
// Lines count from 1, and line 0 means "no line". A File and a Matcher are safe
// for concurrent use.
//
// # Reading
//
// [Parse] turns bytes into a [File] and never fails. [File.Groups], [File.Sitemaps]
// and [File.Line] show what is in it, and [File.Platform] what wrote it.
// A [Dialect] is one way of reading it.
//
// [Lookup] finds a [Crawler] by its token, name or User-Agent header. [Crawlers] is
// the catalogue, and [CrawlersOf] adds those that only a file names.
//
// # Deciding
//
// [File.Matcher] compiles the rules that one crawler obeys, and [Matcher.With] adds
// the site and the HTTP status. [Matcher.Check] then decides a URL, [Matcher.Explain]
// says why, and [Matcher.Indexing] adds the page's own meta robots rules.
//
// [Matcher.Rules] and [Matcher.Policy] say what the file asks of the crawler, and
// [Matcher.SuggestURLs] makes up URLs that show it. [Matcher.Origin] and
// [Matcher.Normalize] spell a URL as the crawler would.
//
// [File.Outline] sorts crawlers by the rules that have an effect on them.
// [Matcher.Exceptions] finds the lines that overrule a rule for some of its URLs.
//
// # Finding mistakes
//
// [File.Lint] finds them and offers fixes. [LintChecks] lists what it looks for.
//
// # Editing
//
// [Matcher.EditToAllow] and [Matcher.EditToBlock] change the verdict of one URL,
// and [File.EditToAllowCrawlers] and [File.EditToBlockCrawlers] that of whole
// crawlers. [File.Tidy] and [File.TidyAway] remove lines that do nothing.
// All of them return edits for [File.Apply] that are proved to do no more.
//
// [Matcher.Propose] and [File.Propose] also offer an edit that does more, and say so,
// or say why there is none. [Matcher.ProposePatterns] does so for folders, file types and
// parameters, [Matcher.ProposeURLs] for many URLs, and [Matcher.ProposeNarrowing] for a
// rule that blocks too much. No edit touches [File.CloudflareLines].
//
// [File.ProposeAIPolicy] writes the block that [File.AIPolicy] reads back. It only restricts,
// an unknown choice or purpose gets no edit, and no other edit goes into the block.
// [File.AccessOf] says what any file grants.
//
// # Proving
//
// [Compare] proves what changes between two files, for every possible URL.
// [CompareFor] does so for many crawlers, and [CompareAll] for every one.
//
// # Files
//
//	syntax      file.go, line.go, field.go
//	meaning     dialect.go, reading.go (groups), selection.go (a crawler's groups), policy.go, signal.go
//	crawlers    crawler.go, header.go, catalogue*.go
//	URLs        url.go, url_flaw.go, origin.go, escape.go
//	matching    matcher.go, result.go, rule.go, explain.go, suggest.go
//	speed       index.go, trigram.go, table.go
//	pages       meta_robots.go, response.go, date.go
//	lint        lint.go, lint_checks.go (the table), lint_*.go, spelling.go, platform.go
//	edits       edit.go, edit_*.go, proposal.go, gate.go (what an edit may change), tidy.go
//	own parts   ai_policy*.go, cloudflare.go
//	proofs      compare.go, impact.go, needless.go, outline.go, canonical.go, budget.go
//	helpers     ascii.go, sort.go, language.go
package robots
