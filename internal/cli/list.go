package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
)

const (
	maxLineBytes = 1 << 20
	// maxTextMegabytes is for the inputs that may be held in memory.
	maxTextMegabytes = 200
)

// A listForm is what has turned out about a list before its first URL.
type listForm struct {
	isSitemap bool
	// table is nil unless it is one.
	table *table
	// isRecoded is that of its text, and letters grows as its URLs are read.
	isRecoded bool
	letters   letterSample
}

func (f listForm) isExact() bool { return f.table != nil && f.table.isExact }

// eachURL streams the URLs of a list, a table or a sitemap. Only a table's come with the cells of their row.
func (j *job) eachURL(name string, form *listForm, yield func(url string, cells []string)) error {
	count := 0
	counted := func(url string, cells []string) {
		count++
		if form.isRecoded {
			form.letters.add(url)
		}
		yield(url, cells)
	}
	err := j.read(name, func(r io.Reader) error { return j.readByForm(r, name, form, counted) })
	if err == nil && count == 0 {
		return about(name, noURLsInFile.Fault())
	}
	return err
}

// readByForm refuses text that has none of the forms: taken for paths, it would be allowed.
func (j *job) readByForm(r io.Reader, name string, form *listForm, yield func(url string, cells []string)) error {
	text, err := j.asUTF8(r)
	if err != nil {
		return err
	}
	form.isRecoded = text.isRecoded
	start, err := text.Peek(text.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	alone := func(url string) { yield(url, nil) }
	switch start := strings.TrimSpace(string(start)); {
	case isDocument(start):
		return notAList.Fault()
	case strings.HasPrefix(start, "<") && !strings.HasPrefix(start, "<http"):
		form.isSitemap = true
		return eachLocation(text, alone)
	}
	form.table, err = j.tableIn(string(start), name)
	switch {
	case err != nil:
		return err
	case form.table == nil:
		return eachLine(text, alone)
	}
	return form.table.eachRow(text, yield)
}

// noteReading takes a list that has been read to its end.
func (j *job) noteReading(name string, form listForm) {
	j.noteLetters(name, form.letters)
	if t := form.table; t != nil && t.leftOut > 0 {
		j.remind(rowsLeftOut, labelOf(name), rowNoun.Of(t.leftOut), t.urlColumn+1, t.firstLeftOut)
	}
}

// isDocument tells an archive, a workbook or a formatted text by its start.
func isDocument(start string) bool {
	return strings.HasPrefix(start, "PK\x03\x04") || strings.HasPrefix(start, "\xD0\xCF\x11\xE0") || strings.HasPrefix(start, `{\rtf`)
}

func linesOf(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 64<<10), maxLineBytes)
	lines.Split(splitAtAnyLineEnd)
	return lines
}

func eachLine(r io.Reader, yield func(string)) error {
	lines := linesOf(r)
	isFirst := true
	for number := 1; lines.Scan(); number++ {
		url := lines.Text()
		if !isFirst && isOrdinary(url) {
			yield(url)
			continue
		}
		url = hosts.WithoutComment(url)
		switch {
		case url == "":
			continue
		case !isText(url):
			return atLine.Fault(number, notUTF8)
		case hosts.HoldsSeveralURLs(url), isFirst && looksLikeTable(url):
			return atLine.Fault(number, notOneURL.Fault(shorten(url)))
		}
		isFirst = false
		yield(url)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return lineTooLong.Fault()
	}
	return lines.Err()
}

func isText(s string) bool { return utf8.ValidString(s) && strings.IndexByte(s, 0) < 0 }

// looksLikeTable takes the first line of a list: a heading, a quoted cell, or Excel's "sep=".
func looksLikeTable(line string) bool {
	start, _, _ := strings.Cut(line, "/")
	return start == line && !strings.Contains(line, ".") || strings.ContainsAny(start, `,;|" `)
}

func splitAtAnyLineEnd(data []byte, atEnd bool) (advance int, line []byte, _ error) {
	end := bytes.IndexByte(data[:min(len(data), 512)], '\n')
	if end < 0 {
		end = bytes.IndexAny(data, "\r\n") // which is several times slower
	} else if earlier := bytes.IndexByte(data[:end], '\r'); earlier >= 0 {
		end = earlier
	}
	switch {
	case end < 0 && atEnd && len(data) > 0:
		return len(data), data, nil
	case end < 0, data[end] == '\r' && end+1 == len(data) && !atEnd:
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}
