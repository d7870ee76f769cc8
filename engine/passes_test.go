package engine

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

func TestOtherOrdersIgnorePassesAndAverage(t *testing.T) {
	for _, order := range []Order{Random, First} {
		r, err := Train(xorRows, withDefaults(Settings{Order: order, Passes: 2, Average: true}))
		if err != nil {
			t.Fatal(err)
		}
		_, averaged := r.Average(5)
		if r.End() != LimitReached || r.Len() != NoisyLimit || averaged || r.HasPasses() || r.Pass(5) != 0 || r.Passes() != 0 {
			t.Errorf("%s: end %d after %d steps and %d passes", order, r.End(), r.Len(), r.Passes())
		}
		hasVisits := order == First
		if r.HasVisits() != hasVisits || (r.VisitCount(5) > 0) != hasVisits || (len(slices.Collect(r.Visits(0, 5))) > 0) != hasVisits {
			t.Errorf("%s: %d visits", order, r.VisitCount(5))
		}
	}
}

func TestPassesLiftTheDefaultLimit(t *testing.T) {
	r, err := Train(xorRows, withDefaults(Settings{Passes: 300}))
	if err != nil || r.End() != PassesOut || r.Len() != 1200 || r.Passes() != 300 {
		t.Errorf("end %d after %d steps, error %v", r.End(), r.Len(), err)
	}
}

func TestUnfinishedRunShowsNoLaterVisit(t *testing.T) {
	s := withDefaults(Settings{})
	r := startRun(t, problemOf(t, andRows, s), s)
	err := r.Extend(2, nil)
	if err != nil || r.Passes() != 0 || r.VisitCount(99) != 4 || len(slices.Collect(r.Visits(0, 99))) != 4 {
		t.Errorf("%d passes, %d visits, error %v", r.Passes(), r.VisitCount(99), err)
	}
	if len(slices.Collect(r.Visits(1, -1))) != 0 || len(slices.Collect(r.Visits(math.MaxInt, math.MaxInt))) != 0 {
		t.Error("an empty range has visits")
	}
}

func TestRunWithoutPoints(t *testing.T) {
	s := withDefaults(Settings{Passes: 3, Average: true, Repeat: true, Start: Start{Weights: []float64{0.1, 0.2, 0.3}}})
	points, err := NewPoints(2, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	p, err := NewProblem(points, s, nil)
	if err != nil {
		t.Fatal(err)
	}
	r := finishRun(t, p, s)
	average, _ := r.Average(0)
	margin, nearest := r.GeometricMargin(0)
	if len(slices.Collect(r.Visits(0, 9))) != 0 || !slices.Equal(average.W, s.Start.Weights) || !math.IsNaN(margin) || nearest != -1 {
		t.Errorf("%d visits, average %v, margin %v at %d", r.VisitCount(0), average.W, margin, nearest)
	}
}

func TestRoundingMattersOnlyWithinThePasses(t *testing.T) {
	rows := sample.Cloud{N: 8, D: 2, Grid: 10, Noise: 0.3}.Rows(2)
	answers := map[bool]int{}
	for passes := 1; passes <= 60; passes++ {
		s := withDefaults(Settings{Passes: passes})
		float := runOn(t, rows, s)
		s.Arithmetic = Exact
		exact := runOn(t, rows, s)
		want := float.End() != exact.End() || !slices.Equal(correctedRows(float), correctedRows(exact))
		got, err := RoundingMatters(exact.Problem(), s, false, nil)
		if err != nil || got != want {
			t.Errorf("%d passes: got %v, error %v", passes, got, err)
		}
		answers[want]++
	}
	if len(answers) != 2 {
		t.Errorf("the passes never changed the answer: %v", answers)
	}
}

func TestScoresNameTheirNoise(t *testing.T) {
	r := runOn(t, tieOnTenths, withDefaults(Settings{}))
	var noise []bool
	for visit := range r.Visits(0, 99) {
		noise = append(noise, visit.Noise)
	}
	if !slices.Equal(noise, []bool{false, false, true, false, false, true}) {
		t.Errorf("noise %v", noise)
	}
	for step := range r.Steps(0, r.Len()) {
		for i, row := range tieOnTenths {
			score, isNoise := step.Score(i)
			if score != r.Margin(step.T, i)*row[2] || isNoise != r.IsNoise(step.T, i) || score == 0 && math.Signbit(score) {
				t.Errorf("step %d, point %d: score %v, noise %v", step.T, i, score, isNoise)
			}
		}
	}
}

func TestDriftStaysUnderItsCeiling(t *testing.T) {
	for variant := range 8 {
		s := withDefaults(Settings{Limit: 3000, Eta: 0.3, Standardize: variant&1 != 0})
		if variant&2 != 0 {
			s.Start.Weights = []float64{40, -7, 0}
		}
		r := runOn(t, sample.Cloud{N: 20, D: 2, Grid: []float64{10, 1e6}[variant/4], Noise: 0.3}.Rows(5), s)
		for step := 0; step <= r.Len(); step += 1 + step/4 {
			for j, drift := range r.drift(step) {
				ceiling := r.driftBound(step, r.replay(step), j)
				if drift > ceiling {
					t.Fatalf("variant %d, step %d: drift %v, ceiling %v", variant, step, drift, ceiling)
				}
			}
		}
	}
}

// The sums of these runs are too long for a float64.
func TestAverageOfLongNumbersIsExact(t *testing.T) {
	rows := [][]float64{{987654321.01, -3, 1}, {987654321.03, 5.07, -1}, {-123456789.11, 0.13, 1}, {-123456789.11, 0.13, -1}}
	for _, start := range [][]float64{nil, {0.001, -999.999, 3}} {
		s := withDefaults(Settings{Arithmetic: Exact, Eta: 999.999, Start: Start{Weights: start}, Passes: 700, Average: true})
		r := runOn(t, rows, s)
		plain := newPlainRun(r.problem, s)
		plain.finish(r.learner.order)
		for step := range r.Steps(r.Len()-20, r.Len()) {
			checkAverage(t, step, plain, r.VisitCount(step.T))
		}
		if !r.Exact() {
			t.Errorf("from %v the run is not exact", start)
		}
	}
}

// After its two corrections w stays (0, 0.2), so over V visits the mean is (1/V, 0.2 − 0.1/V).
func TestAverageOverTheMostPasses(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Passes: MaxLimit, Average: true})
	r := runOn(t, [][]float64{{0.1, 1}, {-0.1, -1}}, s)
	const visits = 2 * MaxLimit
	average, _ := r.Average(r.Len())
	want := nearestTo(big.NewRat(1, visits), big.NewRat(2*visits-1, 10*visits))
	if r.End() != Halted || r.VisitCount(r.Len()) != visits || !slices.Equal(average.W, want) {
		t.Errorf("end %d after %d visits, average %v, want %v", r.End(), r.VisitCount(r.Len()), average.W, want)
	}
	last := slices.Collect(r.Visits(visits-1, 5))
	if len(last) != 1 || last[0].Pass != MaxLimit || last[0].Row != 1 || last[0].Score != -0.02 {
		t.Errorf("the last visits are %+v", last)
	}
}

