package problem

import (
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

// anySettings returns a course and a notation, with much that does not suit work by hand.
func anySettings(seed uint64) engine.Settings {
	random := rand.New(rand.NewPCG(seed, 1))
	s := engine.DefaultSettings()
	s.Order = oneOf(random, engine.Cycle, engine.First, engine.Random, engine.Shuffled)
	s.Zero = oneOf(random, engine.ZeroMistake, engine.ZeroNegative, engine.ZeroPositive)
	if s.Zero != engine.ZeroMistake {
		s.Update = oneOf(random, engine.ByLabel, engine.ByError, engine.Bipolar)
	}
	s.Bias = oneOf(random, engine.BiasFirst, engine.BiasFirst, engine.BiasLast, engine.Threshold)
	s.Eta = oneOf(random, 1, 1, 0.1, 0.25, 0.01, 10, 1.0/3, 1e-9, 1e50)
	s.X0 = oneOf(random, 1, 1, 0, -1, 2, 3, 4, -5, 0.3, 1e9)
	s.FixedBias = random.IntN(3) == 0
	s.Repeat = random.IntN(3) == 0
	s.Standardize = random.IntN(2) == 0
	s.Transform = oneOf(random, nil, []string{"x1^2"})
	s.Start = oneOf(random, engine.Start{}, engine.Start{LeastSquares: true}, engine.Start{Weights: []float64{9, 9}})
	s.Limit = random.IntN(3)
	s.Passes = random.IntN(3)
	s.Picks = oneOf(random, nil, []int{7})
	return s
}

// forProblems checks many problems of a kind, each under other settings.
func forProblems(t *testing.T, kind Kind, check func(p Problem) bool) {
	t.Helper()
	for seed := range uint64(600) {
		p, err := New(kind, seed, anySettings(seed))
		if err != nil || !check(p) {
			t.Fatalf("%s %d: error %v, points %v, %+v", kind, seed, err, rowsOf(p.Points), p)
		}
	}
}

func rowsOf(points engine.Points) (rows [][]float64) {
	for i := range points.Len() {
		rows = append(rows, append(slices.Clone(points.X(i)), float64(points.Y(i))))
	}
	return rows
}

func margin(p Problem, w []float64, i int) float64 {
	return float64(p.Points.Y(i)) * engine.Dot(w, p.X(i))
}

func TestPointsAreFewSmallWholeAndOfBothClasses(t *testing.T) {
	for _, kind := range Kinds {
		forProblems(t, kind, func(p Problem) bool {
			places := map[place]bool{}
			for _, x := range p.Points.All() {
				if !isWhole(x[0]) || !isWhole(x[1]) || max(math.Abs(x[0]), math.Abs(x[1])) > 5 {
					return false
				}
				places[place(x)] = true
			}
			n, labels := p.Points.Len(), p.Points.Labels()
			return 4 <= n && n <= 6 && len(places) == n && slices.Contains(labels, 1) && slices.Contains(labels, -1)
		})
	}
}

func TestAProblemsOwnSettingsSetItAgain(t *testing.T) {
	for _, kind := range Kinds {
		forProblems(t, kind, func(p Problem) bool {
			again, err := New(kind, p.Seed, p.Settings)
			return err == nil && reflect.DeepEqual(again, p)
		})
	}
}

func TestTheCourseAndNotationAreKept(t *testing.T) {
	chosen := engine.Settings{Order: engine.First, Zero: engine.ZeroPositive, Update: engine.ByError, Bias: engine.Threshold, FixedBias: true, Eta: 0.2, X0: 1}
	p, err := New(Run, 1, chosen)
	chosen.Arithmetic = engine.Exact
	chosen.Seed = 1
	chosen.Start = p.Settings.Start
	if threshold := chosen.WrittenBias(p.Start()[0]); err != nil || !reflect.DeepEqual(p.Settings, chosen) || threshold < 1 || !isWhole(threshold) {
		t.Errorf("settings %+v, error %v", p.Settings, err)
	}
}

func TestARunIsShortAndIsTheOneThatThePageMakes(t *testing.T) {
	forProblems(t, Run, func(p Problem) bool {
		run, err := engine.Train(rowsOf(p.Points), p.Settings)
		if err != nil || !run.Exact() || run.End() != engine.Halted {
			return false
		}
		isShort := 3 <= run.Len() && run.Len() <= 6 && run.Passes() <= 4 && len(p.Visits) <= 4*p.Points.Len()
		isSame := reflect.DeepEqual(p.Visits, slices.Collect(run.Visits(0, 100)))
		return isShort && isSame && !p.changesRun(tutor.Program{Settings: p.Settings})
	})
}

func TestASeparationProvesItsAnswer(t *testing.T) {
	separable := 0
	forProblems(t, Separate, func(p Problem) bool {
		answer := p.Separation
		if answer.Weights != nil {
			separable++
			for i := range p.Points.Len() {
				if margin(p, answer.Weights, i) <= 0 {
					return false
				}
			}
			return answer.Forbidding == nil
		}
		var sum [3]float64
		for k, i := range answer.Forbidding {
			for j, x := range p.X(i) {
				sum[j] += float64(answer.Multiples[k]*p.Points.Y(i)) * x
			}
		}
		return sum == [3]float64{} && slices.Min(answer.Multiples) > 0 && len(answer.Forbidding) <= 4
	})
	if separable < 250 || separable > 350 {
		t.Errorf("%d of 600 are separable", separable)
	}
}

func TestABoundHasWholeLengthsAndAgreesWithTheProof(t *testing.T) {
	forProblems(t, Bound, func(p Problem) bool {
		problem, _ := engine.NewProblem(p.Points, p.Settings, nil)
		verdict, _ := engine.Separate(problem, problem.Space().Rule(p.WF), nil)
		m := p.Measures
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9*b }
		agrees := verdict.IsTarget && near(m.R, verdict.R) && near(m.Rho, verdict.Rho) && near(m.Bound, engine.NewProof(verdict, nil, 1).Bound())
		return agrees && isWhole(m.R) && isWhole(m.Length) && math.Round(100*m.Bound)/100 == m.Bound && !p.Settings.FixedBias
	})
}

