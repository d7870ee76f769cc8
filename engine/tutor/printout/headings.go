package printout

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// underHeadings reads a table whose headings name single weights, such as "t,row,w0,w1,w2,mistakes".
func (p *printout) underHeadings(width int) []*Reading {
	const mostTried = 4
	for _, start := range p.headings[:min(len(p.headings), mostTried)] {
		heading := lineAt(p.text, start)
		separator := separatorOf(heading)
		cells := cut(heading, separator)
		columns, biasRole := weightColumns(heading, cells)
		rows := p.rowsUnder(start+len(heading), separator, len(cells), columns)
		if len(rows) == 0 {
			continue
		}
		var readings []*Reading
		switch {
		case biasRole != unknown:
			readings = readWithBias(rows, biasRole, width)
		case len(columns) == width-1:
			readings = []*Reading{newReading(rows, 0, len(columns), NoBias, width)}
		default:
			readings = readWhole(rows, 0, len(columns), width)
		}
		readings[0].named = true
		return readings
	}
	return nil
}

// lineAt returns the text from a byte to the end of its line.
func lineAt(text string, start int) string {
	if length := strings.IndexAny(text[start:], "\r\n"); length >= 0 {
		return text[start : start+length]
	}
	return text[start:]
}

// separatorOf returns the mark between a line's cells, or a space.
func separatorOf(line string) byte {
	for _, separator := range []byte("\t|&;,") {
		if strings.IndexByte(line, separator) >= 0 {
			return separator
		}
	}
	return ' '
}

// A cell is some bytes of a line.
type cell struct{ start, end int }

// cut returns a line's cells. Several spaces are one separator.
func cut(line string, separator byte) (cells []cell) {
	start := 0
	for end := 0; end <= len(line); end++ {
		if end < len(line) && line[end] != separator {
			continue
		}
		if end > start || separator != ' ' {
			cells = append(cells, cell{start, end})
		}
		start = end + 1
	}
	return cells
}

// weightColumns returns the cells that name a weight, in the order of their numbers and with a named bias last.
// A worksheet has each name twice, before and after the correction, and then the later one counts.
func weightColumns(heading string, cells []cell) (columns []int, biasRole role) {
	byIndex, biasColumn := map[int]int{}, 0
	for column, c := range cells {
		switch name := nameOfCell(heading[c.start:c.end]); {
		case name.role == component:
			byIndex[name.index] = column
		case name.role.namesBias() || name.role == theta && !strings.Contains(heading[c.start:c.end], "degrees"):
			biasColumn = column
			biasRole = name.role
		}
	}
	for _, index := range slices.Sorted(maps.Keys(byIndex)) {
		columns = append(columns, byIndex[index])
	}
	if columns != nil && biasRole != unknown {
		columns = append(columns, biasColumn)
	}
	return columns, biasRole
}

// nameOfCell returns the name of the weight that a heading stands for, if any.
func nameOfCell(text string) (found name) {
	s := newScanner(text)
	for t := s.next(); t.kind != endOfText; t = s.next() {
		if t.kind != word {
			continue
		}
		switch name := nameOf(t.word); {
		case name.role == derived || name.role == other:
			return name
		case found.role == unknown:
			found = name
		}
	}
	return found
}

// rowsUnder returns the numbers in some columns, of each line from a byte on that has one in all of them.
func (p *printout) rowsUnder(start int, separator byte, headings int, columns []int) (rows [][]Number) {
	for start < len(p.text) && columns != nil {
		line := lineAt(p.text, start)
		cells := cut(line, separator)
		if separator == ' ' && len(cells) > headings {
			cells = cells[len(cells)-headings:] // a printed frame has no heading over its row numbers
		}
		var row []Number
		for _, column := range columns {
			if column >= len(cells) {
				break
			}
			if n, found := p.onlyNumberIn(start+cells[column].start, start+cells[column].end); found {
				row = append(row, n)
			}
		}
		if len(row) == len(columns) {
			rows = append(rows, row)
		}
		start += len(line) + 1
	}
	return rows
}

// onlyNumberIn returns the number between two bytes of the text, if there is just one.
func (p *printout) onlyNumberIn(start, end int) (n Number, found bool) {
	i, _ := slices.BinarySearchFunc(p.numbers, start, func(n Number, start int) int { return cmp.Compare(int(n.Start), start) })
	isInside := func(i int) bool { return i < len(p.numbers) && int(p.numbers[i].Start) < end }
	if !isInside(i) || isInside(i+1) {
		return Number{}, false
	}
	return p.numbers[i], true
}
