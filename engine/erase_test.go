package engine

import (
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

func TestAVerdictOutlastsThePointsThatItDoesNotRestOn(t *testing.T) {
	for seed := range uint64(12) {
		cloud := sample.Cloud{N: 40, D: 2 + int(seed%3), Noise: 0.2 * float64(seed%2)}
		rows := cloud.Rows(seed)
		p := problemIn(t, rows, 1, false)
		verdict, _ := Separate(p, nil, nil)
		kept := 0
		for i := range rows {
			got, ok := verdict.Without(p, i)
			if !ok {
				continue
			}
			kept++
			rest := problemIn(t, slices.Delete(slices.Clone(rows), i, i+1), 1, false)
			want, _ := Separate(rest, nil, nil)
			if got.Answer != want.Answer || got.R != want.R || got.Farthest != want.Farthest || !allNear(got.WF, want.WF, 1e-9) {
				t.Fatalf("seed %d, without point %d: %+v, want %+v", seed, i, got, want)
			}
			if got.Answer == Separable && Dot(got.WF, rest.YX(got.Nearest)) != got.Rho {
				t.Fatalf("seed %d, without point %d: point %d does not set ρ", seed, i, got.Nearest)
			}
			for k, point := range got.Witness {
				if !sameBits(rest.YX(point), p.YX(verdict.Witness[k])) {
					t.Fatalf("seed %d, without point %d: the witness has other points", seed, i)
				}
			}
		}
		if kept < len(rows)-cloud.D-3 || kept == len(rows) {
			t.Errorf("seed %d: the verdict outlasts %d of %d points", seed, kept, len(rows))
		}
	}
}

func TestStandardizedPointsAlwaysNeedANewVerdict(t *testing.T) {
	p := problemIn(t, sample.Cloud{N: 40, D: 2}.Rows(1), 1, true)
	verdict, _ := Separate(p, nil, nil)
	for i := range p.Len() {
		if _, ok := verdict.Without(p, i); ok {
			t.Errorf("the verdict outlasts point %d", i)
		}
	}
}
