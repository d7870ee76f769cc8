package app_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

// cloudRows returns points of the plane that a line separates, but for a share of flipped labels.
func cloudRows(n int, noise float64) [][]float64 {
	random := rand.New(rand.NewPCG(3, 4))
	rows := make([][]float64, n)
	for i := range rows {
		x1, x2 := 2*random.Float64()-1, 2*random.Float64()-1
		y := math.Copysign(1, x1+2*x2-0.3)
		if random.Float64() < noise {
			y = -y
		}
		rows[i] = []float64{x1, x2, y}
	}
	return rows
}

func TestErasingAmongManyPointsGivesTheVerdictOfAFreshStart(t *testing.T) {
	for _, noise := range []float64{0, 0.1} {
		a := testkit.Rows(t, settings.Values{"limit": 10.0}, cloudRows(40_000, noise)...)
		for round := range 4 {
			before := a.Player.Verdict
			// The first is of no account, and the others are evidence.
			a.Remove([]int{7, before.Farthest, max(before.Nearest, 0), append(before.Witness, 0)[0]}[round])
			settle(a)
			got := a.Player.Verdict
			want, _ := engine.Separate(a.Player.Problem, nil, nil)
			if got.Answer != want.Answer || got.Farthest != want.Farthest || got.R != want.R || !near(got.WF, want.WF) {
				t.Fatalf("noise %v, round %d: %+v, want %+v", noise, round, got, want)
			}
			sum := make([]float64, 3)
			for k, i := range got.Witness {
				for j, v := range a.Player.Problem.YX(i) {
					sum[j] += got.Shares[k] * v
				}
			}
			if engine.Norm(sum) > 1e-9 {
				t.Fatalf("noise %v, round %d: the witness sums to %v", noise, round, sum)
			}
		}
	}
}

func TestThePocketsChartCountsEveryStepOfManyPoints(t *testing.T) {
	a := testkit.Rows(t, settings.Values{"pocket": true, "limit": 400.0}, cloudRows(3000, 0.1)...)
	seek(a, end)
	samples := a.Player.Curves.Mistakes.Samples()
	if len(samples) != 401 || a.Player.Curves.Sampled {
		t.Fatalf("the chart has %d of 401 steps", len(samples))
	}
	for _, s := range samples {
		want := a.Player.Problem.Mistakes(a.Player.Run.Weights(s.T), engine.ZeroMistake)
		if int(s.V) != want {
			t.Errorf("%v mistakes at step %d, want %d", s.V, s.T, want)
		}
	}
}

func TestTheProofsCurvesOfWideWeightsKeepTheirEnds(t *testing.T) {
	// Each point has a feature of its own, and so takes a correction.
	const n, dim = 1000, 6000
	builder := engine.NewBuilder(dim, n, n)
	for i := range n {
		builder.Set(i, 1)
		builder.Add(int8(1 - 2*(i%2)))
	}
	doc := app.Document{Settings: settings.Default()}
	doc.Points, _ = builder.Points()
	doc.Settings.X0 = 0
	a := example("and")
	a.Restore(doc)
	a.Display.Tab = app.ProofTab
	seek(a, end)
	samples := a.Player.Curves.Square.Samples()
	if len(samples) < 200 || len(samples) > n/2 || samples[0].T != 0 || samples[len(samples)-1].T != n {
		t.Fatalf("the curve has %d samples, up to step %d", len(samples), samples[len(samples)-1].T)
	}
	for _, s := range samples {
		if s.V != float64(s.T) {
			t.Errorf("‖w‖² = %v at step %d", s.V, s.T)
		}
	}
}
