package table

import (
	"slices"
	"strings"
)

// An ambiguity is a number with one value under each decimal mark.
type ambiguity struct {
	line, column               int
	text, withPoint, withComma string
}

// Ambiguity returns the error "ambiguous-number" if the table's decimal mark is only a guess.
func (t *Table) Ambiguity() error {
	a := t.ambiguous
	if a == nil {
		return nil
	}
	return refuse("ambiguous-number", "line %v, column %v: “%v” could mean %v or %v; save the numbers with a decimal point and no thousands separators",
		a.line, a.column+1, a.text, a.withPoint, a.withComma)
}

// markEvidence is what the numbers of a file say about one decimal mark.
type markEvidence struct {
	certain   int // count of numbers that can be read only with this mark
	ambiguous int // count of those that have this mark, and another value under the other
	first     *ambiguity
}

func (e *markEvidence) addAmbiguous(line, column int, text string, withPoint, withComma float64) {
	e.ambiguous++
	if e.first == nil {
		e.first = &ambiguity{line: line, column: column, text: clip(text), withPoint: formatNumber(withPoint), withComma: formatNumber(withComma)}
	}
}

// decimalMark decides between 1.5 and 1,5 by the numbers that can be read only one way.
// Where too few decide what 1,234 means, it returns a guess and the first such number.
func decimalMark(s scanner, l *layout, width int) (byte, *ambiguity) {
	euros := slices.Contains(l.units, "€")
	splitsAtCommas := strings.Contains(string(s.dialect), ",")
	if splitsAtCommas && !s.restHas('"') || s.dialect != semicolons && !euros && !s.restHas(',') {
		return '.', nil
	}
	var point, comma markEvidence
	// Where semicolons are usual, so is 1.200 for 1200. That is likely in a column that also has whole numbers.
	hasWhole, hasAmbiguous := make([]bool, width), make([]bool, width)
	pointMayGroup := false
	s.cells = nil
	for point.certain+comma.certain < 5*sampleRows && s.next() {
		for j := 0; j < s.filled && len(s.cells) >= width && s.filled <= width && s.meter.Spend(64); j++ {
			text, unit := l.amount(s.field(j), j), l.unit(j)
			a, _, withPoint := parseNumber(text, '.')
			b, _, withComma := parseNumber(text, ',')
			switch {
			case withPoint && !withComma:
				point.certain++
			case withComma && !withPoint:
				comma.certain++
			case withPoint && a == b:
				hasWhole[j] = true
			case a != b && strings.Contains(text, ",") && strings.ContainsAny(unit, "$£¥￥元") && s.dialect != semicolons:
				// Where these currencies are used, the comma groups thousands.
				point.certain++
			case a != b && strings.Contains(text, ","):
				hasAmbiguous[j] = true
				comma.addAmbiguous(s.line, j, text, a, b)
			case a != b:
				hasAmbiguous[j] = true
				point.addAmbiguous(s.line, j, text, a, b)
			}
			pointMayGroup = pointMayGroup || hasAmbiguous[j] && (s.dialect == semicolons && hasWhole[j] || unit == "€")
		}
	}
	mark, chosen, other := byte('.'), point, comma
	if comma.certain > point.certain {
		mark, chosen, other = ',', comma, point
	}
	// Semicolons separate cells where the comma is the decimal mark.
	guess := mark
	if chosen.certain == 0 && (s.dialect == semicolons || euros) {
		guess = ','
	}
	if other.ambiguous > 4*chosen.certain {
		return guess, other.first
	}
	if pointMayGroup && chosen.certain == 0 {
		return guess, point.first
	}
	return mark, nil
}
