package engine

import (
	"testing"

	"plaviz/engine/internal/sample"
)

func TestPocketKeepsAnEarlierStep(t *testing.T) {
	s := withDefaults(Settings{Zero: ZeroNegative, Pocket: true, Limit: 2})
	r := runOn(t, [][]float64{{1, 0, 1}, {2, 0, -1}, {3, 0, 1}}, s)
	pocket, _ := r.Pocket(2)
	if pocket.Mistakes != 1 || !sameBits(r.Weights(pocket.T), []float64{1, 1, 0}) ||
		!sameBits(r.Weights(2), []float64{0, -1, 0}) || r.End() != LimitReached {
		t.Errorf("pocket %+v, w = %v, end %d", pocket, r.Weights(2), r.End())
	}
}

func TestPocketIsTheFirstBestStepSoFar(t *testing.T) {
	for seed := range uint64(48) {
		s := withDefaults(Settings{Order: allOrders[seed%4], Zero: allZeros[seed%3], Limit: 200, Seed: seed})
		p := problemOf(t, sample.Cloud{N: 5 + 7*int(seed), D: 2, Noise: 0.15, Grid: float64(seed % 5)}.Rows(seed), s)
		floor, ok, err := Fewest(p, nil)
		if !ok || err != nil {
			t.Fatal(ok, err)
		}
		without := finishRun(t, p, s)
		s.Pocket = true
		r := finishRun(t, p, s)
		best := Pocket{0, without.Mistakes(0)}
		for step := range without.Len() + 1 {
			mistakes := without.Mistakes(step)
			if mistakes < best.Mistakes {
				if next, ok := r.NextPocket(best.T); !ok || next != (Pocket{step, mistakes}) {
					t.Fatalf("seed %d: after %+v comes %+v, want step %d", seed, best, next, step)
				}
				best = Pocket{step, mistakes}
			}
			if got, on := r.Pocket(step); !on || got != best || r.Mistakes(step) != mistakes || r.Row(step) != without.Row(step) {
				t.Fatalf("seed %d, step %d: pocket %+v, want %+v", seed, step, got, best)
			}
		}
		if _, more := r.NextPocket(best.T); more || best.Mistakes < floor.Mistakes {
			t.Errorf("seed %d: pocket %+v, fewest %d, more to come: %v", seed, best, floor.Mistakes, more)
		}
	}
}

func TestSkippedCountsChangeNoResult(t *testing.T) {
	for _, cloud := range []sample.Cloud{{N: 3000, D: 2, Noise: 0.1, Grid: 10}, {N: 500, D: 4, Noise: 0.1}} {
		s := withDefaults(Settings{Limit: 600})
		p := problemOf(t, cloud.Rows(1), s)
		without := finishRun(t, p, s)
		s.Pocket = true
		r := startRun(t, p, s)
		r.SkipCounts()
		if err := r.Extend(MaxLimit, nil); err != nil {
			t.Fatal(err)
		}
		best, skipped := Pocket{0, without.Mistakes(0)}, 0
		for step := range r.Steps(0, r.Len()) {
			want := without.Mistakes(step.T)
			if want < best.Mistakes {
				best = Pocket{step.T, want}
			}
			if pocket, _ := r.Pocket(step.T); pocket != best || step.Mistakes() != want || r.Mistakes(step.T) != want {
				t.Fatalf("d = %d, step %d: pocket %+v and %d mistakes, want %+v and %d", cloud.D, step.T, pocket, step.Mistakes(), best, want)
			}
			if _, known := r.knownMistakes(step.T); !known {
				skipped++
			}
		}
		if skipped < r.Len()/2 || r.CountCost() == 0 {
			t.Errorf("d = %d: %d counts were skipped, and one costs %d", cloud.D, skipped, r.CountCost())
		}
	}
}

func TestExpectedCountsAreQuickAndTheSame(t *testing.T) {
	s := withDefaults(Settings{Limit: 200})
	p := problemOf(t, sample.Cloud{N: 30_000, D: 2, Noise: 0.1, Grid: 10}.Rows(1), s)
	plain, r := finishRun(t, p, s), finishRun(t, p, s)
	if err := r.ExpectCounts(r.Len(), func(float64) bool { return false }); err != ErrCanceled || r.CountCost() != plain.CountCost() {
		t.Fatalf("after %v a count costs %d", err, r.CountCost())
	}
	if err := r.ExpectCounts(r.Len(), nil); err != nil || 10*r.CountCost() > plain.CountCost() {
		t.Fatalf("after %v a count costs %d", err, r.CountCost())
	}
	for step := range r.Len() {
		if r.Mistakes(step) != plain.Mistakes(step) {
			t.Fatalf("step %d has %d mistakes, want %d", step, r.Mistakes(step), plain.Mistakes(step))
		}
	}
}

func TestPocketEndsWithPLAOnSeparablePoints(t *testing.T) {
	for seed := range uint64(24) {
		s := withDefaults(Settings{Order: allOrders[seed%4], Zero: allZeros[seed%3], Pocket: true, Seed: seed})
		r := runOn(t, sample.Cloud{N: 60, D: 1 + int(seed), Gap: 0.02}.Rows(seed), s)
		if pocket, _ := r.Pocket(MaxLimit); pocket != (Pocket{r.Len(), 0}) {
			t.Errorf("seed %d: pocket %+v after %d steps", seed, pocket, r.Len())
		}
	}
}

func TestPocketOff(t *testing.T) {
	r := runOn(t, andRows, DefaultSettings())
	_, on := r.Pocket(3)
	if _, more := r.NextPocket(0); on || more {
		t.Error("there is a pocket")
	}
}
