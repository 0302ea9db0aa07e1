package bridge

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/robotsplayground/robots-playground/internal/audit/findings"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
)

var update = flag.Bool("update", false, "rewrite web/src/matcher/operations.ts")

const purposes = `"search" | "ai-training" | "ai-search" | "user-triggered" | "tool"`

const extents = `"open" | "openExcept" | "closedExcept" | "closed" | "unknown"`

// unions narrow the strings that Go documents in comments.
var unions = map[string]string{
	"knownCrawler.purpose":   purposes,
	"Crawler.purpose":        purposes + ` | ""`,
	"Access.purpose":         purposes,
	"Access.choice":          `"allow" | "block" | "folders" | ""`,
	"Topic.name":             `"search" | "resources" | "sitemap" | "ai" | "expectations"`,
	"Finding.remedy":         `"allow-url" | "allow-folder" | "tidy" | "show-broken" | "compare-seen" | "plan-parameters" | ""`,
	"Gap.code":               `"other-host" | "unloaded" | "whose-file" | "file-unknown" | "unsplit-log" | "letters" | "invalid" | "doubted" | "absent" | "pending" | "lint-incomplete"`,
	"Entry.extent":           extents,
	"AgentMeaning.extent":    extents,
	"Target.kind":            `"url" | "folder" | "type" | "parameter" | "combined" | "narrow" | "rule"`,
	"Explanation.wonBy":      `"length" | "allow" | "order" | ""`,
	"NearMiss.difference":    `"case" | "trailing-slash"`,
	"Indexing.outcome":       `"indexable" | "noindex" | "blocked" | "noindex-unseen" | "robots-txt-fails" | "error" | "redirect" | "unrecognised" | "unclear" | "refresh" | "empty" | "other-status" | "stray-line" | "unknown"`,
	"Indexing.unseen":        `("status" | "headers" | "html")[]`,
	"Explanation.flaw":       `"text-before" | "text-after" | "several" | "invisible" | "comment" | "encoding" | "too-long" | "malformed" | ""`,
	"ParameterAdvice.reason": `"cheap" | "visits" | "paging" | "resources" | "needless" | "blocked" | ""`,
	"Directive.source":       `"meta" | "header"`,
	"Directive.effect":       `"applies" | "unconfirmed" | "other-crawler" | "ignored" | "invalid"`,
}

// declarations are TypeScript's, by name.
type declarations map[string]string

func (d declarations) typeOf(t reflect.Type) string {
	switch t {
	case bytesType:
		return "Uint8Array"
	case int32sType:
		return "Int32Array"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.Int, reflect.Float64:
		return "number"
	case reflect.String:
		return "string"
	case reflect.Pointer:
		return d.typeOf(t.Elem()) + " | null"
	case reflect.Slice:
		return d.typeOf(t.Elem()) + "[]"
	case reflect.Uint8:
		if t == reflect.TypeFor[hosts.Outcome]() { // the other one is a proof's
			d["HostOutcome"] = fmt.Sprintf("export type HostOutcome = \"%s\";\n", strings.Join(namesOf(t), `" | "`))
			return "HostOutcome"
		}
		d[t.Name()] = fmt.Sprintf("export type %s = \"%s\";\n", t.Name(), strings.Join(namesOf(t), `" | "`))
		if t.Name() == "Verdict" || t.Name() == "Reason" { // codes hold their numbers
			d[t.Name()] += fmt.Sprintf("export const %sS: %s[] = [\"%s\"];\n", strings.ToUpper(t.Name()), t.Name(), strings.Join(namesOf(t), `", "`))
		}
		return t.Name()
	}
	return d.structOf(t)
}

func (d declarations) structOf(t reflect.Type) string {
	var fields []string
	for _, f := range fieldsOf(t) {
		typ := unions[t.Name()+"."+f.name]
		if typ == "" {
			typ = unions[f.of.Name()+"."+f.name]
		}
		if typ == "" {
			typ = d.typeOf(f.typ)
		}
		fields = append(fields, f.name+": "+typ)
	}
	switch {
	case len(fields) == 0:
		return "Record<string, never>"
	case t.Name() == "":
		return "{ " + strings.Join(fields, "; ") + " }"
	}
	// The module's Result has a URL too.
	name := strings.Replace(strings.ToUpper(t.Name()[:1])+t.Name()[1:], "Result", "Decision", 1)
	if t == reflect.TypeFor[findings.Finding]() { // the other one is lint's
		name = "SiteFinding"
	}
	if t == reflect.TypeFor[hosts.Answer]() {
		name = "RawAnswer"
	}
	declaration := "export interface " + name + " {\n  " + strings.Join(fields, ";\n  ") + ";\n}\n"
	if d[name] != "" && d[name] != declaration {
		panic("two types are named " + name)
	}
	d[name] = declaration
	return name
}

func TestTypeScriptIsDerivedFromTheOperations(t *testing.T) {
	const path = "../../../web/src/matcher/operations.ts"
	types := declarations{}
	want := "// biome-ignore-all format: it is generated\n" +
		"// The private contract with wasm/internal/bridge. `go test ./wasm/internal/bridge -update` writes this file.\n\n" +
		"export interface Operations {\n"
	for _, op := range operations {
		run := reflect.TypeOf(op.run)
		if run.NumIn() != 2 || run.In(1).Kind() != reflect.Struct || run.NumOut() != 2 || run.Out(1) != reflect.TypeFor[error]() {
			t.Fatalf("%s is a %s", op.name, run)
		}
		want += fmt.Sprintf("  %s(args: %s): %s;\n", op.name, types.typeOf(run.In(1)), types.typeOf(run.Out(0)))
	}
	want += "}\n"
	for _, name := range slices.Sorted(maps.Keys(types)) {
		want += "\n" + types[name]
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("operations.ts is out of date; run go test ./wasm/internal/bridge -update (%v)", err)
	}
}
