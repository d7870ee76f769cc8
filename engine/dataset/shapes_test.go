package dataset

import (
	"math"
	"slices"
	"testing"

	"plaviz/engine"
)

// clearance returns how far a point is on the +1 side of a shape's boundary.
func clearance(d Data, x []float64) float64 {
	switch d.Target.Shape {
	case Circle:
		return math.Hypot(x[0], x[1]) - math.Sqrt(0.6)
	case XOR:
		return math.Copysign(min(math.Abs(x[0]), math.Abs(x[1])), -x[0]*x[1])
	}
	return d.Target.Rule[0] + engine.Dot(d.Target.Rule[1:], x)
}

func TestShapesKeepTheirGapAndNoise(t *testing.T) {
	kinds := []Recipe{{Shape: Circle}, {Shape: XOR}, {Features: 1}, {Features: 3}, {Features: 100}, {Features: 7, ThroughOrigin: true}}
	for seed := range uint64(420) {
		r := kinds[seed%6]
		r.N, r.Seed = []int{2, 3, 40, 40, 201}[seed%5], seed
		r.Gap, r.Noise = []float64{0, 0.01, 0.6, 0.6, 0.2, 0.2, 0}[seed%7], 0.1*float64(seed/210)
		d, flipped := generate(t, r), 0
		for i := range r.N {
			x := d.Points.X(i)
			m := float64(d.Points.Y(i)) * clearance(d, x)
			if len(x) != r.Dim() || m == 0 || math.Abs(m) < r.Gap/2-1e-15 || slices.Max(x) > 1 || slices.Min(x) < -1 {
				t.Fatalf("%+v: point %v is %v from the boundary", r, x, m)
			}
			if m < 0 {
				flipped++
			}
		}
		if flipped != int(math.Round(r.Noise*float64(r.N))) || r.Gap > 0 && r.Noise == 0 && positives(d)%r.N == 0 {
			t.Fatalf("%+v: %d flipped, %d positive", r, flipped, positives(d))
		}
		if r.Shape == Line && (math.Abs(engine.Norm(d.Target.Rule[1:])-1) > 1e-12 || r.ThroughOrigin && d.Target.Rule[0] != 0) {
			t.Fatalf("%+v: target %v", r, d.Target.Rule)
		}
	}
}

func TestSemicirclesAreTheBooks(t *testing.T) {
	for _, separation := range []float64{5, 0.2, 0, -1, -5, -10} {
		d := generate(t, Recipe{Shape: Semicircles, N: 2000, Gap: separation, Seed: 1})
		for i := range 2000 {
			across, up := d.Points.X(i)[0], d.Points.X(i)[1]
			if d.Points.Y(i) > 0 {
				across, up = across-12.5, -up-separation
			}
			if radius := math.Hypot(across, up); up <= 0 || radius < 10-1e-9 || radius > 15+1e-9 {
				t.Fatalf("separation %v: point %v of class %d", separation, d.Points.X(i), d.Points.Y(i))
			}
		}
		_, v, _ := learn(t, d, engine.DefaultSettings())
		if (v.Answer == engine.Separable) != (separation >= 0) || math.Abs(float64(positives(d))-1000) > 80 {
			t.Errorf("separation %v: answer %v, %d positive", separation, v.Answer, positives(d))
		}
	}
}

func TestRecipesOutOfRange(t *testing.T) {
	for _, c := range []struct {
		recipe Recipe
		want   string
	}{
		{Recipe{N: 1, Shape: "square"}, "recipe-shape[]"},
		{Recipe{N: 1, Features: 101}, "recipe-d[100]"},
		{Recipe{N: 1, Features: -1}, "recipe-d[100]"},
		{Recipe{N: 1, Features: 3, Shape: Circle}, "recipe-d[100]"},
		{Recipe{N: MaxRows, Features: 21}, "recipe-values[1000000 21 20000000]"},
		{Recipe{N: 1, Gap: -0.1, Shape: XOR}, "recipe-gap[]"},
		{Recipe{N: 1, Gap: -11, Shape: Semicircles}, "recipe-separation[]"},
	} {
		_, err := c.recipe.Generate()
		if showError(err) != c.want {
			t.Errorf("%+v: %s", c.recipe, showError(err))
		}
	}
}

