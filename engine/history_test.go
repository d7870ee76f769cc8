package engine

import (
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

func TestEveryStepReplaysExactly(t *testing.T) {
	for i, cloud := range []sample.Cloud{{N: 30, D: 2, Grid: 10}, {N: 60, D: 19}, {N: 200, D: 40, Sparse: true}} {
		cloud.Noise = 0.3
		s := withDefaults(Settings{Eta: 0.1, Limit: chunkLen + 100, Zero: allZeros[i]})
		w := make([]float64, cloud.D+1)
		if i > 0 {
			w[1] = 0.3
			s.Start.Weights = slices.Clone(w)
		}
		p := problemOf(t, cloud.Rows(1), s)
		r := startRun(t, p, s)
		// With so small a capacity, the checkpoints are thinned.
		r.checkpoints.capacity = 6
		if err := r.Extend(MaxLimit, nil); err != nil || r.Len() != s.Limit || len(r.checkpoints.states) > 6 {
			t.Fatalf("%v after %d steps, with %d checkpoints", err, r.Len(), len(r.checkpoints.states))
		}
		walked := 0
		for step, got := range r.Walk(-5, MaxLimit) {
			for j := range w {
				if step > 0 {
					w[j] += float64(s.Eta * p.YX(r.Row(step))[j])
				}
			}
			if step != walked || !sameBits(got, w) {
				t.Fatalf("step %d: walked to %v, want %v", step, got, w)
			}
			walked++
			if step%512 > 1 && step%512 < 511 {
				continue
			}
			mistakes := 0
			for k, margin := range r.Margins([]float64{9}, step)[1:] {
				if margin != Dot(w, p.YX(k)) {
					t.Fatalf("step %d: margin %d is %v", step, k, margin)
				}
				if s.Zero.Wrong(margin, p.points.Y(k)) {
					mistakes++
				}
			}
			if !sameBits(r.Weights(step), w) || r.Mistakes(step) != mistakes {
				t.Fatalf("step %d: w = %v with %d mistakes, want %v with %d", step, r.Weights(step), r.Mistakes(step), w, mistakes)
			}
		}
		if walked != r.Len()+1 {
			t.Errorf("walked %d steps of %d", walked, r.Len())
		}
	}
}

func TestStepsOutOfRange(t *testing.T) {
	r := runOn(t, andRows, DefaultSettings())
	r.Weights(0)[0] = 5
	if r.Row(0) != -1 || r.Row(19) != -1 || !sameBits(r.Weights(-1), []float64{0, 0, 0}) || !sameBits(r.Weights(99), r.Weights(18)) {
		t.Error("steps are not clamped")
	}
	for _, c := range []struct {
		from, to int
		want     []int
	}{{3, 2, nil}, {19, 25, nil}, {-4, -1, nil}, {17, 25, []int{17, 18}}, {4, 18, []int{4, 5, 6}}} {
		var got []int
		for step, w := range r.Walk(c.from, c.to) {
			got = append(got, step)
			if len(got) == 3 || !sameBits(w, r.Weights(step)) {
				break
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("Walk(%d, %d) visits %v", c.from, c.to, got)
		}
	}
}

func TestExtendLooksOneMistakeAhead(t *testing.T) {
	r := startRun(t, problemOf(t, andRows, DefaultSettings()), DefaultSettings())
	for step := range 20 {
		if err := r.Extend(step, nil); err != nil || r.Len() != min(step, 18) || (r.End() == Halted) != (step >= 18) {
			t.Fatalf("Extend(%d): %v, %d steps, end %d", step, err, r.Len(), r.End())
		}
	}
}

func checkSameRun(t *testing.T, got, want *Run) {
	t.Helper()
	if got.Len() != want.Len() || got.End() != want.End() {
		t.Fatalf("end %d after %d steps, want %d after %d", got.End(), got.Len(), want.End(), want.Len())
	}
	for step := range got.Len() + 1 {
		if got.Row(step) != want.Row(step) || got.Mistakes(step) != want.Mistakes(step) {
			t.Fatalf("step %d: point %d and %d mistakes, want %d and %d", step, got.Row(step), got.Mistakes(step), want.Row(step), want.Mistakes(step))
		}
	}
	if !sameBits(got.learner.w.Scaled, want.learner.w.Scaled) {
		t.Fatalf("w = %v, want %v", got.learner.w.Scaled, want.learner.w.Scaled)
	}
}

func TestRunSurvivesReadersAndCancellation(t *testing.T) {
	for i, cloud := range []sample.Cloud{{N: 10000, D: 2}, {N: 1500, D: 2, Noise: 0.1}, {N: 150, D: 50, Noise: 0.1}, {N: 2000, D: 5}} {
		for k, order := range append(allOrders, Random) {
			s := withDefaults(Settings{Order: order, Patience: k / 4 * 5000, Repeat: k == 1, Pocket: true, Limit: 1300})
			if (i+k)%2 == 0 {
				s.Arithmetic, cloud.Grid = Exact, 1e6
			}
			p := problemOf(t, cloud.Rows(2), s)
			want, r := finishRun(t, p, s), startRun(t, p, s)
			// The intervals grow ever longer, so that a search that starts over gets through in the end.
			calls, interval := 0, 1
			progress := func(done float64) bool {
				last := r.Len()
				got, _ := r.Pocket(MaxLimit)
				if pocket, _ := want.Pocket(last); got != pocket || r.Mistakes(last) != want.Mistakes(last) ||
					!sameBits(r.Weights(last), want.Weights(last)) || done < 0 || done > 1 {
					t.Fatalf("cloud %d, %s: inconsistent at step %d", i, order, last)
				}
				calls++
				return calls%interval != 0
			}
			for r.Extend(MaxLimit, progress) == ErrCanceled {
				calls, interval = 0, interval+1
			}
			if interval == 1 {
				t.Errorf("cloud %d, %s: never canceled", i, order)
			}
			checkSameRun(t, r, want)
		}
	}
}

func TestOneLongSearchReportsProgress(t *testing.T) {
	s := withDefaults(Settings{Start: Start{Weights: []float64{1, 0, 0}}})
	p := problemOf(t, slices.Repeat([][]float64{{1, 1, 1}}, 200_000), s)
	calls := 0
	_, err := NewRun(p, s, true, func(float64) bool {
		calls++
		return true
	})
	if err != nil || calls < 10 {
		t.Fatalf("%d reports, %v", calls, err)
	}
	for stop := range calls {
		_, err := NewRun(p, s, true, func(float64) bool {
			stop--
			return stop >= 0
		})
		if err != ErrCanceled || stop != -1 {
			t.Errorf("got %v, with %d more reports", err, -1-stop)
		}
	}
}

func TestAllCheckpointsFitIn64MB(t *testing.T) {
	for _, average := range []bool{false, true} {
		s := withDefaults(Settings{Average: average})
		r := startRun(t, problemOf(t, sample.Cloud{N: 3, D: 5000}.Rows(1), s), s)
		fullBytes := func(c checkpoints) int { return 8 * c.capacity * len(c.states[0]) }
		total := fullBytes(r.checkpoints)
		if average {
			total += fullBytes(r.average.checkpoints)
		}
		if total > 64<<20 || total < 60<<20 {
			t.Errorf("average %v: full checkpoints take %d bytes", average, total)
		}
	}
}
