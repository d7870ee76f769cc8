package lab_test

import (
	"fmt"
	"math"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
)

func ExampleRun() {
	points, _ := engine.FromRows([][]float64{{1, 0, +1}, {-1, 0, -1}})
	plan := lab.Plan{Points: points, Settings: engine.DefaultSettings(), Runs: 100}
	plan.Settings.Order = engine.Random
	var corrections []float64
	err := lab.Run(plan, nil, func(t lab.Trial) { corrections = append(corrections, float64(t.Corrections)) })
	summary, _ := lab.Summarize(corrections)
	fmt.Println(summary.Count, "runs, mean", summary.Mean, err)
	// Output: 100 runs, mean 2 <nil>
}

func ExampleHistogram() {
	for _, bin := range lab.Histogram([]float64{12, 17, 18, 25, 31}, 4) {
		fmt.Printf("[%v, %v): %d\n", bin.Low, bin.High, bin.Count)
	}
	// Output:
	// [10, 20): 3
	// [20, 30): 1
	// [30, 40): 1
}

func ExampleTrial() {
	train, _ := engine.FromRows([][]float64{{3, 3, +1}, {4, 3, +1}, {1, 1, -1}})
	test, _ := engine.FromRows([][]float64{{0, 0, -1}, {5, 5, +1}, {2, 2, -1}, {0, 4, +1}})
	s := engine.DefaultSettings()
	s.Pocket = true
	s.Limit = 4
	s.Seed = 7
	err := lab.Run(lab.Plan{Points: train, Test: test, Settings: s, Runs: 2}, nil, func(t lab.Trial) {
		fmt.Println(t.Seed, t.PocketTestError, math.IsNaN(t.AverageTestError))
	})
	fmt.Println(err)
	// Output:
	// 7 0.5 true
	// 8 0.5 true
	// <nil>
}

func ExamplePlan() {
	// Each run draws its own two points, which the same first step separates.
	fresh := func(seed uint64) dataset.Data {
		points, _ := engine.FromRows([][]float64{{float64(seed) + 1, +1}, {-2, -1}})
		return dataset.Data{Points: points}
	}
	err := lab.Run(lab.Plan{Fresh: fresh, Settings: engine.DefaultSettings(), Runs: 2}, nil, func(t lab.Trial) {
		fmt.Println(t.Seed, t.Corrections, t.Halted)
	})
	fmt.Println(err)
	// Output:
	// 1 1 true
	// 2 1 true
	// <nil>
}

// In the square, f: x1 > 0 and g: x1 + x2 > 0 disagree on two wedges of an eighth each.
func ExampleTestError() {
	f := &dataset.Target{Rule: []float64{0, 1, 0}, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}}
	var gauge *dataset.Gauge
	gauge, _ = dataset.NewGauge(f, nil, nil, nil)
	s := engine.DefaultSettings()
	s.X0 = 0
	s.Average = true
	run, _ := engine.Train([][]float64{{1, 1, +1}, {-1, -1, -1}}, s)
	fmt.Printf("%.2f %.2f\n", lab.TestError(run, run.Len(), nil, gauge), lab.AverageTestError(run, run.Len(), nil, gauge))
	// Output: 0.25 0.25
}

// Under a transform, the target's rule has a weight for each formula.
func Example_targetAsSeparator() {
	f := &dataset.Target{Rule: []float64{0, 1, 0}, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}}
	s := engine.DefaultSettings()
	s.Transform = engine.ProductTerms(2)
	points, _ := engine.FromRows([][]float64{{1, 1, +1}, {-1, 1, -1}})
	problem, _ := engine.NewProblem(points, s, nil)
	rule, _ := f.RuleIn(problem.Space(), nil)
	verdict, _ := engine.Separate(problem, rule, nil)
	fmt.Printf("%v %.2f\n", verdict.IsTarget, verdict.WF)
	// Output: true [0.00 1.00 0.00 0.00]
}
