package table

import "plaviz/engine/internal/work"

// Len returns the number of rows, less those that could not be split into the columns.
func (t *Table) Len() int { return len(t.lines) }

// Line returns where a row is in the file. In a table that lay on its side, that is a column of the file.
func (t *Table) Line(row int) int { return int(t.lines[row]) }

// Cell returns a value as it was read: a number in its shortest form, and else the text.
// canUse reports whether a feature can have that value.
func (t *Table) Cell(row, column int) (text string, canUse bool) {
	if t.sparse == nil || column == 0 {
		_, canUse = t.feature(row, column)
		return t.cell(row, column).name(t.text), canUse
	}
	s := &scanner{meter: work.NewMeter(nil), text: t.text, dialect: spaces}
	var x [1]float64
	t.sparse.expand(func(j int, v float64) { x[j] = v }, s, row, []int32{1}, firstIndex(t.sparse.zeroBased)+column-1)
	return formatNumber(x[0]), true
}

// FirstWritten returns the first column for which a row in LIBSVM's format has a value, or 0 if it has none.
func (t *Table) FirstWritten(row int) int {
	s := &scanner{meter: work.NewMeter(nil), text: t.text, dialect: spaces, pos: int(t.sparse.starts[row])}
	s.split()
	keepPairs(s)
	index, _, ok := splitPair(s.field(1))
	if !ok {
		return 0
	}
	return index + 1 - firstIndex(t.sparse.zeroBased)
}

// IsSparse reports whether the file is in LIBSVM's format, which has no header, and no other way to write a number.
func (t *Table) IsSparse() bool { return t.sparse != nil }
