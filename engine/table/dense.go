package table

import (
	"strings"

	"plaviz/engine/table/internal/foreign"
)

// readDense fills the table with separated values.
func (t *Table) readDense(s *scanner, o Options) error {
	skipExcelHint(s)
	sample := chooseDialect(*s)
	if sample.rows == nil {
		return refuseNoTable(*s)
	}
	s.dialect = sample.dialect
	if !s.dialect.spaced() {
		s.edge = findEdge(*s)
	}
	if s.edge > 0 {
		sample = takeSample(*s, s.dialect)
	}
	if sample.rows == nil {
		return errNoRows()
	}
	if !t.turned && (o.Sideways == Yes || o.Sideways == Unsaid && liesSideways(*s, sample.width)) {
		turned, err := t.turn(*s, sample.width)
		if err != nil {
			return err
		}
		*s = turned
		return t.readDense(s, o)
	}
	if err := checkSize(1, sample.width-1); err != nil {
		return err
	}
	t.text = s.text
	l := newLayout(s, sample)
	top := *s
	if err := t.readHeader(s, l, o.Header); err != nil {
		return err
	}
	switch {
	case l.isSentence():
		return errNoRows()
	case l.hasColumnOfDots(s.text):
		return foreign.ErrCut(s.nextLine())
	case t.holdsWeights():
		return errWeights()
	}
	for j := range l.width {
		t.columns[j].mayBeDates = l.mayBeDates(s.text, j)
	}
	width := len(t.columns)
	rows := countRows(*s, o.Rows)
	if err := checkSize(rows, width-1); err != nil {
		return err
	}
	t.mark = o.Mark
	if t.mark == 0 {
		t.mark, t.ambiguous = decimalMark(*s, l, width)
	}
	if t.mark == ',' {
		t.notes.add("decimal-comma")
	}
	l.noteUnits(&t.notes)
	// Rows without a digit were not counted, and one too many would make append copy the whole table.
	room := rows + min(rows/64, sampleRows)
	t.cells = make([]cell, 0, min(room*width, len(t.text)+1))
	t.lines = make([]int32, 0, room)
	err := t.readRows(s, l)
	if s.comments > 0 && t.rowLike.count == 0 {
		t.rowLike = l.commentedRows(top, s.pos)
	}
	t.rowLike.note(&t.notes, "row-like")
	s.beside.note(&t.notes, "beside")
	if s.valuesBeside {
		t.valuesBeside = s.beside
	}
	return err
}

// readRows takes every row up to the last that looks like data.
func (t *Table) readRows(s *scanner, l *layout) error {
	width := len(t.columns)
	reader := rowReader{table: t, layout: l}
	var below skipped
	rows, broken := 0, t.broken
	for s.next() && !t.hasAllRows() {
		advance(s.meter, readShare*float64(s.pos)/float64(len(t.text)))
		sound := false
		if s.filled > width && l.endsWithNote(s, width) {
			s.dropNote(width)
		}
		switch {
		case t.rejectsNUL(s):
		case len(s.cells) >= l.width && s.filled <= width:
			sound = reader.addRow(s)
		default:
			t.broken.add(s.line, "ragged", "line %v has the wrong number of values: %v instead of %v", s.filled, width)
		}
		if sound && s.filled >= l.width || l.isData(s) {
			rows, broken, below = len(t.lines), t.broken, skipped{}
		} else {
			below.add(s.line, s.row())
		}
		// Rows without a digit were not counted beforehand.
		if err := checkSize(len(t.lines)-min(below.count, sampleRows), width-1); err != nil {
			return err
		}
	}
	t.cells, t.lines, t.broken = t.cells[:rows*width], t.lines[:rows], broken
	t.notes = append(t.notes, reader.grouped...)
	below.note(&t.notes, "below")
	t.skipped += below.count
	if s.multiLine > 0 {
		t.notes.add("multi-line", s.multiLine)
	}
	if rows == 0 {
		return errNoRows()
	}
	// For a table that is mostly text, the copy would cost more than it frees.
	if reader.textBytes < len(t.text)/2 {
		t.dropNumberText(reader.textBytes, s.meter)
	}
	return nil
}

// A rowReader turns the rows of a scanner into the cells of a table.
type rowReader struct {
	table     *Table
	layout    *layout
	grouped   notes // tells of the first number with thousands separators
	textBytes int   // total length of the cells that are not numbers
}

// addRow adds the scanner's row, and reports whether it has a number wherever one belongs.
func (r *rowReader) addRow(s *scanner) (sound bool) {
	t := r.table
	sound = true
	for j := 0; j < len(t.columns) && s.meter.Spend(16); j++ {
		c := emptyCell
		if j < len(s.cells) {
			c = s.cells[j]
		}
		text := c.in(t.text)
		v, thousands, ok := parseNumber(r.layout.amount(text, j), t.mark)
		if ok && inRange(v) {
			c = numberCell(v)
			if thousands && r.grouped == nil {
				r.grouped.add("thousands", s.line, clip(text), formatNumber(v))
			}
		} else {
			r.textBytes += len(text)
			if j < r.layout.width && r.layout.numeric[j] {
				sound = false
			}
		}
		t.cells = append(t.cells, c)
	}
	t.lines = append(t.lines, int32(s.line))
	return sound
}

// skipExcelHint passes over a first line such as "sep=;". The rows show their separator anyway.
func skipExcelHint(s *scanner) {
	after := *s
	after.skipLine()
	line := strings.Trim(after.row(), "\",;\t\r\n ")
	if len(line) <= 5 && isOneOf(line[:min(len(line), 4)], "sep=") {
		*s = after
	}
}
