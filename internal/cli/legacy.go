package cli

import (
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"
)

// A legacyDecoder passes UTF-8 on, and reads each other byte as Windows-1252, as the page does.
type legacyDecoder struct {
	transform.NopResetter
	wasNeeded bool
}

func (d *legacyDecoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for {
		w, r, err := encoding.UTF8Validator.Transform(dst[written:], src[read:], atEOF)
		if written, read = written+w, read+r; !errors.Is(err, encoding.ErrInvalidUTF8) {
			return written, read, err
		}
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		written += utf8.EncodeRune(dst[written:], charmap.Windows1252.DecodeByte(src[read]))
		read++
		d.wasNeeded = true
	}
}
