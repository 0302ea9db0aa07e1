package build

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// A Go program describes its functions to the runtime in a table, the pclntab. The collector, recover
// and growing stacks need its frame sizes and pointer maps. Only stack traces need the rest.

// tableMark starts the table, and names the version of its layout.
const tableMark = "\xF1\xFF\xFF\xFF\x00\x00\x01\x08"

// tableHeader is the runtime's pcHeader. The last five fields say where each part starts, counted from the mark.
type tableHeader struct {
	_                                          [len(tableMark)]byte
	FunctionCount                              uint64
	_                                          [2]uint64
	Names, Units, Files, ValueLists, Functions uint64
}

// A field is the place of a uint32 in the runtime's _func.
type field int

const (
	nameField       field = 4
	frameSizesField field = 16
	filesField      field = 20
	linesField      field = 24
	listCountField  field = 28
	unitField       field = 32
	startLineField  field = 36
	firstListField  field = 44 // further value lists follow it, the index of pointer maps among them
)

type function []byte

func (f function) get(at field) uint32        { return binary.LittleEndian.Uint32(f[at:]) }
func (f function) set(at field, value uint32) { binary.LittleEndian.PutUint32(f[at:], value) }

// blankTraceData zeroes what only stack traces need, which saves about 90 KB of the download.
// No part moves, so every address stays right. A table of another layout is left as it is.
func blankTraceData(memory []byte) {
	start := bytes.Index(memory, []byte(tableMark))
	if start < 0 {
		return
	}
	table := memory[start:]
	var header tableHeader
	if _, err := binary.Decode(table, binary.LittleEndian, &header); err != nil {
		return
	}
	functions := listFunctions(table[header.Functions:], int(header.FunctionCount))
	blankNames(functions, table[header.Names:header.Units])
	blankLines(functions, table[header.ValueLists:header.Functions])
	clear(table[header.Units:header.ValueLists])
}

// listFunctions reads an index of two uint32 for each function: where its code is, and where its fields are.
func listFunctions(index []byte, count int) []function {
	functions := make([]function, count)
	for i := range functions {
		functions[i] = index[binary.LittleEndian.Uint32(index[8*i+4:]):]
	}
	return functions
}

// blankNames gives our functions one name. The standard library keeps its names, as the runtime acts on some.
func blankNames(functions []function, names []byte) {
	// A method call on a nil pointer words its panic from the name, and ends the program if that has another form.
	const sharedName = "go.(*T).f"
	var sharedAt uint32
	for _, f := range functions {
		name, _, _ := bytes.Cut(names[f.get(nameField):], []byte{0})
		if !bytes.Contains(name, []byte("github.com/")) {
			continue
		}
		clear(name)
		if sharedAt == 0 {
			sharedAt = f.get(nameField)
			copy(name, sharedName)
		}
		f.set(nameField, sharedAt)
	}
}

// blankLines drops each function's lists of files and lines, and closes up the lists that remain.
func blankLines(functions []function, lists []byte) {
	before := slices.Clone(lists)
	clear(lists)
	moved := map[uint32]uint32{0: 0} // 0 stands for no list
	free := 1
	keep := func(f function, at field) {
		from := f.get(at)
		if _, isMoved := moved[from]; !isMoved {
			moved[from] = uint32(free)
			free += copy(lists[free:], firstValueList(before[from:]))
		}
		f.set(at, moved[from])
	}
	for _, f := range functions {
		for _, at := range []field{filesField, linesField, unitField, startLineField} {
			f.set(at, 0)
		}
		keep(f, frameSizesField)
		for i := range field(f.get(listCountField)) {
			keep(f, firstListField+4*i)
		}
	}
}

// firstValueList takes pairs of a change in value and a distance in the code. After the first, a change of 0 ends them.
func firstValueList(lists []byte) []byte {
	r := reader(lists)
	r.number()
	r.number()
	for r.number() != 0 {
		r.number()
	}
	return lists[:len(lists)-len(r)]
}
