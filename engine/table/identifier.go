package table

import (
	"math"
	"regexp"
	"strings"

	"plaviz/engine/internal/work"
)

// A suspicion is how likely a column only identifies the rows. As a feature it would
// let a line separate nearly any table that is sorted by class.
type suspicion int8

const (
	unsuspected suspicion = iota
	possible              // It stays a feature, but the user is asked.
	likely                // It is left out, and the user is asked.
	certain               // It is left out.
)

var identifierName = regexp.MustCompile(`^(?i:#|idx|index|rownames|row|no\.?|nr\.?|unnamed: 0)$|` +
	`(^|[ _.-])(?i:id)$|[a-z](ID|Id)$|^(?i:id)[ _]|[ _](?i:no\.?|nr\.?)$|[编編序学學行][号號]$`)

func namesRowNumbers(name string) bool {
	return name == "" || len(name) < 100 && identifierName.MatchString(name)
}

// judgedValues is how many of a column's first values decide whether it is an identifier.
const judgedValues = 100

// findIdentifiers judges each column by its name, and the first by its values too.
func (t *Table) findIdentifiers(m *work.Meter) {
	numeric, hasWords := 0, false
	for _, col := range t.columns {
		if col.Numeric {
			numeric++
		}
		hasWords = hasWords || col.likeness == likeWords
	}
	// The only feature can be no identifier.
	spare := numeric > 2 || numeric == 2 && hasWords
	first := true
	for j := 0; j < len(t.columns) && m.Spend(16); j++ {
		col := &t.columns[j]
		if col.Numeric && col.whole && !col.literal {
			col.suspicion = t.suspect(j, first, spare, m)
			col.RowNumbers = col.suspicion >= likely
		}
		first = first && col.empty
	}
}

func (t *Table) suspect(j int, first, spare bool, m *work.Meter) suspicion {
	col := &t.columns[j]
	named := t.headed && m.Spend(256) && namesRowNumbers(col.Name)
	switch {
	case named && col.unique:
		return certain
	case named && col.Name != "" && spare && col.distinct > 2:
		return likely
	case !spare || isCoordinate(col.Name):
		return unsuspected
	case first:
		var values []float64
		for i := 0; i < len(t.lines) && len(values) < judgedValues; i++ {
			if t.cell(i, j).isNumber() {
				values = append(values, t.cell(i, j).value())
			}
		}
		return suspectValues(values, col.Name != "")
	case col.counts:
		return possible
	}
	return unsuspected
}

// isCoordinate reports whether a name is x, or x with a number.
func isCoordinate(name string) bool { return isOneOf(strings.TrimRight(name, "_0123456789"), "x") }

// suspectValues judges the first values of a table's first column. A name that does not call it an identifier speaks for a measurement.
func suspectValues(values []float64, named bool) suspicion {
	n := len(values)
	counts, rises, even := true, true, true
	repeats, round, long, longer := 0, 0, 0, 0
	for i, v := range values {
		if v != math.Trunc(v) || v < 0 {
			return unsuspected
		}
		counts = counts && v == values[0]+float64(i)
		rises = rises && (i == 0 || v > values[i-1])
		even = even && (i < 2 || v-values[i-1] == values[1]-values[0])
		for _, earlier := range values[:i] {
			if earlier == v {
				repeats++
				break
			}
		}
		switch {
		case math.Mod(v, 10) == 0:
			round++
		case v >= 1e5:
			longer++
		case v >= 1e4:
			long++
		}
	}
	// Sums of money are long too, but mostly round.
	switch {
	case n < 3 || 10*repeats > n || 2*round > n && !even:
		return unsuspected
	case counts && n >= 16 && (values[0] <= 1 || values[0] >= 1e4), 2*longer > n && !named:
		return likely
	case counts && (n >= 4 || values[0] <= 1), even && n >= 5, rises && n >= 8, repeats == 0 && n >= 20, 2*(long+longer) > n:
		return possible
	}
	return unsuspected
}
