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
	width   int // of each row, without empty cells at its end
	padded  int // the greatest width with them
	numbers int // how many cells are numbers
	headed  bool
}

func takeSample(s scanner, d dialect) sample {
	s.dialect = d
	var byWidth []sample
	words := 0 // the width of the row before, if it had no number
	for seen, bytes := 0, 0; seen < sampleRows && (seen < minSampleRows || bytes < sampleBytes) && s.next(); {
		numbers := 0
		for j := 0; j < s.filled && s.spend(16); j++ {
			if kindOf(s.field(j)) == number {
				numbers++
			}
		}
		if hasDigit(s.row()) {
			seen, bytes = seen+1, bytes+len(s.row())
		}
		if numbers == 0 || s.filled < 2 {
			words = s.filled
			continue
		}
		i := 0
		for i < len(byWidth) && byWidth[i].width != s.filled {
			i++
		}
		if i == len(byWidth) {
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
				2*len(next.rows) > len(best.rows) && best.mostlyGlued(&s, d == spaces && !best.headed)
		}
		if better {
			best = next
		}
	}
	return best
}

// mostlyGlued reports whether most rows have a cell that is really several
// values. With spacesToo, so is "100 200", which could also be one.
func (m sample) mostlyGlued(s *scanner, spacesToo bool) bool {
	glued := 0
	for _, row := range m.rows {
		for _, c := range row {
			text := c.in(s.text)
			if !s.spend(16) || c&quotedFlag != 0 || kindOf(text) == number && !(spacesToo && strings.Contains(text, " ")) {
				continue
			}
			if numbers, words := countTokens(text, nil); numbers > max(1, words) || numbers > 0 && words > 0 && strings.ContainsAny(text, ".\t") {
				glued++
				break
			}
		}
	}
	return 2*glued > len(m.rows)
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

// decimalMark decides between 1.5 and 1,5 by the numbers that can be read only
// one way. It refuses to guess at 1,234 where too few others settle it.
func decimalMark(s scanner, width int) (byte, error) {
	splitsAtCommas := strings.Contains(string(s.dialect), ",")
	if splitsAtCommas && !s.restHas('"') || s.dialect != semicolons && !s.restHas(',') {
		return '.', nil
	}
	const point, comma = 0, 1
	var sure, doubtful [2]int
	var doubt [2]error
	// Where semicolons are usual, so is 1.200 for 1200: suspect it among whole numbers.
	hasWhole, hasDoubt, suspect := make([]bool, width), make([]bool, width), false
	for s.cells = nil; sure[point]+sure[comma] < 5*sampleRows && s.next(); {
		for j := 0; j < s.filled && len(s.cells) >= width && s.filled <= width && s.spend(16); j++ {
			text := s.field(j)
			a, _, withPoint := parseNumber(text, '.')
			b, _, withComma := parseNumber(text, ',')
			switch {
			case withPoint && !withComma:
				sure[point]++
			case withComma && !withPoint:
				sure[comma]++
			case withPoint && a == b:
				hasWhole[j] = true
			case a != b:
				hasDoubt[j] = true
				mark := min(strings.Count(text, ","), comma)
				if doubtful[mark]++; doubt[mark] == nil {
					doubt[mark] = refuse("ambiguous-number", "line %v, column %v: “%v” could mean %v or %v; save the numbers with a decimal point and no thousands separators",
						s.line, j+1, clip(text), formatNumber(a), formatNumber(b))
				}
			}
			suspect = suspect || s.dialect == semicolons && hasWhole[j] && hasDoubt[j]
		}
	}
	mark, other := point, comma
	if sure[comma] > sure[point] {
		mark, other = comma, point
	}
	if doubtful[other] > 4*sure[mark] {
		return 0, doubt[other]
	}
	if suspect && sure[mark] == 0 {
		return 0, doubt[point]
	}
	return ".,"[mark], nil
}
