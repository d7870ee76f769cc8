package table

import (
	"strings"

	"plaviz/engine/internal/work"
)

// Size returns about the number of bytes that the table keeps alive.
func (t *Table) Size() int {
	const (
		cellBytes   = 8
		rowBytes    = 4  // for the number of its line
		columnBytes = 64 // without its name and its classes
		classBytes  = 16
	)
	size := len(t.text) + cellBytes*cap(t.cells) + rowBytes*cap(t.lines)
	for _, col := range t.columns {
		size += columnBytes + len(col.Name)
		if col.classes != nil {
			size += classBytes * cap(col.classes.cells)
		}
	}
	if t.sparse != nil {
		size += rowBytes * cap(t.sparse.starts)
	}
	return size
}

// dropNumberText replaces the text of a dense table with just that of the cells which are
// not numbers, so that the file can be freed. length is their total length.
func (t *Table) dropNumberText(length int, m *work.Meter) {
	var kept strings.Builder
	kept.Grow(length)
	for from, to := range m.Blocks(len(t.cells), 8) {
		for i := from; i < to; i++ {
			if c := t.cells[i]; !c.isNumber() {
				start := kept.Len()
				kept.WriteString(c.in(t.text))
				t.cells[i] = textCell(start, kept.Len()) | c&quotedFlag
			}
		}
	}
	t.text = kept.String()
}
