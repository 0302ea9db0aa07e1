//go:build js && wasm

// Command wasm gives the robots package to JavaScript as one function, call(name, ...arguments).
// It returns JSON text, a Uint8Array, or {error}. web/src/matcher/instance.ts is the other half.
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
	b := bridge.New(hostToASCII)
	call, err := safejs.FuncOf(func(_ safejs.Value, values []safejs.Value) any {
		result, err := invoke(b, values)
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return result
	})
	if err != nil {
		return err
	}
	return safejs.Global().Set("call", call)
}

func invoke(b *bridge.Bridge, values []safejs.Value) (any, error) {
	args := make([]any, len(values))
	for i, value := range values {
		var err error
		if args[i], err = fromJS(value); err != nil {
			return nil, err
		}
	}
	result, err := b.Call(args)
	if bytes, ok := result.([]byte); ok {
		return bytesToJS(bytes)
	}
	return result, err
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

func construct(class string, argument any) (safejs.Value, error) {
	constructor, err := safejs.Global().Get(class)
	if err != nil {
		return safejs.Value{}, err
	}
	return constructor.New(argument)
}

func bytesToJS(bytes []byte) (any, error) {
	array, err := construct("Uint8Array", len(bytes))
	if err != nil {
		return nil, err
	}
	_, err = safejs.CopyBytesToJS(array, bytes)
	return safejs.Unsafe(array), err
}

func fromJS(value safejs.Value) (any, error) {
	switch value.Type() {
	case safejs.TypeNull, safejs.TypeUndefined:
		return nil, nil
	case safejs.TypeString:
		return value.String()
	case safejs.TypeNumber:
		return value.Float()
	case safejs.TypeBoolean:
		return value.Bool()
	case safejs.TypeObject:
		return listFromJS(value)
	}
	return nil, errors.New("an argument is a " + value.Type().String())
}

// listFromJS takes a Uint8Array or an array.
func listFromJS(value safejs.Value) (any, error) {
	length, err := value.Length()
	if err != nil {
		return nil, err
	}
	if buffer, err := value.Get("buffer"); err == nil && !buffer.IsUndefined() {
		bytes := make([]byte, length)
		_, err = safejs.CopyBytesToGo(bytes, value)
		return bytes, err
	}
	list := make([]any, length)
	for i := range list {
		item, err := value.Index(i)
		if err != nil {
			return nil, err
		}
		if list[i], err = fromJS(item); err != nil {
			return nil, err
		}
	}
	return list, nil
}
