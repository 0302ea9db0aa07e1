package robots

// A field is the meaning of the name before a line's colon.
type field uint8

const (
	fieldNone field = iota // a blank line or a comment
	fieldUnknown
	fieldDisallow
	fieldAllow
	fieldUserAgent
	fieldSitemap
	fieldCrawlDelay
	fieldContentSignal
	fieldContentUsage
	fieldNoindex
	fieldNofollow
	fieldNoarchive
	fieldHost
	fieldDomain
	fieldCleanParam
	fieldRequestRate
	fieldVisitTime
	fieldRevisitAfter
	fieldLicense
)

var fieldNames = [...]string{
	fieldDisallow:      "Disallow",
	fieldAllow:         "Allow",
	fieldUserAgent:     "User-agent",
	fieldSitemap:       "Sitemap",
	fieldCrawlDelay:    "Crawl-delay",
	fieldContentSignal: "Content-Signal",
	fieldContentUsage:  "Content-Usage",
	fieldNoindex:       "Noindex",
	fieldNofollow:      "Nofollow",
	fieldNoarchive:     "Noarchive",
	fieldHost:          "Host",
	fieldDomain:        "Domain",
	fieldCleanParam:    "Clean-param",
	fieldRequestRate:   "Request-rate",
	fieldVisitTime:     "Visit-time",
	fieldRevisitAfter:  "Revisit-after",
	fieldLicense:       "License",
}

// googlePrefixes holds what a name may start with for Google to accept it.
var googlePrefixes = [...][]string{
	fieldDisallow:   {"disallow", "dissallow", "dissalow", "disalow", "diasllow", "disallaw"},
	fieldAllow:      {"allow"},
	fieldUserAgent:  {"user-agent", "useragent", "user agent"},
	fieldSitemap:    {"sitemap", "site-map"},
	fieldCrawlDelay: {"crawl-delay"},
}

func (f field) isRule() bool { return f == fieldAllow || f == fieldDisallow }

func (f field) isSignal() bool { return f == fieldContentSignal || f == fieldContentUsage }

// isUnread tells the fields that no crawler is known to read today.
func (f field) isUnread() bool {
	switch f {
	case fieldNoindex, fieldNofollow, fieldNoarchive, fieldHost, fieldDomain, fieldVisitTime, fieldRevisitAfter:
		return true
	}
	return false
}

// fieldNamed returns the field that Google takes name for, and whether the other dialects agree.
func fieldNamed(name string) (f field, exact bool) {
	if name == "Disallow" { // nearly every line of a large file
		return fieldDisallow, true
	}
	for f := fieldDisallow; int(f) < len(fieldNames); f++ {
		if equalFold(name, fieldNames[f]) {
			return f, true
		}
	}
	for f, prefixes := range googlePrefixes {
		for _, prefix := range prefixes {
			if hasPrefixFold(name, prefix) {
				return field(f), false
			}
		}
	}
	return fieldUnknown, false
}
