package engine

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestUsualTerms(t *testing.T) {
	for want, terms := range map[string][]string{
		"x1 x2 x1^2+x2^2":            CircleTerms(2),
		"x1 x1^2":                    CircleTerms(1),
		"x1 x2 x3 x1*x2 x1*x3 x2*x3": ProductTerms(3),
		"x1 x2 x1^2 x1*x2 x2^2 x1^3 x1^2*x2 x1*x2^2 x2^3": PolynomialTerms(2, 3),
	} {
		if strings.Join(terms, " ") != want {
			t.Errorf("%v, want %s", terms, want)
		}
	}
	// There are C(d+3, 3) − 1 terms up to degree 3.
	if n := len(PolynomialTerms(10, 3)); n != 285 {
		t.Errorf("%d terms", n)
	}
	for _, terms := range [][]string{CircleTerms(50_000), ProductTerms(50_000), PolynomialTerms(50_000, 3), PolynomialTerms(11, 3)} {
		if _, err := ParseTransform(terms, 50_000); !hasCode(err, "formulas") {
			t.Errorf("%d terms: %v", len(terms), err)
		}
	}
}

// The answers were worked in exact fractions.
func TestLiftedExercises(t *testing.T) {
	for _, c := range []struct {
		rows      [][]float64
		transform []string
		w         []float64
		alphas    []int
	}{
		{rows: xorRows, transform: ProductTerms(2), w: []float64{-1, 2, 2, -5}, alphas: []int{10, 7, 7, 5}},
		{rows: [][]float64{{-2, -1}, {-0.5, 1}, {1, 1}, {2.5, -1}}, transform: CircleTerms(1), w: []float64{2, 2, -2.5}, alphas: []int{1, 2, 1, 0}},
	} {
		r, err := Train(c.rows, withDefaults(Settings{Arithmetic: Exact, Transform: c.transform}))
		if err != nil {
			t.Fatal(err)
		}
		if r.End() != Halted || !r.Exact() || !slices.Equal(r.Weights(r.Len()), c.w) || !slices.Equal(r.Alphas(r.Len()), c.alphas) {
			t.Errorf("%v: end %d, w = %v, α = %v", c.transform, r.End(), r.Weights(r.Len()), r.Alphas(r.Len()))
		}
	}
}

// In thousandths the terms of tenths are whole, so the reference needs no fractions.
func TestALiftedRunIsThatOnFeaturesWorkedOutByHand(t *testing.T) {
	for seed := range uint64(60) {
		random := seeded(seed)
		var rows, lifted [][]float64
		for range 12 {
			a, b, y := float64(random.IntN(21)-10), float64(random.IntN(21)-10), float64(2*random.IntN(2)-1)
			rows = append(rows, []float64{a / 10, b / 10, y})
			lifted = append(lifted, []float64{
				a / 10, b / 10, a * a / 100, a * b / 100, b * b / 100,
				a * a * a / 1000, a * a * b / 1000, a * b * b / 1000, b * b * b / 1000, y,
			})
		}
		s := withDefaults(Settings{Arithmetic: Exact, Limit: 300, Standardize: seed%3 == 0})
		want, _ := Train(lifted, s)
		s.Transform = PolynomialTerms(2, 3)
		got, err := Train(rows, s)
		if err != nil || got.Exact() == s.Standardize || got.Len() != want.Len() || !slices.Equal(got.Weights(got.Len()), want.Weights(want.Len())) {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestVerdictAndPredictionFollowTheTransform(t *testing.T) {
	// The four corners lie on one circle, so no other circle can part them.
	verdict, _ := Separate(problemOf(t, xorRows, withDefaults(Settings{Transform: CircleTerms(2)})), nil, nil)
	if verdict.Answer != Inseparable || len(verdict.Witness) != 4 {
		t.Errorf("circle: %+v", verdict)
	}
	r, _ := Train(xorRows, withDefaults(Settings{Transform: ProductTerms(2)}))
	prediction, err := r.Predict(r.Len(), []float64{2, 3})
	if err != nil || prediction.Score != -21 || prediction.Label != -1 || !math.IsNaN(prediction.Distance) {
		t.Errorf("%+v, %v", prediction, err)
	}
	if _, found, _ := Fewest(r.Problem(), nil); found {
		t.Error("the fewest mistakes are those of a line")
	}
	r, _ = Train(xorRows, withDefaults(Settings{Transform: []string{"sqrt(x1)"}}))
	if _, err := r.Predict(0, []float64{-1, 0}); !hasCode(err, "predict-transform") {
		t.Error(err)
	}
}

func TestBadTransformsAreRefused(t *testing.T) {
	for want, s := range map[string]Settings{
		`formula 2, "x1+x3", character 4: there is no x3, as the features end at x2`: {Transform: []string{"x1", "x1+x3"}},
		"formula 1 has more than 200 characters":                                     {Transform: []string{strings.Repeat("(", 201)}},
		"at point 3, log(1−x₁) is not a number between −1e100 and 1e100":             {Transform: []string{"x2", "log(1-x1)"}},
		"start needs 4 numbers between −1e100 and 1e100, the bias first":             {Transform: ProductTerms(2), Start: Start{Weights: []float64{1, 2, 3}}},
	} {
		_, err := Train(xorRows, withDefaults(s))
		if err == nil || err.Error() != want {
			t.Errorf("%v, want %s", err, want)
		}
	}
	many, _ := NewPoints(1, make([]float64, 70_000), slices.Repeat([]int8{1}, 70_000))
	_, err := NewProblem(many, withDefaults(Settings{Transform: slices.Repeat([]string{"x1"}, MaxFormulas)}), nil)
	if !hasCode(err, "transform-size") {
		t.Error(err)
	}
}
