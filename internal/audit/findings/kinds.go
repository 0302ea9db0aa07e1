package findings

import (
	"github.com/robotsplayground/robots-playground/internal/audit/edits"
	"github.com/robotsplayground/robots-playground/robots"
)

// A Kind is one thing that a file, a URL or a log can show. docs/findings.md is written from this table.
type Kind int

// The kinds. Between findings of one severity, the earlier kind is the graver.
const (
	siteClosed Kind = iota
	siteMostlyClosed
	hostSilent
	robotsTxtFailed
	mostBlocked
	homeBlocked
	serverRefuses
	hostRefused
	siteChanged
	askedPageBlocked
	reportedBlocked
	reportedIndexed
	reportedAllowed
	visitsBlocked
	sitemapURLsBlocked
	expectationsBroken
	lintError
	scriptsBlocked
	dataBlocked
	targetBlocked
	redirectUnseen
	canonicalUnseen
	midWord
	crawlWaste
	noindexUnseen
	onePosition
	missesByCase
	missesBySlash
	missesByLanguage
	lintOther
	imagesBlocked
	faviconBlocked
	previewBlocked
	videoBlocked
	fileIgnored
	canonicalOfQueryUnseen
	aiPartlyBlocked
	cloudflarePart
	noSitemap
	needlessRules

	// These are only counted.
	urlChecked
	resourceChecked
	pageChecked
	pageBlocked
	newlyBlocked
	newlyAllowed
	// resourceElsewhere is counted on a page's host, for a resource that another host blocks.
	resourceElsewhere
	onOtherHost
	onForeignHost
	urlInvalid
	// blockedButForLetters is a URL that is allowed, and that a rule may block if its letters were misread.
	blockedButForLetters
)

// The topics of a report.
const searchTopic, resourcesTopic, sitemapTopic, aiTopic, expectationsTopic = "search", "resources", "sitemap", "ai", "expectations"

// What the page offers for a finding without a fix.
const allowURL, allowFolder, tidy, showBroken, compareSeen = "allow-url", "allow-folder", "tidy", "show-broken", "compare-seen"

const planParameters = "plan-parameters"

type kindFacts struct {
	// code is that of lint where the list bears out one of its findings.
	code, topic string
	severity    robots.Severity
	remedy      string
	// counts is what the count of a finding is a number of.
	counts noun
	// says takes the line and the counted things, unless the code that finds the kind fills it in.
	says, advice text
	// when is for the manual.
	when string
}

