package build

import (
	"path/filepath"
	"strings"
	"testing"
)

const takesOuterVar = "function take() { var taken = late; late = 0; return taken; }\nvar late = 1;\nconsole.log(take(), take());\n"

func TestMinifiedScriptKeepsAnOuterVar(t *testing.T) {
	for _, bundle := range []string{takesOuterVar, wrapperStart + takesOuterVar + "})();"} {
		b := &builder{ctx: t.Context(), root: t.TempDir()}
		b.fail(writeFiles(b.root, map[string]string{"a.js": b.minifiedScript("a.js", bundle)}))
		if got := b.run(".", nil, "node", filepath.Join(b.root, "a.js")); got != "1 0\n" || b.err != nil {
			t.Errorf("got %q and %v for\n%s", got, b.err, bundle)
		}
	}
}

func TestALateVarThatCannotBeMendedFailsTheBuild(t *testing.T) {
	if _, err := declareLateVarsFirst("function outer() {" + takesOuterVar + "}"); err == nil || !strings.Contains(err.Error(), "[late]") {
		t.Errorf("got %v", err)
	}
}
