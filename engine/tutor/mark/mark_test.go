package mark

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/engine/tutor"
	"plaviz/engine/tutor/problem"
)

func TestAgrees(t *testing.T) {
	for _, c := range []struct {
		typed, value float64
		want         bool
	}{
		{0.3, 0.1 + 0.2, true}, {0, 0, true}, {0.29, 2.0 / 7, true}, {0.28, 2.0 / 7, true}, {0.286, 2.0 / 7, true}, {-0.67, -2.0 / 3, true},
		{0.3, 2.0 / 7, false}, {0.27, 2.0 / 7, false}, {0.13, 0.125, false}, {0, 0.00012, false}, {0.01, 0, false}, {1, -1, false},
	} {
		if got := Agrees(c.typed, c.value); got != c.want {
			t.Errorf("Agrees(%v, %v) = %v", c.typed, c.value, got)
		}
	}
}

// anySettings draws a course and a notation.
func anySettings(r *rand.Rand) engine.Settings {
	s := engine.DefaultSettings()
	s.Update = []engine.Update{engine.ByLabel, engine.ByError, engine.Bipolar}[r.IntN(3)]
	s.Zero = []engine.Zero{engine.ZeroNegative, engine.ZeroPositive, engine.ZeroMistake}[r.IntN(3)]
	if s.Update.HasOutputs() && s.Zero == engine.ZeroMistake {
		s.Zero = engine.ZeroPositive
	}
	s.Bias = []engine.Bias{engine.BiasFirst, engine.BiasLast, engine.Threshold}[r.IntN(3)]
	s.Order = []engine.Order{engine.Cycle, engine.First}[r.IntN(2)]
	s.Eta = []float64{1, 1, 0.1, 0.5, 2}[r.IntN(5)]
	s.X0 = []float64{1, 1, 0, -1}[r.IntN(4)]
	s.Repeat = r.IntN(4) == 0
	s.FixedBias = r.IntN(4) == 0
	return s
}

