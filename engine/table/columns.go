package table

import (
	"math"
	"slices"
	"strings"

	"plaviz/engine/internal/work"
	"plaviz/engine/table/internal/foreign"
	"plaviz/engine/table/internal/terms"
)

// maxClasses is the most values that a label column may have.
const maxClasses = 100

// A Column says what a column of a [Table] is good for.
type Column struct {
	Name       string
	CanFeature bool // it has numbers, or words such as true and false
	CanLabel   bool // it has few enough different values
}

// A Class is a value of a label column. Case and surrounding spaces make no
// new class, nor does the spelling of a number, which is named in its shortest form.
type Class struct {
	Name  string
	Count int
}

type column struct {
	Column
	literal bool // the name is plain text, even if it is "label" or "id"

	// These describe its values.
	numeric      bool // they are mostly numbers
	truths       bool // they are all words such as true and false
	hasDigits    bool // one of the first has a digit
	mayBeDates   bool // they are all like 3/4
	uncalculated bool // one is a formula without a result
	empty        bool
	whole        bool // every number is whole
	counts       bool // they go up by one from row to row
	unique       bool // none occurs twice, as far as distinct counts them
	distinct     int  // number of different ones, up to maxClasses+1
	classes      *tally

	// These say what it may be for.
	likeness   likeness
	suspicion  suspicion
	isConstant bool // it is x0, written out
	setAside   bool // it is x0, an identifier, dates or remarks, and so neither feature nor label by default
}

// width is the number of columns.
func (t *Table) width() int {
	if t.sparse != nil {
		return 1 + t.sparse.features()
	}
	return len(t.columns)
}

func (t *Table) cell(row, column int) cell { return t.cells[row*len(t.columns)+column] }

// Columns describes each column. In LIBSVM's format, column 0 is the label and column k is index k.
func (t *Table) Columns() []Column {
	columns := make([]Column, t.width())
	for j := range columns {
		if j < len(t.columns) {
			columns[j] = t.columns[j].Column
		}
		if t.sparse != nil {
			columns[j].CanFeature = j > 0
		}
	}
	return columns
}

// Classes returns the values of a column in file order, or nil if it cannot be the label.
func (t *Table) Classes(column int) []Class {
	if column < 0 || column >= len(t.columns) || !t.columns[column].CanLabel {
		return nil
	}
	tally := t.tally(column, work.NewMeter(nil))
	classes := make([]Class, len(tally.cells))
	for k, c := range tally.cells {
		classes[k] = Class{Name: c.name(t.text), Count: tally.counts[k]}
	}
	return classes
}

// survey works out what column j holds.
func (t *Table) survey(j int, m *work.Meter) {
	col, rows := &t.columns[j], len(t.lines)
	col.whole, col.counts = true, rows >= 5
	var count [kinds]int
	unread, before, beforeKind := 0, "", blank
	for i := 0; i < rows && m.Spend(8); i++ {
		c := t.cell(i, j)
		if c.isNumber() {
			count[number]++
			col.whole = col.whole && c.value() == math.Trunc(c.value())
			col.counts = col.counts && c.value() == t.cell(0, j).value()+float64(i)
			continue
		}
		// Once most cells are words, the rest cannot change the verdict.
		if text := c.in(t.text); text != before && 2*count[word] <= rows && m.Spend(4*(16+len(text))) {
			before, beforeKind = text, kindOf(text)
		}
		count[beforeKind]++
		col.uncalculated = col.uncalculated || c.in(t.text) == foreign.Uncalculated
		col.hasDigits = col.hasDigits || i < sampleRows && hasDigit(c.in(t.text))
		unread++
	}
	col.counts = col.counts && unread == 0
	col.whole = col.whole && count[number] > count[garbled]
	col.numeric = count[number]+count[garbled] >= max(1, count[word])
	col.empty = count[blank]+count[missing] == rows

	classes := t.tally(j, m)
	// In a short table the tally is quick to redo, and would take more memory than the cells.
	if rows > 10*maxClasses {
		col.classes = classes
	}
	col.distinct = len(classes.cells)
	col.CanLabel = 0 < col.distinct && col.distinct <= maxClasses
	col.unique = !slices.ContainsFunc(classes.counts, func(count int) bool { return count > 1 })
	col.truths = col.distinct > 0 && !slices.ContainsFunc(classes.cells, func(c cell) bool { return c.isNumber() || !isTruth(c.in(t.text)) })
	col.hasDigits = col.hasDigits || count[number] > 0
	col.CanFeature = col.numeric || col.truths || count[number] > 0
	col.likeness = t.likenessOf(j, classes)
}

// A tally is the different values of a column, in file order.
type tally struct {
	cells  []cell
	counts []int
}

// tally stops after more than maxClasses values.
func (t *Table) tally(j int, m *work.Meter) *tally {
	if known := t.columns[j].classes; known != nil {
		return known
	}
	classes := &tally{}
	for i := 0; i < len(t.lines) && len(classes.cells) <= maxClasses; i++ {
		c := t.cell(i, j)
		k := t.findClass(classes, c, m)
		if k >= 0 {
			classes.counts[k]++
		} else if t.isClass(c, j) {
			classes.cells = append(classes.cells, c)
			classes.counts = append(classes.counts, 1)
		}
		if m.Stopped() {
			break
		}
	}
	return classes
}

// isClass is false for a missing value, and for stray text among numbers.
func (t *Table) isClass(c cell, j int) bool {
	col := &t.columns[j]
	return c.isNumber() || !isMissing(c.in(t.text)) && !(col.numeric && col.whole)
}

// findClass returns the place of a cell's value among the classes, or −1.
func (t *Table) findClass(classes *tally, c cell, m *work.Meter) int {
	if c.isNumber() {
		m.Spend(8 + len(classes.cells)/2)
		for k, class := range classes.cells {
			if class.value() == c.value() {
				return k
			}
		}
		return -1
	}
	name := c.in(t.text)
	m.Spend((16 + len(name)) * (1 + len(classes.cells)))
	for k, class := range classes.cells {
		if !class.isNumber() && t.sameWord(class.in(t.text), name) {
			return k
		}
	}
	return -1
}

func isTruth(word string) bool {
	_, ok := terms.Truth(word)
	return ok
}

func (t *Table) sameWord(a, b string) bool {
	if a == b || !t.exactCase && strings.EqualFold(a, b) {
		return true
	}
	// A lone sign may be typed in several ways.
	return len(a) != len(b) && len(a)+len(b) == 4 && strings.Map(terms.ToASCII, a) == strings.Map(terms.ToASCII, b)
}

// sameClass compares names of classes as their cells are compared.
func (t *Table) sameClass(a, b string) bool {
	x, _, aIsNumber := parseNumber(a, '.')
	y, _, bIsNumber := parseNumber(b, '.')
	return aIsNumber && bIsNumber && x == y || t.sameWord(strings.TrimSpace(a), strings.TrimSpace(b))
}
