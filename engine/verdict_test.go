package engine

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"plaviz/engine/internal/work"
)

// checkedVerdict returns the verdict on p, after checking its evidence.
func checkedVerdict(t testing.TB, p *Problem, target []float64) Verdict {
	t.Helper()
	v, err := Separate(p, target, nil)
	if err != nil {
		t.Fatal(err)
	}
	if fault := faultIn(p, v); fault != "" {
		t.Fatalf("%s in %+v\nfor %v in %v", fault, v, p.points, p.space)
	}
	return v
}

func faultIn(p *Problem, v Verdict) string {
	for i := range p.Len() {
		if Norm(p.YX(i)) > v.R || Norm(p.YX(v.Farthest)) != v.R {
			return "wrong R"
		}
	}
	if v.Answer != Separable && (v.WF != nil || v.Rho != 0 || v.Nearest != -1 || v.IsTarget) ||
		v.Answer != Inseparable && (v.Witness != nil || v.Shares != nil) {
		return "evidence for another answer"
	}
	if v.Answer == Separable && p.Len() > 0 {
		margins := p.Margins(nil, v.WF)
		if !near(Norm(v.WF), 1, 1e-12) || !(v.Rho > 0) || slices.Min(margins) != v.Rho || margins[v.Nearest] != v.Rho {
			return "wrong w_f or ρ"
		}
	}
	if v.Answer != Inseparable {
		return ""
	}
	if n := len(v.Witness); n == 0 || n > p.Width()+1 || n != len(v.Shares) || !slices.IsSorted(v.Witness) {
		return "malformed witness"
	}
	for j := range p.Width() {
		sum, size, total := 0.0, 0.0, 0.0
		for k, i := range v.Witness {
			sum += v.Shares[k] * p.YX(i)[j]
			size = max(size, math.Abs(p.YX(i)[j]))
			total += v.Shares[k]
		}
		if !(math.Abs(sum) <= 1e-12*size+1e-15*p.space.shift(j)) || !near(total, 1, 1e-12) || !(slices.Min(v.Shares) > 0) {
			return "the shares do not give the origin"
		}
	}
	return ""
}

func TestSeparateSmallCases(t *testing.T) {
	for _, c := range []struct {
		name    string
		rows    [][]float64
		x0      float64
		rho     float64
		witness []int
		shares  []float64
	}{
		{name: "one point", rows: [][]float64{{2, 3, 1}}, x0: 1, rho: math.Sqrt(14)},
		{name: "two points", rows: [][]float64{{1, 0, 1}, {-1, 0, -1}}, x0: 1, rho: 1},
		{name: "repeated", rows: [][]float64{{1, 0, 1}, {1, 0, 1}, {-1, 0, -1}, {-1, 0, -1}}, x0: 1, rho: 1},
		{name: "AND", rows: andRows, x0: 1, rho: 1 / math.Sqrt(17)},
		{name: "far from the origin", rows: [][]float64{{1000, 0, -1}, {1001, 0, 1}}, x0: 1, rho: 1 / math.Hypot(2001, 2)},
		{name: "huge", rows: [][]float64{{1e100, 0, 1}, {-1e100, 0, -1}}, x0: 1, rho: 1e100},
		{name: "tiny", rows: [][]float64{{1e-140, 0, 1}, {0, 1e-140, -1}}, x0: 0, rho: 1e-140 / math.Sqrt2},
		{name: "XOR", rows: xorRows, x0: 1, rho: 0, witness: []int{0, 1, 2, 3}, shares: []float64{.25, .25, .25, .25}},
		{name: "coinciding", rows: [][]float64{{5, 0, 1}, {1, 1, 1}, {1, 1, -1}}, x0: 1, rho: 0, witness: []int{1, 2}, shares: []float64{.5, .5}},
		{name: "one ray", rows: [][]float64{{1, 0, -1}, {2, 0, 1}}, x0: 0, rho: 0, witness: []int{0, 1}, shares: []float64{2. / 3, 1. / 3}},
		{name: "one ray, far apart", rows: [][]float64{{1e-50, 0, -1}, {1e50, 0, 1}}, x0: 0, rho: 0, witness: []int{0, 1}, shares: []float64{1, 1e-100}},
		{name: "one ray of decimals", rows: [][]float64{{.1, .3, -1}, {.3, .9, 1}}, x0: 0, rho: 0, witness: []int{0, 1}, shares: []float64{.75, .25}},
		{name: "zero vector", rows: [][]float64{{1, 2, 1}, {0, 0, 1}}, x0: 0, rho: 0, witness: []int{1}, shares: []float64{1}},
		{name: "only zero vectors", rows: [][]float64{{0, 0, 1}}, x0: 0, rho: 0, witness: []int{0}, shares: []float64{1}},
		{name: "collinear", rows: [][]float64{{1, 0, 1}, {2, 0, -1}, {3, 0, 1}}, x0: 1, rho: 0, witness: []int{0, 1, 2}, shares: []float64{.25, .5, .25}},
		{name: "collinear decimals", rows: [][]float64{{.1, .7, 1}, {.9, .1, 1}, {.2, .8, -1}, {.3, .9, 1}}, x0: 1, rho: 0, witness: []int{0, 2, 3}, shares: []float64{.25, .5, .25}},
		{name: "beside an outlier", rows: [][]float64{{1e100, -1}, {1, -1}, {1, 1}}, x0: 1, rho: 0, witness: []int{1, 2}, shares: []float64{.5, .5}},
	} {
		v := checkedVerdict(t, problemIn(t, c.rows, c.x0, false), nil)
		if !near(v.Rho, c.rho, 1e-9) || !slices.Equal(v.Witness, c.witness) || !allNear(v.Shares, c.shares, 1e-9) {
			t.Errorf("%s: got %+v", c.name, v)
		}
	}
}

