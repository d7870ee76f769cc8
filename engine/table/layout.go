package table

import (
	"math"
	"slices"
	"strings"

	"plaviz/engine/table/internal/terms"
)

// A layout is what the rows of a table look like. It tells them, damaged ones
// too, from the titles and notes around them.
type layout struct {
	sample
	numeric   []bool         // whether each column holds numbers
	units     []string       // the unit of each column's numbers, or ""
	known     map[string]int // how often each word occurs in the sound rows, in lower case
	fractions bool           // some number is not whole
}

func newLayout(s *scanner, m sample) *layout {
	l := &layout{sample: m, numeric: make([]bool, m.width), units: make([]string, m.width), known: map[string]int{}}
	for j := 0; j < m.width && s.meter.Spend(64*len(m.rows)); j++ {
		var count [kinds]int
		for _, row := range m.rows {
			text := row[j].in(s.text)
			count[kindOf(text)]++
			v, _, _ := parseNumber(strings.ReplaceAll(text, ",", "."), '.')
			l.fractions = l.fractions || v != math.Trunc(v)
		}
		l.numeric[j] = count[number] > 0 && count[number]+count[garbled] >= count[word]
		l.units[j] = commonUnit(s.text, m.rows, j)
	}
	for _, row := range m.rows {
		if l.isSound(s, row) {
			for j, c := range row {
				if !l.numeric[j] || j == m.width-1 {
					l.known[strings.ToLower(c.in(s.text))]++
				}
			}
		}
	}
	return l
}

// isSound reports whether a row has a number wherever one belongs.
func (l *layout) isSound(s *scanner, row []cell) bool {
	if len(row) < l.width {
		return false
	}
	if l.isTruths() {
		return s.countValuesIn(row[:l.width]) > 0
	}
	for j, numeric := range l.numeric {
		if !s.meter.Spend(64) || numeric && kindOf(row[j].in(s.text)) != number {
			return false
		}
	}
	return true
}

// isTruths reports whether the table has no column of numbers, and so is one of words such as T and F.
func (l *layout) isTruths() bool { return !slices.Contains(l.numeric, true) }

// isData reports whether the present row is meant as a row of the table. In
// doubt it is, for then any fault in it is named and not passed over.
func (l *layout) isData(s *scanner) bool {
	if strings.Contains(s.row(), "\x00") {
		return true
	}
	if strings.HasSuffix(s.field(0), ":") {
		// This is a note, such as "Rows:,150".
		return false
	}
	fits, misfits := 0, 0
	for j := 0; j < min(s.filled, l.width) && s.meter.Spend(64); j++ {
		switch text := s.field(j); kindOf(text) {
		case missing:
			if text != "#" {
				fits++
			}
		case number, garbled:
			if l.numeric[j] {
				fits++
			}
		case word:
			if !l.numeric[j] && l.known[strings.ToLower(text)] > 0 && !isOneOf(text, "y") {
				fits++
			} else {
				misfits++
			}
		}
	}
	if fits > misfits || fits > 0 && s.filled == l.width && !l.isTruths() && (fits == misfits || !l.dialect.spaced()) {
		return true
	}
	// It may be a row with other separators.
	numbers, words := countTokens(s.row(), l.known)
	return numbers > words
}

// namesLabel reports whether the row has the name of a label column, and not as a class.
func (l *layout) namesLabel(s *scanner) bool {
	for j := range s.filled {
		text := s.field(j)
		if terms.LabelRank(text) > 0 && l.known[strings.ToLower(text)] < 2 || isOneOf(text, "y") && j < l.width && l.numeric[j] {
			return true
		}
	}
	return false
}

// numbersColumns reports whether the row is 0, 1, 2 …, as pandas names columns
// that have no names, and could hardly be a point.
func (l *layout) numbersColumns(s *scanner) bool {
	first := 0
	if s.field(0) == "" {
		first = 1
	}
	count := 0
	for s.field(first+count) == formatNumber(float64(count)) {
		count++
	}
	if count > 1 && count == l.width-1 && len(printedNames(s)) == count {
		return true
	}
	last := s.field(l.width - 1)
	if count < 2 || s.filled != l.width || first+count < l.width && (first+count < l.width-1 || kindOf(last) != word) {
		return false
	}
	unlikePoints := len(l.rows) > 4 && l.width > 2 && (l.fractions || count > 3)
	return unlikePoints && l.known[strings.ToLower(last)] < 2
}

// countsYears reports whether the row is like "2023, 2024, Kind": rising whole numbers, each far from
// the rest of its column, beside a word that is none of the classes below it.
func (l *layout) countsYears(s *scanner) bool {
	if s.filled != l.width || len(l.rows) < 4 || s.cells[0] != l.rows[0][0] {
		return false
	}
	numbers, before := 0, math.Inf(-1)
	for j, numeric := range l.numeric {
		v, _, isNumber := parseNumber(s.field(j), '.')
		least, most := math.Inf(1), math.Inf(-1)
		for _, row := range l.rows[1:] {
			text := row[j].in(s.text)
			below, _, _ := parseNumber(text, '.')
			least, most = min(least, below), max(most, below)
			if !s.meter.Spend(64) || !numeric && (strings.EqualFold(text, s.field(j)) || l.known[strings.ToLower(text)] < 2) {
				return false
			}
		}
		if numeric && (!isNumber || v != math.Trunc(v) || v <= before || v-most <= 3*(most-least+1)) {
			return false
		}
		if numeric {
			numbers, before = numbers+1, v
		}
	}
	return 1 < numbers && numbers < l.width
}

// isSentence reports whether the table is only a line or two of words with a number among them.
func (l *layout) isSentence() bool {
	words := 0
	for _, numeric := range l.numeric {
		if !numeric {
			words++
		}
	}
	return l.dialect.spaced() && !l.headed && len(l.rows) <= 2 && words > l.width-words+1
}

// mayBeDates reports whether every row has something like 3/4 in a column, with no sign or plain number to show that those are fractions.
func (l *layout) mayBeDates(text string, column int) bool {
	return l.numeric[column] && !slices.ContainsFunc(l.rows, func(row []cell) bool {
		value := row[column].in(text)
		return !isMissing(value) && (!strings.Contains(value, "/") || !isDigit(rune(value[0])))
	})
}

// hasColumnOfDots reports whether pandas has left columns out of its print.
func (l *layout) hasColumnOfDots(text string) bool {
	return slices.ContainsFunc(l.rows[0], func(c cell) bool { return c.in(text) == "..." }) && l.dialect.spaced()
}
