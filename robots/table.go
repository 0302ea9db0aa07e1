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

// find returns the position of the key's slot, or of the free slot that it would take.
func (t *table) find(key uint32) int {
	const goldenRatio = 0x9E3779B1
	i := int(key * goldenRatio >> (t.shift & 31))
	for t.slots[i].value != 0 && t.slots[i].key != key {
		i = (i + 1) & (len(t.slots) - 1)
	}
	return i
}

func (t *table) get(key uint32) int32        { return t.slots[t.find(key)].value }
func (t *table) set(key uint32, value int32) { t.slots[t.find(key)] = slot{key, value} }
