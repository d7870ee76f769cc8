package search

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/sample"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

var tieRules = []arithmetic.Tie{0, -1, +1}

// A trial is a cyclic run in which the tuned finder must answer as the textbook does.
type trial struct {
	points  [][]float64
	x0, eta float64
	start   []float64
	tie     arithmetic.Tie
	exact   bool
	count   bool // whether both finders also count the mistakes at each step
	limit   int
	seed    uint64 // if odd, it also shuffles the order
}

func (c trial) weights(t *testing.T) *arithmetic.Weights {
	values, labels := sample.Signed(c.points, c.x0)
	m := rows.New(len(c.points[0]), values, labels, work.NewMeter(nil))
	start := make([]float64, m.Width())
	copy(start, c.start)
	if !c.exact {
		return arithmetic.Float(m, arithmetic.Rule{Tie: c.tie, Eta: c.eta}, start).Start()
	}
	var grid decimal.Grid
	grid.Include(values...)
	system := arithmetic.Exact(m, grid, arithmetic.Rule{Tie: c.tie, Eta: c.eta}, start, c.limit)
	if system == nil {
		t.Fatal("the run cannot be exact")
	}
	return system.Start()
}

func fileOrder(n int) []int32 {
	order := make([]int32, n)
	for i := range order {
		order[i] = int32(i)
	}
	return order
}

// compare returns the number of steps at which inUse held, and of those that corrected a point on the line.
func (c trial) compare(t *testing.T, inUse func(*tuned) bool) (steps, ties int) {
	t.Helper()
	w := c.weights(t)
	order := fileOrder(w.Rows.Len())
	if c.seed%2 == 1 {
		rand.New(rand.NewPCG(c.seed, 0)).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	}
	plain := textbook{w: w, order: order, meter: work.NewMeter(nil)}
	f := newTuned(plain)
	for step, from := 0, 0; step < c.limit; {
		place := f.Next(from)
		if want := plain.Next(from); place != want {
			t.Fatalf("seed %d, step %d: place %d, want %d", c.seed, step, place, want)
		}
		if place == None && from == 0 {
			break
		}
		from = place + 1
		if place == None {
			continue
		}
		if c.count {
			compareCounts(t, f, plain.Count(Many))
		}
		i := int(order[place])
		if inUse(f) {
			steps++
			ties += rows.OneIf(math.Abs(w.Rows.Dot(i, w.Scaled)) <= 1e-13*vector.Norm(w.Scaled)*vector.Norm(w.Rows.Row(i)))
		}
		w.Correct(i)
		f.Corrected(i)
		step++
	}
	return steps, ties
}

// compareCounts checks that a count is right, and is given up only where that is allowed.
func compareCounts(t *testing.T, f *tuned, want int) {
	t.Helper()
	for _, enough := range []int{Many, want + 1, want, want / 2} {
		got := f.Count(enough)
		if got != want && (got != Many || want < enough) {
			t.Fatalf("step %d: %d mistakes when %d are enough, want %d", f.corrections, got, enough, want)
		}
	}
	if got := f.Recount(f.scanner.w); got != want {
		t.Fatalf("step %d: a recount gives %d mistakes, want %d", f.corrections, got, want)
	}
}

func scaleFeatures(points [][]float64, change func(float64) float64) {
	for _, row := range points {
		for j, v := range row[:len(row)-1] {
			row[j] = change(v)
		}
	}
}

