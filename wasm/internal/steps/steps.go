// Package steps is a run as the table that exercises ask for: every correction, or every visit.
//
// Start with [Table]. [Table.Rows] feeds the Steps tab, and [Table.Text] the clipboard.
package steps

import (
	"iter"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
)

// A Table is the rows of a run up to one of its steps.
type Table struct {
	Run    *engine.Run
	Step   int  // the last step that has a row
	Visits bool // every visit, which needs [engine.Run.HasVisits], rather than every correction
}

// Len returns the number of rows.
func (t Table) Len() int {
	if t.Visits {
		return t.Run.VisitCount(t.Step)
	}
	return t.Step
}

// Rows yields at most count rows, from the one at index from. In the table of corrections
// they have no Pass, and each row's weights are overwritten by the next.
func (t Table) Rows(from, count int) iter.Seq[engine.Visit] {
	count = min(count, t.Len()-from)
	if t.Visits {
		return t.Run.Visits(from, count)
	}
	return func(yield func(engine.Visit) bool) {
		if count <= 0 {
			return
		}
		// A row has its score from the step before its own, so each step ends one row and begins the next.
		var row engine.Visit
		for step := range t.Run.Steps(from, from+count) {
			row.W = step.W
			if step.T > from && !yield(row) {
				return
			}
			if step.T < from+count {
				point := t.Run.Row(step.T + 1)
				judged := step.Judge(point)
				row = engine.Visit{T: step.T + 1, Row: point, Score: judged.Score, Noise: judged.Noise, Wrong: true}
			}
		}
	}
}

// A Format is a way to write a table for the clipboard.
type Format string

const (
	Cells    Format = "cells"
	Markdown Format = "markdown"
	LaTeX    Format = "latex"
)

// A Catalog has the texts of the user's language.
type Catalog interface {
	Plain(key string, args ...any) string
}

// mostCopied bounds the numbers in one copy. A larger run belongs in a file.
const mostCopied = 200_000

// Text writes the whole table, with headings in the catalog's language. It holds
// numbers and the page's own words only, so nothing in it can become a formula or markup.
func (t Table) Text(format Format, catalog Catalog) (string, error) {
	width := t.Run.Problem().Width()
	mostRows := mostCopied / (width + 4)
	if t.Len() > mostRows {
		return "", refusal.New("copy-long", mostRows)
	}
	lines := [][]string{t.headings(format, catalog)}
	for row := range t.Rows(0, t.Len()) {
		lines = append(lines, t.cells(row, format, catalog))
	}
	var text strings.Builder
	write := func(lines [][]string, begin, between, end string) {
		for _, cells := range lines {
			text.WriteString(begin + strings.Join(cells, between) + end + "\n")
		}
	}
	columns := len(lines[0])
	switch format {
	case Markdown:
		write(lines[:1], "| ", " | ", " |")
		text.WriteString(strings.Repeat("|--:", columns) + "|\n")
		write(lines[1:], "| ", " | ", " |")
	case LaTeX:
		text.WriteString(`\begin{tabular}{` + strings.Repeat("r", columns) + "}\n")
		write(lines[:1], "", " & ", ` \\ \hline`)
		write(lines[1:], "", " & ", ` \\`)
		text.WriteString(`\end{tabular}` + "\n")
	default:
		write(lines, "", "\t", "")
	}
	return text.String(), nil
}

// formula marks mathematics for LaTeX.
func (format Format) formula(text string) string {
	if format == LaTeX {
		return "$" + strings.ReplaceAll(text, "·", ` \cdot `) + "$"
	}
	return text
}

func (t Table) headings(format Format, catalog Catalog) []string {
	headings := []string{format.formula("t"), catalog.Plain("steps.point"), format.formula("y"), format.formula("w·x")}
	if t.Visits {
		headings[0] = catalog.Plain("steps.pass")
		headings = append(headings, catalog.Plain("steps.result"))
	}
	if format != Cells {
		return append(headings, catalog.Plain("steps.after", format.formula("w")))
	}
	for j := range t.Run.Problem().Width() {
		headings = append(headings, "w"+strconv.Itoa(j))
	}
	return headings
}

func (t Table) cells(row engine.Visit, format Format, catalog Catalog) []string {
	score := format.formula(number(row.Score, format))
	if row.Noise {
		score = strings.Replace(format.formula("≈0"), "$≈", `$\approx `, 1)
	}
	y := t.Run.Problem().Points().Y(row.Row)
	cells := []string{strconv.Itoa(row.T), strconv.Itoa(row.Row + 1), format.formula(strconv.Itoa(y)), score}
	if t.Visits {
		cells[0] = strconv.Itoa(row.Pass)
		result := "steps.right"
		if row.Wrong {
			result = "steps.wrong"
		}
		cells = append(cells, catalog.Plain(result))
	}
	var weights []string
	for _, v := range row.W {
		weights = append(weights, number(v, format))
	}
	if format == Cells {
		return append(cells, weights...)
	}
	return append(cells, format.formula("("+strings.Join(weights, ", ")+")"))
}

// number writes twelve digits, which leaves out the error of float64.
func number(v float64, format Format) string {
	text := strconv.FormatFloat(v+0, 'g', 12, 64)
	mantissa, exponent, scaled := strings.Cut(text, "e")
	if scaled && format == LaTeX {
		power, _ := strconv.Atoi(exponent)
		return mantissa + ` \times 10^{` + strconv.Itoa(power) + "}"
	}
	return text
}
