package diagnosis

import (
	"math"
	"slices"

	"plaviz/engine/internal/work"
	"plaviz/engine/tutor/printout"
)

// noise is how far a weight may be from the true one, as a share of the largest. It allows for programs in float32.
const noise = 4e-6

// A trace is one reading of the text, as rows that weights can be held against.
type trace struct {
	*printout.Reading
	rows      [][]float64
	tolerance [][]float64 // how far from each number of rows a weight may be, and still print as it
	distinct  []int       // rows that differ from the one before, with the first
	// ownStart is whether the run begins at the first row. What printing took off that row is then missing in all.
	ownStart bool
	stray    *stray // shared with the traces that are made from this one
}

// A stray is the furthest row at which a walk from mistake to mistake has failed.
type stray struct {
	row, point int
	rate       float64 // as [Stray.Rate]
}

// newTrace takes a weight that never has a decimal to be as exact as the others, since NumPy prints 2.0 as "2.".
func newTrace(reading *printout.Reading, meter *work.Meter) *trace {
	t := &trace{Reading: reading, stray: &stray{point: none}}
	largest := 0.0
	for k := range reading.Len() {
		row := reading.Weights(k)
		if k == 0 || !slices.Equal(row, t.rows[k-1]) {
			t.distinct = append(t.distinct, k)
		}
		t.rows = append(t.rows, row)
		for _, v := range row {
			if math.Abs(v) > largest && !math.IsInf(v, 0) {
				largest = math.Abs(v)
			}
		}
	}
	const numberCost = 100
	for k := 0; k < t.Len() && meter.Spend(numberCost*t.Width()); k++ {
		finest := math.Inf(1)
		for j := range t.Width() {
			if !t.IsWhole(j) {
				finest = min(finest, t.Rounding(k, j))
			}
		}
		if math.IsInf(finest, 1) {
			finest = 0
		}
		tolerance := make([]float64, t.Width())
		for j := range tolerance {
			tolerance[j] = t.Rounding(k, j)
			if t.IsWhole(j) {
				tolerance[j] = min(tolerance[j], finest)
			}
			tolerance[j] += noise * largest
		}
		t.tolerance = append(t.tolerance, tolerance)
	}
	return t
}

// divideBias is for a threshold as the page writes it, which is −w0·x0. With x0 = 0 that says nothing of w0.
func (t *trace) divideBias(x0 float64) {
	for k, tolerance := range t.tolerance {
		if x0 == 0 {
			tolerance[0] = math.Inf(1)
			continue
		}
		t.rows[k][0] = t.rows[k][0]/x0 + 0
		tolerance[0] /= math.Abs(x0)
	}
}

// widened returns the trace with more tolerance for each row k and weight j.
func (t *trace) widened(more func(k, j int) float64) *trace {
	wide := *t
	wide.tolerance = make([][]float64, t.Len())
	for k := range t.rows {
		wide.tolerance[k] = slices.Clone(t.tolerance[k])
		for j := range t.Width() {
			wide.tolerance[k][j] += more(k, j)
		}
	}
	return &wide
}

// roundedToWhole returns the trace of a program that rounds its weights to whole numbers, or nil if none is whole.
func (t *trace) roundedToWhole() *trace {
	for j := range t.Width() {
		if t.IsWhole(j) {
			wide := t.widened(t.Rounding)
			wide.stray = &stray{} // so loose a walk says nothing of where the text goes wrong
			return wide
		}
	}
	return nil
}

// fromFirstRow returns the trace of a program that starts from its first row, or nil if nothing follows that.
func (t *trace) fromFirstRow() *trace {
	if len(t.distinct) < 2 {
		return nil
	}
	own := t.widened(func(_, j int) float64 { return t.tolerance[0][j] })
	own.ownStart = true
	return own
}

// derive returns what a method makes of each trace, where that is not nil.
func derive(traces []*trace, method func(*trace) *trace) (derived []*trace) {
	for _, t := range traces {
		if d := method(t); d != nil {
			derived = append(derived, d)
		}
	}
	return derived
}

// shows reports whether there is a row k, and w prints as it.
func (t *trace) shows(k int, w []float64) bool {
	if k >= len(t.rows) {
		return false
	}
	for j, v := range t.rows[k] {
		if !(math.Abs(w[j]-v) <= t.tolerance[k][j]) {
			return false
		}
	}
	return true
}

func (t *trace) last() []float64 { return t.rows[len(t.rows)-1] }

// moves returns how often the printed weights change, from the given start on.
func (t *trace) moves(start []float64) int {
	if t.shows(0, start) {
		return len(t.distinct) - 1
	}
	return len(t.distinct)
}

// lastRepeats returns how many more times the last weights are printed.
func (t *trace) lastRepeats() int { return t.Len() - 1 - t.distinct[len(t.distinct)-1] }
