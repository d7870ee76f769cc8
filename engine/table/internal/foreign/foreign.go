// Package foreign finds the rows of cells in what is not a plain table: a workbook, ARFF, LaTeX,
// a program's lists, or an exercise. What the cells mean is left to package table.
//
// Each format has a function that recognizes it, such as [IsCode], and one that gives its rows to a [Sink], such as [Code].
package foreign

import (
	"strings"

	"plaviz/engine"
	"plaviz/engine/table/internal/terms"
)

// A Sink takes the rows. Its methods report whether to go on.
type Sink interface {
	// Row takes the cells that begin on a line of the file. It does not keep the slice.
	Row(line int, cells []string) bool
	// Spend counts work that gives no row yet, as a work.Meter does.
	Spend(cost int) bool
}

// head returns the part of a text by which its format is judged.
func head(text string) string { return text[:min(len(text), 4096)] }

var plainSigns = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u3000", " ", "、", ",", "。", ".", "…", "...", "\ufeff", "")

// plain gives each digit, bracket, separator and line end one spelling.
func plain(text string) string { return plainSigns.Replace(strings.Map(terms.ToASCII, text)) }

// Clip makes the user's text fit in a message. The result is a copy, so that it does not keep the whole file alive.
func Clip(text string) string {
	const mostRunes = 40
	count := 0
	for i := range text {
		if count == mostRunes {
			text = text[:i] + "…"
			break
		}
		count++
	}
	return strings.Clone(strings.Join(strings.Fields(text), " "))
}

// ErrCut refuses a print that has dots in place of some values.
func ErrCut(line int) error {
	return refuse("list-cut", "line %v has “…” in place of values; print them all, or save them as CSV", line)
}

func refuse(code, format string, args ...any) error {
	return &engine.Error{Code: code, Format: format, Args: args}
}
