package engine

import (
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

func TestStreaksChangeNoStep(t *testing.T) {
	streaks := 0
	for seed := range uint64(60) {
		s := withDefaults(Settings{Order: []Order{Cycle, Shuffled}[seed%2], Zero: allZeros[seed%7%3], Seed: seed})
		s.Arithmetic = []Arithmetic{Float, Exact}[seed/2%2]
		switch seed % 5 {
		case 0:
			s.Limit = 1500
		case 1:
			s.Passes = 12
		case 2:
			s.Eta, s.Start.Weights = 0.25, []float64{3, -20, 7.5}
		case 3:
			s.Zero, s.Picks = ZeroMistake, []int{900}
		}
		p := problemOf(t, sample.Cloud{N: 20_000, D: 2, Grid: []float64{1e6, 100, 64}[seed%3]}.Rows(seed), s)
		got, want := startRun(t, p, s), startRun(t, p, s)
		want.streaked = nil
		// A run that is asked for a little at a time must stop where it is asked to.
		for goal := 0; want.End() == Unfinished; goal += 1 + goal/3 {
			if got.Extend(goal, nil) != nil || want.Extend(goal, nil) != nil || got.Len() != want.Len() {
				t.Fatalf("seed %d: asked for %d steps, got %d, want %d", seed, goal, got.Len(), want.Len())
			}
		}
		last := want.Len()
		if got.End() != want.End() || !slices.Equal(correctedRows(got), correctedRows(want)) {
			t.Fatalf("seed %d: the corrections differ", seed)
		}
		for _, step := range []int{last / 2, last} {
			if !sameBits(got.Weights(step), want.Weights(step)) || !slices.Equal(got.Alphas(step), want.Alphas(step)) ||
				got.VisitCount(step) != want.VisitCount(step) {
				t.Fatalf("seed %d: step %d differs", seed, step)
			}
		}
		if slices.Max(got.streaked) > 0 {
			streaks++
		}
	}
	if streaks < 15 {
		t.Errorf("only %d runs had a streak", streaks)
	}
}

func TestStreaksStopAtAnOverflow(t *testing.T) {
	s := withDefaults(Settings{})
	p := problemOf(t, sample.Cloud{N: 20_000, D: 2}.Rows(1), s)
	whole := finishRun(t, p, s)
	s.Eta = 1.8 * MaxValue / Norm(whole.Weights(whole.Len()))
	got, want := startRun(t, p, s), startRun(t, p, s)
	want.streaked = nil
	if codeOf(got.Extend(MaxLimit, nil)) != "overflow" || codeOf(want.Extend(MaxLimit, nil)) != "overflow" || got.Len() != want.Len() {
		t.Errorf("the run stops after %d steps, want an overflow after %d", got.Len(), want.Len())
	}
}
