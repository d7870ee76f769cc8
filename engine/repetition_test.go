package engine

import (
	"slices"
	"testing"
)

func TestXORRepeatsOnceItsSecondPassBegins(t *testing.T) {
	xor := [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
	train := func(s Settings) *Run {
		r, err := Train(xor, withDefaults(s))
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	r := train(Settings{Arithmetic: Exact})
	if _, early := r.Repetition(3); early {
		t.Error("it repeats within its first pass")
	}
	if got, _ := r.Repetition(40); got != (Repetition{First: 1, Again: 2, T: 4}) {
		t.Errorf("got %+v", got)
	}
	for _, s := range []Settings{{Arithmetic: Float}, {Arithmetic: Exact, Order: Random}, {Arithmetic: Exact, Passes: 1}} {
		if _, found := train(s).Repetition(40); found {
			t.Errorf("%+v repeats", s)
		}
	}
}

func TestARepetitionIsTheFirstPairOfPassesThatBeginAlike(t *testing.T) {
	found := 0
	for seed := range uint64(3000) {
		problem, s := randomExercise(t, seeded(seed))
		if s.Order != Cycle || s.Arithmetic != Exact || len(s.Picks) > 0 {
			continue
		}
		s.Limit, s.Passes = 60, 0
		r, err := NewRun(problem, s, false, nil)
		if err != nil || r.Extend(MaxLimit, nil) != nil {
			t.Fatal(seed, err)
		}
		var want Repetition
		var starts [][]float64
		for step := 1; step <= r.Len() && want.Again == 0; step++ {
			if r.Pass(step) == len(starts) {
				continue
			}
			w := r.Weights(step - 1)
			if first := slices.IndexFunc(starts, func(start []float64) bool { return slices.Equal(start, w) }); first >= 0 {
				want = Repetition{First: first + 1, Again: r.Pass(step), T: step - 1}
				found++
			}
			starts = append(starts, w)
		}
		if got, _ := r.Repetition(r.Len()); got != want || want.Again > 0 && r.End() == Halted {
			t.Errorf("seed %d: got %+v, want %+v; end %d", seed, got, want, r.End())
		}
	}
	if found < 20 {
		t.Errorf("only %d runs repeat", found)
	}
}
