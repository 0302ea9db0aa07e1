package bridge

import (
	"encoding/binary"
	"slices"

	"github.com/robotsplayground/robots-playground/robots"
)

// A batch brings many URLs across in one call.
type batch struct {
	urls    string // one after the other
	lengths []byte // in bytes, each a little-endian uint32
}

// verdicts answers with one uint32 for each URL, in the place of its length.
// web/src/matcher/codes.ts reads them.
func verdicts(m *robots.Matcher, b batch) []byte {
	urls := b.urls
	for slot := b.lengths; len(slot) >= 4; slot = slot[4:] {
		length := binary.LittleEndian.Uint32(slot)
		result := m.Check(urls[:length])
		urls = urls[length:]
		binary.LittleEndian.PutUint32(slot, uint32(result.Line)<<5|uint32(result.Reason)<<2|uint32(result.Verdict))
	}
	return b.lengths
}

// maxOrigins is enough to show that a list mixes sites.
const maxOrigins = 6

func origins(m *robots.Matcher, b batch) []string {
	var found []string
	urls := b.urls
	for slot := b.lengths; len(slot) >= 4 && len(found) < maxOrigins; slot = slot[4:] {
		length := binary.LittleEndian.Uint32(slot)
		if origin := m.Origin(urls[:length]); origin != "" && !slices.Contains(found, origin) {
			found = append(found, origin)
		}
		urls = urls[length:]
	}
	return found
}
