package dataset

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"plaviz/engine"
)

func generate(t testing.TB, r Recipe) Data {
	t.Helper()
	d, err := r.Generate()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func positives(d Data) (count int) {
	for i := range d.Points.Len() {
		count += (d.Points.Y(i) + 1) / 2
	}
	return count
}

// margin is how far point i is on its own side of f's line.
func margin(d Data, i int) float64 {
	f := d.Target.Rule
	return float64(d.Points.Y(i)) * (f[0] + engine.Dot(f[1:], d.Points.X(i)))
}

func TestGenerateKeepsItsPromises(t *testing.T) {
	for seed := range uint64(2000) {
		r := Recipe{
			N: []int{1, 2, 3, 30, 201}[seed%5], Gap: []float64{0, 1e-12, 0.01, 0.6}[seed%4],
			Noise: []float64{0, 0.1, 0.5}[seed%3], ThroughOrigin: seed%7 == 0, Seed: seed,
		}
		d, flipped, decimals := generate(t, r), 0, 2
		if r.N > 200 {
			decimals = 6
		}
		for i := range r.N {
			if m := margin(d, i); m == 0 || math.Abs(m) < r.Gap/2 {
				t.Fatalf("%+v: point %d is %v from the line", r, i, m)
			} else if m < 0 {
				flipped++
			}
			for _, v := range d.Points.X(i) {
				if shown, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'f', decimals, 64), 64); shown != v || math.Abs(v) > 1 || v == 0 && math.Signbit(v) {
					t.Fatalf("%+v: coordinate %v", r, v)
				}
			}
		}
		if flipped != int(math.Round(r.Noise*float64(r.N))) || r.ThroughOrigin && d.Target.Rule[0] != 0 {
			t.Fatalf("%+v: %d flipped, target %v", r, flipped, d.Target.Rule)
		}
		if r.Gap > 0 && r.Noise == 0 && r.N > 1 && positives(d)%r.N == 0 {
			t.Fatalf("%+v: only one class", r)
		}
	}
}

func TestSlidersKeepThePicture(t *testing.T) {
	base := generate(t, Recipe{N: 50, Noise: 0.1, Seed: 24921})
	next := generate(t, Recipe{N: 50, Gap: 0.3, Noise: 0.2, Seed: 24921})
	more := generate(t, Recipe{N: 51, Noise: 0.1, Seed: 24921})
	if !slices.Equal(base.Target.Rule, next.Target.Rule) || !slices.Equal(base.Target.Rule, more.Target.Rule) {
		t.Error("the target moved")
	}
	relabelled := 0
	for i := range 50 {
		x, m := base.Points.X(i), margin(base, i)
		if !slices.Equal(x, more.Points.X(i)) || math.Abs(m) >= 0.15 && !slices.Equal(x, next.Points.X(i)) {
			t.Errorf("point %d moved", i)
		}
		if m < 0 && margin(next, i) > 0 {
			t.Errorf("more noise mended point %d", i)
		}
		if base.Points.Y(i) != more.Points.Y(i) {
			relabelled++
		}
	}
	if relabelled > 1 {
		t.Errorf("one more point changed %d labels", relabelled)
	}
}

func TestBadRecipes(t *testing.T) {
	for want, r := range map[string]Recipe{
		"recipe-n[1000000]": {}, "recipe-gap[]": {N: 1, Gap: math.NaN()}, "recipe-noise[]": {N: 1, Noise: 0.6},
	} {
		if _, err := r.Generate(); showError(err) != want {
			t.Errorf("%+v: %v", r, err)
		}
	}
}

func TestCaltechHomework(t *testing.T) {
	for _, c := range []struct {
		n               int
		want, tolerance float64
	}{{10, 0.109, 0.012}, {100, 0.013, 0.002}} {
		s, mean := engine.DefaultSettings(), 0.0
		for s.Order = engine.Random; s.Seed <= 1000; s.Seed++ {
			d := generate(t, Recipe{N: c.n, Seed: s.Seed})
			_, _, run := learn(t, d, s)
			mean += d.Target.Disagreement(run.Weights(run.Len())) / 1000
		}
		if math.Abs(mean-c.want) > c.tolerance {
			t.Errorf("N = %d: P[f ≠ g] = %v, want %v", c.n, mean, c.want)
		}
	}
}

func TestDisagreement(t *testing.T) {
	f := Target{Rule: []float64{-12, 1, 0}, Min: [2]float64{10, 0}, Max: [2]float64{18, 2}}
	for _, c := range []struct {
		rule []float64
		want float64
	}{
		{[]float64{-24, 2, 0}, 0}, {[]float64{12, -1, 0}, 1}, {[]float64{-16, 1, 0}, 0.5}, {[]float64{-1, 0, 1}, 0.5},
		{[]float64{-12, 1, -1}, 0.125}, {[]float64{1, 0, 0}, 0.25}, {[]float64{-1e-200, 0, 0}, 0.75}, {[]float64{0, 0, 0}, 1},
	} {
		if got := f.Disagreement(c.rule); math.Abs(got-c.want) > 1e-15 {
			t.Errorf("%v: got %v, want %v", c.rule, got, c.want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for b.Loop() {
		generate(b, Recipe{N: 100_000, Gap: 0.1, Noise: 0.1})
	}
}

// showError writes an error's code and arguments.
func showError(err error) string {
	refusal, ok := errors.AsType[*engine.Error](err)
	if !ok {
		return fmt.Sprint(err)
	}
	return fmt.Sprint(refusal.Code, refusal.Args)
}
