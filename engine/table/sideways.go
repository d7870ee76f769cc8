package table

import (
	"slices"
	"strings"

	"plaviz/engine/table/internal/terms"
)

// liesSideways reports whether each row begins with a name of its own, and one of
// them is that of a label, followed by classes: "x1 0 0 1", "x2 0 1 0", "y -1 -1 1".
func liesSideways(s scanner, width int) bool {
	s.cells = nil
	names := map[string]int{}
	labelled := false
	for seen := 0; s.next(); seen++ {
		name := strings.ToLower(s.field(0))
		if s.filled != width && seen < sampleRows {
			continue
		}
		if seen == sampleRows || names[name] > 0 || name == "n" || kindOf(name) == number {
			return false
		}
		names[name]++
		if terms.IsLabel(name) {
			values := map[string]int{}
			for j := 1; j < width && len(values) <= fewClasses; j++ {
				values[s.field(j)]++
			}
			labelled = len(values) <= min(fewClasses, 2*(width-1)/3)
		}
	}
	return labelled && len(names) > 1
}

// mayLieSideways reports whether the last row of a wide table looks more like classes than the others do.
func (t *Table) mayLieSideways() bool {
	rows, width := len(t.lines), len(t.columns)
	if t.said.Sideways != Unsaid || t.turned || t.sparse != nil || rows < 2 || width <= max(rows, 3) {
		return false
	}
	if slices.ContainsFunc(t.columns, func(col column) bool { return terms.IsLabel(col.Name) }) {
		return false
	}
	if t.columns[0].empty && width == max(rows, 3)+1 {
		return false // A bar in front of each row makes no column.
	}
	holdsPair := func(row int, negative float64) bool {
		positives, negatives := 0, 0
		for j := range width {
			switch c := t.cell(row, j); {
			case c.value() == 1:
				positives++
			case c.value() == negative:
				negatives++
			case j > 0 || c.isNumber():
				return false
			}
		}
		return positives > 0 && negatives > 0
	}
	return holdsPair(rows-1, -1) && !holdsPair(0, -1) || holdsPair(rows-1, 0) && !holdsPair(0, 0)
}

// turn returns a scanner on the columns of the table, each as a row. Its lines count those columns.
func (t *Table) turn(s scanner, width int) (scanner, error) {
	var cells []cell
	var above skipped
	rows := 0
	for s.next() {
		switch {
		case s.filled > width && rows > 0:
			t.broken.add(s.line, "ragged", "line %v has the wrong number of values: %v instead of %v", s.filled, width)
			return scanner{}, t.broken.err()
		case s.filled != width && rows == 0:
			above.add(s.line, s.row())
			continue
		}
		rows++
		if err := checkSize(width, rows-1); err != nil {
			return scanner{}, err
		}
		cells = append(cells, s.cells[:s.filled]...)
		for len(cells) < rows*width {
			cells = append(cells, emptyCell)
		}
	}
	above.note(&t.notes, "above")
	t.notes.add("sideways")
	t.turned = true
	w := &rewriter{meter: s.meter}
	column := make([]string, rows)
	for j := 0; j < width && !w.meter.Stopped(); j++ {
		for i := range column {
			column[i] = cells[i*width+j].name(s.text)
		}
		w.Row(j+1, column)
	}
	return w.scanner(nil)
}
