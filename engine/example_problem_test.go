package engine_test

import (
	"fmt"

	"plaviz/engine"
)

func ExampleSeparate() {
	points, _ := engine.FromRows(xor)
	p, _ := engine.NewProblem(points, engine.DefaultSettings(), nil)
	v, _ := engine.Separate(p, nil, nil)
	fmt.Printf("%v %v %.2f\n", v.Answer == engine.Inseparable, v.Witness, v.Shares)
	// Output: true [0 1 2 3] [0.25 0.25 0.25 0.25]
}

func ExampleProof_Bound() {
	points, _ := engine.FromRows(and)
	p, _ := engine.NewProblem(points, engine.DefaultSettings(), nil)
	v, _ := engine.Separate(p, nil, nil)
	fmt.Printf("R = %.3f, ρ = %.3f, T ≤ %.0f\n", v.R, v.Rho, engine.NewProof(v, nil, 1).Bound())
	// Output: R = 1.732, ρ = 0.243, T ≤ 51
}

func ExampleLeastSquares() {
	points, _ := engine.FromRows(and)
	p, _ := engine.NewProblem(points, engine.DefaultSettings(), nil)
	w, _ := engine.LeastSquares(p, nil)
	fmt.Printf("%.1f\n", w)
	// Output: [-1.5 1.0 1.0]
}

func ExampleFewest() {
	points, _ := engine.FromRows(xor)
	p, _ := engine.NewProblem(points, engine.DefaultSettings(), nil)
	best, _, _ := engine.Fewest(p, nil)
	fmt.Println(best.Mistakes, p.Mistakes(best.W, engine.ZeroMistake))
	// Output: 1 1
}

func ExampleProblem() {
	points, _ := engine.FromRows(liHang)
	p, _ := engine.NewProblem(points, engine.DefaultSettings(), nil)
	w := []float64{1, 3, 3}
	fmt.Println(p.YX(2), p.Margins(nil, w), p.Mistakes(w, engine.ZeroMistake))
	// Output: [-1 -1 -1] [19 22 -7] 1
}

func ExampleProductTerms() {
	s := engine.DefaultSettings()
	s.Transform = engine.ProductTerms(2)
	run, _ := engine.Train(xor, s)
	fmt.Println(s.Transform, run.Problem().Features().X(3), run.End() == engine.Halted)
	// Output: [x1 x2 x1*x2] [1 1 1] true
}

func ExamplePolynomialTerms() {
	fmt.Println(engine.PolynomialTerms(2, 2))
	fmt.Println(engine.CircleTerms(2))
	// Output:
	// [x1 x2 x1^2 x1*x2 x2^2]
	// [x1 x2 x1^2+x2^2]
}

func ExampleBuilder() {
	b := engine.NewBuilder(100, 2, 2)
	b.Set(7, 0.5)
	b.Add(+1)
	b.Set(42, 2)
	b.Add(-1)
	points, _ := b.Points()
	for i, x := range points.All() {
		for j, v := range points.Values(i) {
			fmt.Println("point", i, "feature", j, "=", v, x[j], points.At(i, j))
		}
	}
	fmt.Println(points.FitsDense(), points.Len()*points.Dim() <= engine.MaxDense)
	// Output:
	// point 0 feature 7 = 0.5 0.5 0.5
	// point 1 feature 42 = 2 2 2
	// true true
}
