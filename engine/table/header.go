package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"plaviz/engine/dataset"
	"plaviz/engine/table/internal/terms"
)

// literalMark before a quoted name keeps it from meaning anything: to a
// spreadsheet a formula, and to this reader a number, a label or row numbers.
const literalMark = "'"

// A header is a row that may name the columns.
type header struct {
	cells   []cell
	line    int
	start   int  // where it is in the text
	merit   int  // the greatest wins, which tells names from units and titles
	printed bool // it is that of a printed frame, and lacks a name for the rows' index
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
	mayBeNames := false
	for s.next() && s.start < first {
		if best.cells == nil || s.start != best.start {
			above.add(s.line, s.row())
			hasWideGaps := len(printedName.FindAllString(s.row(), l.width)) == l.width-1
			mayBeNames = s.dialect.spaced() && (s.filled == l.width-1 || hasWideGaps)
			if s.filled == l.width && l.isSound(s, s.cells) {
				t.rowLike.add(s.line, s.row())
			}
		}
		top = *s
	}
	firstRow := s.row()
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
	t.headed = best.cells != nil
	t.headerLine = best.line
	if best.printed {
		t.index = likely
	} else if best.cells == nil && mayBeNames && strings.Contains(firstRow, "  ") {
		t.index = possible // A paste may have lost the spaces in front of the names.
	}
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
		if other.filled == l.width && (d != mixed || terms.IsLabel(other.field(l.width-1))) {
			row = other
		}
	}
	h := header{line: s.line, start: s.start}
	switch names := printedNames(s); {
	case len(names) == l.width-1 && len(names) < s.filled:
		h.cells = append([]cell{emptyCell}, names...)
		h.printed = true
	case row.dialect.spaced() && readsAsTitle(row):
		return header{}
	case l.fitsHeader(row):
		h.cells = append(h.cells, row.cells[:max(l.width, row.filled)]...)
	case row.filled == l.width-1 && l.hasRowNames(row):
		h.cells = append([]cell{emptyCell}, row.cells[:row.filled]...)
		h.printed = row.dialect.spaced() && row.cells[0]&quotedFlag == 0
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

var printedName = regexp.MustCompile(`\S+( \S+)*`)

// printedNames splits the header of a printed frame, which is indented and parts names like "mean radius" by two spaces or more.
func printedNames(s *scanner) (names []cell) {
	if !s.dialect.spaced() || !strings.HasPrefix(s.row(), " ") || len(s.row()) > sampleBytes {
		return nil
	}
	for _, at := range printedName.FindAllStringIndex(s.row(), -1) {
		names = append(names, textCell(s.start+at[0], s.start+at[1]))
	}
	return names
}

func (l *layout) fitsHeader(s *scanner) bool { return len(s.cells) >= l.width && s.filled <= l.padded }

// readsAsTitle reports whether words that spaces separate are a phrase, such as "Problem 15 data" or "Marks of class A".
func readsAsTitle(s *scanner) bool {
	numbers := 0
	for j := 1; j < s.filled; j++ {
		word := s.field(j)
		if j < s.filled-1 && slices.Contains([]string{"of", "the", "for", "and", "from", "with"}, word) {
			return true
		}
		if word != "" && isDigit(rune(word[0])) {
			numbers++
		}
	}
	return numbers == 1 && kindOf(s.field(0)) == word
}

// hasRowNames reports whether a header that is one name short lacks that of the
// first column, in which R and pandas give each row's place in the whole frame.
func (l *layout) hasRowNames(s *scanner) bool {
	last := l.rows[len(l.rows)-1][0]
	if s.cells[0]&last&quotedFlag != 0 {
		return true
	}
	counts := true
	seen := map[int]bool{}
	for i, row := range l.rows {
		index, err := strconv.Atoi(row[0].in(s.text))
		if err != nil || index < 0 {
			return false
		}
		counts = counts && (index == i || index == i+1)
		seen[index] = true
	}
	if s.dialect.spaced() {
		indented := s.text[s.start] == ' ' && len(seen) == len(l.rows) // A print sets the names past the index.
		return s.filled > 1 && (indented || terms.IsLabel(s.field(s.filled-1)) || counts && l.namesLabel(s))
	}
	return counts && len(l.rows) > 3 && s.filled > 1
}

var (
	counterName    = regexp.MustCompile(`^(?i:t|k|step|update|iter|iteration|epoch|pass|run|errors|mistakes)$`)
	numberedWeight = regexp.MustCompile(`^(?i:w|weight|theta)_?\d+$`)
)

// holdsWeights reports whether the header is that of a run: w0, w1 and so on, which end the row or stand beside a count of steps.
func (t *Table) holdsWeights() bool {
	count := func(pattern *regexp.Regexp) (n int) {
		for _, col := range t.columns[:min(len(t.columns), sampleRows)] {
			if !col.literal && pattern.MatchString(col.Name) {
				n++
			}
		}
		return n
	}
	last := t.columns[len(t.columns)-1].Name
	return count(numberedWeight) > 1 && !terms.IsLabel(last) && (count(counterName) > 0 || terms.IsWeight(last) || last == "b")
}
