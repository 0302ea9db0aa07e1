// Package robots reads a robots.txt the way real crawlers do, and says why.
//
// [Parse] turns bytes into a [File] and never fails. [File.Matcher] compiles the
// rules that one [Crawler] obeys, and [Matcher.Check] and [Matcher.Explain] then
// decide URLs. [Lookup] finds a crawler by its token, name or User-Agent header.
//
// [File.Lint] finds mistakes and offers fixes. [Compare] proves what an edit
// changes for every possible URL, and [File.Tidy] removes rules that do nothing.
//
// Lines count from 1, and line 0 means "no line". A File and a Matcher are safe
// for concurrent use.
package robots
