package engine

import (
	"math"
	"runtime"
	"slices"
	"testing"
)

func TestEveryStepReplaysExactly(t *testing.T) {
	for i, cloud := range []plaCloud{{n: 30, d: 2, grid: 10}, {n: 60, d: 19}, {n: 200, d: 40, sparse: true}} {
		cloud.noise = 0.3
		s := plaWith(Settings{Eta: 0.1, Limit: chunkLen + 100, Zero: plaZeros[i]})
		w, eta, scale := make([]float64, cloud.d+1), 1.0, s.Eta
		if i > 0 {
			w[1], eta, scale = 0.3, s.Eta, 1
			s.Start.Weights = slices.Clone(w)
		}
		p := plaProblem(t, cloud.rows(1), s)
		r := plaStart(t, p, s)
		r.checkpoints.most = 6 // so that they are thinned
		if err := r.Extend(MaxLimit, nil); err != nil || r.Len() != s.Limit || len(r.checkpoints.weights) > 6 {
			t.Fatalf("%v after %d steps, with %d checkpoints", err, r.Len(), len(r.checkpoints.weights))
		}
		walked := 0
		for step, got := range r.Walk(-5, MaxLimit) {
			want := make([]float64, len(w))
			for j := range w {
				if step > 0 {
					w[j] += float64(eta * p.YX(r.Row(step))[j])
				}
				want[j] = w[j] * scale
			}
			if step != walked || !plaSameBits(got, want) {
				t.Fatalf("step %d: walked to %v, want %v", step, got, want)
			}
			if walked++; step%512 > 1 && step%512 < 511 {
				continue
			}
			mistakes := 0
			for k, margin := range r.Margins([]float64{9}, step)[1:] {
				if margin != Dot(w, p.YX(k))*scale {
					t.Fatalf("step %d: margin %d is %v", step, k, margin)
				}
				mistakes += one(s.Zero.Wrong(margin, p.points.Y(k)))
			}
			if !plaSameBits(r.Weights(step), want) || r.Mistakes(step) != mistakes {
				t.Fatalf("step %d: w = %v with %d mistakes, want %v with %d", step, r.Weights(step), r.Mistakes(step), want, mistakes)
			}
		}
		if walked != r.Len()+1 {
			t.Errorf("walked %d steps of %d", walked, r.Len())
		}
	}
}

func TestStepsOutOfRange(t *testing.T) {
	r := plaRun(t, plaAND, DefaultSettings())
	r.Weights(0)[0] = 5
	if r.Row(0) != -1 || r.Row(19) != -1 || !plaSameBits(r.Weights(-1), []float64{0, 0, 0}) || !plaSameBits(r.Weights(99), r.Weights(18)) {
		t.Error("steps are not clamped")
	}
	for _, c := range []struct {
		from, to int
		want     []int
	}{{3, 2, nil}, {19, 25, nil}, {-4, -1, nil}, {17, 25, []int{17, 18}}, {4, 18, []int{4, 5, 6}}} {
		var got []int
		for step, w := range r.Walk(c.from, c.to) {
			if got = append(got, step); len(got) == 3 || !plaSameBits(w, r.Weights(step)) {
				break
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("Walk(%d, %d) visits %v", c.from, c.to, got)
		}
	}
}

func TestMarginsKeepTheirSignThroughUnderflow(t *testing.T) {
	s := plaWith(Settings{Eta: 1e-100, Limit: 1})
	s.X0 = 0
	r := plaRun(t, [][]float64{{1e-150, 1}, {1e-150, -1}}, s)
	if m := r.Margins(nil, 1); !(m[0] > 0 && m[1] < 0) {
		t.Errorf("margins %v", m)
	}
}

func TestExtendLooksOneMistakeAhead(t *testing.T) {
	r := plaStart(t, plaProblem(t, plaAND, DefaultSettings()), DefaultSettings())
	for step := range 20 {
		if err := r.Extend(step, nil); err != nil || r.Len() != min(step, 18) || (r.End() == Halted) != (step >= 18) {
			t.Fatalf("Extend(%d): %v, %d steps, end %d", step, err, r.Len(), r.End())
		}
	}
}

func TestRunSurvivesReadersAndCancellation(t *testing.T) {
	for i, cloud := range []plaCloud{{n: 30000, d: 2}, {n: 3000, d: 2, noise: 0.1}, {n: 150, d: 50, noise: 0.1}, {n: 2000, d: 5}} {
		for k, order := range append(plaOrders, Random) {
			s := plaWith(Settings{Order: order, Patience: k / 4 * 5000, Repeat: k == 1, Pocket: true, Limit: 2500})
			p := plaProblem(t, cloud.rows(2), s)
			want, r := plaFinish(t, p, s), plaStart(t, p, s)
			// Ever longer intervals, so that a search that starts over gets through in the end.
			calls, interval := 0, 1
			progress := func(done float64) bool {
				last := r.Len()
				got, _ := r.Pocket(MaxLimit)
				if pocket, _ := want.Pocket(last); got != pocket || r.Mistakes(last) != want.Mistakes(last) ||
					!plaSameBits(r.Weights(last), want.Weights(last)) || done < 0 || done > 1 {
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
			plaCompare(t, r, want)
		}
	}
}

func TestOneLongSearchReportsProgress(t *testing.T) {
	s := plaWith(Settings{Start: Start{Weights: []float64{1, 0, 0}}})
	p := plaProblem(t, slices.Repeat([][]float64{{1, 1, 1}}, 200_000), s)
	calls := 0
	if _, err := NewRun(p, s, true, func(float64) bool { calls++; return true }); err != nil || calls < 10 {
		t.Fatalf("%d reports, %v", calls, err)
	}
	for stop := range calls {
		if _, err := NewRun(p, s, true, func(float64) bool { stop--; return stop >= 0 }); err != ErrCanceled || stop != -1 {
			t.Errorf("got %v, with %d more reports", err, -1-stop)
		}
	}
}

func TestLongestRunFitsIn100MB(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	r := plaRun(t, plaXOR, plaWith(Settings{Pocket: true}))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; r.Len() != MaxLimit || used > 90e6 {
		t.Errorf("%d steps allocated %d bytes", r.Len(), used)
	}
	if w := r.Weights(MaxLimit - 1); math.Abs(w[0]) != 1 || r.Row(MaxLimit) != 3 {
		t.Errorf("the last step corrects point %d from %v", r.Row(MaxLimit), w)
	}
}
