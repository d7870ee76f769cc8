package qr

import (
	"math"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// LeastSquares returns the shortest w that minimizes Σ (w·row − 1)² over the rows.
// A weight that is zero but for rounding is exactly zero.
func LeastSquares(m *rows.Matrix, meter *work.Meter) []float64 {
	s := newSystem(m, meter)
	s.readRows(m)
	rank := s.triangulate()
	w := make([]float64, m.Width())
	for j, weight := range s.solve(rank) {
		w[s.columns[j].place] = weight
	}
	return w
}

// A system is equations that Householder reflections bring to a triangle. Unlike
// the normal equations, they do not square the condition number. See Golub and Van Loan,
// "Matrix Computations", chapter 5.
type system struct {
	columns []column
	right   []float64 // This is the right-hand side.
	points  float64   // This is N.
	meter   *work.Meter
}

type column struct {
	place  int       // This is its index in w.
	unit   float64   // Its values were divided by this, so that no square overflows.
	length float64   // This is its norm, which reflections keep.
	values []float64 // There is one for each equation read and not yet eliminated.
}

// newSystem makes room for a triangle and a batch of points, leaving out columns of zeros.
func newSystem(m *rows.Matrix, meter *work.Meter) *system {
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
		if unit > 0 {
			s.columns = append(s.columns, column{place: j, unit: unit})
		}
	}
	s.right = make([]float64, min(m.Len(), 4*len(s.columns)+512))
	for j := range s.columns {
		s.columns[j].values = make([]float64, len(s.right))
		meter.Spend(len(s.right))
	}
	return s
}

// readRows reads all points. Whenever the room is full, it reflects the equations into a triangle.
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
			c.values[row] = yx[c.place] / c.unit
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

// triangulate makes the last triangle, longest column first, and returns the rank. A
// column depends on those before it if a negligible share of its own length is
// left, so that its units do not matter.
func (s *system) triangulate() (rank int) {
	negligible := 16 * vector.Epsilon * math.Sqrt(s.points+float64(len(s.columns)))
	start := s.meter.Done
	for ; rank < len(s.right); rank++ {
		s.meter.Done = start + float64((1-start)*float64(rank)/float64(min(len(s.right), len(s.columns))+1))
		pivot, longest := -1, 0.0
		for j := rank; j < len(s.columns) && s.meter.Spend(len(s.right)-rank+16); j++ {
			c := &s.columns[j]
			below := c.values[rank:]
			rest := math.Sqrt(vector.WideDot(below, below))
			if rank == 0 {
				c.length = rest
			}
			if rest <= negligible*c.length {
				clear(below)
			} else if rest*c.unit > longest {
				pivot, longest = j, rest*c.unit
			}
		}
		if pivot < 0 {
			break
		}
		s.columns[rank], s.columns[pivot] = s.columns[pivot], s.columns[rank]
		s.reflect(rank)
	}
	return rank
}

// solve returns the shortest solution of the first rank equations, in the order of the columns.
func (s *system) solve(rank int) []float64 {
	// A nearly dependent column magnifies the rounding in its row and all below.
	noise, magnified := make([]float64, rank), 1.0
	for k, c := range s.columns[:rank] {
		magnified = max(magnified, c.length/math.Abs(c.values[k]))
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