func TestSeparateNoPoints(t *testing.T) {
	v := checkedVerdict(t, problemIn(t, nil, 1, false), []float64{0, 1, 1})
	if v.Answer != Separable || v.WF != nil || v.R != 0 || v.Farthest != -1 || v.Nearest != -1 {
		t.Errorf("got %+v", v)
	}
}

func TestSeparateKeepsATargetThatSeparates(t *testing.T) {
	rows := [][]float64{{1, 0, 1}, {-3, 1, -1}}
	for _, c := range []struct {
		name              string
		target            []float64
		x0                float64
		standardize, kept bool
	}{
		{name: "separates", target: []float64{1, 2, 1}, x0: 1, kept: true},
		{name: "standardized", target: []float64{1, 2, 1}, x0: -2, standardize: true, kept: true},
		{name: "through the origin", target: []float64{0, 2, 1}, x0: 0, kept: true},
		{name: "needs a bias", target: []float64{1, 2, 1}, x0: 0},
		{name: "meets a point", target: []float64{-1, 1, 0}, x0: 1},
		{name: "backwards", target: []float64{0, -1, 0}, x0: 1},
		{name: "zero", target: []float64{0, 0, 0}, x0: 1},
		{name: "too short", target: []float64{0, 1}, x0: 1, standardize: true},
		{name: "not a number", target: []float64{math.NaN(), 1, 0}, x0: 1},
		{name: "infinite", target: []float64{0, math.Inf(1), 0}, x0: 1},
	} {
		p := problemIn(t, rows, c.x0, c.standardize)
		v := checkedVerdict(t, p, c.target)
		if v.Answer != Separable || v.IsTarget != c.kept || c.kept && Angle(p.space.Rule(v.WF), c.target) > 1e-12 {
			t.Errorf("%s: got %+v", c.name, v)
		}
	}
}

func TestSeparateInManyDimensions(t *testing.T) {
	random := seeded(5)
	for _, d := range []int{1, 2, 3, 5, 8, 13, 30, 70} {
		for trial := range 160 / (d + 10) {
			x0, standardize := float64(trial%3), trial%3 != 0 && trial%2 == 0
			rows := cloudRows(random, 1+random.IntN(8*d), d, 1e-4, 0)
			if v := checkedVerdict(t, problemIn(t, rows, x0, standardize), nil); v.Answer != Separable {
				t.Fatalf("d = %d, trial %d: separable points got %+v", d, trial, v)
			}
			rows = cloudRows(random, 40+6*d, d, 0, 0.5)
			for name, units := range unitChanges {
				if d > 13 && trial > 0 {
					break
				}
				if v := checkedVerdict(t, problemIn(t, mapFeatures(rows, units), x0, standardize), nil); v.Answer != Inseparable {
					t.Fatalf("d = %d, trial %d, %s: random labels got %+v", d, trial, name, v)
				}
			}
		}
	}
}

func TestSeparateBesideOutliers(t *testing.T) {
	random := seeded(6)
	for trial := range 300 {
		d := 1 + trial%4
		rows := cloudRows(random, 60, d, 0, 0.5)
		for range 1 + trial%5 {
			rows[random.IntN(60)][random.IntN(d)] *= math.Pow(10, float64(random.IntN(200)-100))
		}
		if v := checkedVerdict(t, problemIn(t, rows, float64(trial/4%2), false), nil); v.Answer != Inseparable {
			t.Errorf("trial %d: got %+v", trial, v)
		}
	}
}

func TestSeparateBarelyTouching(t *testing.T) {
	random := seeded(7)
	for trial := range 300 {
		// One class is on a slanted floor, and a point of the other is just above or below it.
		gap := math.Pow(10, -float64(3+trial%8))
		sin, cos := math.Sincos(7 * random.Float64())
		for height, want := range map[float64]Answer{gap: Separable, -gap: Inseparable} {
			rows := [][]float64{{-1, 0, -1}, {1, 0, -1}, {0, -1, -1}, {0.3, 1, 1}, {random.Float64() - 0.5, height, 1}}
			for _, row := range rows {
				row[0], row[1] = cos*row[0]-sin*row[1]+0.5, sin*row[0]+cos*row[1]
			}
			v := checkedVerdict(t, problemIn(t, rows, 1, false), nil)
			if v.Answer != want {
				t.Fatalf("trial %d, height %g: got %+v", trial, height, v)
			}
		}
	}
}

func TestSeparateIsUndecidedWhenWorkRunsOut(t *testing.T) {
	for _, noise := range []float64{0, 0.3} {
		p := problemIn(t, cloudRows(seeded(8), 500, 60, 0, noise), 1, false)
		v, err := separateWithin(p, nil, work.ReportEvery, nil)
		if err != nil || v.Answer != Undecided || faultIn(p, v) != "" {
			t.Errorf("noise %v: got %+v, %v", noise, v, err)
		}
	}
}

func BenchmarkSeparate(b *testing.B) {
	for _, size := range [][2]int{{40, 2}, {100000, 2}, {5000, 100}} {
		for _, noise := range []float64{0, 0.1} {
			b.Run(fmt.Sprintf("N=%d,d=%d,noise=%v", size[0], size[1], noise), func(b *testing.B) {
				p := problemIn(b, cloudRows(seeded(1), size[0], size[1], 0, noise), 1, false)
				for b.Loop() {
					if v, err := Separate(p, nil, nil); err != nil || v.Answer == Undecided {
						b.Fatal(v, err)
					}
				}
			})
		}
	}
}
