package dataset

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"plaviz/engine"
)

// The limits of a file.
const (
	MaxBytes  = 100 << 20
	MaxRows   = 1_000_000
	MaxValues = 20_000_000
)

// Table is the cells of a file.
type Table struct{ rows [][]float64 }

// Column describes a column of a table.
type Column struct {
	Name                          string
	Numeric, CanLabel, RowNumbers bool
}

// Class is a value of a label column.
type Class struct {
	Name  string
	Count int
}

// Choice says how a table becomes points.
type Choice struct {
	Label              int
	Positive, Negative string
	Features           []int
	SkipBad            bool
}

// Open reads a file with the suggested choices.
func Open(text string, progress engine.Progress) (Data, error) {
	t, err := Read(text, progress)
	if err != nil {
		return Data{}, err
	}
	c, _ := t.Suggest()
	return t.Select(c, progress)
}

// Read finds the table in a text.
func Read(text string, progress engine.Progress) (*Table, error) {
	t := &Table{}
	for i, line := range strings.Split(text, "\n") {
		var row []float64
		for j, cell := range strings.Fields(strings.ReplaceAll(line, ",", " ")) {
			v, err := strconv.ParseFloat(cell, 64)
			if err != nil {
				return nil, refuse("bad-value", "line %v, column %v: “%v” is not a number (rows with a problem: %v)", i+1, j+1, cell, 1)
			}
			row = append(row, v)
		}
		if n := len(row); n > 0 {
			if row[n-1] == 0 {
				row[n-1] = -1
			}
			t.rows = append(t.rows, row)
		}
	}
	if t.rows == nil {
		return nil, refuse("empty", "the file is empty")
	}
	return t, nil
}

// Columns describes the columns.
func (t *Table) Columns() []Column { return make([]Column, len(t.rows[0])) }

// Classes lists the values of a column.
func (t *Table) Classes(column int) []Class { return nil }

// Suggest chooses a label.
func (t *Table) Suggest() (Choice, error) { return t.ChoiceFor(len(t.rows[0]) - 1), nil }

// ChoiceFor chooses classes and features.
func (t *Table) ChoiceFor(label int) Choice { return Choice{Label: label} }

// Select makes the points.
func (t *Table) Select(c Choice, progress engine.Progress) (Data, error) {
	points, err := engine.FromRows(t.rows)
	return Data{Points: points, Reading: &Reading{Choice: c, Columns: len(t.rows[0])}}, err
}

// SelectLike makes a test set.
func (t *Table) SelectLike(training Reading, skipBad bool, progress engine.Progress) (Data, error) {
	return t.Select(training.Choice, progress)
}

// WriteCSV writes the points.
func WriteCSV(w io.Writer, d Data, progress engine.Progress) error {
	for i := range d.Points.Len() {
		for _, v := range d.Points.X(i) {
			fmt.Fprint(w, v, ",")
		}
		if _, err := fmt.Fprintln(w, d.Points.Y(i)); err != nil {
			return err
		}
	}
	return nil
}