func TestRuleIn(t *testing.T) {
	line := &Target{Rule: []float64{0.25, 0.6, -0.8}, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}}
	circle, xor, rings := Recipe{Shape: Circle}.target(), Recipe{Shape: XOR}.target(), Recipe{Shape: Semicircles}.target()
	for _, c := range []struct {
		target   *Target
		formulas []string
		x0       float64
		want     []float64
	}{
		{nil, nil, 1, nil},
		{line, nil, 1, line.Rule},
		{line, engine.CircleTerms(2), 1, []float64{0.25, 0.6, -0.8, 0}},
		{line, []string{"2*x2", "sqrt(x1)", "x1+1"}, 1, []float64{-0.35, -0.4, 0, 0.6}},
		{line, []string{"x1", "abs(x2)"}, 1, nil},
		{circle, nil, 1, nil},
		{circle, engine.CircleTerms(2), 1, []float64{-0.6, 0, 0, 1}},
		{circle, engine.CircleTerms(2), 0, nil},
		{circle, []string{"x1^2", "x1*x2", "x2^2"}, 1, []float64{-0.6, 1, 0, 1}},
		{circle, engine.ProductTerms(2), 1, nil},
		{xor, engine.ProductTerms(2), 0, []float64{0, 0, 0, -1}},
		{xor, []string{"(x1+x2)^2", "(x1-x2)^2"}, 1, []float64{0, -0.25, 0.25}},
		{xor, engine.CircleTerms(2), 1, nil},
		{rings, engine.PolynomialTerms(2, 3), 1, nil},
	} {
		transform, err := engine.ParseTransform(c.formulas, 2)
		if err != nil {
			t.Fatal(err)
		}
		got, err := c.target.RuleIn(engine.Space{X0: c.x0, Transform: transform}, nil)
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%+v in %v: got %v, %v; want %v", c.target, c.formulas, got, err, c.want)
		}
	}
}

func TestTheTargetIsWFUnderEveryTransformThatHoldsIt(t *testing.T) {
	for _, r := range []Recipe{{}, {Shape: Circle}, {Shape: XOR}, {Features: 5}} {
		for variant := range 4 {
			r.N, r.Gap = 40, 0.3
			s := engine.DefaultSettings()
			s.Transform, s.Standardize = engine.PolynomialTerms(r.Dim(), 2+variant%2), variant >= 2
			_, v, _ := learn(t, generate(t, r), s)
			if !v.IsTarget {
				t.Errorf("%+v, variant %d: w_f = %v", r, variant, v.WF)
			}
		}
	}
}

func TestGaugeMatchesKnownAreas(t *testing.T) {
	circle, rings := Recipe{Shape: Circle}.target(), Recipe{Shape: Semicircles, Gap: 5}.target()
	square := func(rule ...float64) *Target {
		return &Target{Rule: rule, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}}
	}
	var earlier *Gauge
	for _, c := range []struct {
		target          *Target
		formulas        []string
		rule            []float64
		want, tolerance float64
	}{
		{square(0, 1), nil, []float64{-0.5, 1}, 0.25, 0},
		{square(0, 1, 0), nil, []float64{0, 1, 1}, 0.25, 0},
		{square(0, 1, 0), engine.CircleTerms(2), []float64{0, 1, 1, 0}, 0.25, 0.002},
		{square(0, 0, -1), engine.CircleTerms(2), []float64{0, 1, 1, 0}, 0.75, 0.002},
		{square(0, 1, 0), []string{"sqrt(x1)"}, []float64{0, 1}, 0.5, 0.002},
		{square(0, 0, 0, 0, 1), nil, []float64{0, 0, 0, 1, 1}, 0.25, 0.015},
		{circle, nil, []float64{1, 0, 0}, 0.6 * math.Pi / 4, 0.002},
		{circle, nil, []float64{0, 0, 0}, 1, 0},
		{circle, engine.CircleTerms(2), []float64{-0.5, 0, 0, 1}, 0.1 * math.Pi / 4, 0.002},
		{Recipe{Shape: XOR}.target(), nil, []float64{0, 1, 0}, 0.5, 0.002},
		{rings, nil, []float64{-2.5, 0, -1}, 0, 0},
		// The line x1 = 0 cuts the upper ring in two, and leaves a sliver of the lower one on its left.
		{rings, nil, []float64{0, 1, 0}, 0.25 + (225*math.Acos(12.5/15)-12.5*math.Sqrt(225-12.5*12.5))/2/(125*math.Pi), 0.002},
	} {
		g, err := NewGauge(c.target, c.formulas, earlier, nil)
		if err != nil {
			t.Fatal(err)
		}
		exact := len(c.formulas) == 0 && len(c.target.Rule) >= 2 && len(c.target.Rule) <= 3
		got := g.Disagreement(c.rule)
		if math.Abs(got-c.want) > c.tolerance || g.IsExact() != exact {
			t.Errorf("%+v in %v against %v: got %v, want %v; exact %v", c.target, c.formulas, c.rule, got, c.want, g.IsExact())
		}
		alone, _ := NewGauge(c.target, c.formulas, nil, nil)
		if alone.Disagreement(c.rule) != got {
			t.Errorf("%+v: the gauge before changed the result", c.target)
		}
		earlier = g
	}
}
