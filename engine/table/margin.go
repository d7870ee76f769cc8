package table

import (
	"slices"
	"strings"

	"plaviz/engine/table/internal/terms"
)

// skipped counts the lines, or ends of lines, that are no part of the table.
type skipped struct {
	count int
	line  int    // of the first
	text  string // of the first
}

func (k *skipped) add(line int, text string) {
	k.count++
	if k.count == 1 {
		k.line = line
		k.text = clip(strings.TrimRight(text, ",;\t\r\n"))
	}
}

func (k skipped) note(n *notes, code string) {
	if k.count > 0 {
		n.add(code, k.count, k.line, k.text)
	}
}

// findEdge returns the empty column that parts a table from notes on its right, or 0. Unlike
// the columns of a table that has a gap, notes are fewer or more than the rows, and hold fewer numbers.
func findEdge(s scanner) int {
	var rows [][]cell
	used := map[int]bool{}
	first := maxLineValues
	s.cells = nil
	for start := s.pos; len(rows) < sampleRows && s.pos-start < sampleBytes && s.next(); {
		rows = append(rows, slices.Clone(s.cells[:s.filled]))
		for j := range min(s.filled, sampleBytes) {
			if s.field(j) != "" {
				used[j] = true
				first = min(first, j)
			}
		}
	}
	edge := first
	for used[edge] {
		edge++
	}
	if edge < first+2 || edge-first == len(used) {
		return 0
	}
	total, oneSided, surplus := 0, 0, 0 // surplus is the numbers on the left less those on the right
	for _, row := range rows {
		left, right := s.countValuesIn(row[:min(edge, len(row))]), s.countValuesIn(row[min(edge, len(row)):])
		surplus += left - right
		if left+right == 0 && len(row) > edge && terms.IsLabel(row[len(row)-1].in(s.text)) {
			return 0
		}
		if left+right > 0 {
			total++
			if left == 0 || len(row) == edge {
				oneSided++
			}
		}
	}
	if surplus <= 0 || 5*oneSided <= total {
		return 0
	}
	return edge
}

// endsWithNote reports whether a row that is longer than the table is a sound row and a note. A number
// or a class just after its end is more likely a value that a stray separator has pushed there.
func (l *layout) endsWithNote(s *scanner, width int) bool {
	next := s.field(width)
	isNote := next == "" || kindOf(next) == word && l.known[strings.ToLower(next)] == 0 && terms.Sign(next) == 0
	return isNote && !l.dialect.spaced() && l.isSound(s, s.cells)
}

// commentedRows finds the comments before end that would be rows without their mark, such as "#2 Bo,3,1".
func (l *layout) commentedRows(s scanner, end int) (found skipped) {
	for s.pos < end && s.meter.Spend(32) {
		line, start, text := s.nextLine(), s.pos, s.commentText()
		s.skipLine()
		if text > 0 {
			row := s.splitAt(text, s.dialect)
			if row.filled == l.width && l.isSound(row, row.cells) {
				found.add(line, s.text[start:s.pos])
			}
		}
	}
	return found
}
