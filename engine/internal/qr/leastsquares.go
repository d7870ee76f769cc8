package qr

import (
	"math"
	"slices"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// LeastSquares returns the shortest w that minimizes Σ (w·row − 1)² over the rows.
// A weight that is zero but for rounding is exactly zero.
//
// shift(j) is how far column j was moved to centre it, in units of its deviation. Its
// values were rounded before that move, and so are less precise than their size suggests.
// shift is nil if no column was moved.
func LeastSquares(m *rows.Matrix, shift func(j int) float64, meter *work.Meter) []float64 {
	s := newSystem(m, shift, meter)
	s.readRows(m)
	rank := s.triangulate()
	w := make([]float64, m.Width())
	for j, weight := range s.solve(rank) {
		w[s.columns[j].index] = weight
	}
	return w
}

// A system is equations that Householder reflections bring to a triangle. Unlike
// the normal equations, they do not square the condition number. See Golub and Van Loan,
// "Matrix Computations", chapter 5.
type system struct {
	columns []column
	right   []float64 // right-hand side
	points  float64   // N
	meter   *work.Meter
}

// A column is the coefficients of one weight.
type column struct {
	index  int       // index of its weight in w
	unit   float64   // what its values were divided by, so that no square overflows
	shift  float64   // how far centering moved it, as in [LeastSquares]
	length float64   // its norm, which reflections keep
	values []float64 // coefficient in each equation read and not yet eliminated
}

// roundingScale returns the length that the rounding in the column is a share of. The
// shift counts for less than the length, as it is rounded once and not in every reflection.
func (c column) roundingScale() float64 { return c.length * (1 + c.shift/8) }

// newSystem allocates equations for a triangle and a batch of points, leaving out columns of zeros.
func newSystem(m *rows.Matrix, shift func(j int) float64, meter *work.Meter) *system {
	units := make([]float64, m.Width())
	for i := 0; i < m.Len() && meter.Spend(m.Cost(i)); i++ {
		for j, v := range m.Values(i) {
			if size := math.Abs(v); size > units[j] {
				units[j] = size
			}
		}
	}
	s := &system{points: float64(m.Len()), meter: meter}
	for j, unit := range units {
		if unit == 0 {
			continue
		}
		c := column{index: j, unit: unit}
		if shift != nil {
			c.shift = shift(j)
		}
		s.columns = append(s.columns, c)
	}
	s.right = make([]float64, min(m.Len(), 4*len(s.columns)+512))
	for j := range s.columns {
		s.columns[j].values = make([]float64, len(s.right))
		meter.Spend(len(s.right))
	}
	return s
}

// readRows reads all points. Whenever all equations are in use, it reflects them into a triangle, which frees the rest.
func (s *system) readRows(m *rows.Matrix) {
	row := 0
	for i, yx := range m.All() {
		if !s.meter.Spend(4*len(s.columns) + 8) {
			return
		}
		if row == len(s.right) {
			s.meter.Done = float64(i) / float64(m.Len()+len(s.right))
			for row = 0; row < len(s.columns); row++ {
				s.reflect(row)
			}
		}
		for j := range s.columns {
			c := &s.columns[j]
			c.values[row] = yx[c.index] / c.unit
		}
		s.right[row] = 1
		row++
	}
	clear(s.right[row:])
}

// reflect clears column k below row k.
func (s *system) reflect(k int) {
	mirror := s.columns[k].values[k:]
	length := math.Copysign(vector.Norm(mirror), mirror[0])
	if math.Abs(length) > 1e-100 {
		mirror[0] += length
		scale := -1 / (length * mirror[0])
		for _, c := range s.columns[k+1:] {
			if !s.meter.Spend(2*len(mirror) + 16) {
				return
			}
			vector.AddMultiple(c.values[k:], scale*vector.WideDot(mirror, c.values[k:]), mirror)
		}
		vector.AddMultiple(s.right[k:], scale*vector.WideDot(mirror, s.right[k:]), mirror)
	}
	clear(mirror)
	mirror[0] = -length
}

// triangulate makes the last triangle, longest column first, and returns the rank.
func (s *system) triangulate() (rank int) {
	for j := 0; j < len(s.columns) && s.meter.Spend(len(s.right)+16); j++ {
		s.columns[j].length = s.rest(j, 0)
	}
	start := s.meter.Done
	for ; rank < len(s.right); rank++ {
		s.meter.Done = start + float64((1-start)*float64(rank)/float64(min(len(s.right), len(s.columns))+1))
		pivot := s.longest(rank)
		if pivot >= 0 && s.isDependent(pivot, rank) {
			// Others are likely to be so too, and one search for each would be slow.
			s.clearDependent(rank)
			pivot = s.longest(rank)
		}
		if pivot < 0 {
			break
		}
		s.columns[rank], s.columns[pivot] = s.columns[pivot], s.columns[rank]
		s.reflect(rank)
	}
	return rank
}

// rest returns the length of the part of column j that the first rank columns cannot make.
func (s *system) rest(j, rank int) float64 {
	below := s.columns[j].values[rank:]
	return math.Sqrt(vector.WideDot(below, below))
}

// negligible returns the share of a length that rounding may account for.
func (s *system) negligible() float64 {
	return 16 * vector.Epsilon * math.Sqrt(s.points+float64(len(s.columns)))
}

// longest returns the column with the longest rest, or −1 if none has any. It clears a rest that is only the column's own rounding.
func (s *system) longest(rank int) int {
	pivot, longest := -1, 0.0
	for j := rank; j < len(s.columns) && s.meter.Spend(len(s.right)-rank+16); j++ {
		c, rest := s.columns[j], s.rest(j, rank)
		if rest <= s.negligible()*c.roundingScale() {
			clear(c.values[rank:])
		} else if rest*c.unit > longest {
			pivot, longest = j, rest*c.unit
		}
	}
	return pivot
}

// isDependent reports whether column j is a combination of the first rank columns, but for rounding.
// The rounding of each column in that combination counts too: a small difference of two large columns has theirs.
func (s *system) isDependent(j, rank int) bool {
	rounded := s.columns[j].roundingScale()
	along := slices.Clone(s.columns[j].values[:rank])
	for k := rank - 1; k >= 0 && s.meter.Spend(k+16); k-- {
		c := s.columns[k]
		factor := along[k] / c.values[k]
		vector.AddMultiple(along[:k], -factor, c.values[:k])
		rounded += float64(math.Abs(factor) * c.roundingScale())
	}
	return s.rest(j, rank) <= s.negligible()*rounded
}

func (s *system) clearDependent(rank int) {
	for j := rank; j < len(s.columns); j++ {
		if s.rest(j, rank) > 0 && s.isDependent(j, rank) {
			clear(s.columns[j].values[rank:])
		}
	}
}

// solve returns the shortest solution of the first rank equations, in the order of the columns.
func (s *system) solve(rank int) []float64 {
	// A nearly dependent column magnifies the rounding in its row and all below.
	noise, magnified := make([]float64, rank), 1.0
	for k, c := range s.columns[:rank] {
		magnified = max(magnified, c.roundingScale()/math.Abs(c.values[k]))
		noise[k] = 8 * vector.Epsilon * math.Sqrt(s.points) * magnified
		if math.Abs(s.right[k]) <= noise[k] {
			s.right[k] = 0
		}
	}
	w := make([]float64, len(s.columns))
	if rank < len(w) {
		s.shortest(w, rank)
	}
	// The free weights are now fixed. Substituting back for the others keeps each
	// accurate in its own units.
	for k := len(w) - 1; k >= 0 && s.meter.Spend(rank+16); k-- {
		c := s.columns[k]
		scaled := w[k] * c.unit
		if k < rank {
			scaled = s.right[k] / c.values[k]
			if math.Abs(s.right[k]) <= noise[k] {
				scaled = 0
			}
		} else if math.Abs(scaled)*c.length <= 8*vector.Epsilon*math.Sqrt(s.points) {
			scaled = 0
		}
		w[k] = scaled / c.unit
		vector.AddMultiple(s.right, -scaled, c.values[:min(k, rank)])
	}
	return w
}

// shortest sets w to the solution that lies in the span of the equations.
func (s *system) shortest(w []float64, rank int) {
	b := NewBasis(s.meter)
	want := make([]float64, rank)
	for k := 0; k < rank && s.meter.Spend(8*len(w)); k++ {
		pivot := s.columns[k]
		row := make([]float64, len(w))
		for j := k; j < len(w); j++ {
			row[j] = s.columns[j].values[k] * s.columns[j].unit / pivot.unit / pivot.values[k]
		}
		want[k] = s.right[k] / pivot.values[k] / pivot.unit
		along := b.Split(row)
		b.Push(along, row)
	}
	b.AddShortest(w, want)
}
