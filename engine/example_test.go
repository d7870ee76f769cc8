package engine_test

import (
	"errors"
	"fmt"
	"log"

	"plaviz/engine"
)

// The examples of this package and of lab use every Go name that the manual shows.
// Those names are promised to other programs, so an example that needs a change marks a broken promise.

var (
	// liHang is example 2.1 of Li Hang's book, as rows (x1, x2, y).
	liHang = [][]float64{{3, 3, +1}, {4, 3, +1}, {1, 1, -1}}
	// tenths has a tie at its third point after two steps: 0.06 − 0.06.
	tenths = [][]float64{{0.4, 0, +1}, {-0.2, 0.2, -1}, {0.1, 0.3, +1}}
	and    = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, +1}}
	xor    = [][]float64{{0, 0, -1}, {0, 1, +1}, {1, 0, +1}, {1, 1, -1}}
)

func ExampleTrain() {
	s := engine.DefaultSettings()
	s.Arithmetic = engine.Exact
	run, err := engine.Train([][]float64{{0.4, 0, +1}, {-0.2, 0.2, -1}, {0.1, 0.3, +1}}, s)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(run.Len(), run.Weights(run.Len()), run.Exact())
	// Output: 4 [0 0.9 -0.1] true
}

func ExampleLecturePLA() {
	x := [][]float64{{1, 3, 3}, {1, 4, 3}, {1, 1, 1}}
	y := []float64{+1, +1, -1}
	fmt.Println(engine.LecturePLA(x, y, 4))
	fmt.Println(engine.LecturePocket(x, y, 4))
	// Output:
	// [[0 0 0] [1 3 3] [0 2 2] [-1 1 1] [-2 0 0]]
	// [1 3 3]
}

func ExampleNewRun() {
	s := engine.DefaultSettings()
	points, _ := engine.FromRows([][]float64{{1, 0, +1}, {-1, 0, -1}})
	problem, _ := engine.NewProblem(points, s, nil)
	verdict, _ := engine.Separate(problem, nil, nil)
	run, _ := engine.NewRun(problem, s, verdict.Answer == engine.Separable, nil)
	fmt.Println("unfinished:", run.End() == engine.Unfinished)
	if err := run.Extend(run.Limit(), nil); err != nil {
		log.Fatal(err)
	}
	for t, w := range run.Walk(0, run.Len()) {
		fmt.Println("t =", t, "row", run.Row(t), "w =", w, "mistakes:", run.Mistakes(t))
	}
	fmt.Println("halted:", run.End() == engine.Halted)
	// Output:
	// unfinished: true
	// t = 0 row -1 w = [0 0 0] mistakes: 2
	// t = 1 row 0 w = [1 1 0] mistakes: 1
	// t = 2 row 1 w = [0 2 0] mistakes: 0
	// halted: true
}

func ExampleSettings() {
	s := engine.DefaultSettings()
	s.Picks = []int{1} // correct the second point first
	s.Standardize = true
	s.X0 = 0
	run, _ := engine.Train([][]float64{{1000, -1}, {1010, +1}}, s)
	fmt.Println(run.Row(1), run.Weights(run.Len()), run.Problem().Space().Rule(run.Weights(run.Len())))
	// Output: 1 [0 1] [-201 0.2]
}

func ExampleEnd() {
	limited := engine.DefaultSettings()
	limited.Limit = 10
	run, _ := engine.Train(xor, limited)
	fmt.Println(run.End() == engine.LimitReached, run.Len())

	twoPasses := engine.DefaultSettings()
	twoPasses.Passes = 2
	run, _ = engine.Train(xor, twoPasses)
	fmt.Println(run.End() == engine.PassesOut, run.Len())

	impatient := engine.DefaultSettings()
	impatient.Order = engine.Random
	impatient.Patience = 1
	run, _ = engine.Train(xor, impatient)
	fmt.Println(run.End() == engine.PatienceOut)
	// Output:
	// true 10
	// true 8
	// true
}