// The weights after the five visits are (−1, 0, 0), three times (0, 3, 2), and (−1, 1, −1).
func TestMeasuresOfTheAverage(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Zero: ZeroPositive, Start: Start{Weights: []float64{-1, 0, 0}}, Passes: 1, Average: true})
	r := runOn(t, [][]float64{{1, 1, -1}, {3, 2, 1}, {2, 4, 1}, {3, 4, 1}, {2, 3, -1}}, s)
	average, _ := r.Average(r.Len())
	precision, recall := average.PrecisionRecall()
	if !slices.Equal(average.W, []float64{-0.4, 2, 1}) || average.Mistakes() != 2 || precision != 0.6 || recall != 1 {
		t.Errorf("average %v with %d mistakes, precision %v, recall %v", average.W, average.Mistakes(), precision, recall)
	}
	// The first two points are on the line, and so read as +1.
	test := problemOf(t, [][]float64{{0.35, -0.3, 1}, {0.05, 0.3, 1}, {0, 0, 1}, {0, 0, -1}}, s)
	if average.ErrorRate(test) != 0.25 || !math.IsNaN(average.ErrorRate(nil)) {
		t.Errorf("test error %v", average.ErrorRate(test))
	}
}

func TestGeometricMargin(t *testing.T) {
	liHang := [][]float64{{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}
	r := runOn(t, liHang, withDefaults(Settings{Order: First}))
	for _, c := range []struct {
		t, nearest int
		margin     float64
	}{{1, 2, -7 / math.Sqrt(18)}, {7, 2, 1 / math.Sqrt2}} {
		margin, nearest := r.GeometricMargin(c.t)
		if !near(margin, c.margin, 1e-15) || nearest != c.nearest {
			t.Errorf("step %d: margin %v at point %d", c.t, margin, nearest)
		}
	}
	// w_0 is zero, and w_4 has only a bias.
	for _, step := range []int{0, 4} {
		margin, nearest := r.GeometricMargin(step)
		if !math.IsNaN(margin) || nearest != -1 {
			t.Errorf("step %d: margin %v at point %d without a boundary", step, margin, nearest)
		}
	}
	// Standardized, the threshold is midway between the two points.
	r = runOn(t, [][]float64{{1000, -1}, {1010, 1}}, withDefaults(Settings{Standardize: true}))
	margin, _ := r.GeometricMargin(r.Len())
	if !near(margin, 5, 1e-12) {
		t.Errorf("standardized: margin %v", margin)
	}
}
