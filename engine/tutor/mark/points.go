package mark

import (
	"plaviz/engine"
	"plaviz/engine/tutor"
)

// Points are those of a problem as the learner sees them, with the conventions that it is worked under.
type Points struct {
	Settings engine.Settings
	X        [][]float64
	Y        []int
}

// NewPoints returns the points of a problem that was made with the given settings.
func NewPoints(problem *engine.Problem, s engine.Settings) Points {
	x, y := tutor.Inputs(problem)
	return Points{Settings: s, X: x, Y: y}
}

// Score returns w·x of point i.
func (p Points) Score(w []float64, i int) float64 { return p.visit("", w, i).Score }

// Mistakes lists the points that w gets wrong.
func (p Points) Mistakes(w []float64) []int { return p.mistakesWith("", w) }

func (p Points) mistakesWith(slip tutor.Slip, w []float64) []int {
	return p.where(func(i int) bool { return p.visit(slip, w, i).Wrong })
}

func (p Points) visit(slip tutor.Slip, w []float64, i int) tutor.Visit {
	return tutor.Program{Settings: p.Settings, Slip: slip}.Visit(w, p.X[i], p.Y[i])
}

// where lists the points that pass a test.
func (p Points) where(test func(i int) bool) []int {
	var points []int
	for i := range p.X {
		if test(i) {
			points = append(points, i)
		}
	}
	return points
}