func TestTunedPathsEqualTheTextbook(t *testing.T) {
	shortlisted := func(f *tuned) bool { return f.shortlist.valid() }
	hasGram := func(f *tuned) bool { return f.gram != nil }
	for _, c := range []struct {
		name  string
		cloud sample.Cloud
		limit int
		inUse func(*tuned) bool
	}{
		{"shortlist in the plane", sample.Cloud{N: 1500, D: 2}, 1200, shortlisted},
		{"shortlist in space", sample.Cloud{N: 700, D: 3}, 1200, shortlisted},
		{"gram", sample.Cloud{N: 60, D: 9, Noise: 0.1}, 3000, hasGram},
		{"sparse gram", sample.Cloud{N: 50, D: 90, Noise: 0.3, Sparse: true}, 1500, hasGram},
		{"boxes", sample.Cloud{N: 700, D: 2, Noise: 0.1}, 400, func(f *tuned) bool { return f.boxes != nil }},
	} {
		for _, kind := range []string{"float", "exact", "exact with long numbers"} {
			t.Run(fmt.Sprint(c.name, ", ", kind), func(t *testing.T) {
				steps, ties := 0, 0
				for seed := range uint64(15) {
					// In float arithmetic, halves and eighths tie exactly, and tenths tie but for rounding.
					c.cloud.Grid = []float64{1e6, 2, 8, 10, 8}[seed%5]
					run := trial{points: c.cloud.Rows(seed), x0: 1, eta: 1, tie: tieRules[seed%3], limit: c.limit, seed: seed}
					run.exact, run.count = kind != "float", c.cloud.Noise > 0 || seed%9 == 0
					if first := run.points[0]; c.cloud.Sparse {
						run.points = append(run.points, append(first[:c.cloud.D:c.cloud.D], -first[c.cloud.D]))
					}
					if kind == "exact with long numbers" {
						// Ties stay ties, but rounding errors exceed the smallest margin that is not 0.
						run.x0 = 9.999991
						scaleFeatures(run.points, func(v float64) float64 { return math.Round(v*1000) * 9999991 / 1e9 })
					}
					if seed%4 == 2 {
						run.eta, run.x0, run.start = 0.25, -run.x0, run.points[0]
					}
					moreSteps, moreTies := run.compare(t, c.inUse)
					steps, ties = steps+moreSteps, ties+moreTies
				}
				if steps < 500 || ties == 0 {
					t.Errorf("the path saw only %d steps and %d ties", steps, ties)
				}
			})
		}
	}
}

func TestTunedPathsAtExtremeScales(t *testing.T) {
	for _, scale := range []float64{1e-170, 1e-160, 1e-60, 1e-20, 1e90} {
		for i, cloud := range []sample.Cloud{{N: 600, D: 2}, {N: 300, D: 2, Noise: 0.1}, {N: 40, D: 9, Noise: 0.2}} {
			run := trial{points: cloud.Rows(3), x0: scale, eta: 1, tie: tieRules[i], count: true, limit: 1500}
			scaleFeatures(run.points, func(v float64) float64 { return v * scale })
			run.compare(t, func(*tuned) bool { return false })
		}
	}
}

// Two equal features have huge weights of opposite sign. Their products cancel, so the margins
// are small, but each is rounded by far more than the unit of the Gram matrix.
func TestGramAllowsForRoundingInLongWeights(t *testing.T) {
	for seed, size := range []float64{1e9, 1e12, 1e14} {
		points := sample.Cloud{N: 60, D: 9, Noise: 0.2}.Rows(uint64(seed))
		for _, row := range points {
			row[8] = row[0]
		}
		start := make([]float64, 10)
		start[1] = size
		start[9] = -size
		run := trial{points: points, x0: 1, eta: 1, start: start, tie: tieRules[seed], count: true, limit: 2000}
		if steps, _ := run.compare(t, func(f *tuned) bool { return f.gram != nil }); steps < 1500 {
			t.Errorf("from weights of %v, the matrix saw only %d steps", size, steps)
		}
	}
}

// Within the tolerance a rounded margin may have the wrong sign, so no such point may be left off a list.
func TestAValidShortlistHasEveryMarginWithinTheTolerance(t *testing.T) {
	points := sample.Cloud{N: 400, D: 2}.Rows(1)
	for _, row := range points {
		row[2] = math.Copysign(1, row[0])
	}
	run := trial{points: points, x0: 1, eta: 1, start: []float64{0, 100, 0}}
	w := run.weights(t)
	list := newShortlist(newScanner(textbook{w: w, order: fileOrder(w.Rows.Len()), meter: work.NewMeter(nil)}))
	list.renew()
	if !list.valid() {
		t.Fatal("no list was made")
	}
	for w.Tolerance = 1e-6; w.Tolerance < 1e3 && list.valid(); w.Tolerance *= 2 {
		for i := range w.Rows.Len() {
			if margin := w.Rows.Dot(i, w.Scaled); margin <= w.Tolerance && !slices.Contains(list.points, int32(i)) {
				t.Fatalf("point %d is left off with a margin of %v, and a tolerance of %v", i, margin, w.Tolerance)
			}
		}
	}
}
