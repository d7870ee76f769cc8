package typed

import (
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/table"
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

// Points reads a text as [table.ReadTyped] does, if it is short enough to be edited as text.
func Points(text string) (engine.Points, error) {
	if len(text) > maxPointText {
		return engine.Points{}, refusal.New("typed-many", MaxPointValues)
	}
	rows, err := table.ReadTyped(text)
	if err != nil {
		return engine.Points{}, err
	}
	if len(rows)*(len(rows[0])-1) > MaxPointValues {
		return engine.Points{}, refusal.New("typed-many", MaxPointValues)
	}
	return engine.FromRows(rows)
}
