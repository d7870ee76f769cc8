// Package slice finds the plane through w and a fixed direction, in which the
// views angle and weights show a space of many dimensions. Start with [Through].
package slice

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

// A Slice is the plane of the learner's space that holds the fixed direction and w, with the points' shadows on it.
type Slice struct {
	Problem    *engine.Problem
	Up, Across []float64 // orthonormal directions; Up is the fixed one
	WholeSpace bool      // whether the plane holds all weights, and so stands still
	// Ups and Acrosses hold y·x·Up and y·x·Across for every point.
	Ups, Acrosses []float64

	source source
}

// A source is all that a slice follows from. With many features, comparing it saves much work.
type source struct {
	now     *player.Moment
	axis    *player.Axis
	swing   float64
	hasNext bool // the step after now is worked out
}

// Through returns the slice through the viewport's weights. That is old if nothing
// has changed. Otherwise it takes over the memory of old, which may be nil.
func Through(v *scene.Viewport, old *Slice) *Slice {
	source := source{now: v.Player.Now, axis: v.Player.Axis, swing: v.Swing, hasNext: v.Player.Run.Len() > v.Player.Now.T}
	if old != nil && old.source == source {
		return old
	}
	b := &Slice{source: source, Problem: v.Player.Problem, Up: v.Player.Axis.Unit}
	b.Across, b.WholeSpace = secondDirection(v)
	sameUp := old != nil && old.Problem == b.Problem && slices.Equal(old.Up, b.Up)
	switch {
	case sameUp && slices.Equal(old.Across, b.Across) && old.WholeSpace == b.WholeSpace:
		old.source = source
		return old
	case sameUp:
		b.Ups = old.Ups
		b.Acrosses = old.Acrosses[:0]
	default:
		b.Ups = b.Problem.Margins(nil, b.Up)
	}
	b.Acrosses = b.Problem.Margins(b.Acrosses, b.Across)
	return b
}

func secondDirection(v *scene.Viewport) (across []float64, wholeSpace bool) {
	up := v.Player.Axis.Unit
	width := v.Player.Problem.Width()
	last := width - 1
	// With two free weights the whole space is a plane, and w may pass to either side of up.
	withoutBias := v.Doc.Settings.X0 == 0 && up[0] == 0 && v.W[0] == 0
	if width == 2 || width == 3 && withoutBias {
		across = make([]float64, width)
		across[last-1] = up[last]
		across[last] = -up[last-1]
		return across, true
	}
	across = perpendicular(v.W, up)
	if across != nil {
		return across, false
	}
	// w is zero or parallel, and any plane holds it. That of the next weights spares a jump.
	for _, next := range [][]float64{v.Player.Now.W, v.Player.Run.Weights(v.Player.Now.T + 1)} {
		across = perpendicular(next, up)
		if across != nil {
			return across, false
		}
	}
	// Of two axes, the one with less of up in it cannot be parallel to up.
	axis := make([]float64, width)
	if math.Abs(up[last-1]) < math.Abs(up[last]) {
		axis[last-1] = 1
	} else {
		axis[last] = 1
	}
	return perpendicular(axis, up), false
}

// perpendicular returns the unit vector along the part of v at right angles to up, or nil if there is none.
func perpendicular(v, up []float64) []float64 {
	v = engine.Unit(v)
	for range 2 { // the second pass removes what rounding left of the first
		if v == nil {
			return nil
		}
		parallel := engine.Dot(v, up)
		for j := range v {
			v[j] -= parallel * up[j]
		}
		if engine.Norm(v) < 1e-14 {
			return nil
		}
		v = engine.Unit(v)
	}
	return v
}

// AngleOf returns the angle from the fixed direction to weights other than zero.
// It is negative only where the plane stands still, and they lie on its left.
func (b *Slice) AngleOf(w []float64) float64 {
	theta := engine.Angle(b.Up, w)
	if b.WholeSpace && engine.Dot(w, b.Across) < 0 {
		return -theta
	}
	return theta
}

func AxisName(kind player.AxisKind) scene.Text {
	switch kind {
	case player.AlongLeastSquares:
		return scene.Text{Symbol: "w", Sub: "lin"}
	case player.AlongMean:
		return scene.Text{Symbol: "w", Sub: "yx"}
	case player.AlongFeature:
		return scene.Text{Symbol: "x", Sub: "1"}
	}
	return parts.TargetName
}

// AxisNote says what stands in for w_f.
func AxisNote(kind player.AxisKind) scene.LegendItem {
	switch kind {
	case player.AlongLeastSquares:
		return scene.Note("legend.leastSquares", "lin")
	case player.AlongMean:
		return scene.Note("legend.meanAxis", "yx")
	}
	return scene.Note("legend.axis")
}
