package engine

import "slices"

// A Problem is points as the learner sees them: standardized or not, with x0 in
// front, and multiplied by their labels. It never changes.
type Problem struct {
	points  Points
	space   Space
	width   int       // d+1
	yx      []float64 // y·x, row after row
	largest float64   // the largest size of a value in yx

	// Sparse rows are also kept as entries[starts[i]:starts[i+1]]; else starts is nil.
	entries []entry
	starts  []int
}

// NewProblem applies s.X0 and s.Standardize to the points.
func NewProblem(points Points, s Settings, progress Progress) (*Problem, error) {
	if err := s.Check(points.dim); err != nil {
		return nil, err
	}
	space, err := newSpace(points, s, progress)
	if err != nil {
		return nil, err
	}
	return space.Problem(points, progress)
}

// Points returns the points in their real units.
func (p *Problem) Points() Points { return p.points }

// Space returns the map from real units to what the learner sees.
func (p *Problem) Space() Space { return p.space }

// Len returns N, the number of points.
func (p *Problem) Len() int { return p.points.Len() }

// Width returns the number of weights, the bias included.
func (p *Problem) Width() int { return p.width }

// YX returns y·x of point i: Width numbers that the caller must not change.
func (p *Problem) YX(i int) []float64 { return p.yx[i*p.width : (i+1)*p.width : (i+1)*p.width] }

// Margins appends y·w·x of every point to dst.
func (p *Problem) Margins(dst, w []float64) []float64 {
	first := len(dst)
	dst = slices.Grow(dst, p.Len())[:first+p.Len()]
	p.fill(dst[first:], w)
	return dst
}

// Mistakes counts the points that w gets wrong.
func (p *Problem) Mistakes(w []float64, zero Zero) int {
	// Most runs start at w = 0, where every margin is a tie, and ties are slow to count.
	if zero == ZeroMistake && !slices.ContainsFunc(w, func(v float64) bool { return v != 0 }) {
		return p.Len()
	}
	return p.tally(0, p.Len(), w, zero)
}
