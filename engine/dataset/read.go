package dataset

import (
	"strings"

	"plaviz/engine"
)

// The limits of a file. MaxValues counts every cell but the labels, also the
// zeros that LIBSVM's format leaves out.
const (
	MaxBytes  = 100_000_000
	MaxRows   = 1_000_000
	MaxValues = 20_000_000
)

// A Table is the cells of a file, before any is chosen as label or feature. It never changes.
type Table struct {
	text    string
	columns []column // of a sparse table, only the label
	headed  bool
	cells   []cell  // row after row, one for each of columns
	lines   []int32 // where each row is in the file
	broken  faults  // rows that could not be split into these columns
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
	var err error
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
	t.cells = make([]cell, 0, min(rows*width, len(t.text)+1))
	t.lines = make([]int32, 0, rows)
	return t.readRows(s, l, mark)
}

// readRows takes every row up to the last that looks like data.
func (t *Table) readRows(s *scanner, l *layout, mark byte) error {
	width := len(t.columns)
	var below skipped
	var grouped notes
	rows, broken := 0, t.broken
	for s.next() {
		s.done = readShare * float64(s.pos) / float64(len(t.text))
		sound := len(s.cells) >= l.width && s.filled <= width
		if !sound {
			t.broken.add(s.line, "ragged", "line %v has the wrong number of values: %v instead of %v", s.filled, width)
		} else {
			for j := 0; j < width && s.spend(4); j++ {
				c := emptyCell
				if j < len(s.cells) {
					c = s.cells[j]
				}
				if v, thousands, ok := parseNumber(c.in(t.text), mark); ok && inRange(v) {
					if thousands && grouped == nil {
						grouped.add("thousands", s.line, strings.Clone(clip(c.in(t.text))), formatNumber(v))
					}
					c = numberCell(v)
				} else if j < l.width && l.numeric[j] {
					sound = false
				}
				t.cells = append(t.cells, c)
			}
			t.lines = append(t.lines, int32(s.line))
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
	t.notes = append(t.notes, grouped...)
	below.note(&t.notes, "below")
	if s.multiLine > 0 {
		t.notes.add("multi-line", s.multiLine)
	}
	if rows == 0 {
		return errNoRows()
	}
	return nil
}

// skipExcelHint passes over a first line such as "sep=;". The rows show their separator anyway.
func skipExcelHint(s *scanner) {
	after := *s
	after.skipLine()
	if line := strings.Trim(after.row(), "\",;\t\r\n "); len(line) <= 5 && isOneOf(line[:min(len(line), 4)], "sep=") {
		*s = after
	}
}

// countRows counts the lines that hold a digit and are not comments, without
// splitting them. A last line such as "Made in 2024" does not break the limit.
func countRows(s scanner) int {
	rows := 0
	for s.pos < len(s.text) && rows <= MaxRows && s.spend(4) {
		start, comment := s.pos, s.commentText() > 0
		s.skipLine()
		if line := s.text[start:s.pos]; !comment && hasDigit(line) {
			if rows++; rows > MaxRows && len(s.text)-start < sampleBytes {
				if numbers, words := countTokens(line, nil); words > numbers {
					rows--
				}
			}
		}
	}
	return rows
}

func checkSize(rows, features int) error {
	if rows > MaxRows {
		return refuse("too-many-rows", "the file has more than %v rows; open a part of it", MaxRows)
	}
	if int64(rows)*int64(features) > MaxValues {
		return refuse("too-many-values", "%v rows of %v features are more than %v values; open fewer rows or features", rows, features, MaxValues)
	}
	return nil
}

// refuseNoTable says why no row has a number and a second cell.
func refuseNoTable(s scanner) error {
	if s.dialect = mixed; !s.next() && s.comments == 0 {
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
