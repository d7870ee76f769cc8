package engine

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"
)

func leastSquaresOf(t testing.TB, p *Problem) []float64 {
	t.Helper()
	w, err := LeastSquares(p, nil)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// binaryDot returns a·b exactly, for the values as they are stored.
func binaryDot(a, b []float64) *big.Rat {
	sum := new(big.Rat)
	for j := range a {
		term := new(big.Rat).SetFloat64(a[j])
		sum.Add(sum, term.Mul(term, new(big.Rat).SetFloat64(b[j])))
	}
	return sum
}

// solveNormalEquations solves (XᵀX + λ)w = Xᵀy exactly. As λ → 0, that tends to the shortest solution.
func solveNormalEquations(p *Problem, lambda float64) []float64 {
	columns := make([][]float64, p.Width()+1)
	for i := range p.Len() {
		for j, v := range append(p.YX(i), 1) {
			columns[j] = append(columns[j], v)
		}
	}
	equations := make([][]*big.Rat, p.Width())
	for j := range equations {
		for _, column := range columns {
			equations[j] = append(equations[j], binaryDot(columns[j], column))
		}
		equations[j][j].Add(equations[j][j], new(big.Rat).SetFloat64(lambda))
	}
	var w []float64
	for _, weight := range solveExactly(equations) {
		f, _ := weight.Float64()
		w = append(w, f)
	}
	return w
}

func squaredError(p *Problem, w []float64) (mean float64) {
	for _, margin := range p.Margins(nil, w) {
		mean += (margin - 1) * (margin - 1) / float64(p.Len())
	}
	return mean
}

func TestLeastSquaresSmallCases(t *testing.T) {
	for _, c := range []struct {
		name string
		rows [][]float64
		x0   float64
		want []float64
	}{
		{"no points", nil, 1, []float64{0}},
		{"one point", [][]float64{{2, 3, -1}}, 1, []float64{-1. / 14, -2. / 14, -3. / 14}},
		{"AND", andRows, 1, []float64{-1.5, 1, 1}},
		{"no bias", [][]float64{{1, 0, 1}, {0, 2, -1}}, 0, []float64{0, 1, -0.5}},
		{"zero vector", [][]float64{{0, 0, 1}}, 0, []float64{0, 0, 0}},
		{"coinciding", [][]float64{{1, 1, 1}, {1, 1, -1}}, 1, []float64{0, 0, 0}},
		{"collinear decimals", [][]float64{{.1, .3, 1}, {-.1, -.3, -1}, {.7, 2.1, 1}, {-.7, -2.1, -1}}, 1, []float64{0, 0.16, 0.48}},
		{"a useless feature", [][]float64{{1, .1, 1}, {1, .7, 1}, {-1, .1, -1}, {-1, .7, -1}}, 1, []float64{0, 1, 0}},
		{"huge twins", [][]float64{{0, 0, -1}, {1e99, 1e99, 1}}, 1, []float64{-1, 1e-99, 1e-99}},
	} {
		if got := leastSquaresOf(t, problemIn(t, c.rows, c.x0, false)); !allNear(got, c.want, 1e-12) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
	if _, err := LeastSquares(problemIn(t, [][]float64{{1e-320, 1}}, 0, false), nil); codeOf(err) != "least-squares" {
		t.Errorf("a weight of 1e320: got %v", err)
	}
}

func TestLeastSquaresOfXORIsExactlyZero(t *testing.T) {
	for name, units := range unitChanges {
		for _, copies := range []int{1, 3, 5000} {
			for _, standardize := range []bool{false, true} {
				rows := slices.Repeat(mapFeatures(xorRows, units), copies)
				if w := leastSquaresOf(t, problemIn(t, rows, 1, standardize)); Norm(w) != 0 {
					t.Errorf("%s, %d copies: got %v", name, copies, w)
				}
			}
		}
	}
}

func TestLeastSquaresEqualsNormalEquations(t *testing.T) {
	random := seeded(15)
	for trial := range 21 {
		d := 1 + trial%4
		rows := cloudRows(random, d+2+random.IntN(30)+trial/20*600, d, 0, 0.2)
		for name, units := range unitChanges {
			p := problemIn(t, mapFeatures(rows, units), 1, false)
			got, want := leastSquaresOf(t, p), solveNormalEquations(p, 0)
			right := allNear(got, want, 1e-8)
			if name == "timestamps" {
				// Too few digits are left to fix the weights, but the fit is as good.
				right = squaredError(p, got) <= squaredError(p, want)+1e-3
			}
			if !right {
				t.Errorf("trial %d, %s: got %v, want %v", trial, name, got, want)
			}
		}
	}
}

func TestLeastSquaresIsTheShortestSolution(t *testing.T) {
	random := seeded(16)
	for trial := range 150 {
		rows := gridRows(random, 1+random.IntN(9), 3+trial%4, 2)
		scale := math.Ldexp(1, trial%3*15)
		for _, row := range rows {
			if trial%2 == 0 {
				row[0] = scale * (row[1] - 2*row[2] + float64(trial%5))
			}
		}
		p := problemIn(t, rows, float64(trial/2%2), false)
		got, want := leastSquaresOf(t, p), solveNormalEquations(p, 0x1p-120)
		for j := range got {
			if !(math.Abs(got[j]-want[j]) <= 1e-9*Norm(want)+1e-20) {
				t.Fatalf("%v: got %v, want %v", rows, got, want)
			}
		}
	}
}

func TestLeastSquaresFindsAConstantFeatureInManyRows(t *testing.T) {
	rows := slices.Repeat([][]float64{{0.1, 0, -1}, {0.1, 0.3, 1}}, 100000)
	got, want := leastSquaresOf(t, problemIn(t, rows, 1, false)), []float64{-1 / 1.01, -0.1 / 1.01, 2 / 0.3}
	if !allNear(got, want, 1e-9) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLeastSquaresOfATemperatureInTwoUnits(t *testing.T) {
	rows := [][]float64{{39.8, 312.95, -1}, {37.5, 310.65, 1}, {36.9, 310.05, -1}}
	// Standardized, both features are z = (x1 − 38.0667)/1.24989. They share its weight, the mean of y·z.
	want := []float64{-1.0 / 3, -0.151124545001, -0.151124545001}
	got := leastSquaresOf(t, problemIn(t, rows, 1, true))
	if !allNear(got, want, 1e-9) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A feature that the others determine adds nothing, so the scores must be those without it.
func TestLeastSquaresIgnoresTheRoundingInADependentFeature(t *testing.T) {
	for name, third := range map[string]func(a, b int) int{
		"another zero":       func(a, _ int) int { return a + 27315 },
		"another unit":       func(a, _ int) int { return 18*a + 3200 },
		"a sum":              func(a, b int) int { return a + b },
		"a small difference": func(a, b int) int { return a - b },
	} {
		random := seeded(22)
		for trial := range 400 {
			far := []int{0, 3700, 1_000_000}[trial%3]
			var with, without [][]float64
			for range 3 + random.IntN(8) {
				a, b, y := far+random.IntN(500), far+random.IntN(500), float64(2*random.IntN(2)-1)
				with = append(with, []float64{float64(a) / 100, float64(b) / 100, float64(third(a, b)) / 100, y})
				without = append(without, []float64{float64(a) / 100, float64(b) / 100, y})
			}
			x0, standardize := 1.0, trial%2 == 0
			if trial%4 == 0 {
				x0 = 0
			}
			p, q := problemIn(t, with, x0, standardize), problemIn(t, without, x0, standardize)
			w, shorter := leastSquaresOf(t, p), leastSquaresOf(t, q)
			got, want := p.Margins(nil, w), q.Margins(nil, shorter)
			for i := range want {
				if math.Abs(got[i]-want[i]) > 1e-5 || Norm(w) > Norm(shorter)*(1+1e-6) {
					t.Fatalf("%s, trial %d: w = %v has the margins %v, but %v has %v", name, trial, w, got, shorter, want)
				}
			}
		}
	}
}

func BenchmarkLeastSquares(b *testing.B) {
	for _, size := range [][2]int{{1000000, 2}, {5000, 100}, {200, 2000}} {
		b.Run(fmt.Sprintf("N=%d,d=%d", size[0], size[1]), func(b *testing.B) {
			p := problemIn(b, cloudRows(seeded(1), size[0], size[1], 0, 0.1), 1, false)
			for b.Loop() {
				leastSquaresOf(b, p)
			}
		})
	}
}
