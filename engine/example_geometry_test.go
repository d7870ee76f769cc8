package engine_test

import (
	"fmt"

	"plaviz/engine"
)

func ExampleSeparate() {
	xor, _ := engine.FromRows([][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}})
	p, _ := engine.NewProblem(xor, engine.DefaultSettings(), nil)
	v, _ := engine.Separate(p, nil, nil)
	fmt.Printf("%v %v %.2f\n", v.Answer == engine.Inseparable, v.Witness, v.Shares)
	// Output: true [0 1 2 3] [0.25 0.25 0.25 0.25]
}

func ExampleProof_Bound() {
	and, _ := engine.FromRows([][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}})
	p, _ := engine.NewProblem(and, engine.DefaultSettings(), nil)
	v, _ := engine.Separate(p, nil, nil)
	fmt.Printf("R = %.3f, ρ = %.3f, T ≤ %.0f\n", v.R, v.Rho, engine.NewProof(v, nil, 1).Bound())
	// Output: R = 1.732, ρ = 0.243, T ≤ 51
}

func ExampleLeastSquares() {
	and, _ := engine.FromRows([][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}})
	p, _ := engine.NewProblem(and, engine.DefaultSettings(), nil)
	w, _ := engine.LeastSquares(p, nil)
	fmt.Printf("%.1f\n", w)
	// Output: [-1.5 1.0 1.0]
}

func ExampleFewest() {
	xor, _ := engine.FromRows([][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}})
	p, _ := engine.NewProblem(xor, engine.DefaultSettings(), nil)
	best, _, _ := engine.Fewest(p, nil)
	fmt.Println(best.Mistakes, p.Mistakes(best.W, engine.ZeroMistake))
	// Output: 1 1
}
