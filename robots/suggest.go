package robots

import (
	"cmp"
	"strings"
)

// SuggestURLs returns paths that show what the rules do: for each rule, one that
// it decides and a near miss. A rule that ends in mid-word also gets a longer word,
// as "Disallow: /cart" blocks "/cart-and-more" too.
func (m *Matcher) SuggestURLs() []string {
	var urls []string
	seen := map[string]bool{}
	add := func(path string) {
		if strings.HasPrefix(path, "//") { // would be taken for a host
			path = m.exampleSite() + path
		}
		if !seen[path] {
			seen[path] = true
			urls = append(urls, path)
		}
	}
	work, d := &budget{proofSteps}, m.crawler.Dialect
	for i := noRule + 1; i < len(m.index.rules); i++ {
		r := &m.index.rules[i]
		decides := func(path string) bool {
			return requestPath(path, d) == path && !isAlwaysAllowed(path, d) && work.winner(m.index, path, nil) == r
		}
		eachOwnPath(r, d, work, func(canonical string) bool {
			path, ok := examplePath(canonical, decides)
			if !ok {
				return true
			}
			add(path)
			if longer := path + "-and-more"; isAlnum(path[len(path)-1]) && decides(longer) {
				add(longer)
			}
			if miss := nearMiss(r, path, d); miss != "" {
				add(miss)
			}
			return false
		})
	}
	return urls
}

func (m *Matcher) exampleSite() string {
	if m.site.host != "" {
		return m.site.String()
	}
	return exampleSite
}

// nearMiss changes path as little as it takes for r not to match.
func nearMiss(r *rule, path string, d Dialect) string {
	query := "?page=2"
	if strings.Contains(path, "?") {
		query = "&page=2"
	}
	for _, miss := range []string{path + query, strings.TrimSuffix(path, "/"), capitalise(path), path[:len(path)-1], "/"} {
		if miss = requestPath(cmp.Or(miss, "/"), d); !r.matches(miss) {
			return miss
		}
	}
	return ""
}

// capitalise flips the case of the first letter of the last word.
func capitalise(path string) string {
	for i := len(path) - 1; i > 0; i-- {
		if isLetter(path[i]) && !isAlnum(path[i-1]) && path[i-1] != '%' {
			return path[:i] + string(rune(path[i]^0x20)) + path[i+1:]
		}
	}
	return path
}
