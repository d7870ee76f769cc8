package problem

import (
	"math"
	"slices"

	"plaviz/engine"
)

// Measures are the solution of a Bound problem. All but Rho and Bound are whole.
type Measures struct {
	Squares     []float64 // ‖x‖² of each point, x0 included
	Margins     []float64 // y·w_f·x of each point, for w_f as it is given
	Length      float64   // ‖w_f‖, the bias included
	LeastMargin float64   // least of Margins
	R           float64   // largest ‖x‖
	Rho         float64   // LeastMargin / Length
	Bound       float64   // R²/ρ², which has at most two decimals
}

// drawBound draws a Bound problem. It is fair if R and ‖w_f‖ are whole, and the bound needs no rounding.
func (p *Problem) drawBound(random *source, count int) (fair bool) {
	x0 := p.Settings.X0
	p.WF = random.wholeLengthRule(x0)
	farthest := random.choose(1, wholeLengthPlaces(x0))[0]
	others := grid(func(other place) bool {
		return other != farthest && square(other.with(x0)) <= square(farthest.with(x0))
	})
	places := slices.Insert(random.choose(count-1, others), random.between(0, count-1), farthest)
	points, ok := labelled(places, func(at place) bool { return engine.Dot(p.WF, at.with(x0)) > 0 })
	if !ok {
		return false
	}
	p.Points = points
	p.measure()
	m := p.Measures
	return m.LeastMargin > 0 && math.Mod(100*m.R*m.R*m.Length*m.Length, m.LeastMargin*m.LeastMargin) == 0
}

// measure works out the Measures. Up to the last division every number is whole, and so exact.
func (p *Problem) measure() {
	m := &p.Measures
	for i := range p.Points.Len() {
		m.Squares = append(m.Squares, square(p.X(i)))
		m.Margins = append(m.Margins, float64(p.Points.Y(i))*engine.Dot(p.WF, p.X(i)))
	}
	m.Length = math.Sqrt(square(p.WF))
	m.LeastMargin = slices.Min(m.Margins)
	m.R = math.Sqrt(slices.Max(m.Squares))
	m.Rho = m.LeastMargin / m.Length
	m.Bound = m.R * m.R * m.Length * m.Length / (m.LeastMargin * m.LeastMargin)
}

// wholeLengthRule returns the weights of a slanted line, such as (2, −3, 6), whose length is whole.
func (s *source) wholeLengthRule(x0 float64) []float64 {
	const size = 8
	for {
		w := s.rule(size, x0)
		if w[1] != 0 && w[2] != 0 && isWhole(math.Sqrt(square(w))) {
			return w
		}
	}
}

// wholeLengthPlaces returns the places whose ‖x‖ is whole, and that leave room for other points nearer to the origin.
// With x0 = 1 they are (±2, ±2), as the next would be (4, 8).
func wholeLengthPlaces(x0 float64) []place {
	const leastSquare = 5
	return grid(func(p place) bool { return square(p[:]) >= leastSquare && isWhole(math.Sqrt(square(p.with(x0)))) })
}

// square returns ‖v‖².
func square(v []float64) float64 { return engine.Dot(v, v) }
