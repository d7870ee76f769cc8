package engine

import (
	"math"
	"slices"

	"plaviz/engine/internal/work"
)

const (
	// A feature with no value as large as tinyFeature is multiplied by tinyScale before
	// it is squared, so that no square underflows. A power of two changes no digit.
	tinyFeature, tinyScale = 1e-100, 0x1p600
	// minDeviation is the smallest by which every weight can be divided without overflow.
	minDeviation = 1e-200
)

// newSpace returns the space that s gives transformed points. To standardize them, it measures each feature.
func newSpace(points Points, s Settings, progress Progress) (Space, error) {
	if !s.Standardize || points.Len() == 0 {
		return Space{X0: s.X0}, nil
	}
	n, first := float64(points.Len()), points.X(0)
	mean, varies := make([]float64, points.Dim()), make([]bool, points.Dim())
	scale := slices.Repeat([]float64{tinyScale}, points.Dim())
	err := points.each(progress, func(_ int, x []float64) {
		for j, v := range x {
			mean[j] += v
			varies[j] = varies[j] || v != first[j]
			if math.Abs(v) >= tinyFeature {
				scale[j] = 1
			}
		}
	})
	if err != nil {
		return Space{}, err
	}
	for j := range mean {
		mean[j] /= n
		if !varies[j] {
			// A rounded mean would leave a false deviation.
			mean[j] = first[j]
		}
	}
	squares := make([]float64, points.Dim())
	err = points.each(progress, func(_ int, x []float64) {
		for j, v := range x {
			offset := (v - mean[j]) * scale[j]
			squares[j] += float64(offset * offset)
		}
	})
	deviation := make([]float64, points.Dim())
	for j, sum := range squares {
		if d := math.Sqrt(sum/n) / scale[j]; d >= minDeviation {
			deviation[j] = d
		}
	}
	return Space{X0: s.X0, Mean: mean, Deviation: deviation}, err
}

// each visits the points in order, reporting progress.
func (p Points) each(progress Progress, visit func(i int, x []float64)) error {
	meter := work.NewMeter(progress)
	for i, x := range p.All() {
		meter.Done = float64(i) / float64(p.Len())
		if !meter.Spend(p.Dim() + 8) {
			return ErrCanceled
		}
		visit(i, x)
	}
	return nil
}

// CheckStandardize returns an [Error] if s would standardize points that are too many for it.
// Taking away the mean leaves no zeros to omit.
func (p Points) CheckStandardize(s Settings) error {
	if s.Standardize && len(s.Transform) == 0 && !p.FitsDense() {
		return p.refuseStandardize()
	}
	return nil
}

func (p Points) refuseStandardize() error {
	return refuse("standardize-sparse", "standardizing would fill in the zeros of %v rows of %v features, which are more than %v values",
		p.Len(), p.Dim(), MaxDense)
}
