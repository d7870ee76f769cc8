package lab

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"testing"

	"plaviz/engine"
	"plaviz/engine/table"
)

// open returns the points of a reference file. They are kept beside the repository, not in it.
func open(t *testing.T, name string) engine.Points {
	t.Helper()
	text, err := os.ReadFile("../../../shared/data/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("../shared/data/%s is absent", name)
	}
	return must(table.Open(string(must(text, err)), nil)).Points
}

func ntu(order engine.Order) engine.Settings {
	s := engine.DefaultSettings()
	s.Order, s.Zero = order, engine.ZeroNegative
	return s
}

func summary(trials []Trial, field func(Trial) float64) Summary {
	var values []float64
	for _, trial := range trials {
		values = append(values, field(trial))
	}
	s, _ := Summarize(values)
	return s
}

func corrections(t Trial) float64     { return float64(t.Corrections) }
func testError(t Trial) float64       { return t.TestError }
func pocketTestError(t Trial) float64 { return t.PocketTestError }

func expect(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func TestNTU15To17(t *testing.T) {
	plan := Plan{Points: open(t, "hw1_15_train.dat"), Settings: ntu(engine.Cycle), Runs: 1}
	expect(t, "corrections in file order", corrections(trialsOf(t, plan)[0]), 45, 0)
	plan.Settings, plan.Runs = ntu(engine.Shuffled), 2000
	for _, plan.Settings.Eta = range []float64{1, 0.5} {
		expect(t, "mean corrections", summary(trialsOf(t, plan), corrections).Mean, 40.1, 1.2)
	}
}

func TestNTU18To20(t *testing.T) {
	plan := Plan{Points: open(t, "hw1_18_train.dat"), Test: open(t, "hw1_18_test.dat"), Settings: ntu(engine.Random), Runs: 800}
	plan.Settings.Pocket, plan.Settings.Limit = true, 50
	trials := trialsOf(t, plan)
	expect(t, "pocket's test error", summary(trials, pocketTestError).Mean, 0.132, 0.004)
	expect(t, "test error of w_50", summary(trials, testError).Mean, 0.356, 0.02)
	plan.Settings.Limit = 100
	expect(t, "pocket's test error after 100", summary(trialsOf(t, plan), pocketTestError).Mean, 0.116, 0.003)
}

func TestNTUAutumn2023(t *testing.T) {
	plan := Plan{Points: open(t, "hw1_train_2023fall.dat"), Settings: ntu(engine.Random), Runs: 300}
	plan.Settings.Patience = 1280
	trials := trialsOf(t, plan)
	expect(t, "median corrections", summary(trials, corrections).Median, 1070, 30)
	unfinished := 0.0
	for _, trial := range trials {
		if !trial.Halted {
			unfinished++
		}
	}
	expect(t, "share that stops with a mistake", unfinished/float64(len(trials)), 0.12, 0.04)
}

func TestNTUAutumn2024(t *testing.T) {
	plan := Plan{Points: open(t, "rcv1_first200_2024fall.txt"), Settings: ntu(engine.Random), Runs: 300}
	plan.Settings.Patience = 1000
	expect(t, "median corrections", summary(trialsOf(t, plan), corrections).Median, 102, 2)
}

func TestCaltech(t *testing.T) {
	plan := Plan{Fresh: fresh(10, 0), Settings: engine.DefaultSettings(), Runs: 1000}
	plan.Settings.Order = engine.Random
	trials := trialsOf(t, plan)
	expect(t, "mean corrections for N = 10", summary(trials, corrections).Mean, 9.4, 2.5)
	expect(t, "P[f ≠ g] for N = 10", summary(trials, testError).Mean, 0.109, 0.012)
	plan.Fresh = fresh(100, 0)
	trials = trialsOf(t, plan)
	expect(t, "median corrections for N = 100", summary(trials, corrections).Median, 60, 10)
	expect(t, "P[f ≠ g] for N = 100", summary(trials, testError).Mean, 0.013, 0.002)
}
