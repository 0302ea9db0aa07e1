package robots

// A budget bounds the work of a proof, in steps of about one byte compared.
// Counting steps, not time, gives the same answer on every machine.
type budget struct{ left int }

const (
	proofSteps = 200_000_000
	lintSteps  = 30_000_000
	// compileSteps is charged for each rule compiled, which bounds memory too.
	compileSteps = 300
	// pathSteps is charged for each path on top of its length.
	pathSteps = 50
)

func (b *budget) spend(steps int) bool {
	b.left = max(b.left-steps, -1)
	return b.left >= 0
}

func (b *budget) exhausted() bool { return b.left < 0 }

// winner is index.winner at a price, passing over the removed lines.
func (b *budget) winner(x *index, path string, removed []bool) *rule {
	s := search{path: path, removed: removed}
	x.search(&s)
	b.spend(s.work + len(path) + pathSteps)
	return s.best
}

// index is selection.index at a price. It returns nil when the budget is spent.
func (b *budget) index(s selection) *index {
	if !b.spend(s.ruleCount() * compileSteps) {
		return nil
	}
	return s.index()
}
