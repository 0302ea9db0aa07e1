package bridge

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func call(t *testing.T, b *Bridge, values ...any) any {
	t.Helper()
	result, err := b.Call(values)
	if err != nil {
		t.Fatalf("%v: %v", values, err)
	}
	return result
}

func opened(t *testing.T, source string) *Bridge {
	b := New(nil)
	call(t, b, "open", []byte(source))
	call(t, b, "select", "Googlebot", "", "", 0.0)
	return b
}

func TestVerdictsArePacked(t *testing.T) {
	b := opened(t, "User-agent: *\nDisallow: /a")
	got := call(t, b, "verdicts", []byte("/a/bmailto:x"), []byte{2, 0, 0, 0, 2, 0, 0, 0, 8, 0, 0, 0}).([]byte)
	const blockedByLine2, allowedByNoRule = 2<<5 | 1<<2 | 2, 2<<2 | 1
	if want := []byte{blockedByLine2, 0, 0, 0, allowedByNoRule, 0, 0, 0, 0, 0, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnswersAreJSON(t *testing.T) {
	const pattern = "/\"ü\\\x01"
	var got, want any
	text := call(t, opened(t, "User-agent: *\nAllow: "+pattern), "parse", "google").(string)
	if err := json.Unmarshal([]byte(text), &got); err != nil {
		t.Fatal(err)
	}
	want = map[string]any{"sitemaps": []any{}, "groups": []any{map[string]any{
		"agents": []any{map[string]any{"name": "*", "line": 1.0}},
		"rules":  []any{map[string]any{"allow": true, "pattern": pattern, "line": 2.0}},
	}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %s", text)
	}
}

func TestFaultsBecomeErrors(t *testing.T) {
	cases := map[string][]any{
		"operation is missing":     {},
		"unknown operation":        {"dance"},
		"source has the wrong":     {"open", "text"},
		`dialect "2001"`:           {"select", "bot", "2001", "", 0.0},
		"status must be":           {"select", "bot", "", "", 99.0},
		"site must be":             {"select", "bot", "", "a b", 0.0},
		"slice bounds out of rang": {"verdicts", []byte("/"), []byte{9, 0, 0, 0}},
	}
	for want, values := range cases {
		b := opened(t, "User-agent: *\nDisallow: /")
		if _, err := b.Call(values); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", values, err, want)
		}
		call(t, b, "select", []any{"bot"}, "1994", "", 0.0)
		if got := call(t, b, "explain", "/a").(string); !strings.HasPrefix(got, `{"verdict":"blocked"`) {
			t.Errorf("after %v: got %s", values, got)
		}
	}
}
