package build

import "testing"

func TestShrinkKeepsEveryByteInItsPlace(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x00\x02\x01a"
	pieces := "\x0B\x0E\x02" + "\x00\x41\x05\x0B\x01c" + "\x00\x41\x01\x0B\x02ab"
	want := header + "\x0B\x0C\x01\x00\x41\x00\x0B\x06" + "\x00ab\x00\x00c" + other
	if got := string(shrink([]byte(header + pieces + other))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
