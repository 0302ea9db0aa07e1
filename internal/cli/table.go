package cli

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/headings"
)

// A table is what has turned out about a CSV or TSV file.
type table struct {
	*shape
	urlColumn int
	others    []column
	// isExact says that its URLs get no second reading.
	isExact bool
	// leftOut counts the rows in which there is nothing to test, and firstLeftOut is the line of the first.
	leftOut, firstLeftOut int
}

// A log may have the query in a column of its own, without which a URL would be allowed.
var (
	logFields = regexp.MustCompile(`(?m)^#Fields:`)
	logColumn = regexp.MustCompile(`(?i)user.?agent`)
)

var folderName = regexp.MustCompile(`^[\p{Ll}\d_-]*$`)

// tableIn takes the start of a text, and returns nil for a list.
func (j *job) tableIn(start, fileName string) (*table, error) {
	s, err := shapeOf(start, fileName)
	switch {
	case s == nil:
		return nil, err
	case logFields.MatchString(start) || slices.ContainsFunc(s.header, logColumn.MatchString):
		return nil, isALog.Fault()
	case !isText(strings.Join(s.header, "")):
		return nil, atLine.Fault(s.headerLine, notUTF8)
	}
	columns := s.columns()
	urls, err := j.urlColumnAmong(columns)
	if err != nil {
		return nil, err
	}
	t := &table{shape: s, urlColumn: urls.place, others: besideURLs(columns, urls)}
	t.isExact = slices.ContainsFunc(t.others, column.isFromTool)
	return t, nil
}

// placesOf returns those of the columns with a meaning.
func (t *table) placesOf(meaning headings.Meaning) (places []int) {
	for _, c := range t.others {
		if c.meaning == meaning {
			places = append(places, c.place)
		}
	}
	return places
}

// eachRow fails at a row with a URL that would not be tested.
func (t *table) eachRow(r io.Reader, yield func(url string, cells []string)) error {
	rows := newRowReader(r, t.delimiter)
	for {
		cells, line, err := rows.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if line <= t.headerLine {
			if !isComment(cells[0]) && slices.ContainsFunc(cells, namesPage) {
				return atLine.Fault(line, urlAboveHeadings)
			}
			continue
		}
		url, err := t.urlIn(cells)
		switch {
		case err != nil:
			return atLine.Fault(line, err)
		case url != "":
			yield(url, cells)
		default:
			t.leaveOut(cells, line)
		}
	}
}

// urlIn returns "" for a row that has none to test.
func (t *table) urlIn(cells []string) (string, error) {
	url := cellAt(cells, t.urlColumn)
	if t.delimiter == noDelimiter {
		url = hosts.WithoutComment(url)
	}
	isShort := len(cells) < len(t.header)
	// A comma too many has cut the URL, or moved it to another column.
	isLong := len(t.header) > 0 && !isShort && filledIn(cells[len(t.header):]) > 0
	if place := t.placeOfStrayURL(cells, url); place >= 0 {
		return "", strayURL.Fault(place+1, shorten(firstPageIn(cells[place])), t.urlColumn+1)
	}
	switch {
	case url != cellAt(t.header, t.urlColumn) && t.mayBeFolder(cells, url):
		return "", visitsWithoutURL.Fault(shorten(strings.Join(cells, " | ")), t.urlColumn+1)
	case !isURLOrPath(url):
		// A keyword that has lost its page still names the previous one.
		isLeftEmpty := url == "" && len(t.header) > 0 && !isShort && !isLong
		if isLeftEmpty || isComment(cells[0]) || !hasURL(cells) {
			return "", nil
		}
	case !isText(url):
		return "", notUTF8.Fault()
	case isLong:
		return "", tooManyCells.Fault(len(cells), len(t.header))
	case hosts.HoldsSeveralURLs(url) || strings.Contains(url, "\n"):
	case isShort && countOf(cells, holdsURL) > 1:
	default:
		return url, nil
	}
	return "", urlOutOfPlace.Fault(shorten(strings.Join(cells, " | ")), t.urlColumn+1)
}

// placeOfStrayURL is about a sheet that was made by hand, and returns -1 for none.
// In a tool's export, other URLs are those of links and images.
func (t *table) placeOfStrayURL(cells []string, url string) int {
	if t.isExact {
		return -1
	}
	for _, c := range t.others {
		if cell := cellAt(cells, c.place); c.meaning == headings.Unknown && cell != url && namesPage(cell) {
			return c.place
		}
	}
	return -1
}

// firstPageIn returns the word of a text that names a page.
func firstPageIn(text string) string {
	words := strings.Fields(text)
	if at := slices.IndexFunc(words, namesPage); at >= 0 {
		return words[at]
	}
	return text
}

// mayBeFolder is true of a row with visits and no URL. Matomo names a folder by one word, or by none.
func (t *table) mayBeFolder(cells []string, url string) bool {
	return folderName.MatchString(url) && slices.ContainsFunc(t.others, func(c column) bool {
		return slices.Contains(weights, c.meaning) && strings.ContainsAny(cellAt(cells, c.place), "123456789")
	})
}

func (t *table) leaveOut(cells []string, line int) {
	isPlainComment := isComment(cells[0]) && !strings.Contains(strings.Join(cells, ""), "/")
	if filledIn(cells) == 0 || isPlainComment {
		return
	}
	if t.leftOut == 0 {
		t.firstLeftOut = line
	}
	t.leftOut++
}
