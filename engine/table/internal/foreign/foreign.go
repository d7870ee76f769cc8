// Package foreign finds the rows of cells in what is not a plain table: a workbook,
// ARFF, LaTeX, or lists in brackets. What the cells mean is left to package table.
package foreign

import "plaviz/engine"

// A Sink takes the rows. Its methods report whether to go on.
type Sink interface {
	// Row takes the cells that begin on a line of the file. It does not keep the slice.
	Row(line int, cells []string) bool
	// Spend counts work that gives no row yet, as a work.Meter does.
	Spend(cost int) bool
}

// head returns the part of a text by which its format is judged.
func head(text string) string { return text[:min(len(text), 4096)] }

func refuse(code, format string, args ...any) error {
	return &engine.Error{Code: code, Format: format, Args: args}
}
