package tutor

import (
	"math/rand/v2"
	"slices"
	"testing"

	"plaviz/engine"
)

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

func randomExercise(random *rand.Rand) ([][]float64, engine.Settings) {
	tenths := func() float64 { return float64(random.IntN(21)-10) / 10 }
	var rows [][]float64
	for range 2 + random.IntN(12) {
		rows = append(rows, []float64{tenths(), tenths(), oneOf(random, 1.0, -1)})
	}
	s := engine.DefaultSettings()
	s.Limit = 60
	s.Order = oneOf(random, engine.Cycle, engine.First)
	s.Zero = oneOf(random, engine.ZeroMistake, engine.ZeroNegative, engine.ZeroPositive)
	if s.Zero != engine.ZeroMistake {
		s.Update = oneOf(random, engine.ByLabel, engine.ByError, engine.Bipolar)
	}
	s.Arithmetic = oneOf(random, engine.Exact, engine.Float)
	s.Eta = oneOf(random, 1, 0.1, 0.25)
	s.X0 = oneOf(random, 1.0, 1, 0, -1)
	s.Repeat = random.IntN(3) == 0
	s.FixedBias = random.IntN(3) == 0
	s.Start.Weights = oneOf(random, make([]float64, 3), []float64{tenths(), tenths(), tenths()})
	return rows, s
}

func TestWithoutASlipTheLoopMakesTheEnginesVisits(t *testing.T) {
	for seed := range uint64(1500) {
		rows, s := randomExercise(rand.New(rand.NewPCG(seed, 1)))
		run, err := engine.Train(rows, s)
		if err != nil {
			t.Fatal(err)
		}
		want := slices.Collect(run.Visits(0, run.VisitCount(run.Len())))
		x, y := Inputs(run.Problem())
		count := 0
		for got := range (Program{Settings: s}).Run(s.Start.Weights, x, y) {
			if count == len(want) && run.End() == engine.LimitReached {
				break
			}
			v := want[count]
			if got.Point != v.Row || got.Pass != v.Pass || got.Wrong != v.Wrong || got.Score != v.Score || !slices.Equal(got.W, v.W) {
				t.Fatalf("seed %d, %+v: visit %d is %+v, want %+v", seed, s, count, got, v)
			}
			count++
		}
		if count != len(want) {
			t.Fatalf("seed %d: %d visits, want %d", seed, count, len(want))
		}
	}
}

func TestEachSlipChangesARowInItsOwnWay(t *testing.T) {
	s := engine.DefaultSettings()
	s.Eta = 0.5
	x := []float64{1, 1, 3}
	for _, c := range []struct {
		slip    Slip
		w, want []float64 // before and after a visit of x, which is ×
	}{
		{"", []float64{2, 1, 0}, []float64{1.5, 0.5, -1.5}},
		{Sign, []float64{2, 1, 0}, []float64{2.5, 1.5, 1.5}},
		{Added, []float64{2, 1, 0}, []float64{2.5, 1.5, 1.5}},
		{ZeroLabel, []float64{2, 1, 0}, []float64{2, 1, 0}},
		{BiasSign, []float64{2, 1, 0}, []float64{2.5, 0.5, -1.5}},
		{BiasRate, []float64{2, 1, 0}, []float64{1, 0.5, -1.5}},
		{Truncated, []float64{2, 1, 0}, []float64{1, 0, -1}},
		{Rescored, []float64{0.25, 0, 0}, []float64{-0.25, 0, 0}},
		{Always, []float64{-2, 1, 0}, []float64{-2.5, 0.5, -1.5}},
		{NoBias, []float64{2, -1, 0}, []float64{2, -1, 0}},
		{Tie, []float64{1, -1, 0}, []float64{1, -1, 0}},
	} {
		if got := (Program{Settings: s, Slip: c.slip}).Visit(c.w, x, -1).W; !slices.Equal(got, c.want) {
			t.Errorf("%q makes %v of %v, want %v", c.slip, got, c.w, c.want)
		}
	}
}
