package engine

import (
	"testing"

	"plaviz/engine/internal/sample"
)

// The clouds have sizes that reach each tuned path.
func TestARunIsTheLecturesAlgorithm(t *testing.T) {
	for _, cloud := range []sample.Cloud{
		{N: 5, D: 2},
		{N: 40, D: 4, Noise: 0.1},
		{N: 1000, D: 2},
		{N: 300, D: 2, Noise: 0.1},
		{N: 30, D: 9, Noise: 0.2},
		{N: 60, D: 40, Noise: 0.2, Sparse: true},
	} {
		for seed, grid := range []float64{0, 2, 10} {
			cloud.Grid = grid
			rows := cloud.Rows(uint64(seed))
			var x [][]float64
			var y []float64
			for _, row := range rows {
				x = append(x, append([]float64{1}, row[:cloud.D]...))
				y = append(y, row[cloud.D])
			}
			s := withDefaults(Settings{Pocket: true, Limit: 400})
			r, want := runOn(t, rows, s), LecturePLA(x, y, s.Limit)
			if r.Len() != len(want)-1 {
				t.Fatalf("%+v: %d steps, want %d", cloud, r.Len(), len(want)-1)
			}
			for step, w := range r.Walk(0, r.Len()) {
				if !sameBits(w, want[step]) {
					t.Fatalf("%+v: w_%d = %v, want %v", cloud, step, w, want[step])
				}
			}
			pocket, _ := r.Pocket(r.Len())
			if got, want := r.Weights(pocket.T), LecturePocket(x, y, s.Limit); !sameBits(got, want) {
				t.Errorf("%+v: the pocket holds %v, want %v", cloud, got, want)
			}
		}
	}
}
