package build

import (
	"context"
	_ "embed"
)

//go:embed precompress.mjs
var precompressProgram string

// Precompress writes the missing .br files beside the scripts, styles and WebAssembly of a built folder.
// It takes several times as long as the build.
func Precompress(ctx context.Context, folder string) error {
	b := &builder{ctx: ctx, root: folder}
	b.run(".", nil, "node", "--input-type=module", "--eval", precompressProgram)
	return b.err
}
