package dataset

import (
	"math/rand/v2"
	"slices"

	"plaviz/engine"
	"plaviz/engine/internal/work"
)

const (
	gridSide = 100
	// SampleSize is the number of points from which a [Gauge] estimates.
	SampleSize = gridSide * gridSide
)

// A Gauge measures P[f ≠ g] for one target f, and any g over one list of features. Where that
// is not exact, it counts on a seeded sample, which is the same every time. It never changes.
type Gauge struct {
	target   Target
	formulas []string
	// The sample is empty where the result is exact.
	points   []float64
	features []float64 // the sample after the transform
	labels   []int8
}

// IsExact reports whether P[f ≠ g] is worked out, not estimated, for a learner with this transform.
// It is where both boundaries are lines in the plane, or thresholds on one feature.
func (t Target) IsExact(formulas []string) bool {
	return t.Shape == Line && t.Dim() <= 2 && len(formulas) == 0
}

// NewGauge returns the gauge for a learner with the given transform, or nil if t is nil.
// It takes over as much as it can from an earlier gauge, which may be nil.
func NewGauge(t *Target, formulas []string, earlier *Gauge, progress engine.Progress) (*Gauge, error) {
	if t == nil {
		return nil, nil
	}
	g := &Gauge{target: *t, formulas: formulas}
	meter := work.NewMeter(progress)
	switch {
	case g.IsExact():
	case earlier != nil && earlier.sameSample(g):
		g.points, g.features, g.labels = earlier.points, earlier.features, earlier.labels
		if !slices.Equal(t.Rule, earlier.target.Rule) {
			g.relabel(meter)
		}
	default:
		transform, err := engine.ParseTransform(formulas, t.Dim())
		if err != nil {
			return nil, err
		}
		g.drawSample(transform, meter)
	}
	if meter.Stopped() {
		return nil, engine.ErrCanceled
	}
	return g, nil
}

// sameSample reports whether the two samples can differ in their labels only.
func (g *Gauge) sameSample(other *Gauge) bool {
	a, b := g.target, other.target
	sameRegion := a.Shape == b.Shape && a.Dim() == b.Dim() && a.Min == b.Min && a.Max == b.Max && a.Separation == b.Separation
	return sameRegion && slices.Equal(g.formulas, other.formulas)
}

// drawSample puts one random point in each cell of a grid over the first two coordinates.
// In the plane, that leaves far less to chance than independent points would.
func (g *Gauge) drawSample(transform *engine.Transform, meter *work.Meter) {
	dim := g.target.Dim()
	cost := 16*dim + transformCost(g.formulas)
	random := rand.New(rand.NewPCG(1, sampleStream))
	g.points, g.labels = make([]float64, SampleSize*dim), make([]int8, SampleSize)
	g.features = make([]float64, 0, SampleSize*len(g.formulas))
	for i := 0; i < SampleSize && meter.Spend(cost); i++ {
		x := g.points[i*dim : (i+1)*dim]
		for j := range x {
			x[j] = random.Float64()
		}
		x[0] = (float64(i/gridSide) + x[0]) / gridSide
		if dim > 1 {
			x[1] = (float64(i%gridSide) + x[1]) / gridSide
		}
		g.labels[i] = g.target.place(x)
		if transform != nil {
			g.features = transform.ApplyFloat(g.features, x)
		}
	}
	if transform == nil {
		g.features = g.points
	}
}

// transformCost returns about how many multiplications the formulas take for one point.
func transformCost(formulas []string) (cost int) {
	for _, formula := range formulas {
		cost += 8 * len(formula)
	}
	return cost
}

func (g *Gauge) relabel(meter *work.Meter) {
	dim := g.target.Dim()
	g.labels = make([]int8, SampleSize)
	for i := 0; i < SampleSize && meter.Spend(dim+8); i++ {
		g.labels[i] = g.target.label(g.points[i*dim : (i+1)*dim])
	}
}

// IsExact reports whether the results are worked out, not estimated.
func (g *Gauge) IsExact() bool { return g.target.IsExact(g.formulas) }

// Disagreement returns P[f ≠ g], for a g as [engine.Space.Rule] gives it. Where g names no
// class, because its score is 0 or a formula has no value, it counts as disagreeing.
func (g *Gauge) Disagreement(rule []float64) float64 {
	if g.IsExact() {
		return g.target.Disagreement(rule)
	}
	width := len(g.features) / SampleSize
	if len(rule) != width+1 || engine.Norm(rule) == 0 {
		return 1
	}
	wrong := 0
	for i, y := range g.labels {
		score := rule[0] + engine.Dot(rule[1:], g.features[i*width:(i+1)*width])
		if !(score*float64(y) > 0) {
			wrong++
		}
	}
	return float64(wrong) / SampleSize
}
