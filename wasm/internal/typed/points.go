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

// PointsText writes one point to a line, as [Points] reads them. The labels are those that go with the update.
func PointsText(points engine.Points, update engine.Update) string {
	positive, negative := "+1", "-1"
	if update == engine.ByError {
		positive, negative = "1", "0"
	}
	var text strings.Builder
	for i := range points.Len() {
		var values []string
		for _, v := range points.X(i) {
			values = append(values, strconv.FormatFloat(v, 'g', -1, 64))
		}
		label := positive
		if points.Y(i) < 0 {
			label = negative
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
