package lab_test

import (
	"fmt"

	"plaviz/engine"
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
