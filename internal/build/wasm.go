package build

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
)

// The parts of the WebAssembly binary format that are needed here. Its sizes are LEB128, as Go's uvarints are.
const (
	headerBytes   = 8
	customSection = 0
	dataSection   = 11
	i32Const, end = 0x41, 0x0B
)

func appendSection(module []byte, id byte, content []byte) []byte {
	return append(binary.AppendUvarint(append(module, id), uint64(len(content))), content...)
}

// marked appends the module's hash to it as a custom section, which web/src/matcher/download.ts checks.
func marked(wasm string) (module, id string) {
	const name = "robots-playground"
	id = fmt.Sprintf("%.6x", sha256.Sum256([]byte(wasm)))
	return string(appendSection([]byte(wasm), customSection, append([]byte{byte(len(name))}, name+id...))), id
}

// A reader takes a module apart from the front. It trusts the linker to have written a sound one.
type reader []byte

func (r *reader) number() int {
	value, size := binary.Uvarint(*r)
	*r = (*r)[size:]
	return int(value)
}

func (r *reader) bytes(count int) []byte {
	taken := (*r)[:count]
	*r = (*r)[count:]
	return taken
}

// shrink rewrites a module's data so that it compresses better.
func shrink(module []byte) []byte {
	r := reader(module)
	out := slices.Clone(r.bytes(headerBytes))
	for len(r) > 0 {
		id := r.bytes(1)[0]
		content := r.bytes(r.number())
		if id == dataSection {
			memory := initialMemory(content)
			blankTraceData(memory)
			content = asOneSegment(memory)
		}
		out = appendSection(out, id, content)
	}
	return out
}

func initialMemory(r reader) []byte {
	var memory []byte
	for range r.number() {
		r.bytes(2) // memory 0, and i32Const
		offset := r.number()
		r.bytes(1) // end
		data := r.bytes(r.number())
		memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
		copy(memory[offset:], data)
	}
	return memory
}

// asOneSegment keeps the zeros. Go's linker cuts the data at every few of them, and the addresses
// of some 45,000 pieces compress far worse than the zeros do: by about 75 KB.
func asOneSegment(memory []byte) []byte {
	return append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
}
