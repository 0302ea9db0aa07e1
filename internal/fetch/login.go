package fetch

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

var defaultPorts = map[string]string{"http": "80", "https": "443"}

func portOf(u *url.URL) string { return cmp.Or(u.Port(), defaultPorts[u.Scheme]) }

// mayGetLogin says whether a redirect stays on the server that the first address's login is for.
// It may move from http to https, and never back.
func mayGetLogin(next *url.URL, via []*http.Request) bool {
	first := via[0].URL
	isSecure := func(r *http.Request) bool { return r.URL.Scheme == "https" }
	if !strings.EqualFold(next.Hostname(), first.Hostname()) || next.Scheme != "https" && slices.ContainsFunc(via, isSecure) {
		return false
	}
	return portOf(next) == portOf(first) || next.Scheme != first.Scheme
}

func withoutLogin(u *url.URL) string {
	bare := *u
	bare.User = nil
	return bare.String()
}
