//go:build js && wasm

// Command minimal is the yardstick for the size of robots.wasm: safejs and strings, and nothing else.
package main

import (
	"strings"

	"github.com/hack-pad/safejs"
)

func main() {
	upper, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		text, _ := args[0].String()
		return strings.ToUpper(text)
	})
	if err == nil {
		err = safejs.Global().Set("upper", upper)
	}
	if err != nil {
		panic(err)
	}
	select {}
}
