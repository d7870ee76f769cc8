package table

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
	width   int  // number of cells in each row, without empty ones at its end
	padded  int  // the most cells in a row, with the empty ones
	numbers int  // how many cells are numbers
	headed  bool // a row of as many words stands before the first
}

func takeSample(s scanner, d dialect) sample {
	s.dialect = d
	var byWidth []sample
	words := 0 // the width of the last row without a number
	seen, bytes := 0, 0
	for seen < sampleRows && (seen < minSampleRows || bytes < sampleBytes) && s.next() {
		numbers := 0
		if s.filled >= 2 { // a row that this dialect does not split may be megabytes long
			numbers = s.countValuesIn(s.cells[:s.filled])
		}
		if numbers > 0 || hasDigit(s.row()) {
			seen++
			bytes += len(s.row())
		}
		if numbers == 0 {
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
	if s.tabbed {
		return takeSample(s, tabs)
	}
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
			if !s.meter.Spend(64) || c&quotedFlag != 0 || kindOf(text) == number && !(spacesToo && strings.Contains(text, " ")) {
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
