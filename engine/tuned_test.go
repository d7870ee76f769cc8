package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

func plaCompare(t *testing.T, got, want *Run) {
	t.Helper()
	if got.Len() != want.Len() || got.End() != want.End() {
		t.Fatalf("end %d after %d steps, want %d after %d", got.End(), got.Len(), want.End(), want.Len())
	}
	for step := range got.Len() + 1 {
		if got.Row(step) != want.Row(step) || got.learner.settings.Pocket && got.Mistakes(step) != want.Mistakes(step) {
			t.Fatalf("step %d: point %d and %d mistakes, want %d and %d", step, got.Row(step), got.Mistakes(step), want.Row(step), want.Mistakes(step))
		}
	}
	if !plaSameBits(got.learner.w, want.learner.w) {
		t.Fatalf("w = %v, want %v", got.learner.w, want.learner.w)
	}
}

// plaAgainstTextbook compares a tuned run with the textbook's. It counts the steps
// at which the aid was in use, and those of them that corrected a point on the line.
func plaAgainstTextbook(t *testing.T, p *Problem, s Settings, inUse func(*tuned) bool) (steps, ties int) {
	t.Helper()
	want := plaStart(t, p, s)
	want.learner.finder = textbook{&want.learner}
	r := plaStart(t, p, s)
	for r.End() == Unfinished {
		if inUse(r.learner.finder.(*tuned)) {
			steps++
			ties += one(math.Abs(p.dot(r.next, r.learner.w)) <= 1e-13*Norm(r.learner.w)*Norm(p.YX(r.next)))
		}
		if err := r.Extend(r.Len()+1, nil); err != nil {
			t.Fatal(err)
		}
	}
	if err := want.Extend(MaxLimit, nil); err != nil {
		t.Fatal(err)
	}
	plaCompare(t, r, want)
	return steps, ties
}

func TestTunedPathsEqualTheTextbook(t *testing.T) {
	shortlisted := func(f *tuned) bool { return f.shortlist.axis != nil }
	hasGram := func(f *tuned) bool { return f.gram != nil }
	for _, c := range []struct {
		name  string
		cloud plaCloud
		limit int
		inUse func(*tuned) bool
	}{
		{"shortlist in the plane", plaCloud{n: 1500, d: 2}, 1200, shortlisted},
		{"shortlist in space", plaCloud{n: 700, d: 3}, 1200, shortlisted},
		{"gram", plaCloud{n: 60, d: 9, noise: 0.1}, 5000, hasGram},
		{"sparse gram", plaCloud{n: 50, d: 90, noise: 0.3, sparse: true}, 2500, hasGram},
		{"boxes", plaCloud{n: 700, d: 2, noise: 0.1}, 500, func(f *tuned) bool { return f.boxes != nil }},
	} {
		for _, zero := range plaZeros {
			t.Run(fmt.Sprint(c.name, ", ", zero), func(t *testing.T) {
				steps, ties := 0, 0
				for seed := range uint64(20) {
					// Halves and eighths tie exactly; tenths tie but for rounding.
					c.cloud.grid = []float64{0, 2, 8, 10, 8}[seed%5]
					rows := c.cloud.rows(seed)
					if c.cloud.sparse {
						rows = append(rows, append(rows[0][:c.cloud.d:c.cloud.d], -rows[0][c.cloud.d]))
					}
					s := plaWith(Settings{Order: plaOrders[seed%4], Zero: zero, Limit: c.limit, Seed: seed})
					s.Repeat, s.Pocket = seed%7 == 6, c.cloud.noise > 0 || seed%9 == 0
					if seed%3 == 2 {
						s.Eta, s.X0, s.Start.Weights = 0.25, -0.5, rows[0]
					}
					more, moreTies := plaAgainstTextbook(t, plaProblem(t, rows, s), s, c.inUse)
					steps, ties = steps+more, ties+moreTies
				}
				if steps < 500 || ties == 0 {
					t.Errorf("the aid saw only %d steps and %d ties", steps, ties)
				}
			})
		}
	}
}

func TestTunedPathsAtExtremeScales(t *testing.T) {
	for _, scale := range []float64{1e-170, 1e-160, 1e-60, 1e-20, 1e90} {
		for i, cloud := range []plaCloud{{n: 600, d: 2}, {n: 300, d: 2, noise: 0.1}, {n: 40, d: 9, noise: 0.2}} {
			rows := cloud.rows(3)
			for _, row := range rows {
				scaleInto(row, row[:cloud.d], scale)
			}
			s := plaWith(Settings{Zero: plaZeros[i], Pocket: true, Limit: 1500})
			s.X0 = scale
			plaAgainstTextbook(t, plaProblem(t, rows, s), s, func(*tuned) bool { return false })
		}
	}
}

func TestRowArithmeticHasTheBitsOfDot(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for d := 1; d < 70; d++ {
		cloud := plaCloud{n: 20 + d, d: d, noise: 0.2, grid: float64(d % 3), sparse: d > 30}
		p := plaProblem(t, cloud.rows(uint64(d)), DefaultSettings())
		if (p.starts != nil) != cloud.sparse {
			t.Fatalf("d = %d: sparse is not %v", d, cloud.sparse)
		}
		w := make([]float64, d+1)
		for range 6 {
			var want []float64
			for i := range p.Len() {
				want = append(want, Dot(w, p.YX(i)))
				if !plaSameBits(want[i:], []float64{p.dot(i, w)}) {
					t.Fatalf("d = %d: dot %d is %v, want %v", d, i, p.dot(i, w), want[i])
				}
			}
			if !plaSameBits(p.Margins(nil, w), want) {
				t.Fatalf("d = %d: margins differ", d)
			}
			for _, zero := range plaZeros {
				mistakes := 0
				for i, margin := range want {
					mistakes += one(zero.Wrong(margin, p.points.Y(i)))
				}
				if got := p.Mistakes(w, zero); got != mistakes {
					t.Fatalf("d = %d, %s: %d mistakes, want %d", d, zero, got, mistakes)
				}
			}
			p.add(w, 1, dice.IntN(p.Len()))
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for _, c := range []struct {
		name     string
		cloud    plaCloud
		settings Settings
	}{
		{"plane", plaCloud{n: 100_000, d: 2}, Settings{}},
		{"random", plaCloud{n: 20_000, d: 2}, Settings{Order: Random}},
		{"wide", plaCloud{n: 200, d: 60, noise: 0.1}, Settings{Limit: 100_000}},
		{"pocket", plaCloud{n: 10_000, d: 2, noise: 0.1}, Settings{Pocket: true, Limit: 10_000}},
	} {
		s := plaWith(c.settings)
		p := plaProblem(b, c.cloud.rows(1), s)
		for _, path := range []string{"tuned", "textbook"} {
			b.Run(c.name+"/"+path, func(b *testing.B) {
				for b.Loop() {
					r := plaStart(b, p, s)
					if path == "textbook" {
						r.learner.finder = textbook{&r.learner}
					}
					if err := r.Extend(MaxLimit, nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkWeights(b *testing.B) {
	r := plaRun(b, plaXOR, plaWith(Settings{Limit: 1 << 20}))
	for b.Loop() {
		r.Weights(r.Len() - 1)
	}
}
