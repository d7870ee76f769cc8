package dataset

import (
	"strings"

	"plaviz/engine"
)

// A Table is the cells of a file, before any is chosen as label or feature. It never changes.
type Table struct {
	text    string   // The cells that are not numbers, and sparse features, stand in this text.
	columns []column // A sparse table has only that of the label.
	headed  bool
	cells   []cell  // They stand row after row, one for each of columns.
	lines   []int32 // This is where each row is in the file.
	broken  faults  // These rows could not be split into the columns.
	notes   notes
	sparse  *sparse
}

// Open reads a file with the choices that [Table.Suggest] makes.
func Open(text string, progress engine.Progress) (Data, error) {
	t, err := Read(text, part(progress, 0, 0.9))
	if err != nil {
		return Data{}, err
	}
	choice, err := t.Suggest()
	if err != nil {
		return Data{}, err
	}
	return t.Select(choice, part(progress, 0.9, 1))
}

// Read finds the table in a text: separated values, or LIBSVM's label index:value.
// Faults in single rows are left for [Table.Select] to name or skip.
func Read(text string, progress engine.Progress) (*Table, error) {
	if len(text) > MaxBytes {
		return nil, refuse("too-big", "the file is larger than %v MB; open a part of it", MaxBytes/1_000_000)
	}
	if err := refuseOtherFormat(text); err != nil {
		return nil, err
	}
	text = strings.TrimSuffix(strings.TrimPrefix(text, "\ufeff"), "\x1a")
	t := &Table{text: text}
	s := scanner{meter: &meter{progress: progress}, text: text, dialect: spaces}
	err := checkLines(text, s.meter)
	if err != nil {
		return nil, err
	}
	if isSparse(s) {
		err = t.readSparse(&s)
	} else {
		err = t.readDense(&s)
	}
	if s.comments > 0 {
		t.notes.add("comments", s.comments)
	}
	for j := 0; j < len(t.columns) && err == nil && s.err == nil; j++ {
		s.done = readShare + (1-readShare)*float64(j)/float64(len(t.columns))
		t.survey(j, s.meter)
	}
	if s.err != nil {
		return nil, s.err
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// readShare is how much of Read is done when the last row is.
const readShare = 0.9

func (t *Table) readDense(s *scanner) error {
	skipExcelHint(s)
	sample := chooseDialect(*s)
	if sample.rows == nil {
		return refuseNoTable(*s)
	}
	if err := checkSize(1, sample.width-1); err != nil {
		return err
	}
	s.dialect = sample.dialect
	l := newLayout(s, sample)
	if err := t.readHeader(s, l); err != nil {
		return err
	}
	width := len(t.columns)
	rows := countRows(*s)
	if err := checkSize(rows, width-1); err != nil {
		return err
	}
	mark, err := decimalMark(*s, width)
	if err != nil {
		return err
	}
	if mark == ',' {
		t.notes.add("decimal-comma")
	}
	// Rows without a digit were not counted, and one too many would make append copy the whole table.
	room := rows + min(rows/64, sampleRows)
	t.cells = make([]cell, 0, min(room*width, len(t.text)+1))
	t.lines = make([]int32, 0, room)
	return t.readRows(s, l, mark)
}

// readRows takes every row up to the last that looks like data.
func (t *Table) readRows(s *scanner, l *layout, mark byte) error {
	width := len(t.columns)
	reader := rowReader{table: t, layout: l, mark: mark}
	var below skipped
	rows, broken := 0, t.broken
	for s.next() {
		s.done = readShare * float64(s.pos) / float64(len(t.text))
		sound := false
		if len(s.cells) >= l.width && s.filled <= width {
			sound = reader.addRow(s)
		} else {
			t.broken.add(s.line, "ragged", "line %v has the wrong number of values: %v instead of %v", s.filled, width)
		}
		if sound && s.filled >= l.width || l.isData(s) {
			rows, broken, below = len(t.lines), t.broken, skipped{}
		} else {
			below.add(s)
		}
		// Rows without a digit were not counted beforehand.
		if err := checkSize(len(t.lines)-min(below.count, sampleRows), width-1); err != nil {
			return err
		}
	}
	t.cells, t.lines, t.broken = t.cells[:rows*width], t.lines[:rows], broken
	t.notes = append(t.notes, reader.grouped...)
	below.note(&t.notes, "below")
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
	mark      byte
	grouped   notes // This tells of the first number with thousands separators.
	textBytes int   // This is the total length of the cells that are not numbers.
}

// addRow adds the scanner's row, and reports whether it has a number wherever one belongs.
func (r *rowReader) addRow(s *scanner) (sound bool) {
	t := r.table
	sound = true
	for j := 0; j < len(t.columns) && s.spend(4); j++ {
		c := emptyCell
		if j < len(s.cells) {
			c = s.cells[j]
		}
		text := c.in(t.text)
		v, thousands, ok := parseNumber(text, r.mark)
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

// refuseNoTable says why no row has a number and a second cell.
func refuseNoTable(s scanner) error {
	s.dialect = mixed
	found := s.next()
	if !found && s.comments == 0 {
		return refuse("empty", "the file is empty")
	}
	for range sampleRows {
		if s.filled == 1 && kindOf(s.field(0)) == number {
			return refuse("one-column", "line %v has one value; each row needs features and a label, separated by commas, semicolons, tabs or spaces", s.line)
		}
		if !s.next() {
			break
		}
	}
	return errNoRows()
}

func errNoRows() error {
	return refuse("no-rows", "no rows of numbers were found; each row needs features and a label, such as 1.5, 2, −1")
}
