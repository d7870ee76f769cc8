package table

import (
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/internal/work"
)

// labelSeparators leave the spaces in the name of a class alone.
const labelSeparators dialect = "\t,;"

// scanLabels returns a scanner on a file of labels, whose dialect suits one to a line, or all on one.
func scanLabels(file string, m *work.Meter) (s scanner, oneLine bool, err error) {
	book, err := openWorkbook(file, m)
	switch {
	case err != nil:
	case len(file) > MaxBytes:
		err = errTooBig()
	case book != nil && len(book.Sheets) > 0:
		w := &rewriter{meter: m}
		s, err = w.scanner(book.Sheet(0, w))
	default:
		s, err = scanText(file, Options{}, m)
	}
	if err == nil {
		err = checkLines(s.text, m)
	}
	if err != nil {
		return s, false, err
	}
	s.dialect = labelSeparators
	ahead := s
	oneLine = ahead.next() && !ahead.next()
	if oneLine && !s.tabbed {
		s.dialect = mixed
	}
	return s, oneLine, nil
}

// HoldsLabels reports whether a file is only a list of values, one to a line or all on one.
func HoldsLabels(file string, progress engine.Progress) bool {
	s, oneLine, err := scanLabels(file, work.NewMeter(progress))
	seen := 0
	for ; err == nil && seen < sampleRows && s.next(); seen++ {
		numbers, _ := countTokens(s.row(), nil)
		if !oneLine && (s.filled > 1 || numbers > 1) {
			return false
		}
	}
	return seen > 0
}

// WithLabels returns the table with one more column: the labels in a file of their own, in the order of the rows.
func (t *Table) WithLabels(file string, progress engine.Progress) (*Table, error) {
	if t.sparse != nil {
		return nil, refuse("labels-sparse", "a file in LIBSVM's format has its labels already")
	}
	if t.broken.count > 0 {
		// Without such a row, every later label would go to the wrong point.
		return nil, t.broken.err()
	}
	m := work.NewMeter(progress)
	name, labels, err := t.readLabels(file, m)
	if err != nil {
		return nil, err
	}
	joined, width := *t, len(t.columns)
	joined.joined = true
	joined.columns = append(slices.Clone(t.columns), column{Column: Column{Name: name}})
	joined.cells = make([]cell, 0, len(t.cells)+len(labels))
	var words strings.Builder
	for i := 0; i < len(labels) && m.Spend(4*(16+width)); i++ {
		v, _, isNumber := parseNumber(labels[i], '.')
		label := numberCell(v)
		if !isNumber || !inRange(v) {
			start := len(t.text) + words.Len()
			words.WriteString(labels[i])
			label = textCell(start, start+len(labels[i]))
		}
		joined.cells = append(append(joined.cells, t.cells[i*width:][:width]...), label)
	}
	if len(t.text)+words.Len() > MaxBytes {
		return nil, errTooBig()
	}
	if m.Stopped() {
		return nil, engine.ErrCanceled
	}
	joined.text += words.String()
	joined.survey(width, m)
	joined.setAsideColumns(m)
	return &joined, canceled(m)
}

// readLabels returns one label for each row, and the name above them.
func (t *Table) readLabels(file string, m *work.Meter) (name string, labels []string, err error) {
	s, oneLine, err := scanLabels(file, m)
	if err != nil {
		return "", nil, err
	}
	var keys []string // what stands before each label, as pandas writes its index
	for len(labels) <= dataset.MaxRows+1 && s.next() {
		from := 0
		numbers, _ := countTokens(s.row(), nil)
		if !oneLine && s.filled == 2 {
			keys = append(keys, s.field(0))
			from = 1
		} else if !oneLine && (s.filled > 2 || numbers > 1) {
			return "", nil, errLabelsWidth()
		}
		for _, c := range s.cells[from:s.filled] {
			labels = append(labels, c.name(s.text))
		}
	}
	if m.Stopped() {
		return "", nil, engine.ErrCanceled
	}
	rows, hasKeys := len(t.lines), keys != nil
	if hasKeys && len(keys) != len(labels) {
		return "", nil, errLabelsWidth()
	}
	name = "label"
	isName := len(labels) > 0 && kindOf(labels[0]) == word && !slices.Contains(labels[1:], labels[0])
	// pandas calls a column without a name 0.
	if len(labels) == rows+1 && (isName || t.headed && labels[0] == "0") || t.shortened && isName {
		name, labels = labels[0], labels[1:]
	}
	if len(labels) < rows || len(labels) > rows && !t.shortened {
		return "", nil, refuse("labels-count", "there are %v labels for %v rows", len(labels), rows)
	}
	for i := 0; hasKeys && i < rows; i++ {
		if !t.sameClass(keys[len(keys)-len(labels)+i], t.cell(i, 0).name(t.text)) {
			return "", nil, errLabelsWidth()
		}
	}
	return name, labels[:rows], nil
}

func errLabelsWidth() error {
	return refuse("labels-width", "the file of labels needs one label to a line, alone or after the row's value in the first column")
}
