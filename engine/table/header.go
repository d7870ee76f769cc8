package table

import (
	"slices"
	"strings"

	"plaviz/engine/dataset"
)

// literalMark before a quoted name keeps it from meaning anything: to a
// spreadsheet a formula, and to this reader a number, a label or row numbers.
const literalMark = "'"

// labelRank is positive for the names of a label column, and higher for the likelier.
func labelRank(name string) int {
	switch {
	case len(name) > 6:
		return 0
	case isOneOf(name, "label", "标签", "標籤"):
		return 3
	case isOneOf(name, "class", "类别", "類別"):
		return 2
	case isOneOf(name, "target"):
		return 1
	}
	return 0
}

// A header is a row that may name the columns.
type header struct {
	cells []cell
	line  int
	start int // This is where it is in the text.
	merit int // The greatest merit wins, which tells names from units and titles.
}

// readHeader finds the header among the lines above the table, and leaves s before the first row.
func (t *Table) readHeader(s *scanner, l *layout, said Answer) error {
	top := *s
	best, first, misfit := l.findHeader(*s)
	switch {
	case best.cells == nil && misfit != nil && said != No:
		return misfit
	case best.cells != nil && said == No:
		best, first = header{}, best.start
	}
	var above skipped
	for s.next() && s.start < first {
		if best.cells == nil || s.start != best.start {
			above.add(s)
		}
		top = *s
	}
	// NumPy writes the header as a comment.
	if best.cells == nil && s.comment > 0 && said != No {
		h := l.asHeader(s.splitAt(s.comment, s.dialect))
		if h.merit >= namedMerit {
			best = h
		}
	}
	if best.cells == nil && said == Yes {
		best = header{cells: slices.Clone(s.cells[:s.filled]), line: s.line}
		top = *s
	}
	*s = top
	above.note(&t.notes, "above")
	t.skipped = above.count

	t.columns = make([]column, max(l.width, len(best.cells)))
	numbered := false
	for j, c := range best.cells {
		name := c.name(t.text)
		numbered = numbered || kindOf(name) == number
		col := &t.columns[j]
		col.literal = c&quotedFlag != 0 && strings.HasPrefix(name, literalMark)
		if col.literal {
			col.Name = strings.TrimPrefix(name, literalMark)
		} else {
			col.Name = oneLine(name)
		}
		s.meter.Spend(256)
	}
	t.headed, t.headerLine = best.cells != nil, best.line
	if numbered {
		t.notes.add("numeric-header", best.line)
	}
	return nil
}

// findHeader returns the best header, where the first row after it starts, and
// an error for a line that is surely a header but does not fit.
func (l *layout) findHeader(s scanner) (best header, first int, misfit error) {
	const none = -1
	s.cells, first = nil, none
	for damaged := 0; damaged < minSampleRows && s.next(); {
		named := s.filled > 1 && l.namesLabel(&s) || l.numbersColumns(&s) || best.cells == nil && l.countsYears(&s)
		h := l.asHeader(&s)
		if l.isData(&s) && !(named && h.cells != nil && best.merit < namedMerit) {
			damaged++
			if first == none {
				first = s.start
			}
			if l.isSound(&s, s.cells) {
				break
			}
			continue
		}
		// After a row that may be a point, only a sure header can begin the table anew.
		if first != none && !named && (best.cells != nil || h.merit < l.width) {
			continue
		}
		// Of two equals, names stand above units, but below a title that has as many words.
		if h.cells != nil && (h.merit > best.merit || h.merit == best.merit && (s.afterBlank || s.dialect.spaced())) {
			best, first = h, none
		}
		misfit = nil
		if h.cells == nil && !s.dialect.spaced() && (named || s.filled > 2 && !strings.Contains(s.row(), " ")) {
			misfit = refuse("header-width", "the header on line %v has %v names, but the rows have %v values; a comma inside a number may be the cause", s.line, s.filled, l.width)
		}
	}
	if first == none {
		first = s.pos
	}
	return best, first, misfit
}

// namedMerit is earned by naming the label column, and outweighs any count of names.
const namedMerit = dataset.MaxValues + 2

// asHeader returns the present row as a header, or none if it cannot be made to fit.
func (l *layout) asHeader(s *scanner) header {
	row := s
	for _, d := range [...]dialect{tabs, fullWidth, semicolons, mixed} {
		if l.fitsHeader(row) {
			break
		}
		// A typed header may have other separators than the pasted rows, but not every title is one.
		other := s.splitAt(s.start, d)
		if other.filled == l.width && (d != mixed || l.namesLabel(other)) {
			row = other
		}
	}
	h := header{line: s.line, start: s.start}
	switch {
	case l.fitsHeader(row):
		h.cells = append(h.cells, row.cells[:max(l.width, row.filled)]...)
	case row.filled == l.width-1 && l.hasRowNames(row):
		h.cells = append([]cell{emptyCell}, row.cells[:row.filled]...)
	default:
		return header{}
	}
	distinct := map[string]bool{}
	for _, c := range h.cells {
		if name := c.in(s.text); s.meter.Spend(256) && name != "" && name[0] != '(' && name[0] != '[' {
			distinct[name] = true
		}
	}
	h.merit = len(distinct)
	if l.namesLabel(row) {
		h.merit += namedMerit
	} else if h.merit <= 1 && h.cells[len(h.cells)-1].in(s.text) == "" {
		// This is a title, padded with separators by a spreadsheet.
		return header{}
	}
	return h
}

func (l *layout) fitsHeader(s *scanner) bool { return len(s.cells) >= l.width && s.filled <= l.padded }

// hasRowNames reports whether the table is R's, whose header has no name for
// the first column, which holds "1", "2" and so on.
func (l *layout) hasRowNames(s *scanner) bool {
	last := l.rows[len(l.rows)-1][0]
	if s.cells[0]&last&quotedFlag != 0 {
		return true
	}
	for i, row := range l.rows {
		if v, _, _ := parseNumber(row[0].in(s.text), '.'); v != float64(i) && v != float64(i+1) {
			return false
		}
	}
	if s.dialect.spaced() {
		return len(l.rows) > 2 && s.filled > 1 && l.namesLabel(s)
	}
	return len(l.rows) > 3 && s.filled > 1
}
