package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/internal/work"
	"plaviz/engine/table/internal/foreign"
)

// A Table is the cells of a file, before any is chosen as label or feature. It never changes.
type Table struct {
	text    string   // holds the cells that are not numbers, and sparse features
	columns []column // only the label's, in a sparse table
	cells   []cell   // row after row, one for each of columns
	lines   []int32  // where each row is in the file
	broken  faults   // rows that could not be split into the columns
	notes   notes
	sparse  *sparse // nil unless the file is in LIBSVM's format

	// These say how the file was read.
	said       Options
	sheet      string
	headed     bool
	headerLine int
	exactCase  bool // classes that differ in case are different, as in ARFF
	turned     bool // the table lay on its side
	shortened  bool // the file has more rows than were read
	joined     bool // the last column is from a file of labels
	mark       byte // the decimal mark

	// These are reasons to show the table before it is opened.
	loose        bool       // the file is code, LaTeX or an exercise
	index        suspicion  // how likely the file is a printed frame, whose first column is its index
	skipped      int        // number of lines above and below the table
	rowLike      skipped    // comments and titles that look like rows
	valuesBeside skipped    // the notes on the right, if one has a digit or a class
	ambiguous    *ambiguity // a number that leaves the decimal mark a guess
}

// Open reads a file with the choices that [Table.Suggest] makes.
func Open(text string, progress engine.Progress) (Selection, error) {
	t, err := Read(text, part(progress, 0, 0.9))
	if err != nil {
		return Selection{}, err
	}
	choice, err := t.Suggest()
	if err != nil {
		return Selection{}, err
	}
	return t.Select(choice, part(progress, 0.9, 1))
}

// Read finds the table in a file: a text, or the bytes of a workbook.
// Faults in single rows are left for [Table.Select] to name or skip.
func Read(text string, progress engine.Progress) (*Table, error) {
	t, err := ReadWith(text, Options{}, progress)
	if err == nil {
		err = t.Ambiguity()
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// ReadWith is [Read] with what the user knows. Where 1,234 may mean
// either, it guesses rather than refuses; see [Table.Ambiguity].
func ReadWith(text string, o Options, progress engine.Progress) (*Table, error) {
	if len(text) > MaxBytes {
		return nil, errTooBig()
	}
	m := work.NewMeter(progress)
	book, err := openWorkbook(text, m)
	switch {
	case m.Stopped():
		return nil, engine.ErrCanceled
	case err != nil:
		return nil, err
	case book != nil:
		return readWorkbook(book, o, m)
	}
	t := &Table{said: o, exactCase: foreign.IsARFF(strings.TrimPrefix(text, "\ufeff"))}
	s, err := scanText(text, o, m)
	t.loose = s.loose
	if t.exactCase {
		o.Header = Yes
		o.Sideways = No
	}
	if err == nil {
		err = t.read(s, o)
	}
	if holdsNoTable(err) && s.text != "" {
		// The separators may be among the characters that were lost.
		err = cmp.Or(checkDecoded(firstLineOf(s.text[:min(len(s.text), sampleBytes)]), 1), err)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// read fills the table with separated values, or with LIBSVM's label index:value.
func (t *Table) read(s scanner, o Options) error {
	t.mark = '.'
	err := checkLines(s.text, s.meter)
	if err != nil {
		return err
	}
	if !s.tabbed && isSparse(s) {
		err = t.readSparse(&s)
	} else {
		err = t.readDense(&s, o)
	}
	if s.comments > 0 {
		t.notes.add("comments", s.comments)
	}
	if t.shortened {
		t.notes.add("first-rows", o.Rows)
	}
	for j := 0; j < len(t.columns) && err == nil && !s.meter.Stopped(); j++ {
		advance(s.meter, readShare+(1-readShare)*float64(j)/float64(len(t.columns)))
		t.survey(j, s.meter)
	}
	if err == nil {
		t.setAsideColumns(s.meter)
	}
	return cmp.Or(canceled(s.meter), err)
}

// hasAllRows reports whether as many rows are read as the user asked for. It is called when there is one more.
func (t *Table) hasAllRows() bool {
	t.shortened = t.said.Rows > 0 && len(t.lines)+t.broken.count >= t.said.Rows
	return t.shortened
}

// readShare is how much of Read is done when the last row is.
const readShare = 0.9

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

func errWeights() error {
	return refuse("weights", "these look like the weights of a run, not points; open the points that they were learned from")
}

func holdsNoTable(err error) bool { return hasCode(err, "empty", "no-rows", "one-column") }

func hasCode(err error, codes ...string) bool {
	refusal, ok := errors.AsType[*engine.Error](err)
	return ok && slices.Contains(codes, refusal.Code)
}
