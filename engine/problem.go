package engine

import (
	"slices"
	"sync/atomic"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// A Problem is points as the learner sees them: transformed and standardized or not, with x0 in
// front, and multiplied by their labels. It never changes.
type Problem struct {
	points   Points
	features Points // points after the transform, if there is one, and before standardizing
	space    Space
	rows     *rows.Matrix                  // y·x of each point
	grid     *atomic.Pointer[decimal.Grid] // result of decimalGrid once it is known; atomic, as parallel runs may share a problem
}

// NewProblem applies s.Transform, s.Standardize and s.X0 to the points.
func NewProblem(points Points, s Settings, progress Progress) (*Problem, error) {
	if err := s.Check(points.Dim()); err != nil {
		return nil, err
	}
	if err := points.CheckStandardize(s); err != nil {
		return nil, err
	}
	transform, err := ParseTransform(s.Transform, points.Dim())
	if err != nil {
		return nil, err
	}
	features, err := transform.Points(points, progress)
	if err != nil {
		return nil, err
	}
	space, err := newSpace(features, s, progress)
	if err != nil {
		return nil, err
	}
	space.Transform = transform
	return space.problem(points, features, progress)
}

// Problem returns other points in this space, as a test set needs.
func (s Space) Problem(points Points, progress Progress) (*Problem, error) {
	features, err := s.Transform.Points(points, progress)
	if err != nil {
		return nil, err
	}
	return s.problem(points, features, progress)
}

// problem is Problem for points whose transformed features are known.
func (s Space) problem(points, features Points, progress Progress) (*Problem, error) {
	if s.Mean != nil && len(s.Mean) != features.Dim() {
		return nil, refuseShape()
	}
	matrix, err := s.matrix(features, progress)
	if err != nil {
		return nil, err
	}
	return &Problem{points: points, features: features, space: s, rows: matrix, grid: new(atomic.Pointer[decimal.Grid])}, nil
}

// matrix returns y·x of transformed points in real units.
func (s Space) matrix(features Points, progress Progress) (*rows.Matrix, error) {
	width, meter := features.Dim()+1, work.NewMeter(progress)
	var matrix *rows.Matrix
	switch {
	case features.isSparse() && s.Mean == nil:
		matrix = rows.NewSparse(width, s.X0, features.x.sparse.rows, features.Stored(), features.y, meter)
	case !features.FitsDense():
		return nil, features.refuseStandardize()
	case width == rows.PlaneWidth && s.Mean == nil:
		matrix = rows.NewPlane(s.X0, features.Dense(), features.y, meter)
	default:
		values := make([]float64, features.Len()*width)
		for i, x := range features.All() {
			if !meter.Spend(width + rows.Overhead) {
				return nil, ErrCanceled
			}
			s.fillRow(values[i*width:(i+1)*width], x, float64(features.y[i]))
		}
		matrix = rows.New(width, values, features.y, meter)
	}
	if meter.Stopped() {
		return nil, ErrCanceled
	}
	return matrix, nil
}

// decimalGrid returns the coarsest grid for all values of y·x, or one that does not fit if there is none.
func (p *Problem) decimalGrid(meter *work.Meter) decimal.Grid {
	if known := p.grid.Load(); known != nil {
		return *known
	}
	var grid decimal.Grid
	for values := range p.rows.Blocks(meter) {
		if !grid.Include(values...) {
			break
		}
	}
	if !meter.Stopped() {
		p.grid.Store(&grid)
	}
	return grid
}

// Points returns the points in their real units.
func (p *Problem) Points() Points { return p.points }

// Features returns the points after the transform, in real units. Without one they are [Problem.Points].
func (p *Problem) Features() Points { return p.features }

// Space returns the map from real units to what the learner sees.
func (p *Problem) Space() Space { return p.space }

// Len returns N, the number of points.
func (p *Problem) Len() int { return p.points.Len() }

// Width returns the number of weights, the bias included.
func (p *Problem) Width() int { return p.rows.Width() }

// YX returns y·x of point i: Width numbers that the caller must not change.
// For sparse points it writes them out anew.
func (p *Problem) YX(i int) []float64 { return p.rows.Row(i) }

// XAt returns feature j of point i as the learner sees it, with x0 at j = 0.
func (p *Problem) XAt(i, j int) float64 {
	return float64(float64(p.points.Y(i))*p.rows.At(i, j)) + 0 // adding 0 turns −0 into 0
}

// Stored returns the multiplications that it takes to score all points. It is N·Width unless they are sparse.
func (p *Problem) Stored() int { return p.rows.Stored() }

// Mean returns the mean of y·x over the points. It points from the −1 class to the +1 class.
func (p *Problem) Mean() []float64 {
	mean := make([]float64, p.Width())
	for i := range p.Len() {
		p.rows.Add(mean, 1/float64(p.Len()), i)
	}
	return mean
}

// Margins appends y·w·x of every point to dst, in float arithmetic. For a step of a run, use [Run.Margins].
func (p *Problem) Margins(dst, w []float64) []float64 {
	first := len(dst)
	dst = slices.Grow(dst, p.Len())[:first+p.Len()]
	p.rows.Margins(dst[first:], w)
	return dst
}

// Mistakes counts the points that w gets wrong, in float arithmetic. For a step of a run, use [Run.Mistakes].
func (p *Problem) Mistakes(w []float64, zero Zero) int {
	return arithmetic.Float(p.rows, arithmetic.Rule{Tie: zero.tie()}, nil).Restore(w).Mistakes()
}
