//go:build js && wasm

// Command wasm gives the matcher to JavaScript as one function, call(name, arguments).
// It returns an error's message, or a list: JSON, then three items for each typed array.
// web/src/matcher/instance.ts is the other half.
package main

import (
	"errors"

	"github.com/hack-pad/safejs"
	"github.com/robotsplayground/robots-playground/wasm/internal/bridge"
)

func main() {
	if err := register(); err != nil {
		panic(err)
	}
	select {}
}

func register() error {
	b := bridge.New(hostToASCII, compose)
	call, err := safejs.FuncOf(func(_ safejs.Value, values []safejs.Value) any {
		result, err := invoke(b, values)
		if err != nil {
			return err.Error()
		}
		return result
	})
	if err != nil {
		return err
	}
	return safejs.Global().Set("call", call)
}

func invoke(b *bridge.Bridge, values []safejs.Value) (any, error) {
	if len(values) != 2 {
		return nil, errors.New("call takes a name and its arguments")
	}
	name, err := values[0].String()
	if err != nil {
		return nil, err
	}
	answer, err := b.Call(name, jsValue{values[1]})
	if err != nil {
		return nil, err
	}
	return answerToJS(answer)
}

// hostToASCII borrows the browser's IDNA tables, which would add 107 KB here.
func hostToASCII(host string) (string, error) {
	url, err := construct("URL", "https://"+host)
	if err != nil {
		return "", err
	}
	hostname, err := url.Get("hostname")
	if err != nil {
		return "", err
	}
	return hostname.String()
}

// compose borrows the browser's Unicode tables too.
func compose(text string) string {
	result, err := safejs.Global().Call("compose", text)
	if err != nil {
		return text
	}
	composed, _ := result.String() // it is one
	return composed
}