func ExampleRun_Judge() {
	run, _ := engine.Train(liHang, engine.DefaultSettings())
	j := run.Judge(1, 2) // w_1 = (1, 3, 3) on the × point (1, 1)
	fmt.Println(j.Score, j.Margin, j.Wrong, j.Noise)
	fmt.Println(run.Margin(1, 2), run.Margins(nil, 1))
	// Output:
	// 7 -7 true false
	// -7 [19 22 -7]
}

func ExampleZero_Wrong() {
	fmt.Println(engine.ZeroMistake.Wrong(0, -1), engine.ZeroNegative.Wrong(0, -1), engine.ZeroPositive.Wrong(0, -1))
	// Output: true false true
}

func ExampleRun_Steps() {
	s := engine.DefaultSettings()
	s.Average = true
	run, _ := engine.Train(liHang, s)
	for step := range run.Steps(1, 2) {
		score, _ := step.Score(2)
		average, _ := step.Average()
		fmt.Printf("w = %v, %d mistake, score %v, wrong %v, average %.2f\n", step.W, step.Mistakes(), score, step.Judge(2).Wrong, average.W)
	}
	// Output:
	// w = [1 3 3], 1 mistake, score 7, wrong true, average [1.00 3.00 3.00]
	// w = [0 2 2], 1 mistake, score 4, wrong true, average [0.67 2.67 2.67]
}

func ExampleRun_Alphas() {
	run, _ := engine.Train(liHang, engine.DefaultSettings())
	fmt.Println(run.Alphas(run.Len()))
	// Output: [2 0 5]
}

func ExampleRun_GeometricMargin() {
	run, _ := engine.Train(liHang, engine.DefaultSettings())
	margin, nearest := run.GeometricMargin(run.Len())
	fmt.Printf("%.3f at row %d\n", margin, nearest)
	// Output: 0.707 at row 2
}

func ExampleRun_ErrorRate() {
	run, _ := engine.Train(liHang, engine.DefaultSettings()) // it ends at x1 + x2 = 3
	points, _ := engine.FromRows([][]float64{{0, 0, -1}, {5, 5, +1}, {2, 2, -1}, {0, 4, +1}})
	test, _ := run.Problem().Space().Problem(points, nil)
	fmt.Println(run.ErrorRate(run.Len(), test))
	// Output: 0.25
}

func ExampleRun_PrecisionRecall() {
	run, _ := engine.Train(liHang, engine.DefaultSettings())
	precision, recall := run.PrecisionRecall(1) // w_1 calls all three points +1
	fmt.Printf("%.2f %.2f\n", precision, recall)
	// Output: 0.67 1.00
}

func ExampleRun_Predict() {
	run, _ := engine.Train(liHang, engine.DefaultSettings())
	p, _ := run.Predict(run.Len(), []float64{0, 1})
	fmt.Printf("score %v, label %v, distance %.3f\n", p.Score, p.Label, p.Distance)
	// Output: score -2, label -1, distance -1.414
}

func ExampleRun_IsNoise() {
	s := engine.DefaultSettings()
	s.Arithmetic = engine.Float
	run, _ := engine.Train(tenths, s)
	fmt.Printf("%.3g %v\n", run.Margin(2, 2), run.IsNoise(2, 2))
	// Output: 1.39e-17 true
}

func ExampleFindParting() {
	s := engine.DefaultSettings()
	points, _ := engine.FromRows(tenths)
	problem, _ := engine.NewProblem(points, s, nil)
	matters, _ := engine.RoundingMatters(problem, s, true, nil)
	p, _ := engine.FindParting(problem, s, true, nil)
	fmt.Printf("%v: after %d steps, row %d scores %v or %.3g\n", matters, p.T, p.Point, p.ExactScore, p.FloatScore)
	// Output: true: after 2 steps, row 2 scores 0 or 1.39e-17
}

