package table

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"plaviz/engine/internal/work"
)

// A suspicion is how likely a column only identifies the rows. As a feature it would
// let a line separate nearly any table that is sorted by class.
type suspicion int8

const (
	unsuspected suspicion = iota
	possible              // stays a feature, but the user is asked
	likely                // is left out, and the user is asked
	certain               // is left out
)

// identifierName matches names such as "idx", "No.", "Student #", "userid", "Customer ID" and "座號".
var identifierName = regexp.MustCompile(`^(?i:idx|index|rownames|row|roll|no\.?|nr\.?|unnamed: 0)$|#$|` +
	`(^|[ _.-])(?i:id)$|[a-z\p{Han}](ID|Id|No|Nr)\.?$|^(?i:id)[ _]|[ _.](?i:no\.?|nr\.?)$|` +
	`^(?i:(student|user|patient|customer|sample|roll|serial|row|case)[ _]?(number|num|no|id))$|[编編序学學行座工][号號]$`)

func namesRowNumbers(name string) bool {
	return name == "" || len(name) < 100 && identifierName.MatchString(name)
}

// judgedValues is how many of a column's first values decide whether it is an identifier.
const judgedValues = 100

var (
	// constantName matches names such as "x0", "$x_0$", "x0 (bias)", "intercept" and "偏置".
	constantName = regexp.MustCompile(`^\$?[x𝑥]_?[0₀]($|[$ (=])|^(?i:x_?0|const|constant|intercept|ones?)$|^(?i:bias)($|[ (_])|^偏[置差]`)
	dateName     = regexp.MustCompile(`(?i:date|day|month)$|日期`)
	remarkName   = regexp.MustCompile(`^(?i:(comment|note|remark)s?|[备備][注註]|[说說]明)$`)
)

// setAsideColumns finds the columns that only identify, date or annotate the rows, or that are x0 written out.
func (t *Table) setAsideColumns(m *work.Meter) {
	numeric, hasWords := 0, false
	for _, col := range t.columns {
		if col.numeric {
			numeric++
		}
		hasWords = hasWords || col.likeness == likeWords
	}
	// A column can be spared only if another feature remains beside the label.
	spare := numeric > 2 || numeric == 2 && hasWords
	first := true
	for j := 0; j < len(t.columns) && m.Spend(16); j++ {
		col := &t.columns[j]
		if col.numeric && !col.literal {
			col.isConstant = spare && col.distinct == 1 && len(t.lines) > 1 && constantName.MatchString(col.Name)
			col.suspicion = t.suspect(j, first, spare, m)
			col.setAside = col.isConstant || col.suspicion >= likely || col.mayBeDates && dateName.MatchString(col.Name)
		} else if !col.literal {
			col.setAside = remarkName.MatchString(col.Name)
		}
		first = first && (!col.numeric || col.isConstant)
	}
}

// suspect judges a column of numbers by its name and its first values. first says that no other stands before it.
func (t *Table) suspect(j int, first, spare bool, m *work.Meter) suspicion {
	col := &t.columns[j]
	named := t.headed && m.Spend(256) && namesRowNumbers(col.Name)
	switch {
	case !col.whole:
		return unsuspected
	case j == 0 && (t.index == likely || t.index == possible && col.unique):
		return t.index
	case named && col.unique:
		return certain
	case named && col.Name != "" && spare && col.distinct > 2:
		return likely
	case named && col.Name != "" && spare:
		return possible
	case !spare || isCoordinate(col.Name):
		return unsuspected
	}
	var values []float64
	for i := 0; i < len(t.lines) && len(values) < judgedValues && m.Spend(32); i++ {
		if t.cell(i, j).isNumber() {
			values = append(values, t.cell(i, j).value())
		}
	}
	return suspectValues(values, col.Name != "", first)
}

// fewestOnes is the number of rows from which a column of ones is more likely x0 than chance.
const fewestOnes = 4

// constantEnds returns those of the first and the last column of numbers, besides the label, that may be x0: 1 in every row, or −1.
func (t *Table) constantEnds(label int) []int {
	isNumbers := func(j int) bool { return j != label && t.columns[j].numeric && !t.columns[j].setAside }
	first, last := 0, len(t.columns)-1
	for first < last && !isNumbers(first) {
		first++
	}
	for first < last && !isNumbers(last) {
		last--
	}
	if first >= last || len(t.lines) < 2 {
		return nil
	}
	return slices.DeleteFunc([]int{first, last}, func(j int) bool {
		col := t.columns[j]
		if col.distinct != 1 || col.literal || isCoordinate(col.Name) {
			return true
		}
		value := t.Classes(j)[0]
		return !isOneOf(value.Name, "1", "-1") || col.Name != "" && value.Count < len(t.lines)
	})
}

// columnOfOnes returns the one of [Table.constantEnds] that has no name and holds ones, or else −1.
func (t *Table) columnOfOnes(label int) int {
	for _, j := range t.constantEnds(label) {
		if t.columns[j].Name == "" && t.holdsOnes(j) {
			return j
		}
	}
	return -1
}

func (t *Table) holdsOnes(j int) bool {
	return t.columns[j].distinct == 1 && t.Classes(j)[0].Name == "1"
}

// isCoordinate reports whether a name is x, or x with a number.
func isCoordinate(name string) bool { return isOneOf(strings.TrimRight(name, "_0123456789"), "x") }

// suspectValues judges the first values of a column. A name that does not call it an identifier speaks for
// a measurement. In the first column of numbers, where identifiers mostly stand, weaker signs count too.
func suspectValues(values []float64, named, first bool) suspicion {
	n := len(values)
	counts, rises, even := true, true, true
	repeats, round, fiveDigits, sixDigits := 0, 0, 0, 0
	for i, v := range values {
		if slices.Contains(values[:i], v) {
			repeats++
		}
		if v != math.Trunc(v) || v < 0 || 10*repeats > n {
			return unsuspected
		}
		counts = counts && v == values[0]+float64(i)
		rises = rises && (i == 0 || v > values[i-1])
		even = even && (i < 2 || v-values[i-1] == values[1]-values[0])
		switch {
		case math.Mod(v, 10) == 0:
			round++
		case v >= 1e5:
			sixDigits++
		case v >= 1e4:
			fiveDigits++
		}
	}
	// Sums of money are long too, but mostly round.
	if n < 3 || 2*round > n && !even {
		return unsuspected
	}
	long := 2*(fiveDigits+sixDigits) > n
	clustered := long && 100*(slices.Max(values)-slices.Min(values)) < values[0] // as the student numbers of one year are
	switch {
	case counts && n >= 16 && (values[0] <= 1 || values[0] >= 1e4), 2*sixDigits > n && (first && !named || clustered):
		return likely
	case counts && n >= 5, clustered, 2*sixDigits > n && repeats == 0 && slices.Max(values) < 10*slices.Min(values), long && rises:
		return possible
	case first && (counts && (n >= 4 || values[0] <= 1) || even && n >= 5 || rises && n >= 8 || repeats == 0 && n >= 20 || long):
		return possible
	}
	return unsuspected
}