var kinds = [...]kindFacts{
	siteClosed:             {"site-blocked", searchTopic, robots.Error, allowURL, noun{}, saysClosed, adviceBarred, "Googlebot or bingbot is barred from the whole host"},
	siteMostlyClosed:       {"site-mostly-blocked", searchTopic, robots.Error, allowURL, noun{}, saysMostlyClosed, adviceBarred, "The same, except for a few Allows"},
	hostRefused:            {"refused", searchTopic, robots.Warning, "", noun{}, saysNotLoaded, adviceRefused, "A host turned our request away, or its answer cannot be decoded"},
	siteChanged:            {"changed", searchTopic, robots.Warning, compareSeen, noun{}, saysChanged, adviceChanged, "A host serves something else than you have last seen. It is a note where no verdict, sitemap, delay or signal differs."},
	hostSilent:             {"no-answer", searchTopic, robots.Error, "", noun{}, saysNotLoaded, adviceSilent, "A host gave no answer for its robots.txt"},
	robotsTxtFailed:        {"robots-txt-failed", searchTopic, robots.Warning, "", timeNoun, saysRobotsFailed, adviceRobotsFailed, "In a log, robots.txt got 429 or 5xx. It is an error where that was the latest answer, or Googlebot's or bingbot's latest."},
	mostBlocked:            {"most-blocked", searchTopic, robots.Error, allowFolder, urlNoun, saysMostBlocked, adviceMostBlocked, "Over half of at least 20 imported URLs without a query are blocked. Logs and exports of blocked URLs do not count."},
	homeBlocked:            {"home-blocked", searchTopic, robots.Error, allowURL, noun{}, saysHomeBlocked, adviceBarred, "Googlebot or bingbot is barred from the home page"},
	serverRefuses:          {"server-refuses", searchTopic, robots.Warning, "", requestNoun, saysRefuses, adviceRefuses, "In a log, over half of at least 5 requests of a known crawler that the file admits got 401, 403, 406, 429, 444, 451 or 503. It is an error for Googlebot and bingbot, and a note for a tool."},
	askedPageBlocked:       {"page-blocked", searchTopic, robots.Warning, allowURL, noun{}, saysPage, advicePage, "The page whose address was given to Check a site is blocked"},
	reportedBlocked:        {"reported-blocked", searchTopic, robots.Warning, allowURL, urlNoun, saysReported, adviceReported, "URLs of Search Console's export “Blocked by robots.txt” are still blocked"},
	reportedIndexed:        {"reported-blocked", searchTopic, robots.Warning, allowURL, urlNoun, saysReportedIndexed, adviceReportedIndexed, "The same for “Indexed, though blocked by robots.txt”"},
	reportedAllowed:        {"reported-allowed", searchTopic, robots.Warning, "", urlNoun, saysReportedAllowed, adviceReportedAllowed, "URLs of either export are allowed now"},
	cloudflarePart:         {"cloudflare-part", aiTopic, robots.Info, "", noun{}, edits.SaysCloudflare, adviceCloudflare, "Cloudflare has put lines of its own before the site's file"},
	visitsBlocked:          {"visits-blocked", searchTopic, robots.Warning, allowURL, urlNoun, saysVisits, adviceVisits, "One rule blocks over 0.5% of all clicks, sessions, views or traffic"},
	sitemapURLsBlocked:     {"sitemap-urls-blocked", sitemapTopic, robots.Warning, allowURL, urlNoun, saysInSitemap, adviceInSitemap, "Blocked URLs are in a sitemap"},
	expectationsBroken:     {"expectation-broken", expectationsTopic, robots.Error, showBroken, brokenNoun, saysBroken, adviceBroken, "An expectation is not met"},
	scriptsBlocked:         {"assets-blocked", resourcesTopic, robots.Warning, allowFolder, scriptNoun, saysBlocks, adviceScripts, "CSS or scripts are blocked, by their extension, content type or place in a page"},
	dataBlocked:            {"data-blocked", resourcesTopic, robots.Warning, allowURL, dataNoun, saysBlocks, adviceData, "A data call of a HAR file is blocked"},
	targetBlocked:          {"target-blocked", searchTopic, robots.Warning, allowURL, leadingNoun, saysTarget, adviceTarget, "An allowed URL's redirect or canonical leads to a blocked one"},
	redirectUnseen:         {"redirect-unseen", searchTopic, robots.Warning, allowURL, redirectingNoun, saysRedirect, adviceRedirect, "A blocked URL redirects"},
	canonicalUnseen:        {"redirect-unseen", searchTopic, robots.Warning, allowURL, canonicalNoun, saysCanonical, adviceCanonical, "A blocked URL without a query names another as its canonical"},
	midWord:                {"mid-word", searchTopic, robots.Warning, allowFolder, longerNoun, saysMidWord, adviceMidWord, "`/review` also takes `/reviews-und-tests/`, or `/*cart` takes `/printer-cartridge.html`"},
	crawlWaste:             {"crawl-waste", searchTopic, robots.Warning, planParameters, urlNoun, saysWastedURLs, adviceWaste, "Most of Googlebot's requests in a log, or else most listed URLs, are for allowed URLs with a query and no clicks. It takes at least 20 such URLs, and scripts, styles and images do not count. It is a note where the host has no clicks at all."},
	noindexUnseen:          {"noindex-unseen", searchTopic, robots.Warning, allowURL, noindexNoun, saysBlocks, adviceNoindex, "A blocked URL has noindex in a Meta Robots or X-Robots-Tag column"},
	onePosition:            {"parameter-position", searchTopic, robots.Warning, "", urlNoun, saysOnePosition, adviceOnePosition, "A URL would be blocked with its parameters in another order"},
	missesByCase:           {"near-miss", searchTopic, robots.Warning, "", urlNoun, saysByCase, adviceByCase, "A rule misses allowed URLs only by letter case"},
	missesBySlash:          {"near-miss", searchTopic, robots.Warning, "", urlNoun, saysBySlash, adviceBySlash, "The same by the last slash"},
	missesByLanguage:       {"near-miss", searchTopic, robots.Warning, "", urlNoun, saysByLanguage, adviceByLanguage, "The same behind a prefix such as `/de/`"},
	imagesBlocked:          {"images-blocked", resourcesTopic, robots.Warning, allowURL, imageNoun, saysBlocks, adviceImages, "Listed images are blocked, or a common folder or type of images is"},
	faviconBlocked:         {"favicon-blocked", resourcesTopic, robots.Warning, allowURL, noun{}, saysFavicon, adviceFavicon, "A page's favicon is blocked for Googlebot-Image"},
	previewBlocked:         {"preview-blocked", resourcesTopic, robots.Warning, allowURL, noun{}, saysPreview, advicePreview, "A page's preview image is blocked for Twitterbot"},
	videoBlocked:           {"video-blocked", resourcesTopic, robots.Warning, allowURL, noun{}, saysVideo, adviceVideo, "A page's video is blocked for Googlebot-Video"},
	fileIgnored:            {"file-ignored", searchTopic, robots.Warning, "", requestNoun, saysIgnored, adviceIgnored, "In a log, a crawler requested URLs that the site’s file blocks for it. It is a note for one that is known to obey."},
	canonicalOfQueryUnseen: {"redirect-unseen", searchTopic, robots.Info, "", canonicalNoun, saysCanonical, adviceCanonicalOfQuery, "A blocked URL with a query names another as its canonical"},
	aiPartlyBlocked:        {"ai-partly-blocked", aiTopic, robots.Info, "", noun{}, saysAIPartly, adviceAIPartly, "An AI crawler is barred from folders that are open to others"},
	noSitemap:              {"no-sitemap", sitemapTopic, robots.Info, "", noun{}, saysNoSitemap, adviceNoSitemap, "The file names no sitemap"},
	needlessRules:          {"redundant-rule", searchTopic, robots.Info, tidy, needlessNoun, saysNeedless, adviceNeedless, "All the rules that Tidy removes, as one finding"},
}

// KnowsCode reports whether a finding can have a code.
func KnowsCode(code string) bool {
	for _, kind := range kinds {
		if kind.code == code {
			return code != ""
		}
	}
	for _, check := range robots.LintChecks() {
		if check.Code == code {
			return true
		}
	}
	return false
}