func open(t *testing.T, kind problem.Kind, seed uint64, s engine.Settings) (problem.Problem, Points) {
	t.Helper()
	p, err := problem.New(kind, seed, s)
	if err != nil {
		t.Fatal(err)
	}
	seen, err := engine.NewProblem(p.Points, p.Settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p, NewPoints(seen, p.Settings)
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

// byHand returns a number as a student has it, without the error of float64.
func byHand(v float64) float64 { return math.Round(v*1e6) / 1e6 }

// weightsWith works out a correction with each slip, and with none, apart from the package's own way.
func weightsWith(v Visit) map[tutor.Slip][]float64 {
	s, y := v.Settings, float64(v.Y)
	step := func(biasFactor, factor float64) []float64 {
		w := slices.Clone(v.Before)
		if !s.FixedBias {
			w[0] = byHand(w[0] + biasFactor*v.X[0])
		}
		w[1], w[2] = byHand(w[1]+factor*v.X[1]), byHand(w[2]+factor*v.X[2])
		return w
	}
	rate, twice := s.Rate(), s.Rate()/s.Eta
	alone := []float64{rate * y * v.X[0], rate * y * v.X[1], rate * y * v.X[2]}
	if s.FixedBias {
		alone[0] = v.Before[0]
	}
	return map[tutor.Slip][]float64{
		"":              step(rate*y, rate*y),
		tutor.Added:     step(rate, rate),
		tutor.Sign:      step(-rate*y, -rate*y),
		tutor.ZeroLabel: step(rate*max(y, 0), rate*max(y, 0)),
		tutor.BiasSign:  step(-rate*y, rate*y),
		tutor.BiasRate:  step(twice*y, rate*y),
		BiasKept:        step(0, rate*y),
		NoRate:          step(twice*y, twice*y),
		HalfStep:        step(s.Eta*y, s.Eta*y),
		Replaced:        alone,
	}
}

func TestARowIsRightOrItsSlipReproducesIt(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	named := map[tutor.Slip]int{}
	for seed := range uint64(300) {
		p, points := open(t, problem.Run, seed, anySettings(r))
		rows := points.Visits(p.Start(), p.Visits)
		for k, v := range rows {
			checkScores(t, v, rows[:k], p.Start(), named)
			if other := v.MarkVerdict(!v.Wrong); !v.MarkVerdict(v.Wrong).Right || other.Right || (other.Slip == tutor.Tie) != (v.Score == 0) {
				t.Fatalf("%+v: the other verdict is marked %+v", v, other)
			}
			if v.Wrong {
				checkWeights(t, v, r, named)
			}
		}
	}
	for _, slip := range append([]tutor.Slip{GaveMargin, GaveNet, BiasKept, NoRate, HalfStep, Replaced}, tutor.HandSlips...) {
		if named[slip] == 0 && slip != tutor.Tie && slip != tutor.Always {
			t.Errorf("%s was never named", slip)
		}
	}
}

// checkScores marks every multiple of 0.1 in a range as a row's score.
func checkScores(t *testing.T, v Visit, earlier []Visit, start []float64, named map[tutor.Slip]int) {
	written := func(w []float64) float64 {
		if v.Settings.Bias == engine.Threshold {
			return engine.Dot(w[1:], v.X[1:])
		}
		return engine.Dot(w, v.X)
	}
	if !v.MarkScore(byHand(written(v.Before))).Right {
		t.Fatalf("%+v: the right score is refused", v)
	}
	for tenths := -100; tenths <= 100; tenths++ {
		typed := float64(tenths) / 10
		result := v.MarkScore(typed)
		reproduced := map[tutor.Slip]bool{
			"":           true,
			tutor.NoBias: near(typed, engine.Dot(v.Before[1:], v.X[1:])),
			GaveMargin:   v.Y < 0 && near(typed, -engine.Dot(v.Before, v.X)),
			GaveNet:      near(typed, engine.Dot(v.Before, v.X)),
		}[result.Slip]
		if result.Slip == tutor.Stale {
			wasHeld := slices.Equal(result.W, start) || slices.ContainsFunc(earlier, func(e Visit) bool { return slices.Equal(e.W, result.W) })
			reproduced = wasHeld && near(typed, written(result.W))
		}
		if !reproduced || result.Right != near(typed, written(v.Before)) {
			t.Fatalf("%+v: the score %v is marked %+v", v, typed, result)
		}
		named[result.Slip]++
	}
}

// checkWeights marks the weights of every slip, and others that are mixed from right, old and wrong entries.
func checkWeights(t *testing.T, v Visit, r *rand.Rand, named map[tutor.Slip]int) {
	with := weightsWith(v)
	right := with[""]
	var answers [][]float64
	for range 12 {
		mixed := make([]float64, len(right))
		for j := range mixed {
			mixed[j] = []float64{right[j], right[j], v.Before[j], v.Before[j], right[j] + 1}[r.IntN(5)]
		}
		if v.Settings.X0 != 0 || mixed[0] == 0 {
			answers = append(answers, mixed)
		}
	}
	for slip, w := range with {
		if result := v.MarkWeights(w); !result.Right && result.Slip == "" {
			t.Fatalf("%+v: %v, from %q, gets no name", v, w, slip)
		}
		answers = append(answers, w)
	}
	for _, w := range answers {
		result := v.MarkWeights(w)
		reproduced := result.Slip == "" || slices.EqualFunc(w, with[result.Slip], near)
		if result.Slip == tutor.Rescored { // some weights are corrected, and have made the point right
			reproduced = !v.Settings.Zero.Wrong(byHand(float64(v.Y)*engine.Dot(w, v.X)), v.Y)
			for j := range w {
				reproduced = reproduced && (near(w[j], right[j]) || near(w[j], v.Before[j]))
			}
		}
		if !reproduced || result.Right != slices.EqualFunc(w, right, near) {
			t.Fatalf("%+v: the weights %v are marked %+v", v, w, result)
		}
		named[result.Slip]++
	}
}

func TestARunHasHaltedOnceEveryPointWasFoundRight(t *testing.T) {
	points := Points{X: make([][]float64, 3)}
	var done []Visit
	for k, visit := range []engine.Visit{{Row: 0}, {Row: 1, Wrong: true}, {Row: 2}, {Row: 0}, {Row: 1}} {
		done = append(done, Visit{Visit: visit})
		want := [][]int{{1, 2}, {0, 1, 2}, {0, 1}, {1}, nil}[k]
		if got := points.MarkHalt(done); got.Right != (want == nil) || !slices.Equal(got.Points, want) {
			t.Errorf("after %d visits: %+v, want the points %v", k+1, got, want)
		}
	}
}

func TestAnySeparatorPassesAndNoOtherWeights(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	passed := 0
	for seed := range uint64(100) {
		p, points := open(t, problem.Separate, seed, anySettings(r))
		separates := func(w ...float64) bool {
			return len(points.where(func(i int) bool { return float64(points.Y[i])*engine.Dot(w, points.X[i]) <= 0 })) == 0
		}
		for range 300 {
			w := []float64{float64(r.IntN(9) - 4), float64(r.IntN(7) - 3), float64(r.IntN(7) - 3)}
			got := points.MarkSeparator(w)
			falseSlip := got.Slip == Swapped && !separates(-w[0], -w[1], -w[2]) || got.Slip == tutor.BiasSign && !separates(-w[0], w[1], w[2])
			switch got.Slip {
			case BiasLast:
				falseSlip = !separates(w[2], w[0], w[1])
			case Shifted:
				falseSlip = true
				for bias := -30.5; bias < 31; bias++ {
					falseSlip = falseSlip && !separates(bias, w[1], w[2])
				}
			}
			if got.Right != separates(w...) || falseSlip {
				t.Fatalf("%+v: %v is marked %+v", points, w, got)
			}
			if got.Right {
				passed++
			}
		}
		for subset := 1; subset < 1<<len(points.X); subset++ {
			picked := points.where(func(i int) bool { return subset>>i&1 == 1 })
			got, err := points.MarkForbidding(picked)
			hasAll := p.Separation.Forbidding != nil && !slices.ContainsFunc(p.Separation.Forbidding, func(i int) bool { return subset>>i&1 == 0 })
			switch {
			case err != nil, got.Right && p.Separation.Weights != nil, hasAll && got.Right != (len(picked) <= points.MostForbidding()):
				t.Fatalf("%+v: picking %v is marked %+v, %v", points, picked, got, err)
			case !got.Right && got.Slip == "":
				for _, i := range picked {
					if float64(points.Y[i])*engine.Dot(got.W, points.X[i]) <= 0 {
						t.Fatalf("%+v: %v does not separate %v", points, got.W, picked)
					}
				}
			}
		}
	}
	if passed < 50 {
		t.Errorf("only %d separators were tried", passed)
	}
}

func TestTheSlipsOfASeparator(t *testing.T) {
	// The line x1 + x2 = 5 has the ○ points above it.
	p := Points{engine.DefaultSettings(), [][]float64{{1, 1, 3}, {1, 3, 1}, {1, 1, 5}, {1, 5, 1}}, []int{-1, -1, 1, 1}}
	for want, w := range map[tutor.Slip][]float64{
		NoLine: {1, 0, 0}, tutor.Tie: {-4, 1, 1}, Swapped: {5, -1, -1}, tutor.BiasSign: {5, 1, 1},
		BiasLast: {1, 1, -5}, Shifted: {-2, 1, 1}, "": {-2, 1, 0},
	} {
		if got := p.MarkSeparator(w); got.Right || got.Slip != want {
			t.Errorf("%v is marked %+v, want %q", w, got, want)
		}
	}
	p.Settings.Bias = engine.BiasLast
	if got := p.MarkSeparator([]float64{1, 1, -5}); got.Slip != "" {
		t.Errorf("where the bias belongs last, the slip is %q", got.Slip)
	}
}

func TestAWholeBoundIsNotRoundedToItsNeighbours(t *testing.T) {
	for seed := range uint64(200) {
		p, points := open(t, problem.Bound, seed, engine.DefaultSettings())
		for _, typed := range []float64{p.Measures.Bound - 1, p.Measures.Bound + 1} {
			if got := (Bound{points, p.WF}).MarkRatio(typed); got.Slip == Rounded {
				t.Errorf("seed %d: %v is taken for %v rounded", seed, typed, p.Measures.Bound)
			}
		}
	}
}

func TestTheSlipsOfTheBound(t *testing.T) {
	// The scores are 8, −4 and 5, the lengths 3, √2 and √3, and ‖w_f‖ = 7.
	b := Bound{Points{engine.DefaultSettings(), [][]float64{{1, 2, 2}, {1, 0, -1}, {1, 1, 1}}, []int{1, -1, 1}}, []float64{2, -3, 6}}
	for _, c := range []struct {
		mark  func(float64) Result
		right []float64
		slips map[float64]tutor.Slip
	}{
		{b.MarkR, []float64{3}, map[float64]tutor.Slip{2.83: NoX0, 9: NoRoot, 1.41: NotFarthest, 4: ""}},
		{b.MarkRho, []float64{4.0 / 7, 0.57, 0.571}, map[float64]tutor.Slip{
			4: NotDivided, 0.596: ShortNorm, 4.0 / 49: NoRoot, -4.0 / 7: NoLabel, 8.0 / 7: NotNearest, 3.0 / 7: tutor.NoBias, 2: "",
			0.5: Rounded, 0.4: "",
		}},
		{b.MarkRatio, []float64{441.0 / 16, 27.56, 27.7}, map[float64]tutor.Slip{
			5.25: NotSquared, 15.75: RhoNotSquared, 147.0 / 16: RNotSquared, 16.0 / 441: Inverted, 9.0 / 16: NotDivided, 30: "",
			27: Rounded, 28: Rounded, 27.5: Rounded, 26: "",
		}},
	} {
		for _, typed := range c.right {
			if !c.mark(typed).Right {
				t.Errorf("%v is refused", typed)
			}
		}
		for typed, want := range c.slips {
			if got := c.mark(typed); got.Right || got.Slip != want {
				t.Errorf("%v is marked %+v, want %q", typed, got, want)
			}
		}
	}
}

func TestTheSlipsOfThePocket(t *testing.T) {
	// w gives the scores 0, −1, −1, −2, 1, 2 and 3, so only the tie is a mistake.
	w := []float64{-2, 1}
	p := Points{engine.DefaultSettings(), [][]float64{{1, 2}, {1, 1}, {1, 1}, {1, 0}, {1, 3}, {1, 4}, {1, 5}}, []int{-1, -1, -1, -1, 1, 1, 1}}
	for typed, want := range map[float64]tutor.Slip{0: tutor.Tie, 6: CountedRight, 4: tutor.NoBias, 3: CountedNegatives, 2: "", 1: ""} {
		if got := p.MarkCount(w, typed); got.Right != (typed == 1) || got.Slip != want {
			t.Errorf("the count %v is marked %+v, want %q", typed, got, want)
		}
	}
	for step, want := range []tutor.Slip{"", "", KeptEqual, KeptLast} {
		if got := MarkPocket([]int{5, 2, 2, 3}, step); got.Right != (step == 1) || got.Slip != want {
			t.Errorf("step %d is marked %+v, want %q", step, got, want)
		}
	}
}
