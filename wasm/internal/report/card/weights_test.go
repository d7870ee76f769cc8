package card

import (
	"slices"
	"testing"

	"plaviz/engine"
)

func TestTheBiasAndTheLargestWeightsAreShown(t *testing.T) {
	for _, c := range []struct {
		w    []float64
		want []int
	}{
		{[]float64{1, 2}, []int{0, 1}},
		{[]float64{0, 0, 0, 0, 0}, []int{0, 1, 2}},
		{[]float64{0, 1, -5, 2, 0, -2, 1}, []int{0, 2, 3}},
		{[]float64{9, 1, 2, 3, 0, 0, -4}, []int{0, 3, 6}},
	} {
		if got := shownWeights(engine.Support{}, c.w, 3); !slices.Equal(got, c.want) {
			t.Errorf("of %v, %v are shown, want %v", c.w, got, c.want)
		}
	}
}
