package opening

import (
	"slices"
	"testing"

	"plaviz/engine/table"
	"plaviz/wasm/internal/refusal"
)

func TestColumnLists(t *testing.T) {
	for _, label := range []int{0, 3, 9} {
		features, err := parseColumns("７, 1-4 9", 10, label)
		if got := ColumnList(table.Choice{Label: label, Features: features}); err != nil || got != "1-4, 7, 9" || slices.Contains(features, label) {
			t.Errorf("label %d: %v, written %q, %v", label, features, got, err)
		}
	}
	for _, text := range []string{"0", "10", "5-2", "a", "1-", "-1"} {
		if features, err := parseColumns(text, 10, 0); refusal.Code(err) != "column-list" {
			t.Errorf("%q gave %v, %v", text, features, err)
		}
	}
}
