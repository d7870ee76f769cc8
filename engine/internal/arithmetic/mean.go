package arithmetic

import (
	"math"

	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
)

// A Mean is the mean of a run's weights over its visits. It classifies with their
// sum, which has the same signs and needs no division. It never changes.
type Mean struct {
	system *System
	visits int
	total  []float64              // sum of the scaled weights over the visits; whole numbers in exact arithmetic
	long   map[int]decimal.Number // in exact arithmetic, the entries of the total that a float64 may round
}

// NewMean returns the mean over so many visits, which ended at w and this lag. Without a visit it is w.
func NewMean(w *Weights, lag *Lag, visits int) *Mean {
	m := &Mean{system: w.system, visits: visits, total: make([]float64, len(w.Scaled))}
	if visits == 0 || vector.IsZero(lag.parts) {
		// The mean is w, which multiplying and dividing by the visits might round.
		m.visits = 1
	}
	if w.system.IsExact() {
		m.sumExactly(w, lag)
		return m
	}
	for j, scaled := range w.system.support.Entries(w.Scaled) {
		m.total[j] = float64(float64(m.visits)*scaled) - lag.rounded(j)
	}
	return m
}

// sumExactly sets the total to V·W − factor·lag, in big numbers where a float64 would round.
func (m *Mean) sumExactly(w *Weights, lag *Lag) {
	visits, factor := float64(m.visits), m.system.exact.factor
	m.long = map[int]decimal.Number{}
	for j, scaled := range w.system.support.Entries(w.Scaled) {
		weightSize := math.Abs(m.system.start[j]) + math.Abs(factor*w.state[j])
		behind := float64(factor * lag.rounded(j))
		if float64(visits*weightSize)+math.Abs(behind) < wholeLimit {
			m.total[j] = float64(visits*scaled) - behind
			continue
		}
		total := w.wholeWeight(j).Times(decimal.Whole(visits)).Plus(lag.whole(j).Times(decimal.Whole(-factor)))
		m.long[j] = total
		m.total[j] = total.Float()
	}
}

// whole returns entry j of the total in exact arithmetic.
func (m *Mean) whole(j int) decimal.Number {
	total, isLong := m.long[j]
	if isLong {
		return total
	}
	return decimal.Whole(m.total[j])
}

// Real returns the real mean in a new slice. In exact arithmetic these are the nearest float64 values.
func (m *Mean) Real() []float64 {
	mean := make([]float64, len(m.total))
	e, visits := m.system.exact, float64(m.visits)
	for j, total := range m.system.support.Entries(m.total) {
		switch {
		case e == nil || total == 0:
			mean[j] = total / visits
		case e.weightUnit.roundsOnce(total) && e.weightUnit.denominator*visits < wholeLimit:
			mean[j] = total * e.weightUnit.numerator / (e.weightUnit.denominator * visits)
		default:
			mean[j] = m.whole(j).Times(e.weightUnit.value).Over(int64(m.visits))
		}
	}
	return mean
}

// Signs returns, for every point, a number with the sign of its margin. In exact arithmetic that is the true sign.
func (m *Mean) Signs(points *rows.Matrix) []float64 {
	signs := make([]float64, points.Len())
	points.Margins(signs, m.total)
	if !m.system.IsExact() {
		return signs
	}
	tolerance := toleranceFor(points, vector.Largest(m.system.support.Pack(m.total)))
	nearMeansTie := m.system.nearMeansTie(points, tolerance)
	for i, margin := range signs {
		switch {
		case math.Abs(margin) > tolerance:
			continue
		case nearMeansTie:
			signs[i] = 0
		default:
			signs[i] = decimalDot(m.whole, points, i).Float()
		}
	}
	return signs
}
