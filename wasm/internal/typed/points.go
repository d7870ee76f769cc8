package typed

import (
	"regexp"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
)

// MaxPointValues is the most features' values that are edited as text. More belong in a file.
const MaxPointValues = 20_000

// maxPointText leaves each value room for all its digits.
const maxPointText = 40 * MaxPointValues

// PointsText writes one point to a line, as [Points] reads them.
func PointsText(points engine.Points) string {
	var text strings.Builder
	for i := range points.Len() {
		var values []string
		for _, v := range points.X(i) {
			values = append(values, strconv.FormatFloat(v, 'g', -1, 64))
		}
		label := "+1"
		if points.Y(i) < 0 {
			label = "-1"
		}
		text.WriteString("(" + strings.Join(values, ", ") + ")  " + label + "\n")
	}
	return text.String()
}

// Points reads one point to a line, as an exercise sheet has them: its features, then its label.
// Brackets, and names as in "x1 = (3, 3), y1 = +1", are passed over.
func Points(text string) (engine.Points, error) {
	if len(text) > maxPointText {
		return engine.Points{}, refusal.New("typed-many", MaxPointValues)
	}
	var rows [][]float64
	var zeroLine, minusLine int // the first lines with the labels 0 and −1
	for i, line := range strings.Split(ASCII(text), "\n") {
		number := i + 1
		row, err := pointRow(line, number)
		switch {
		case err != nil:
			return engine.Points{}, err
		case row == nil:
			continue
		case rows != nil && len(row) != len(rows[0]):
			return engine.Points{}, refusal.New("typed-ragged", number, len(row)-1, len(rows[0])-1)
		}
		label := &row[len(row)-1]
		if *label == 0 && zeroLine == 0 {
			zeroLine = number
		} else if *label < 0 && minusLine == 0 {
			minusLine = number
		}
		if *label == 0 {
			*label = -1
		}
		rows = append(rows, row)
	}
	switch {
	case rows == nil:
		return engine.Points{}, refusal.New("typed-none")
	case zeroLine > 0 && minusLine > 0:
		return engine.Points{}, refusal.New("typed-classes", zeroLine, minusLine)
	case len(rows)*(len(rows[0])-1) > MaxPointValues:
		return engine.Points{}, refusal.New("typed-many", MaxPointValues)
	}
	return engine.FromRows(rows)
}

var labels = map[string]float64{
	"+1": 1, "1": 1, "+": 1, "○": 1, "o": 1,
	"-1": -1, "-": -1, "×": -1, "x": -1, "✕": -1,
	"0": 0,
}

var (
	// names matches "x1 =", "y:", "A:" and the "2." that numbers a bracket, and the T of a transpose.
	names = regexp.MustCompile(`\pL[\pL\pN_]*(\^?\(\d+\))?\s*[=:]|^\s*\d+\s*:|^\s*\d+[.)]\s*[(\[]|[)\]]\^?[Tᵀ]|->|→`)
	// labelFirst matches "○(0.4, 0)".
	labelFirst = regexp.MustCompile(`^\s*([○×✕oOxX+-]|[+-]1)\s*(\([^()=]*\))[\s,;.]*$`)
	// The comma of "0,5 1,5" or "0,5; 1" may be a decimal mark.
	tightComma = regexp.MustCompile(`\d,\d`)
	otherGap   = regexp.MustCompile(`\d(\s+|\s*;\s*)[-+]?\d`)
)

// pointRow returns the features and the label on a line, or nil if it is empty.
func pointRow(line string, number int) ([]float64, error) {
	line = labelFirst.ReplaceAllString(line, "$2 $1")
	line = strings.TrimRight(names.ReplaceAllString(line, " ("), " \t\r,;.()[]")
	fields := strings.FieldsFunc(line, separates)
	if len(fields) == 0 {
		return nil, nil
	}
	last := fields[len(fields)-1]
	features := strings.TrimSuffix(line, last)
	label, known := labels[strings.ToLower(last)]
	switch {
	case !known || len(fields) < 2:
		return nil, refusal.New("typed-label", number)
	case tightComma.MatchString(features) && otherGap.MatchString(features):
		return nil, refusal.New("typed-comma", number)
	}
	var row []float64
	for _, field := range fields[:len(fields)-1] {
		v, ok := Number(field)
		if !ok {
			return nil, refusal.New("typed-value", number, string([]rune(field)[:min(len([]rune(field)), 30)]))
		}
		row = append(row, v)
	}
	return append(row, label), nil
}
