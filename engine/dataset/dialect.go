package dataset

import (
	"slices"
	"strings"
)

// The form of a table is judged by its first rows: this many, or fewer if they are long.
const (
	sampleRows    = 200
	sampleBytes   = 1 << 16
	minSampleRows = 8
)

// A sample is the first rows of a table under one dialect: those that hold a
// number and have the commonest width.
type sample struct {
	dialect dialect
	rows    [][]cell
	width   int // This is that of each row, without empty cells at its end.
	padded  int // This is the greatest width with them.
	numbers int // So many cells are numbers.
	headed  bool
}

func takeSample(s scanner, d dialect) sample {
	s.dialect = d
	var byWidth []sample
	// This is the width of the row before, if it had no number.
	words := 0
	seen, bytes := 0, 0
	for seen < sampleRows && (seen < minSampleRows || bytes < sampleBytes) && s.next() {
		numbers := 0
		for j := 0; j < s.filled && s.spend(16); j++ {
			if kindOf(s.field(j)) == number {
				numbers++
			}
		}
		if hasDigit(s.row()) {
			seen++
			bytes += len(s.row())
		}
		if numbers == 0 || s.filled < 2 {
			words = s.filled
			continue
		}
		i := slices.IndexFunc(byWidth, func(like sample) bool { return like.width == s.filled })
		if i < 0 {
			i = len(byWidth)
			byWidth = append(byWidth, sample{dialect: d, width: s.filled, headed: words == s.filled})
		}
		like := &byWidth[i]
		like.rows = append(like.rows, slices.Clone(s.cells[:s.filled]))
		like.padded = max(like.padded, len(s.cells))
		like.numbers += numbers
	}
	var best sample
	for _, like := range byWidth {
		if len(like.rows) > len(best.rows) || len(like.rows) == len(best.rows) && like.numbers > best.numbers {
			best = like
		}
	}
	return best
}

// chooseDialect returns the sample that holds the most numbers. Splitting at
// more characters finds more numbers in text too, so it needs a further reason.
func chooseDialect(s scanner) sample {
	var best sample
	for _, d := range [...]dialect{tabs, semicolons, bars, commas, fullWidth, spaces, mixed} {
		next := takeSample(s, d)
		better := next.numbers > best.numbers
		if better && d.spaced() && best.rows != nil {
			better = d == spaces && len(next.rows) > len(best.rows) ||
				2*len(next.rows) > len(best.rows) && best.mostlyUnsplit(&s, d == spaces && !best.headed)
		}
		if better {
			best = next
		}
	}
	return best
}

// mostlyUnsplit reports whether most rows have a cell that is really several
// values. With spacesToo, so is "100 200", which could also be one.
func (m sample) mostlyUnsplit(s *scanner, spacesToo bool) bool {
	unsplit := 0
	for _, row := range m.rows {
		for _, c := range row {
			text := c.in(s.text)
			if !s.spend(16) || c&quotedFlag != 0 || kindOf(text) == number && !(spacesToo && strings.Contains(text, " ")) {
				continue
			}
			if numbers, words := countTokens(text, nil); numbers > max(1, words) || numbers > 0 && words > 0 && strings.ContainsAny(text, ".\t") {
				unsplit++
				break
			}
		}
	}
	return 2*unsplit > len(m.rows)
}

// countTokens counts the numbers and the unknown words at the start of a text,
// whatever separates them.
func countTokens(text string, known map[string]int) (numbers, words int) {
	for _, token := range strings.FieldsFunc(text[:min(len(text), 1000)], func(r rune) bool {
		return isSpace(r) || strings.ContainsRune(`,;|"，；、`, r)
	}) {
		switch kindOf(token) {
		case number, garbled:
			numbers++
		case word:
			if known[strings.ToLower(token)] == 0 {
				words++
			}
		}
	}
	return numbers, words
}

// markEvidence is what the numbers of a file say about one decimal mark.
type markEvidence struct {
	certain   int   // So many numbers can be read only with this mark.
	ambiguous int   // So many have this mark, and another value under the other mark.
	refusal   error // This names the first of those.
}

func (e *markEvidence) addAmbiguous(line, column int, text string, withPoint, withComma float64) {
	e.ambiguous++
	if e.refusal == nil {
		e.refusal = refuse("ambiguous-number", "line %v, column %v: “%v” could mean %v or %v; save the numbers with a decimal point and no thousands separators",
			line, column+1, clip(text), formatNumber(withPoint), formatNumber(withComma))
	}
}

// decimalMark decides between 1.5 and 1,5 by the numbers that can be read only
// one way. It refuses to guess at 1,234 where too few others decide it.
func decimalMark(s scanner, width int) (byte, error) {
	splitsAtCommas := strings.Contains(string(s.dialect), ",")
	if splitsAtCommas && !s.restHas('"') || s.dialect != semicolons && !s.restHas(',') {
		return '.', nil
	}
	var point, comma markEvidence
	// Where semicolons are usual, so is 1.200 for 1200. That is likely in a column that also has whole numbers.
	hasWhole, hasAmbiguous := make([]bool, width), make([]bool, width)
	pointMayGroup := false
	s.cells = nil
	for point.certain+comma.certain < 5*sampleRows && s.next() {
		for j := 0; j < s.filled && len(s.cells) >= width && s.filled <= width && s.spend(16); j++ {
			text := s.field(j)
			a, _, withPoint := parseNumber(text, '.')
			b, _, withComma := parseNumber(text, ',')
			switch {
			case withPoint && !withComma:
				point.certain++
			case withComma && !withPoint:
				comma.certain++
			case withPoint && a == b:
				hasWhole[j] = true
			case a != b && strings.Contains(text, ","):
				hasAmbiguous[j] = true
				comma.addAmbiguous(s.line, j, text, a, b)
			case a != b:
				hasAmbiguous[j] = true
				point.addAmbiguous(s.line, j, text, a, b)
			}
			pointMayGroup = pointMayGroup || s.dialect == semicolons && hasWhole[j] && hasAmbiguous[j]
		}
	}
	mark, chosen, other := byte('.'), point, comma
	if comma.certain > point.certain {
		mark, chosen, other = ',', comma, point
	}
	if other.ambiguous > 4*chosen.certain {
		return 0, other.refusal
	}
	if pointMayGroup && chosen.certain == 0 {
		return 0, point.refusal
	}
	return mark, nil
}
