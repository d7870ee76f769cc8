package table

import (
	"math"
	"strings"
)

// A cell is the bits of a number, or else a NaN whose spare bits say where the
// cell's text is in the file. So a table of any size is one block without
// pointers, which the garbage collector never has to scan.
type cell uint64

const (
	startBits       = 28 // enough for MaxBytes
	lengthBits      = 22
	quotedFlag cell = 1 << (startBits + lengthBits)
	emptyCell  cell = 0xFFF8 << 48
)

func numberCell(v float64) cell { return cell(math.Float64bits(v)) }

func textCell(start, end int) cell {
	return emptyCell | cell(min(end-start, 1<<lengthBits-1))<<startBits | cell(start)
}

func (c cell) isNumber() bool { return c < emptyCell }

func (c cell) value() float64 { return math.Float64frombits(uint64(c)) }

// in returns the text of a cell that is not a number, without the quotes around it.
func (c cell) in(text string) string {
	return text[c.start() : c.start()+int(c>>startBits&(1<<lengthBits-1))]
}

func (c cell) start() int { return int(c & (1<<startBits - 1)) }

// prefix returns the first bytes of a cell that is not a number.
func (c cell) prefix(length int) cell { return textCell(c.start(), c.start()+length) }

// name returns the cell as the name of a class or column. It is a copy, which does not keep the file alive.
func (c cell) name(text string) string {
	switch {
	case c.isNumber():
		return formatNumber(c.value())
	case c&quotedFlag != 0:
		return strings.Clone(strings.ReplaceAll(c.in(text), `""`, `"`))
	}
	return strings.Clone(c.in(text))
}
