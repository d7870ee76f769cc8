package engine_test

import (
	"fmt"

	"plaviz/engine"
)

func ExampleTrain() {
	settings := engine.DefaultSettings()
	settings.Arithmetic = engine.Exact
	run, err := engine.Train([][]float64{{0.4, 0, +1}, {-0.2, 0.2, -1}, {0.1, 0.3, +1}}, settings)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(run.Len(), run.Weights(run.Len()))
	// Output: 4 [0 0.9 -0.1]
}

func ExampleRun() {
	points, _ := engine.FromRows([][]float64{{1, 0, +1}, {-1, 0, -1}})
	settings := engine.DefaultSettings()
	problem, _ := engine.NewProblem(points, settings, nil)
	run, _ := engine.NewRun(problem, settings, false, nil)
	if err := run.Extend(run.Limit(), nil); err != nil {
		fmt.Println(err)
	}
	for t, w := range run.Walk(0, run.Len()) {
		fmt.Println("t =", t, "w =", w, "mistakes:", run.Mistakes(t))
	}
	fmt.Println("halted:", run.End() == engine.Halted)
	// Output:
	// t = 0 w = [0 0 0] mistakes: 2
	// t = 1 w = [1 1 0] mistakes: 1
	// t = 2 w = [0 2 0] mistakes: 0
	// halted: true
}

func ExampleRun_Pocket() {
	points, _ := engine.FromRows([][]float64{{1, 0, +1}, {2, 0, -1}, {3, 0, +1}})
	settings := engine.DefaultSettings()
	settings.Zero, settings.Pocket, settings.Limit = engine.ZeroNegative, true, 2
	problem, _ := engine.NewProblem(points, settings, nil)
	run, _ := engine.NewRun(problem, settings, false, nil)
	if err := run.Extend(run.Limit(), nil); err != nil {
		fmt.Println(err)
	}
	pocket, _ := run.Pocket(run.Len())
	fmt.Println("last:", run.Weights(run.Len()), run.Mistakes(run.Len()))
	fmt.Println("pocket:", run.Weights(pocket.T), pocket.Mistakes)
	// Output:
	// last: [0 -1 0] 2
	// pocket: [1 1 0] 1
}
