package engine

import (
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

// spreadOut puts 49 zeros behind each entry but the first.
func spreadOut(v []float64) []float64 {
	spread := []float64{v[0]}
	for _, e := range v[1:] {
		spread = append(append(spread, e), make([]float64, 49)...)
	}
	return spread
}

func TestUnusedFeaturesChangeNoRun(t *testing.T) {
	// No point has the last feature, but the start has a weight for it.
	var narrow, wide [][]float64
	for _, row := range (sample.Cloud{N: 40, D: 5, Grid: 10, Noise: 0.1}).Rows(1) {
		x, y := append([]float64{1}, append(row[:5:5], 0)...), row[5]
		narrow = append(narrow, append(slices.Clone(x[1:]), y))
		wide = append(wide, append(spreadOut(x)[1:], y))
	}
	for _, arithmetic := range []Arithmetic{Float, Exact} {
		s := withDefaults(Settings{Arithmetic: arithmetic, Average: true, Eta: 0.1, Limit: 200})
		s.Start.Weights = []float64{0.5, 0, -1, 0, 0, 0, 7}
		want, _ := Train(narrow, s)
		s.Start.Weights = spreadOut(s.Start.Weights)
		got, _ := Train(wide, s)
		if packed := got.Support().Pack(got.Weights(9)); !sameBits(packed, want.Weights(9)) {
			t.Fatalf("%s: the packed weights are %v, want %v", arithmetic, packed, want.Weights(9))
		}
		// In this order some replays go on from the last weights that were read, and some cannot.
		for _, step := range []int{10, 13, 12, 200, 0, 77, 78, 3} {
			average, _ := got.Average(step)
			wantAverage, _ := want.Average(step)
			fresh, _ := Train(wide, s)
			switch {
			case !sameBits(got.Weights(step), spreadOut(want.Weights(step))) || !sameBits(got.Weights(step), fresh.Weights(step)):
				t.Errorf("%s: the weights of step %d differ", arithmetic, step)
			case !sameBits(average.W, spreadOut(wantAverage.W)):
				t.Errorf("%s: the average of step %d differs", arithmetic, step)
			case got.Mistakes(step) != want.Mistakes(step) || average.Mistakes() != wantAverage.Mistakes():
				t.Errorf("%s: the mistakes of step %d differ", arithmetic, step)
			}
		}
	}
}
