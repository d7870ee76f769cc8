package table

import (
	"regexp"
	"strings"

	"plaviz/engine/table/internal/foreign"
	"plaviz/engine/table/internal/terms"
)

// ReadTyped reads points as an exercise has them: "3 3 1", "x1 = (3, 3), y1 = +1" or "○(3, 3)". Unlike [Read] it guesses
// nothing, so every line must be a point, and every label one of a usual pair. Each row has the features, then +1 or −1.
func ReadTyped(text string) (rows [][]float64, err error) {
	var zeroLine, minusLine int // the first lines with the labels 0 and −1
	for i, line := range foreign.Lines(text) {
		points, err := foreign.PointsOn(withoutPointName(line), i+1)
		if err != nil {
			return nil, err
		}
		for _, p := range points {
			if p.Front != "" {
				p.Cells = append(p.Cells, p.Front)
			}
			row, err := typedRow(p)
			if err != nil {
				return nil, err
			}
			if rows != nil && len(row) != len(rows[0]) {
				return nil, refuse("typed-ragged", "line %v has %v features, but the first point has %v", p.Line, len(row)-1, len(rows[0])-1)
			}
			if label := p.Cells[len(p.Cells)-1]; label == "0" && zeroLine == 0 {
				zeroLine = p.Line
			} else if label == "-1" && minusLine == 0 {
				minusLine = p.Line
			}
			rows = append(rows, row)
		}
	}
	switch {
	case rows == nil:
		return nil, refuse("typed-none", "there is no point in the text")
	case zeroLine > 0 && minusLine > 0:
		return nil, refuse("typed-classes", "line %v has the label 0 and line %v has −1; use only one of them", zeroLine, minusLine)
	}
	return rows, nil
}

var pointName = regexp.MustCompile(`^\s*([\pL\pN_]+)\s*:`)

// withoutPointName drops the "A:", "x:" or "1:" that begins a line, but not a class such as "positive:".
func withoutPointName(line string) string {
	match := pointName.FindStringSubmatch(line)
	if match == nil || len(match[1]) > 1 && terms.Sign(match[1]) != 0 {
		return line
	}
	return strings.TrimPrefix(line, match[0])
}

func typedRow(p foreign.Point) (row []float64, err error) {
	features, label := p.Cells[:len(p.Cells)-1], terms.Sign(p.Cells[len(p.Cells)-1])
	if label == 0 || len(features) == 0 {
		return nil, refuse("typed-label", "line %v needs at least one feature and then a label, +1 or −1", p.Line)
	}
	for _, text := range features {
		v, grouped, ok := parseNumber(text, '.')
		if !ok {
			v, ok = terms.Truth(text)
		}
		if !ok || grouped {
			return nil, refuse("typed-value", "on line %v, “%v” is not a number", p.Line, clip(text))
		}
		row = append(row, v)
	}
	return append(row, float64(label)), nil
}
