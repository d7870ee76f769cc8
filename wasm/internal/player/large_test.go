package player_test

import (
	"reflect"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

// onCloud returns a settled app on generated points, without their target.
func onCloud(t *testing.T, values settings.Values, n int, noise float64) *app.App {
	t.Helper()
	data, err := dataset.Recipe{N: n, Noise: noise, Seed: 1}.Generate()
	if err != nil {
		t.Fatal(err)
	}
	rows := make([][]float64, n)
	for i := range rows {
		x := data.Points.X(i)
		rows[i] = []float64{x[0], x[1], float64(data.Points.Y(i))}
	}
	return testkit.Rows(t, values, rows...)
}

func TestErasingAmongManyPointsGivesTheVerdictOfAFreshStart(t *testing.T) {
	for _, noise := range []float64{0, 0.1} {
		a := onCloud(t, settings.Values{"limit": 10.0}, 40_000, noise)
		edit.Remove(a, edit.InPlot, 7)
		testkit.Settle(a)
		// Another witness would be as true, but a reload must show the same frame.
		want, _ := engine.Separate(a.Player.Problem, nil, nil)
		if got := *a.Player.Verdict; !reflect.DeepEqual(got, want) {
			t.Errorf("noise %v: %+v, want %+v", noise, got, want)
		}
	}
}

func TestTheChartCountsEveryStepOfManyPointsQuickly(t *testing.T) {
	for _, pocket := range []bool{true, false} {
		a := onCloud(t, settings.Values{"pocket": pocket, "limit": 400.0}, 3000, 0.1)
		testkit.Seek(a, engine.MaxLimit)
		samples := a.Player.Curves.Mistakes.Samples()
		if len(samples) != 401 || a.Player.Curves.Sampled || a.Player.Run.CountCost() >= 3000 {
			t.Fatalf("the chart has %d of 401 steps, each at a cost of %d", len(samples), a.Player.Run.CountCost())
		}
		for _, s := range samples {
			want := a.Player.Problem.Mistakes(a.Player.Run.Weights(s.T), engine.ZeroMistake)
			if int(s.V) != want {
				t.Errorf("%v mistakes at step %d, want %d", s.V, s.T, want)
			}
		}
	}
}

func TestThePocketsChartOfALongRunIsNotSampled(t *testing.T) {
	a := onCloud(t, settings.Values{"pocket": true, "limit": 300_000.0}, 10_000, 0.1)
	testkit.Seek(a, engine.MaxLimit)
	if curves := a.Player.Curves; curves.Sampled || curves.MistakeSteps != 300_001 {
		t.Errorf("sampled: %v, over %d steps", curves.Sampled, curves.MistakeSteps)
	}
}

func TestTheProofsCurvesOfWideWeightsKeepTheirEnds(t *testing.T) {
	// Each point has features of its own, and so takes a correction.
	const n, own = 1000, 6
	builder := engine.NewBuilder(n*own, n, n*own)
	for i := range n {
		for j := range own {
			builder.Set(i*own+j, 1)
		}
		builder.Add(int8(1 - 2*(i%2)))
	}
	doc := document.Document{Settings: settings.Default()}
	doc.Points, _ = builder.Points()
	doc.Settings.X0 = 0
	a := testkit.Example("and")
	a.Restore(doc)
	a.Display.Tab = display.ProofTab
	testkit.Seek(a, engine.MaxLimit)
	samples := a.Player.Curves.Square.Samples()
	if len(samples) < 200 || len(samples) > n/2 || samples[0].T != 0 || samples[len(samples)-1].T != n {
		t.Fatalf("the curve has %d samples, up to step %d", len(samples), samples[len(samples)-1].T)
	}
	for _, s := range samples {
		if s.V != float64(own*s.T) {
			t.Errorf("‖w‖² = %v at step %d", s.V, s.T)
		}
	}
}
