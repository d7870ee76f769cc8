package arithmetic

import (
	"math"

	"plaviz/engine/internal/decimal"
)

// A Lag is the sum of a run's corrections, each multiplied by the number of visits before
// its own. Those are the visits whose weights lack it, so after V visits
//
//	Σ (w after each visit) = V·w − lag,
//
// and a visit without a correction costs nothing.
//
// The lag is in the unit of [Weights.State]. Each entry is the sum of a high and a low float64,
// which together hold any whole number below 2^100. In exact arithmetic an entry is whole,
// and at most 2·V·2^52 in size, so nothing is rounded in fewer than 2^47 visits.
type Lag struct {
	system *System
	parts  []float64 // high part of entry j at 2j, and its low part at 2j+1
}

// LagSize is the number of float64 values that a lag has for each weight.
const LagSize = 2

// StartLag returns the lag at t = 0.
func (s *System) StartLag() *Lag { return s.RestoreLag(make([]float64, LagSize*len(s.start))) }

// RestoreLag returns the lag that had this [Lag.State]. It keeps the slice.
func (s *System) RestoreLag(state []float64) *Lag { return &Lag{system: s, parts: state} }

// State returns what [System.RestoreLag] needs. Add changes it.
func (l *Lag) State() []float64 { return l.parts }

// Add adds a correction of point i that came after so many visits.
func (l *Lag) Add(i, visits int) {
	s, count := l.system, float64(visits)
	for j, v := range s.rows.Values(i) {
		if j == 0 && s.fixedBias {
			continue
		}
		added := float64(s.rate * v)
		if s.IsExact() {
			added = math.RoundToEven(v * s.exact.rowScale)
		}
		product := float64(count * added)
		high, lost := twoSum(l.parts[2*j], product)
		if math.Abs(product) >= wholeLimit {
			// A fused multiply-add recovers the part of the product that was rounded off.
			lost += math.FMA(count, added, -product)
		}
		l.parts[2*j], l.parts[2*j+1] = twoSum(high, l.parts[2*j+1]+lost)
	}
}

// rounded returns the float64 nearest to entry j.
func (l *Lag) rounded(j int) float64 { return l.parts[2*j] }

// whole returns entry j in exact arithmetic.
func (l *Lag) whole(j int) decimal.Number {
	return decimal.Whole(l.parts[2*j]).Plus(decimal.Whole(l.parts[2*j+1]))
}

// twoSum returns the rounded a + b, and exactly what the rounding lost.
func twoSum(a, b float64) (sum, lost float64) {
	sum = a + b
	partOfB := sum - a
	return sum, (a - (sum - partOfB)) + (b - partOfB)
}
