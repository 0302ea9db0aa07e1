package bridge

import (
	"fmt"
	"reflect"
	"strings"
)

// A field is a struct's field as JavaScript sees it: an embedded struct's fields are its own.
type field struct {
	name  string
	index []int
	of    reflect.Type // the struct that declares it
	typ   reflect.Type
}

func (f field) in(v reflect.Value) reflect.Value {
	for _, i := range f.index {
		v = v.Field(i)
	}
	return v
}

var knownFields = map[reflect.Type][]field{}

func fieldsOf(t reflect.Type) []field {
	fields, known := knownFields[t]
	for i := 0; !known && i < t.NumField(); i++ {
		switch f := t.Field(i); {
		case f.Anonymous:
			for _, inner := range fieldsOf(f.Type) {
				inner.index = append([]int{i}, inner.index...)
				fields = append(fields, inner)
			}
		case f.IsExported():
			fields = append(fields, field{jsName(f.Name), []int{i}, t, f.Type})
		}
		knownFields[t] = fields
	}
	return fields
}

func jsName(name string) string {
	if rest, ok := strings.CutPrefix(name, "AI"); ok {
		return "ai" + rest
	}
	if name == "URL" || name == "URLs" || name == "HTML" {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}

var bytesType, int32sType = reflect.TypeFor[[]byte](), reflect.TypeFor[[]int32]()

// namesOf lists the values of an enumeration, which all cross by name.
func namesOf(t reflect.Type) (names []string) {
	for value := reflect.New(t).Elem(); ; value.SetUint(value.Uint() + 1) {
		name := value.Interface().(fmt.Stringer).String()
		if name == "unknown" {
			return names
		}
		names = append(names, name)
	}
}
