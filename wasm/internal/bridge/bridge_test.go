package bridge

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

type named = map[string]any

// value stands in for JavaScript.
type value struct{ any }

func (v value) Plain() any {
	switch v.any.(type) {
	case named, []any, []byte:
		return v
	}
	return v.any
}

func (v value) Field(name string) Value { return value{v.any.(named)[name]} }

func (v value) Items() (items []Value, _ bool) {
	list, ok := v.any.([]any)
	for _, item := range list {
		items = append(items, value{item})
	}
	return items, ok
}

func (v value) Bytes() ([]byte, bool) {
	bytes, ok := v.any.([]byte)
	return bytes, ok
}

func call(t *testing.T, b *Bridge, name string, arguments named) Answer {
	t.Helper()
	answer, err := b.Call(name, value{arguments})
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return answer
}

func selecting(name string, setting any) named {
	arguments := named{"crawler": "Googlebot", "site": "", "aliases": []any{}, "status": 0.0}
	arguments[name] = setting
	return arguments
}

func opened(t *testing.T, source string) *Bridge {
	b := New(nil, nil)
	call(t, b, "open", named{"source": []byte(source)})
	call(t, b, "select", selecting("dialect", nil))
	return b
}

func TestCodesArePacked(t *testing.T) {
	b := opened(t, "User-agent: *\nDisallow: /a")
	got := call(t, b, "codes", named{"urls": []byte("/a/bmailto:x"), "lengths": []byte{2, 0, 0, 0, 2, 0, 0, 0, 8, 0, 0, 0}})
	const blockedByLine2, allowedByNoRule = 2<<5 | 1<<2 | 2, 2<<2 | 1
	want := Answer{"{}", []Array{{"codes", []byte{blockedByLine2, 0, 0, 0, allowedByNoRule, 0, 0, 0, 0, 0, 0, 0}, true}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnswersAreJSON(t *testing.T) {
	const pattern = "/\"ü\\\x01"
	var got, want any
	text := call(t, opened(t, "User-agent: *\nAllow: "+pattern), "parse", named{"dialect": "google"}).JSON
	if err := json.Unmarshal([]byte(text), &got); err != nil {
		t.Fatal(err)
	}
	want = named{"sitemaps": []any{}, "groups": []any{named{
		"agents": []any{named{"name": "*", "line": 1.0}},
		"rules":  []any{named{"allow": true, "pattern": pattern, "line": 2.0}},
	}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %s", text)
	}
}

func TestSpansCountAsTheEditorDoes(t *testing.T) {
	got := call(t, opened(t, "User-agent: *\nDisallow: /ü😀$/"), "lint", named{"language": "en", "home": ""}).JSON
	if !strings.Contains(got, `"span":{"start":14,"end":15}`) {
		t.Errorf("got %s", got)
	}
}

func TestWrongArgumentsAreNamed(t *testing.T) {
	for _, c := range []struct {
		name      string
		arguments named
		want      string
	}{
		{"dance", nil, "unknown operation dance"},
		{"open", named{}, "source is missing"},
		{"open", named{"source": "text"}, "source is no []uint8"},
		{"select", selecting("dialect", "2001"), "dialect is no robots.Dialect"},
		{"select", selecting("tokens", []any{1.0}), "tokens is no string"},
		{"select", selecting("status", 200.5), "status is no int"},
		{"select", selecting("status", 99.0), "status must be"},
		{"select", selecting("site", "a b"), "site must be"},
		{"codes", named{"urls": []byte("/"), "lengths": []byte{9, 0, 0, 0}}, "lengths do not fit"},
		{"codes", named{"urls": []byte("/"), "lengths": []byte{1}}, "lengths is no"},
		{"check", named{"urls": []byte{}, "lengths": []byte{}, "crawlers": []any{}, "verdicts": []byte{1}, "isPasted": []byte{}, "resources": []any{}}, "verdicts do not fit"},
	} {
		b := opened(t, "User-agent: *\nDisallow: /")
		if _, err := b.Call(c.name, value{c.arguments}); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s %v: got %v, want %q", c.name, c.arguments, err, c.want)
		}
		call(t, b, "select", selecting("tokens", []any{"bot"}))
		if got := call(t, b, "explain", named{"url": "/a"}).JSON; !strings.HasPrefix(got, `{"verdict":"blocked"`) {
			t.Errorf("after %s: got %s", c.name, got)
		}
	}
	if _, err := New(nil, nil).Call("summary", value{named{}}); err == nil || err.Error() != "summary needs a select first" {
		t.Errorf("got %v", err)
	}
}
