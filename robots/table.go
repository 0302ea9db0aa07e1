package robots

import "math/bits"

// A table maps keys to non-zero values in one flat array. It is several times
// faster than a built-in map in WebAssembly, and never grows.
type table struct {
	slots []slot
	shift uint8
}

type slot struct {
	key   uint32
	value int32
}

// newTable returns a table with more than size slots.
func newTable(size int) table {
	width := max(bits.Len(uint(size)), 1)
	return table{make([]slot, 1<<width), uint8(32 - width)}
}

// goldenRatio spreads keys over the slots.
const goldenRatio = 0x9E3779B1

// find returns the key's slot, or the free one that it would take, whose value is 0.
func (t *table) find(key uint32) *slot {
	i := int(key * goldenRatio >> (t.shift & 31))
	for t.slots[i].value != 0 && t.slots[i].key != key {
		i = (i + 1) & (len(t.slots) - 1)
	}
	return &t.slots[i]
}

func (t *table) set(key uint32, value int32) { *t.find(key) = slot{key, value} }
