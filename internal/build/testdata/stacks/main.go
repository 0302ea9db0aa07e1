// Command stacks does all that makes the runtime read its table of functions, and prints what came of it.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"strconv"

	"github.com/hack-pad/safejs"
)

// descend grows the stack, and collects while only its frames hold the numbers.
func descend(depth int, atBottom func()) int {
	if depth == 0 {
		atBottom()
		return 0
	}
	text := strconv.Itoa(depth)
	below := descend(depth-1, atBottom)
	number, _ := strconv.Atoi(text)
	return below + number
}

var litter string

func collectAndOverwrite() {
	runtime.GC()
	for range 100_000 {
		litter = strconv.Itoa(9999)
	}
}

// nothing is no local variable, since the compiler would then see through the interface.
var nothing interface{ IsNull() bool } = (*safejs.Value)(nil)

func recovered(run func()) (cause any) {
	defer func() { cause = recover() }()
	run()
	return nil
}

func main() {
	collect := reflect.MakeFunc(reflect.TypeFor[func()](), func([]reflect.Value) []reflect.Value {
		collectAndOverwrite()
		return nil
	})
	fmt.Println(descend(2000, collect.Interface().(func())))
	fmt.Println(recovered(func() { descend(2000, func() { panic("from the bottom") }) }))
	fmt.Println(recovered(func() { nothing.IsNull() }))

	// The collector knows the frame of a function made by reflect by this name.
	fmt.Println(runtime.FuncForPC(collect.Pointer()).Name())

	_, file, line, _ := runtime.Caller(0)
	fmt.Println(file, line)
}
