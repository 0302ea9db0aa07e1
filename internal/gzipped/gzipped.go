// Package gzipped compresses in memory, for the build, the server and the size check.
package gzipped

import (
	"bytes"
	"compress/gzip"
)

// Bytes takes one of the levels of compress/gzip.
func Bytes(data []byte, level int) []byte {
	var packed bytes.Buffer
	// With such a level, and into a buffer, nothing here can fail.
	writer, _ := gzip.NewWriterLevel(&packed, level)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}
