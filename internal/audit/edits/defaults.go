package edits

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

// A Purpose is what a platform writes some rules for.
type Purpose struct {
	Name, inSentence text
}

// A defaultRules names rules that a platform writes by itself, and what they are for.
type defaultRules struct {
	purpose *Purpose
	// patterns has whole patterns, which begin with "/", and pieces of patterns in lower case. "/N" is a shop's number.
	patterns string
}

var (
	forAdmin      = Purpose{text{"admin area", "Verwaltung"}, text{"the admin area", "den Verwaltungsbereich"}}
	forPrivate    = Purpose{text{"private pages", "Private Seiten"}, text{"private pages, such as the cart, the checkout and accounts", "private Seiten wie Warenkorb, Kasse und Kundenkonto"}}
	forInternal   = Purpose{text{"program files", "Programmdateien"}, text{"program files and internal addresses", "Programmdateien und interne Adressen"}}
	forDuplicates = Purpose{text{"variants of pages", "Seitenvarianten"}, text{"sorted, filtered and other variants of pages", "sortierte, gefilterte und andere Varianten von Seiten"}}
	forPreviews   = Purpose{text{"previews", "Vorschauen"}, text{"previews", "Vorschauen"}}
	forSearch     = Purpose{text{"search results", "Suchergebnisse"}, text{"the site’s own search results", "die Ergebnisse der internen Suche"}}
	forActions    = Purpose{text{"action links", "Aktionslinks"}, text{"links that do something, such as adding to the cart", "Links, die etwas auslösen, etwa „In den Warenkorb“"}}
	forPolicies   = Purpose{text{"legal pages", "Rechtstexte"}, text{"the legal pages, which many shops have in the same words", "die Rechtstexte, die bei vielen Shops gleich lauten"}}
	forUploads    = Purpose{text{"private uploads", "Private Uploads"}, text{"private uploads and logs", "private Uploads und Protokolle"}}
)

var wordPressDefaults = defaultRules{&forAdmin, "/wp-admin/ /wp-admin/admin-ajax.php"}

// defaults are by a platform's name. docs/publishing.md has the sources.
var defaults = map[string][]defaultRules{
	"WordPress":   {wordPressDefaults},
	"WooCommerce": {wordPressDefaults, {&forActions, "add-to-cart="}, {&forUploads, "uploads/wc-logs uploads/woocommerce_"}},
	"Shopify": {
		{&forPrivate, "/admin /cart /cart/ /carts /checkout /checkouts/ /orders /account /account/login /N /N/checkouts /N/orders /a/downloads/-/*"},
		{&forInternal, "/services /cart.js /recommendations/products /cdn/wpm/*.js /apple-app-site-association /.well-known/shopify/monorail sf_ services/login_with_shop"},
		{&forDuplicates, "*sort_by *+* *%2b* *filter*&*filter *ls= *ls%3 oseid= ]-remote"},
		{&forPreviews, "preview_theme_id preview_script_id design_theme_id"},
		{&forSearch, "/search"},
		{&forPolicies, "/policies/"},
	},
	"Squarespace": {
		{&forInternal, "/config /api/ /static/"},
		{&forPrivate, "/account$ /account/ /commerce/digital-download/"},
		{&forSearch, "/search"},
		{&forDuplicates, "author= tag= month= view= reversepaginate= format="},
	},
	"PrestaShop": {
		{&forSearch, "search_query= ?q= &q= controller=search"},
		{&forDuplicates, "order= tag= id_currency= back= ?n= &n="},
		{&forPrivate, "controller="},
		{&forInternal, "/modules/ /js/ /upload/"},
	},
	"Magento": {
		{&forPrivate, "/checkout/ /customer/"},
		{&forDuplicates, "/*? /*SID= /index.php/ /catalog/"},
		{&forActions, "/sendfriend/ /review/"},
		{&forInternal, "/app/ /lib/ /var/ /pkginfo/ /report/ /*.php$"},
	},
	"Shopware 6": {{&forDuplicates, "/*?"}, {&forPrivate, "/account/ /checkout/"}, {&forInternal, "/widgets/"}},
	"Drupal": {
		{&forInternal, "/core/ /profiles/ /filter/tips /media/oembed"},
		{&forPrivate, "/admin/ user/register user/password user/login user/logout"},
		{&forActions, "/node/add/ /comment/reply/"},
		{&forSearch, "/search/ /search?"},
	},
	"Joomla": {
		{&forAdmin, "/administrator/"},
		{&forInternal, "/api/ /bin/ /cache/ /cli/ /components/ /includes/ /installation/ /language/ /layouts/ /libraries/ /logs/ /modules/ /plugins/ /tmp/"},
	},
	"Wix": {{&forDuplicates, "?lightbox="}},
}

// PurposeOf returns nil for a pattern that is none of a platform's defaults.
func PurposeOf(platform, pattern string) *Purpose {
	// Many defaults are repeated behind a language, as "/*/cart".
	whole := strings.Replace(pattern, "/*/", "/", 1)
	if number, rest, hasRest := strings.Cut(strings.TrimPrefix(whole, "/"), "/"); number != "" && strings.Trim(number, "0123456789") == "" {
		if whole = "/N"; hasRest {
			whole += "/" + rest
		}
	}
	fits := func(known string) bool {
		return known == whole || known[0] != '/' && strings.Contains(strings.ToLower(pattern), known)
	}
	for _, rules := range defaults[platform] {
		if slices.ContainsFunc(strings.Fields(rules.patterns), fits) {
			return rules.purpose
		}
	}
	return nil
}

var isDefault = text{
	"%s writes this rule by default, for %s. That does not tell whether you want this page blocked.",
	"%s schreibt diese Regel von sich aus, für %s. Ob Sie diese Seite gesperrt haben wollen, sagt das nicht.",
}

var (
	isNoDefault = text{
		"This is none of the rules that %s is known to write by default, so a person or a plugin has probably added it.",
		"Diese Regel gehört nicht zu den bekannten Vorgaben von %s. Wahrscheinlich hat ein Mensch oder ein Plugin sie ergänzt.",
	}
	blocksAllBelow = text{"It blocks every URL that starts with %s.", "Sie sperrt jede URL, die mit %s beginnt."}
)

// WhoseRule says where the rule that blocks a URL comes from, on a platform whose defaults are known; or "".
func WhoseRule(j *hosts.Judge, url string, l robots.Language) string {
	e, host := j.Explain(url)
	if e.Verdict != robots.Blocked || len(e.Candidates) == 0 {
		return ""
	}
	f := j.Site(host).File
	if part := f.CloudflareLines(); part.First <= e.Line && e.Line <= part.Last {
		return SaysCloudflare.In(l, part.First, part.Last) + " " + CloudflareSwitch(f, part).In(l)
	}
	platform, pattern := f.Platform(), e.Candidates[0].Pattern
	switch purpose := PurposeOf(platform, pattern); {
	case purpose != nil:
		return isDefault.In(l, platform, purpose.inSentence)
	case defaults[platform] == nil:
		return ""
	case strings.ContainsAny(pattern, "*$"):
		return isNoDefault.In(l, platform)
	}
	return isNoDefault.In(l, platform) + " " + blocksAllBelow.In(l, phrase.Shorten(pattern))
}