func TestThePocketEndsBetterThanTheRunThatThePageMakes(t *testing.T) {
	forProblems(t, Pocket, func(p Problem) bool {
		run, err := engine.Train(rowsOf(p.Points), p.Settings)
		if err != nil || run.Len()+1 != len(p.Steps) {
			return false
		}
		best := 0
		for t, step := range p.Steps {
			if len(step.Wrong) < len(p.Steps[best].Wrong) {
				best = t
			}
			count := p.mistakes(tutor.Program{Settings: p.Settings}, step.W)
			if !slices.Equal(step.W, run.Weights(t)) || len(step.Wrong) != count || step.Pocket != best {
				return false
			}
		}
		verdict, _ := engine.Separate(run.Problem(), nil, nil)
		return verdict.Answer == engine.Inseparable && 0 < best && best < run.Len()
	})
}

func TestBadRequestsAreRefused(t *testing.T) {
	if _, err := New("walk", 1, engine.DefaultSettings()); err == nil {
		t.Error("an unknown kind has a problem")
	}
	if _, err := New(Run, 1, engine.Settings{Zero: engine.ZeroMistake, Update: engine.ByError}); err == nil {
		t.Error("target − output has a problem without an output for a tie")
	}
}

func TestTheNextProblemExercisesASlip(t *testing.T) {
	settings := engine.DefaultSettings()
	settings.Eta = 0.5
	for after := range uint64(30) {
		for _, slip := range tutor.HandSlips {
			p, _ := New(Run, Exercising(Run, after, settings, slip), settings)
			if p.Seed <= after || !p.changesRun(tutor.Program{Settings: p.Settings, Slip: slip}) {
				t.Errorf("after %d, %s does not change problem %d", after, slip, p.Seed)
			}
			if slip == tutor.Tie && !slices.ContainsFunc(p.Visits[1:], func(v engine.Visit) bool { return v.Score == 0 }) {
				t.Errorf("problem %d has no tie but the first", p.Seed)
			}
		}
		p, _ := New(Pocket, Exercising(Pocket, after, settings, tutor.Tie), settings)
		if !p.exercises(tutor.Tie) {
			t.Errorf("pocket problem %d has no tie", p.Seed)
		}
	}
	settings.X0 = 0
	if next := Exercising(Run, 7, settings, tutor.BiasSign); next != 8 {
		t.Errorf("without a bias the next seed is %d", next)
	}
}

func TestTheNextProblemExercisesASlipUnderAFixedBiasAndWithoutOne(t *testing.T) {
	fixed := engine.Settings{Zero: engine.ZeroPositive, Update: engine.ByError, Bias: engine.Threshold, FixedBias: true, Eta: 1, X0: 1}
	origin := engine.DefaultSettings()
	origin.X0 = 0
	for _, c := range []struct {
		settings engine.Settings
		slip     tutor.Slip
	}{{fixed, tutor.Tie}, {fixed, tutor.NoBias}, {origin, tutor.Tie}} {
		for after := uint64(0); after < 1000; after += 100 {
			p, _ := New(Run, Exercising(Run, after, c.settings, c.slip), c.settings)
			if !p.exercises(c.slip) || !p.changesRun(tutor.Program{Settings: p.Settings, Slip: c.slip}) {
				t.Errorf("after %d, %s does not change problem %d under %+v", after, c.slip, p.Seed, c.settings)
			}
		}
	}
}

// Links, saved work and printed worksheets hold only a seed, so these must never change.
func TestSeedsKeepTheirProblems(t *testing.T) {
	for _, c := range []struct {
		kind   Kind
		points string // of seed 4172 under the default settings
		hash   uint64 // of 300 seeds under all sorts of settings
	}{
		{Run, "[[4 -4 1] [-4 4 -1] [4 0 -1] [5 -2 1] [-2 5 -1] [-4 0 -1]]", 0x3efc8a4f4d3a4e09},
		{Separate, "[[0 -4 -1] [3 -1 -1] [-2 -4 -1] [-2 1 -1] [-5 1 1] [5 -2 1]]", 0x5cbbbedfedc8d96c},
		{Bound, "[[-1 1 -1] [-1 2 -1] [2 1 1] [1 0 1] [2 -2 1]]", 0x9dfc46d1b5364114},
		{Pocket, "[[0 5 1] [-3 -4 -1] [-2 0 -1] [5 4 1] [5 5 -1]]", 0xb5497ff6edb18d14},
	} {
		p, _ := New(c.kind, 4172, engine.DefaultSettings())
		points := fmt.Sprint(rowsOf(p.Points))
		hash := fnv.New64a()
		for seed := range uint64(300) {
			p, _ := New(c.kind, seed, anySettings(seed))
			fmt.Fprint(hash, rowsOf(p.Points), p.WF, p.Start(), p.Settings.Limit)
		}
		if points != c.points || hash.Sum64() != c.hash {
			t.Errorf("%s: %q, %#x", c.kind, points, hash.Sum64())
		}
	}
}