func ExampleRun_Pocket() {
	s := engine.DefaultSettings()
	s.Pocket = true
	s.Limit = 4
	run, _ := engine.Train(liHang, s)
	pocket, _ := run.Pocket(run.Len())
	fmt.Println("last:", run.Weights(run.Len()), run.Mistakes(run.Len()))
	fmt.Println("pocket:", run.Weights(pocket.T), pocket.Mistakes)
	fmt.Println(run.NextPocket(0))
	// Output:
	// last: [-2 0 0] 2
	// pocket: [1 3 3] 1
	// {1 1} true
}

func ExampleRun_SkipCounts() {
	s := engine.DefaultSettings()
	s.Pocket = true
	points, _ := engine.FromRows(liHang)
	problem, _ := engine.NewProblem(points, s, nil)
	run, _ := engine.NewRun(problem, s, true, nil)
	fmt.Println(run.CountCost())
	run.SkipCounts()
	fmt.Println(run.CountCost())
	// Output:
	// 0
	// 9
}

func ExampleRun_Visits() {
	run, _ := engine.Train(liHang, engine.DefaultSettings())
	for v := range run.Visits(0, 4) {
		fmt.Println(v.Pass, v.Row, v.Score, v.Wrong, v.W)
	}
	last := run.Len()
	fmt.Println("last correction in pass", run.Pass(last), "of", run.Passes(), "with", run.VisitCount(last), "visits")
	// Output:
	// 1 0 0 true [1 3 3]
	// 1 1 22 false [1 3 3]
	// 1 2 7 true [0 2 2]
	// 2 0 12 false [0 2 2]
	// last correction in pass 5 of 6 with 18 visits
}

func ExampleRun_Repetition() {
	s := engine.DefaultSettings()
	s.Arithmetic = engine.Exact
	run, _ := engine.Train(xor, s)
	passes, repeats := run.Repetition(run.Len())
	fmt.Println(repeats, passes.First, passes.Again)
	// Output: true 1 2
}

func ExampleRun_HasPasses() {
	s := engine.DefaultSettings()
	for _, s.Order = range []engine.Order{engine.Cycle, engine.Shuffled, engine.First, engine.Random} {
		run, _ := engine.Train(liHang, s)
		fmt.Println(s.Order, run.HasPasses(), run.HasVisits())
	}
	// Output:
	// cycle true true
	// shuffled true true
	// first false true
	// random false false
}

func ExampleRun_Average() {
	s := engine.DefaultSettings()
	s.Passes = 2
	s.Average = true
	run, _ := engine.Train(liHang, s)
	average, _ := run.Average(run.Len())
	precision, recall := average.PrecisionRecall()
	fmt.Printf("%.2f, %d mistake, error %.2f, precision %.2f, recall %.2f\n",
		average.W, average.Mistakes(), average.ErrorRate(run.Problem()), precision, recall)
	// Output: [0.17 2.17 2.17], 1 mistake, error 0.33, precision 0.67, recall 1.00
}

func ExampleProgress() {
	s := engine.DefaultSettings()
	s.Limit = 100_000
	points, _ := engine.FromRows(xor)
	problem, _ := engine.NewProblem(points, s, nil)
	run, _ := engine.NewRun(problem, s, false, nil)
	var firstHalf engine.Progress = func(done float64) bool { return done < 0.5 }
	err := run.Extend(run.Limit(), firstHalf)
	fmt.Println(errors.Is(err, engine.ErrCanceled), run.Len() < run.Limit())
	err = run.Extend(run.Limit(), nil)
	fmt.Println(err, run.Len())
	// Output:
	// true true
	// <nil> 100000
}

func ExampleError() {
	s := engine.DefaultSettings()
	s.Picks = []int{0, 1}
	_, err := engine.Train(liHang, s)
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		fmt.Println(refusal.Code, refusal.Args, refusal)
	}
	// Output: pick [2 2] pick 2 is row 2, which is not a mistake at that turn
}
