package cli

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/robotsplayground/robots-playground/internal/fetch"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func isAddress(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, "http://") || strings.HasPrefix(name, "https://")
}

// labelOf is how an argument appears in the output: without the password of a staging site.
func labelOf(name string) string {
	if name == "-" {
		return "stdin"
	}
	if !isAddress(name) {
		return name
	}
	scheme, rest, _ := strings.Cut(name, "://")
	if address, err := url.Parse(name); err != nil || address.User != nil {
		rest = rest[strings.LastIndexByte(rest, '@')+1:]
	}
	return scheme + "://" + rest
}

// pathOf returns "" for an argument that is no file, which an annotation cannot point at.
func pathOf(name string) string {
	if name == "-" || isAddress(name) {
		return ""
	}
	return strings.TrimPrefix(name, "./")
}

// read hands a path, "-" or an address to use, and names it in any error.
func (j *job) read(name string, use func(io.Reader) error) error {
	err := j.readUnnamed(name, use)
	if errors.Is(err, fs.ErrNotExist) {
		err = noSuchFile.Fault()
	}
	return aboutPath(name, err)
}

// aboutPath names a file once, where the system's error would name it again.
func aboutPath(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return about(name, err)
}

func about(name string, err error) error {
	if err == nil {
		return nil
	}
	return aboutFile.Fault(labelOf(name), err)
}

func (j *job) readUnnamed(name string, use func(io.Reader) error) error {
	switch {
	case name == "-" && j.stdin == nil:
		return stdinTwice.Fault()
	case name == "-":
		stdin := j.stdin
		j.stdin = nil
		return use(stdin)
	case isAddress(name):
		report, body := fetch.Get(j.ctx, name)
		if report.Failure != "" {
			return failureOf(report)
		}
		if report.Status >= 300 || report.Status == http.StatusAccepted || report.Challenge {
			return answersWith.Fault(report.Status)
		}
		return use(bytes.NewReader(body))
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return use(file)
}

func failureOf(report fetch.Report) *phrase.Error {
	switch report.Failure {
	case fetch.BadURL:
		return notAnAddress.Fault()
	case fetch.BadEncoding:
		return badEncoding.Fault(report.Detail)
	case fetch.TooLarge:
		return overLimit.Fault(50)
	case fetch.Timeout:
		return timedOut.Fault()
	}
	return unreachable.Fault(report.Detail)
}

func readAll(r io.Reader, megabytes int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(megabytes)<<20+1))
	if len(data) > megabytes<<20 {
		return nil, overLimit.Fault(megabytes)
	}
	return data, err
}

// setEncoding takes the names that a browser takes.
func (j *job) setEncoding(name string) error {
	chosen, err := htmlindex.Get(name)
	if err != nil || chosen == encoding.Replacement {
		return errors.New("it is a name such as utf-8, windows-1252, windows-1250, macintosh or utf-16le")
	}
	if chosen == unicode.UTF8 {
		chosen = uncheckedUTF8
	}
	j.encoding = chosen
	return nil
}

// uncheckedUTF8 passes on the bytes that do not fit, so that the reader can name their line.
var uncheckedUTF8 = encoding.Nop

// sampleBytes is how much of a text is looked at to tell its form.
const sampleBytes = 1 << 20

// isUTF8WithoutBOM is false for plain ASCII, which reads the same in other encodings.
func isUTF8WithoutBOM(r *bufio.Reader) bool {
	start, err := r.Peek(sampleBytes)
	if err == nil { // the last line may end within a letter
		start = start[:bytes.LastIndexByte(start, '\n')+1]
	}
	return utf8.Valid(start) && utf8.RuneCount(start) < len(start) && !bytes.HasPrefix(start, []byte("\uFEFF"))
}

func hasBOM(r *bufio.Reader) bool {
	start, _ := r.Peek(3)
	return string(start) == "\uFEFF" || bytes.HasPrefix(start, []byte("\xFF\xFE")) || bytes.HasPrefix(start, []byte("\xFE\xFF"))
}

// A decodedText is in UTF-8.
type decodedText struct {
	*bufio.Reader
	// isRecoded says that its letters rest on --encoding alone. The wrong kind of UTF-16 would leave no URL.
	isRecoded bool
}

// asUTF8 unpacks gzip, and decodes by the BOM, or else as --encoding says.
func (j *job) asUTF8(r io.Reader) (decodedText, error) {
	raw := bufio.NewReader(r)
	r = raw
	if magic, _ := raw.Peek(2); string(magic) == "\x1F\x8B" {
		unpacked, err := gzip.NewReader(raw)
		if err != nil {
			return decodedText{}, err
		}
		r = unpacked
	}
	sampled := bufio.NewReaderSize(r, sampleBytes)
	if j.encoding != uncheckedUTF8 && isUTF8WithoutBOM(sampled) {
		return decodedText{}, isUTF8Already.Fault()
	}
	name, _ := htmlindex.Name(j.encoding)
	isRecoded := j.encoding != uncheckedUTF8 && !strings.HasPrefix(name, "utf-") && !hasBOM(sampled)
	decoded := transform.NewReader(sampled, unicode.BOMOverride(j.encoding.NewDecoder()))
	return decodedText{bufio.NewReaderSize(decoded, sampleBytes), isRecoded}, nil
}
