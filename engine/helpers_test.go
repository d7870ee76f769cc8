package engine

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var (
	allOrders = []Order{Cycle, Shuffled, Random, First}
	allZeros  = []Zero{ZeroMistake, ZeroNegative, ZeroPositive}
	andRows   = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}}
	xorRows   = [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// withDefaults fills in the order, zero rule, η and x0 where s leaves them out.
func withDefaults(s Settings) Settings {
	base := DefaultSettings()
	s.Order = cmp.Or(s.Order, base.Order)
	s.Zero = cmp.Or(s.Zero, base.Zero)
	s.Eta = cmp.Or(s.Eta, base.Eta)
	s.X0 = cmp.Or(s.X0, base.X0)
	return s
}

func problemOf(t testing.TB, rows [][]float64, s Settings) *Problem {
	t.Helper()
	points, err := FromRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	p, err := NewProblem(points, s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// problemIn is problemOf for the two settings that make a space.
func problemIn(t testing.TB, rows [][]float64, x0 float64, standardize bool) *Problem {
	t.Helper()
	s := DefaultSettings()
	s.X0, s.Standardize = x0, standardize
	return problemOf(t, rows, s)
}

func startRun(t testing.TB, p *Problem, s Settings) *Run {
	t.Helper()
	r, err := NewRun(p, s, true, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func finishRun(t testing.TB, p *Problem, s Settings) *Run {
	t.Helper()
	r := startRun(t, p, s)
	if err := r.Extend(MaxLimit, nil); err != nil {
		t.Fatal(err)
	}
	return r
}

func runOn(t testing.TB, rows [][]float64, s Settings) *Run {
	t.Helper()
	return finishRun(t, problemOf(t, rows, s), s)
}

// correctedRows returns the point of each step.
func correctedRows(r *Run) []int {
	rows := make([]int, r.Len())
	for i := range rows {
		rows[i] = r.Row(i + 1)
	}
	return rows
}

// codeOf returns the code of a refusal, or "" for any other result.
func codeOf(err error) string {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

func sameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(u, v float64) bool { return math.Float64bits(u) == math.Float64bits(v) })
}

func near(got, want, tolerance float64) bool {
	return got == want || math.Abs(got-want) <= tolerance*math.Abs(want)
}

func allNear(got, want []float64, tolerance float64) bool {
	return slices.EqualFunc(got, want, func(a, b float64) bool { return near(a, b, tolerance) })
}
