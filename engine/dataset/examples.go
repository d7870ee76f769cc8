package dataset

import (
	"math"
	"math/rand/v2"

	"plaviz/engine"
)

// An Example is points and settings that show one thing about PLA.
type Example struct {
	ID       string
	Data     Data
	Recipe   *Recipe // what generated Data, or nil
	Settings engine.Settings
}

// ExampleIDs lists the examples in teaching order. The first is the opening picture.
func ExampleIDs() []string {
	return []string{
		"clouds", "random", "wide", "thin", "origin", "far", "worse", "and", "or", "nand", "xor", "noisy", "credit",
		"lihang", "credit3", "many", "circle", "quadrants", "semicircles",
	}
}

// NewExample returns the example with the given ID, if there is one.
// The seeds were searched for, so that each picture is clear and makes its point.
func NewExample(id string) (Example, bool) {
	e := Example{ID: id, Settings: engine.DefaultSettings()}
	switch id {
	case "clouds":
		e.Recipe = &Recipe{N: 26, Gap: 0.26, Seed: 317096}
	case "random":
		e.Recipe = &Recipe{N: 30, Gap: 0.24, Seed: 16651}
	case "wide":
		e.Recipe = &Recipe{N: 30, Gap: 0.6, Seed: 5742}
	case "thin":
		e.Recipe = &Recipe{N: 60, Gap: 0.02, Seed: 6955}
	case "origin":
		e.Recipe = &Recipe{N: 24, Gap: 0.1, ThroughOrigin: true, Seed: 61}
		e.Settings.X0 = 0
	case "far":
		e.Data = farCloud()
	case "worse":
		e.Data = listed([]float64{0, 1, 3, -2, 1, 3, -3, -1, -1, 0, 2, -3}, +1, -1, +1, -1, +1, -1)
	case "and":
		e.Data = gate(-1, -1, -1, +1)
	case "or":
		e.Data = gate(-1, +1, +1, +1)
	case "nand":
		e.Data = gate(+1, +1, +1, -1)
	case "xor":
		e.Data = gate(-1, +1, +1, -1)
		// The steps are few enough to see the cycle.
		e.Settings.Limit = 40
	case "noisy":
		e.Recipe = &Recipe{N: 60, Noise: 0.1, Seed: 6954}
		e.Settings.Pocket, e.Settings.Limit = true, 200
	case "many":
		e.Recipe = &Recipe{N: 100, Features: 20, Gap: 0.2, Seed: 10}
	case "circle":
		e.Recipe = &Recipe{Shape: Circle, N: 50, Gap: 0.2, Seed: 26725}
		e.Settings.Transform = engine.CircleTerms(2)
	case "quadrants":
		e.Recipe = &Recipe{Shape: XOR, N: 50, Gap: 0.3, Seed: 1998}
		e.Settings.Transform = engine.ProductTerms(2)
	case "semicircles":
		// Problem 3.3 of Learning From Data. The cubes reach 20,000, so they are standardized.
		e.Recipe = &Recipe{Shape: Semicircles, N: 100, Gap: -5, Seed: 1535}
		e.Settings.Transform = engine.PolynomialTerms(2, 3)
		e.Settings.Standardize = true
	case "credit":
		e.Data = credit()
		e.Settings.Standardize = true
	case "credit3":
		e.Data = creditInSpace()
		e.Settings.Standardize = true
	case "lihang":
		// Example 2.1 of Li Hang, Statistical Learning Methods.
		e.Data = listed([]float64{3, 3, 4, 3, 1, 1}, +1, +1, -1)
		e.Settings.Order = engine.First
	default:
		return Example{}, false
	}
	if e.Recipe != nil {
		// The recipes above are in range.
		e.Data, _ = e.Recipe.Generate()
	}
	return e, true
}

func listed(x []float64, y ...int8) Data {
	// The callers' points are valid.
	points, _ := engine.NewPoints(2, x, y)
	return Data{Points: points}
}

// gate returns the truth table of two inputs with the given outputs.
func gate(y ...int8) Data { return listed([]float64{0, 0, 0, 1, 1, 0, 1, 1}, y...) }

// farCloud has a comfortable gap, but lies around (10, 10).
func farCloud() Data {
	f := Target{Rule: []float64{-14, 0.6, 0.8}, Min: [2]float64{9, 9}, Max: [2]float64{11, 11}}
	return f.sample(30, 0.15, 100, 67)
}

// credit approves those whose salary exceeds 1.5 times their debt by 30 thousand.
func credit() Data {
	f := Target{Rule: []float64{-30, 1, -1.5}, Min: [2]float64{20, 0}, Max: [2]float64{120, 60}}
	d := f.sample(60, 3, 1, 59)
	d.Features, d.Positive, d.Negative = []string{"salary", "debt"}, "approve", "deny"
	return d
}

// creditInSpace also counts each year of residence as 3 thousand of salary.
func creditInSpace() Data {
	const n, clearance, seed = 40, 8, 107
	rule := []float64{-55, 1, 3, -1.5}
	low, high := []int{20, 0, 0}, []int{120, 20, 60}
	random := rand.New(rand.NewPCG(seed, pointStream))
	var x []float64
	var y []int8
	for len(y) < n {
		point := make([]float64, len(low))
		for j := range point {
			point[j] = float64(low[j] + random.IntN(high[j]-low[j]+1))
		}
		score := rule[0] + engine.Dot(rule[1:], point)
		if math.Abs(score) >= clearance {
			x = append(x, point...)
			y = append(y, int8(math.Copysign(1, score)))
		}
	}
	// These points are valid.
	points, _ := engine.NewPoints(len(low), x, y)
	return Data{Points: points, Features: []string{"salary", "residence", "debt"}, Positive: "approve", Negative: "deny"}
}

// sample draws n points from t's box, on a grid of 1/steps, with |f(x)| ≥ clearance.
func (t Target) sample(n int, clearance, steps float64, seed uint64) Data {
	random := rand.New(rand.NewPCG(seed, pointStream))
	x, y := make([]float64, 2*n), make([]int8, n)
	for i := range y {
		for point := x[2*i : 2*i+2]; y[i] == 0; {
			for j := range point {
				point[j] = snap(t.Min[j]+float64(random.Float64()*(t.Max[j]-t.Min[j])), steps)
			}
			if score := t.Rule[0] + engine.Dot(t.Rule[1:], point); score >= clearance {
				y[i] = +1
			} else if score <= -clearance {
				y[i] = -1
			}
		}
	}
	d := listed(x, y...)
	d.Target = &t
	return d
}
