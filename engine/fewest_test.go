package engine

import (
	"math"
	"slices"
	"testing"
)

// checkedFewest returns the fewest mistakes on p, after checking that W makes them.
func checkedFewest(t testing.TB, p *Problem) int {
	t.Helper()
	best, ok, err := Fewest(p, nil)
	if !ok || err != nil || best.W == nil {
		t.Fatalf("got %v, %v, %v for %v", best, ok, err, p.points)
	}
	for _, zero := range []Zero{ZeroMistake, ZeroNegative, ZeroPositive} {
		if got := p.Mistakes(best.W, zero); got != best.Mistakes {
			t.Fatalf("%+v makes %d mistakes on %v", best, got, p.points)
		}
	}
	return best.Mistakes
}

// fewestOnGrid tries every line with small whole weights. On a grid of this reach, a
// normal lies strictly between any two that meet two points: their sum is one.
func fewestOnGrid(rows [][]float64, reach int) int {
	fewest, most := len(rows), float64(4*reach)
	for a := -most; a <= most; a++ {
		for b := -most; b <= most; b++ {
			for _, pivot := range rows {
				wrong := 0
				for _, row := range rows {
					if (a*(row[0]-pivot[0])+b*(row[1]-pivot[1])+0.5)*row[2] < 0 {
						wrong++
					}
				}
				fewest = min(fewest, wrong, len(rows)-wrong)
			}
		}
	}
	return fewest
}

func TestFewestSmallCases(t *testing.T) {
	for _, c := range []struct {
		name string
		rows [][]float64
		want int
	}{
		{"one point", [][]float64{{2, 3, -1}}, 0},
		{"AND", andRows, 0},
		{"XOR", xorRows, 1},
		{"coinciding", [][]float64{{1, 1, 1}, {1, 1, -1}}, 1},
		{"collinear", [][]float64{{1, 0, 1}, {2, 0, -1}, {3, 0, 1}}, 1},
		{"upright", [][]float64{{0, 1, 1}, {0, 2, -1}, {0, 3, 1}, {0, 4, -1}, {0, 5, -1}}, 1},
		{"collinear decimals", [][]float64{{.1, .7, 1}, {.2, .8, -1}, {.3, .9, 1}}, 1},
		{"nearly collinear", [][]float64{{.1, .7, 1}, {.2, .8000000001, -1}, {.3, .9, 1}, {5, 0, 1}, {5, 0, -1}}, 1},
		{"beside an outlier", append([][]float64{{1e100, 1e100, 1}}, xorRows...), 1},
	} {
		if got := checkedFewest(t, problemIn(t, c.rows, 1, false)); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
	if got := checkedFewest(t, emptyPlane(t)); got != 0 {
		t.Errorf("no points: got %d", got)
	}
}

func emptyPlane(t *testing.T) *Problem {
	p, err := NewProblem(densePoints(2, nil, nil), DefaultSettings(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestFewestDeclines(t *testing.T) {
	for name, p := range map[string]*Problem{
		"no bias":                 problemIn(t, xorRows, 0, false),
		"three features":          problemIn(t, gridRows(seeded(1), 5, 3, 2), 1, false),
		"too close to call":       problemIn(t, [][]float64{{0.3, 1, 1}, {math.Nextafter(0.3, 1), 1, -1}}, 1, false),
		"slopes that round alike": problemIn(t, append([][]float64{{1e12, 1e12 - 1, 1}, {1e12 - 1, 1e12 - 2, -1}}, xorRows...), 1, false),
		"too many":                problemIn(t, gridRows(seeded(1), MaxFewest+1, 2, 2), 1, false),
	} {
		if best, ok, err := Fewest(p, nil); ok || err != nil {
			t.Errorf("%s: got %v, %v, %v", name, best, ok, err)
		}
	}
}

func TestFewestEqualsBruteForceInAnyUnits(t *testing.T) {
	random := seeded(11)
	for trial := range 240 {
		reach := 1 + trial%4
		rows := gridRows(random, 1+random.IntN(4+trial/8), 2, reach)
		want := fewestOnGrid(rows, reach)
		for name, units := range unitChanges {
			p := problemIn(t, mapFeatures(rows, units), []float64{1, -2, 0.1}[trial%3], trial%5 == 0)
			v := checkedVerdict(t, p, nil)
			if v.Answer == Undecided && want > 0 && slices.Contains(roundingUnits, name) {
				continue
			}
			if got := checkedFewest(t, p); got != want || (v.Answer == Inseparable) != (want > 0) {
				t.Fatalf("%v in %s: got %d, want %d, with %+v", rows, name, got, want, v)
			}
		}
	}
}

func TestFewestAgreesWithTheVerdictAtTheEdgeOfRounding(t *testing.T) {
	random := seeded(12)
	for range 3000 {
		gap, slope, far := math.Pow(10, -9-8*random.Float64()), random.NormFloat64(), float64(random.IntN(3)*random.IntN(100))
		p := problemIn(t, [][]float64{{far - 1, -slope, 1}, {far + 0.3, 0.3*slope + gap, -1}, {far + 2, 2 * slope, 1}}, 1, false)
		v := checkedVerdict(t, p, nil)
		if v.Answer == Undecided {
			continue
		}
		if fewest := checkedFewest(t, p); v.Answer == Separable && fewest != 0 || v.Answer == Inseparable && fewest != 1 {
			t.Fatalf("%d mistakes, but %+v for %v", fewest, v, p.points)
		}
	}
}

// The second point is only 7e-10 from the line through the first and the third.
func TestFewestAndTheVerdictAgreeWithAnExactRun(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Zero: ZeroPositive, Pocket: true, Limit: 1})
	s.Start.Weights = []float64{0, 999.999, -1000}
	thin := [][]float64{{-1000, -999.999, 1}, {-999.999, -999.998, -1}, {1000, 999.999, 1}}
	for want, rows := range [][][]float64{thin, append([][]float64{{5, 0, 1}, {5, 0, -1}}, thin...)} {
		r := runOn(t, rows, s)
		best, ok, err := Fewest(r.Problem(), nil)
		v := checkedVerdict(t, r.Problem(), nil)
		if r.Mistakes(0) != want || !ok || err != nil || best.Mistakes != want || (v.Answer == Inseparable) != (want > 0) {
			t.Errorf("the run makes %d mistakes, but the best is %+v, %v, %v, with %+v", r.Mistakes(0), best, ok, err, v)
		}
	}
}

func TestPocketNeverBeatsFewest(t *testing.T) {
	random := seeded(13)
	for trial := range 300 {
		p := problemIn(t, gridRows(random, 3+random.IntN(12), 2, 2), 1, false)
		s := DefaultSettings()
		s.Pocket, s.Order, s.Limit = true, Random, 200
		s.Zero = []Zero{ZeroMistake, ZeroNegative, ZeroPositive}[trial%3]
		run := finishRun(t, p, s)
		if pocket, _ := run.Pocket(run.Len()); pocket.Mistakes < checkedFewest(t, p) {
			t.Fatalf("the pocket makes %d mistakes on %v", pocket.Mistakes, p.points)
		}
	}
}

func BenchmarkFewest(b *testing.B) {
	p := problemIn(b, cloudRows(seeded(1), MaxFewest, 2, 0, 0.1), 1, false)
	for b.Loop() {
		checkedFewest(b, p)
	}
}
