package cli

import (
	"slices"
	"strconv"

	"github.com/robotsplayground/robots-playground/internal/audit/findings"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/headings"
	"golang.org/x/net/idna"
)

// A listedURL is a row of a file that --urls names.
type listedURL struct {
	url string
	// flags are those of [findings.Facts].
	flags byte
	// file is its place among those files.
	file int
	// figures has one for each of its table's columns of the kind that [job.weight] names.
	figures []float64
	// facts is nil outside a table.
	facts *facts
}

// readLists also sets j.weight, to the first kind of figure that any table has.
func (j *job) readLists() (urls []listedURL, _ error) {
	weightOf := make([]headings.Meaning, len(j.lists))
	for file, name := range j.lists {
		var form listForm
		var notes *tableNotes
		first := len(urls)
		err := j.eachURL(name, &form, func(url string, cells []string) {
			row := listedURL{url: url, flags: flagsOf(form), file: file}
			if form.table != nil {
				if notes == nil {
					notes = notesFor(form.table)
				}
				notes.add(&row, cells)
			}
			urls = append(urls, row)
		})
		if err != nil {
			return nil, err
		}
		j.noteReading(name, form)
		if len(form.letters) > 0 {
			j.recoded = append(j.recoded, labelOf(name))
		}
		if notes == nil {
			continue
		}
		rows := urls[first:]
		weightOf[file] = j.weigh(rows, notes.figures, name)
		if notes.isSelection() {
			for i := range rows {
				rows[i].flags &^= findings.Typical
			}
		}
	}
	if at := slices.IndexFunc(weights, func(w headings.Meaning) bool { return slices.Contains(weightOf, w) }); at >= 0 {
		j.weight = weights[at]
	}
	for i := range urls {
		if weightOf[urls[i].file] != j.weight {
			urls[i].figures = nil
		}
	}
	return urls, nil
}

func flagsOf(form listForm) byte {
	switch {
	case form.isSitemap:
		return findings.InSitemap | findings.Typical
	case form.isExact():
		return findings.Exact | findings.Typical
	}
	return findings.Typical
}

// weigh goes by the first kind of figure of which a table has numbers, and returns it.
func (j *job) weigh(rows []listedURL, all []figureColumn, name string) headings.Meaning {
	all = slices.DeleteFunc(all, func(c figureColumn) bool { return !slices.ContainsFunc(c.cells, isNumber) })
	if len(all) == 0 {
		return headings.Unknown
	}
	meaning := all[0].meaning
	for _, c := range all {
		if c.meaning == meaning {
			j.addFigures(rows, c, name)
		}
	}
	return meaning
}

func (j *job) addFigures(rows []listedURL, c figureColumn, name string) {
	mark := decimalMarkOf(c.cells)
	if at := slices.IndexFunc(c.cells, fitsBothStyles); mark == 0 && at >= 0 {
		number, _ := numberIn(c.cells[at], mark)
		j.remind(takenAsWhole, labelOf(name), shorten(c.heading), c.cells[at], strconv.Itoa(int(number)))
	}
	leftOut := 0
	for i, cell := range c.cells {
		number, isRead := numberIn(cell, mark)
		rows[i].figures = append(rows[i].figures, number)
		if !isRead && cell != "" && cell != "-" {
			leftOut++
		}
	}
	if leftOut > 0 {
		j.remind(cellsLeftOut, labelOf(name), shorten(c.heading), cellNoun.Of(leftOut))
	}
}

// A tally is what all rows say about one URL.
type tally struct {
	// file is that of the last row. The rows of one file add up by column, and the highest sum of all columns and files counts.
	file     int
	ofFile   []float64
	ofOthers float64
	// A later file's facts outrank an earlier one's, and within a file the first row's do.
	factsOfFile, factsOfOthers *facts
}

func (t *tally) add(row listedURL) {
	if row.file != t.file {
		*t = tally{file: row.file, ofOthers: t.weight(), factsOfOthers: t.facts()}
	}
	if t.ofFile == nil {
		t.ofFile = make([]float64, len(row.figures))
	}
	for column, figure := range row.figures {
		t.ofFile[column] += figure
	}
	t.factsOfFile = t.factsOfFile.filledFrom(row.facts)
}

func (t *tally) weight() float64 {
	highest := t.ofOthers
	for _, sum := range t.ofFile {
		highest = max(highest, sum)
	}
	return highest
}

func (t *tally) facts() *facts { return t.factsOfFile.filledFrom(t.factsOfOthers) }

// listingOf counts each URL once, as the page does.
func (j *job) listingOf(sources []*source, urls []listedURL) *findings.Listing {
	list := findings.NewListing(hosts.NewRouter(sitesOf(sources)...), idna.Lookup.ToASCII)
	tallies := make([]tally, 0, len(urls))
	for _, row := range urls {
		place := list.Add(row.url, row.flags)
		if place == len(tallies) {
			tallies = append(tallies, tally{})
		}
		tallies[place].add(row)
	}
	list.VisitsAre = string(j.weight)
	for place, t := range tallies {
		list.Visits = append(list.Visits, wholeVisits(t.weight()))
		list.Cells = t.facts().appendTo(list.Cells, list.URLs()[place])
	}
	return list
}
