package steps

import (
	"strconv"
	"strings"

	"plaviz/wasm/internal/refusal"
)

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

// Text writes all rows and columns, with headings in the catalog's language. It holds
// numbers and the page's own words only, so nothing in it can become a formula or markup.
func (t Table) Text(format Format, catalog Catalog) (string, error) {
	columns := t.Columns(0, t.Listed())
	mostRows := mostCopied / len(columns)
	if t.Len() > mostRows {
		return "", refusal.New("copy-long", mostRows)
	}
	var headings, start []string
	for i, cell := range t.StartCells(columns) {
		headings = append(headings, format.heading(t.Heading(columns[i]), catalog))
		start = append(start, format.cell(cell, catalog))
	}
	lines := [][]string{headings, start}
	for row := range t.Rows(0, t.Len()) {
		var cells []string
		for _, column := range columns {
			cells = append(cells, format.cell(t.Cell(row, column), catalog))
		}
		lines = append(lines, cells)
	}
	return format.table(lines), nil
}

// table joins lines of cells, of which the first has the headings.
func (format Format) table(lines [][]string) string {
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
	return text.String()
}

var latexSymbols = strings.NewReplacer("·", ` \cdot `, "Δ", `\Delta `)

func (format Format) heading(h Heading, catalog Catalog) string {
	switch {
	case h.Key != "" && format == LaTeX:
		return strings.ReplaceAll(catalog.Plain(h.Key), "Δ", `$\Delta$`)
	case h.Key != "":
		return catalog.Plain(h.Key)
	case format != LaTeX:
		return h.Formula + h.Index
	case h.Index == "":
		return "$" + latexSymbols.Replace(h.Formula) + "$"
	}
	return "$" + latexSymbols.Replace(h.Formula) + "_{" + h.Index + "}$"
}

func (format Format) cell(cell Cell, catalog Catalog) string {
	switch {
	case cell.Blank:
		return ""
	case cell.Key != "":
		return catalog.Plain(cell.Key)
	case cell.Near && format == LaTeX:
		return `$\approx ` + format.number(cell.Number) + "$"
	case cell.Near:
		return "≈" + format.number(cell.Number)
	case format == LaTeX:
		return "$" + format.number(cell.Number) + "$"
	}
	return format.number(cell.Number)
}

// number writes twelve digits, which leaves out the error of float64.
func (format Format) number(v float64) string {
	text := strconv.FormatFloat(v+0, 'g', 12, 64)
	mantissa, exponent, scaled := strings.Cut(text, "e")
	if scaled && format == LaTeX {
		power, _ := strconv.Atoi(exponent)
		return mantissa + ` \times 10^{` + strconv.Itoa(power) + "}"
	}
	return text
}
