package fetch

import (
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

const (
	maxPublicBytes = 1 << 20
	// replyTimeLimit is how long a slow reader may keep its reply in memory.
	replyTimeLimit = 30 * time.Second
)

// PublicHandler is [Handler] for a server that others use. It fetches only the /robots.txt of public
// hosts. With behindProxy, a client is the last address in X-Forwarded-For, which the proxy has added.
func PublicHandler(behindProxy bool) http.Handler {
	return newPublicHandler(newPublicClient(), behindProxy, time.Now)
}

func newPublicClient() *client {
	c := newClient(false)
	c.maxBytes, c.cutsLongFiles, c.permits = maxPublicBytes, true, isRobotsTxt
	return c
}

func isRobotsTxt(u *url.URL) bool {
	port := defaultPorts[u.Scheme]
	return port != "" && portOf(u) == port && u.User == nil && u.RequestURI() == "/robots.txt"
}

func newPublicHandler(c *client, behindProxy bool, now func() time.Time) http.Handler {
	shares := newShares(now)
	return new(http.CrossOriginProtection).Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		refuse := func(failure Failure) { respond(w, Report{Failure: failure, Public: true}, nil) }
		if r.Method != http.MethodPost {
			respond(w, Report{Public: true}, nil)
			return
		}
		address, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxURLBytes))
		if err != nil {
			refuse(BadURL)
			return
		}
		if failure := c.refusal(string(address)); failure != "" {
			refuse(failure)
			return
		}
		turn := shares.admit(clientOf(r, behindProxy))
		if turn == nil {
			refuse(Busy)
			return
		}
		defer turn.end()
		result, body := c.get(r.Context(), string(address))
		if !turn.awaitReader(cap(body)) {
			refuse(Busy)
			return
		}
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(replyTimeLimit)) // the server's own limit remains
		respond(w, forStrangers(result), body)
	}))
}

// forStrangers leaves out what would tell of the server's own network, such as which internal names exist.
func forStrangers(result Report) Report {
	result.Public = true
	if result.Failure == Private || result.Failure == Unreachable {
		result.Failure, result.Detail = Unreachable, ""
	}
	return result
}

// clientOf takes a whole /64 for one client, since one connection gets that many IPv6 addresses.
func clientOf(r *http.Request, behindProxy bool) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	if last, err := netip.ParseAddr(strings.TrimSpace(forwarded[strings.LastIndexByte(forwarded, ',')+1:])); behindProxy && err == nil {
		address = last
	}
	address = address.Unmap()
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}
