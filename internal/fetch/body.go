package fetch

import (
	"bufio"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/andybalholm/brotli"
)

// acceptedEncodings are those that Google's crawlers accept.
const acceptedEncodings = "gzip, deflate, br"

// An encodingError names a Content-Encoding that is unknown, or that the body is not in.
type encodingError string

func (e encodingError) Error() string { return "cannot decode " + string(e) }

// readBody returns at most limit bytes of the decoded body.
func readBody(response *http.Response, limit int) ([]byte, error) {
	encoding := strings.ToLower(strings.Join(response.Header.Values("Content-Encoding"), ", "))
	wire := &watchedReader{Reader: response.Body}
	sent := bufio.NewReader(wire)
	if _, err := sent.Peek(1); errors.Is(err, io.EOF) {
		return nil, nil
	}
	var body []byte
	decoded, err := decoder(encoding, sent)
	if err == nil {
		body, err = io.ReadAll(io.LimitReader(decoded, int64(limit)))
	}
	switch {
	case err == nil:
		return body, nil
	case wire.failure != nil:
		return nil, wire.failure
	}
	return nil, encodingError(encoding)
}

func decoder(encoding string, sent *bufio.Reader) (io.Reader, error) {
	switch encoding {
	case "", "identity":
		return sent, nil
	case "gzip", "x-gzip":
		return gzip.NewReader(sent)
	case "br":
		return brotli.NewReader(sent), nil
	case "deflate":
		// The name means zlib, but RFC 9110 notes that some servers leave out its wrapper.
		if start, _ := sent.Peek(1); len(start) == 1 && start[0]&0x0F == 8 {
			return zlib.NewReader(sent)
		}
		return flate.NewReader(sent), nil
	}
	return nil, encodingError(encoding)
}

// A watchedReader tells a failure of the connection from one of the decoder that reads it.
type watchedReader struct {
	io.Reader
	failure error
}

func (w *watchedReader) Read(buffer []byte) (int, error) {
	count, err := w.Reader.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		w.failure = err
	}
	return count, err
}
