// Package walls is the geometry of weight space, in which w is a point and each point of the data a wall.
//
// The wall of a point is where y·w·x = 0. It passes through the origin and has the normal y·x,
// and w gets the point right on the side that the normal points to. The walls cut the space
// into cells, within each of which the mistakes stay the same. Only the direction of w
// decides its cell, so three weights can be shown on a globe.
//
// Start with [NewSet]. A [Landscape] finds the cell with the fewest mistakes, and counts them at each pixel.
package walls

import (
	"plaviz/engine"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/view/slice"
)

// A Set is the walls of a problem in two or three dimensions.
type Set struct {
	// Slice, unless nil, is the plane to which the walls are cut down.
	Slice *slice.Slice

	problem *engine.Problem
	zero    engine.Zero
	first   int // index of the first free weight
}

// FreeWeights returns how many of so many weights a correction can change. With x0 = 0 the bias is idle.
func FreeWeights(width int, x0 float64) int {
	if x0 == 0 {
		return width - 1
	}
	return width
}

// NewSet returns the walls of a problem within a slice. Without a slice, the problem
// must have two or three free weights, which are X, Y and Z in their order.
func NewSet(problem *engine.Problem, zero engine.Zero, within *slice.Slice) *Set {
	width := problem.Width()
	return &Set{Slice: within, problem: problem, zero: zero, first: width - FreeWeights(width, problem.Space().X0)}
}

// Of reports whether these are the walls of a problem under a rule for ties.
func (s *Set) Of(problem *engine.Problem, zero engine.Zero) bool {
	return s.problem == problem && s.zero == zero
}

// Len returns the number of points.
func (s *Set) Len() int { return s.problem.Len() }

// IsSlice reports whether there are weights outside the set's space.
func (s *Set) IsSlice() bool { return s.Slice != nil }

// Round reports whether the space has three dimensions, and so is shown as a globe.
func (s *Set) Round() bool { return !s.IsSlice() && s.problem.Width()-s.first == 3 }

// Place returns the coordinates of weights. Of weights outside a slice, they are those of their shadow on it.
func (s *Set) Place(w []float64) geom.Vec3 {
	if s.IsSlice() {
		at := s.Slice.Place(w)
		return geom.Vec3{X: at.X, Y: at.Y}
	}
	free := w[s.first:]
	if len(free) == 2 {
		return geom.Vec3{X: free[0], Y: free[1]}
	}
	return geom.Vec3{X: free[0], Y: free[1], Z: free[2]}
}

// Normal returns the unit normal of point i's wall. It is zero if the point scores 0 everywhere, and so has no wall.
func (s *Set) Normal(i int) geom.Vec3 {
	if s.IsSlice() {
		return geom.Vec3{X: s.Slice.Acrosses[i], Y: s.Slice.Ups[i]}.Unit()
	}
	return s.Place(s.problem.YX(i)).Unit()
}

// tieIsWrong reports whether point i is a mistake where it scores 0.
func (s *Set) tieIsWrong(i int) bool { return s.zero.Wrong(0, s.problem.Points().Y(i)) }

// Weights is the inverse of [Set.Place], for a set that is no slice. An idle bias is 0.
func (s *Set) Weights(v geom.Vec3) []float64 {
	w := make([]float64, s.problem.Width())
	copy(w[s.first:], []float64{v.X, v.Y, v.Z})
	return w
}
