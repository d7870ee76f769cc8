package dataset

import (
	"math"
	"math/rand/v2"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/internal/qr"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// RuleIn returns f as a rule over the features of a space, as [engine.Separate] takes it. It is
// nil if t is, or if no sum of those features is the function whose sign is f.
//
// The formulas can be written in any way, so the rule is found by regression at more random
// points than it has weights, and kept only if it fits them all.
func (t *Target) RuleIn(space engine.Space, progress engine.Progress) ([]float64, error) {
	if t == nil || t.Shape == Semicircles {
		return nil, nil
	}
	if space.Transform == nil {
		return t.Rule, nil
	}
	meter := work.NewMeter(progress)
	probes := t.probes(space, meter)
	rule := qr.LeastSquares(probes, nil, meter)
	if meter.Stopped() {
		return nil, engine.ErrCanceled
	}
	for j, weight := range rule {
		// This drops the regression's rounding, so that −0.6 is −0.6.
		rule[j], _ = strconv.ParseFloat(strconv.FormatFloat(weight, 'e', 11, 64), 64)
	}
	for i := range probes.Len() {
		if !(math.Abs(engine.Dot(rule, probes.Row(i))-1) < 1e-7) {
			return nil, nil
		}
	}
	return rule, nil
}

// probes returns the features of some random points, each divided by f's score there.
// A rule is then f if its product with every row is 1.
func (t Target) probes(space engine.Space, meter *work.Meter) *rows.Matrix {
	const spare, leastScore = 24, 1e-3
	random := rand.New(rand.NewPCG(1, probeStream))
	x := make([]float64, t.Dim())
	width := 1 + len(space.Transform.ApplyFloat(nil, x))
	bias := 1.0
	if space.X0 == 0 {
		bias = 0
	}
	var values []float64
	// The tries are limited, as a stored target's score may be tiny everywhere.
	for try := 0; try < 100*(width+spare) && len(values) < width*(width+spare) && meter.Spend(64*width); try++ {
		for j := range x {
			x[j] = random.Float64()
		}
		t.place(x)
		score := t.score(x)
		if math.Abs(score) < leastScore {
			continue
		}
		first := len(values)
		values = space.Transform.ApplyFloat(append(values, bias), x)
		for j := first; j < len(values); j++ {
			values[j] /= score
		}
	}
	clearUnusable(values, width)
	return rows.New(width, values, make([]int8, len(values)/width), meter)
}

// clearUnusable zeroes each column in which a value is out of range. f has a value everywhere, so it cannot use them.
func clearUnusable(values []float64, width int) {
	for i, v := range values {
		if !(math.Abs(v) <= engine.MaxValue) {
			for k := i % width; k < len(values); k += width {
				values[k] = 0
			}
		}
	}
}
