package fetch

import (
	"net/netip"
	"sync"
	"time"
)

const (
	maxPublicParallel = 16
	// maxClientParallel counts a client's replies that wait for it to read them, too.
	maxClientParallel = 4
	fetchesPerMinute  = 20
	maxWaitingBytes   = 64 << 20
	// maxClients bounds the memory of the counts. Further clients wait for the next minute.
	maxClients = 100_000
)

// shares divides a public server's fetches and memory among its clients.
type shares struct {
	now          func() time.Time
	mutex        sync.Mutex
	minuteBegan  time.Time
	thisMinute   map[netip.Prefix]int
	open         map[netip.Prefix]int
	fetching     int
	waitingBytes int
}

func newShares(now func() time.Time) *shares {
	return &shares{now: now, minuteBegan: now(), thisMinute: map[netip.Prefix]int{}, open: map[netip.Prefix]int{}}
}

// A turn is one fetch and its reply.
type turn struct {
	shares     *shares
	client     netip.Prefix
	isFetching bool
	bytes      int
}

// admit returns nil for a client that must wait, which costs it nothing.
func (s *shares) admit(client netip.Prefix) *turn {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if now := s.now(); now.Sub(s.minuteBegan) >= time.Minute {
		s.minuteBegan, s.thisMinute = now, map[netip.Prefix]int{}
	}
	count, isKnown := s.thisMinute[client]
	hasHadShare := count >= fetchesPerMinute || s.open[client] >= maxClientParallel
	isFull := s.fetching >= maxPublicParallel || !isKnown && len(s.thisMinute) >= maxClients
	if hasHadShare || isFull {
		return nil
	}
	s.thisMinute[client]++
	s.open[client]++
	s.fetching++
	return &turn{shares: s, client: client, isFetching: true}
}

// awaitReader frees the fetch for others, and says whether there is room to keep the reply until it is read.
func (t *turn) awaitReader(bytes int) bool {
	s := t.shares
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.fetching--
	t.isFetching = false
	if s.waitingBytes+bytes > maxWaitingBytes {
		s.thisMinute[t.client] = max(s.thisMinute[t.client]-1, 0)
		return false
	}
	s.waitingBytes += bytes
	t.bytes = bytes
	return true
}

func (t *turn) end() {
	s := t.shares
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if t.isFetching {
		s.fetching--
	}
	s.waitingBytes -= t.bytes
	if s.open[t.client]--; s.open[t.client] == 0 {
		delete(s.open, t.client)
	}
}
