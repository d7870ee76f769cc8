package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

// randomExercise returns a few points with many ties, and settings of every kind that has visits.
func randomExercise(t *testing.T, random *rand.Rand) (*Problem, Settings) {
	s := withDefaults(Settings{
		Order:      []Order{Cycle, Shuffled, First}[random.IntN(3)],
		Zero:       allZeros[random.IntN(3)],
		Arithmetic: []Arithmetic{Exact, Float}[random.IntN(2)],
		Repeat:     random.IntN(2) == 0,
		Limit:      1 + random.IntN(40),
		Passes:     random.IntN(2) * random.IntN(8),
		Pocket:     random.IntN(4) == 0,
		Average:    true,
		Seed:       random.Uint64(),
	})
	s.X0 = float64(random.IntN(3)) / 2
	cloud := sample.Cloud{N: 1 + random.IntN(12), D: 1 + random.IntN(3), Grid: []float64{2, 10}[random.IntN(2)], Noise: 0.2 * float64(random.IntN(2))}
	if random.IntN(10) == 0 {
		cloud.D, cloud.Sparse = 20, true
	}
	if random.IntN(3) == 0 {
		s.Eta, s.Start.Weights = 0.3, make([]float64, cloud.D+1)
		s.Start.Weights[random.IntN(cloud.D+1)] = -0.7
	}
	s.FixedBias = random.IntN(4) == 0
	if s.Zero != ZeroMistake {
		s.Update = []Update{ByLabel, ByError, Bipolar}[random.IntN(3)]
	}
	problem := problemOf(t, cloud.Rows(s.Seed), s)
	picker := newPlainRun(problem, s)
	for range random.IntN(2) * random.IntN(6) {
		wrong := picker.mistakes(picker.w, problem)
		if len(wrong) > 0 {
			s.Picks = append(s.Picks, wrong[random.IntN(len(wrong))])
			picker.visit(s.Picks[len(s.Picks)-1])
		}
	}
	return problem, s
}

func TestVisitsAreThoseOfAPlainLoop(t *testing.T) {
	ends := map[End]int{}
	for seed := range uint64(800) {
		problem, s := randomExercise(t, seeded(seed))
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			ends[checkAgainstPlainLoop(t, finishRun(t, problem, s), s)]++
		})
	}
	if min(ends[Halted], ends[LimitReached], ends[PassesOut]) < 50 {
		t.Errorf("too few runs of some kind: %v", ends)
	}
}

// The runs pass several stored positions and checkpoints, and are canceled on the way.
func TestLongCanceledRunsMatchAPlainLoop(t *testing.T) {
	for variant := range 4 {
		s := withDefaults(Settings{Order: Shuffled, Arithmetic: Exact, Repeat: variant&1 != 0, Limit: 4300, Passes: 5000, Average: true})
		if variant&2 != 0 {
			s.Order, s.Arithmetic = Cycle, Float
		}
		r := startRun(t, problemOf(t, sample.Cloud{N: 9, D: 2, Grid: 10, Noise: 0.4}.Rows(3), s), s)
		r.average.checkpoints.capacity = 4
		canceled := 0
		for r.Extend(MaxLimit, func(float64) bool { return false }) != nil {
			canceled++
			if r.VisitCount(r.Len()) != r.positionAt(r.Len()).visits || r.route.last.t != r.Len() {
				t.Fatalf("variant %d: the route is at step %d of %d", variant, r.route.last.t, r.Len())
			}
		}
		if checkAgainstPlainLoop(t, r, s) != LimitReached || canceled == 0 {
			t.Errorf("variant %d: end %d, canceled %d times", variant, r.End(), canceled)
		}
	}
}

func checkAgainstPlainLoop(t *testing.T, r *Run, s Settings) End {
	plain := newPlainRun(r.problem, s)
	plain.finish(r.learner.order)
	if r.End() != plain.end || r.Len() != plain.t || r.HasPasses() && r.Passes() != plain.pass {
		t.Fatalf("%+v: end %d at step %d in pass %d, want %d, %d, %d", s, r.End(), r.Len(), r.Passes(), plain.end, plain.t, plain.pass)
	}
	checkVisits(t, r, plain.visits, 0, math.MaxInt)
	for from := 0; from <= len(plain.visits)+1; from += 1 + from/50 {
		checkVisits(t, r, plain.visits, from, 3)
	}
	alphas, count, pass := make([]int, r.problem.Len()), 0, 0
	for step := range r.Steps(0, r.Len()) {
		if step.T > 0 {
			count += 1 + slices.IndexFunc(plain.visits[count:], func(v Visit) bool { return v.Wrong })
			alphas[plain.visits[count-1].Row]++
			pass = plain.visits[count-1].Pass
		}
		if step.T == r.Len() {
			count = len(plain.visits)
		}
		if r.VisitCount(step.T) != count || !slices.Equal(r.Alphas(step.T), alphas) || r.HasPasses() && r.Pass(step.T) != pass {
			t.Fatalf("%+v: step %d has %d visits, α = %v, pass %d; want %d, %v, %d",
				s, step.T, r.VisitCount(step.T), r.Alphas(step.T), r.Pass(step.T), count, alphas, pass)
		}
		// Late steps are asked with gaps, the last of them wider than the checkpoints.
		if r.HasPasses() && (step.T < 50 || step.T < 2100 && step.T%97 == 0 || step.T == r.Len()) {
			checkAverage(t, step, plain, count)
		}
	}
	return r.End()
}

func checkVisits(t *testing.T, r *Run, all []Visit, from, count int) {
	t.Helper()
	want := all[min(from, len(all)):]
	want = want[:min(count, len(want))]
	got := slices.Collect(r.Visits(from, count))
	if len(got) != len(want) {
		t.Fatalf("%d visits from %d, want %d", len(got), from, len(want))
	}
	for k, a := range got {
		b := want[k]
		same := a.T == b.T && a.Pass == b.Pass && a.Row == b.Row && a.Wrong == b.Wrong && a.Score == b.Score
		if !same || !slices.Equal(a.W, b.W) || a.Score == 0 && math.Signbit(a.Score) {
			t.Fatalf("visit %d is %+v, want %+v", from+k, a, b)
		}
	}
}

// checkAverage compares the average of a step with the plain loop's after so many visits.
func checkAverage(t *testing.T, step Step, plain *plainRun, visits int) {
	t.Helper()
	r, want := step.run, newPlainRun(plain.problem, plain.s).w
	if visits > 0 {
		want = plain.means[visits-1]
	}
	got, on := r.Average(step.T)
	walked, _ := step.Average()
	if !on || !sameBits(got.W, walked.W) {
		t.Fatalf("step %d: average %v by replay, %v by walking", step.T, got.W, walked.W)
	}
	for j, v := range nearestTo(want...) {
		if got.W[j] != v && (r.Exact() || math.Abs(got.W[j]-v) > 1e-11) {
			t.Fatalf("step %d: average %v, want %v", step.T, got.W, nearestTo(want...))
		}
	}
	if !r.Exact() {
		return
	}
	// As a test set, the same points take another path to their ties.
	test, err := r.problem.Space().Problem(r.problem.Points(), nil)
	mistakes := len(plain.mistakes(want, r.problem))
	if err != nil || got.Mistakes() != mistakes || got.ErrorRate(test) != float64(mistakes)/float64(test.Len()) {
		t.Fatalf("step %d: the average makes %d mistakes, want %d; error %v", step.T, got.Mistakes(), mistakes, err)
	}
}
