package build

import (
	"path/filepath"
	"testing"
)

func TestProgramWithoutTraceDataCollectsAndRecovers(t *testing.T) {
	b := &builder{ctx: t.Context(), root: "../..", scratch: t.TempDir()}
	b.generate("stacks.wasm", b.compileWasm("./internal/build/testdata/stacks"))
	runner := filepath.Join(b.goRoot(), "lib", "wasm", "wasm_exec_node.js")
	got := b.run(".", nil, "node", runner, filepath.Join(b.scratch, "generated", "stacks.wasm"))
	if b.err != nil {
		t.Fatal(b.err)
	}
	want := "2001000\n" +
		"from the bottom\n" +
		"value method go.T.f called using nil *T pointer\n" +
		"reflect.makeFuncStub\n" +
		"? 0\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
