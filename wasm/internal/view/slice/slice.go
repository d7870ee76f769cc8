// Package slice finds the plane through w and a fixed direction, in which the
// views angle and weights show a space of many dimensions. Start with [Through].
package slice

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

// A Slice is the plane of the learner's space that holds the fixed direction and w, with the points' shadows on it.
type Slice struct {
	Problem    *engine.Problem
	Up, Across []float64 // orthonormal directions, packed by the support; Up is the fixed one
	WholeSpace bool      // whether the plane holds all weights, and so stands still
	// Ups and Acrosses hold the [Slice.Place] of every point's y·x.
	Ups, Acrosses []float64

	support engine.Support
	source  source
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
	support := v.Player.Support
	b := &Slice{source: source, Problem: v.Player.Problem, support: support, Up: support.Pack(v.Player.Axis.Unit)}
	b.Across, b.WholeSpace = secondDirection(v, b.Up)
	sameUp := old != nil && old.Problem == b.Problem && old.support.Equal(support) && slices.Equal(old.Up, b.Up)
	switch {
	case sameUp && slices.Equal(old.Across, b.Across) && old.WholeSpace == b.WholeSpace:
		old.source = source
		return old
	case sameUp:
		b.Ups = old.Ups
		b.Acrosses = old.Acrosses[:0]
	default:
		b.Ups = b.Problem.Margins(nil, v.Player.Axis.Unit)
	}
	b.Acrosses = b.Problem.Margins(b.Acrosses, support.Unpack(b.Across))
	return b
}

// secondDirection returns a direction at right angles to up, such that the two span a plane that holds w. Both are packed.
func secondDirection(v *scene.Viewport, up []float64) (across []float64, wholeSpace bool) {
	pack, width := v.Player.Support.Pack, v.Player.Problem.Width()
	last := len(up) - 1
	// With two free weights the whole space is a plane, and w may pass to either side of up.
	withoutBias := v.Doc.Settings.X0 == 0 && up[0] == 0 && v.W[0] == 0
	if width == 2 || width == 3 && withoutBias {
		across = make([]float64, width)
		across[last-1] = up[last]
		across[last] = -up[last-1]
		return across, true
	}
	across = perpendicular(pack(v.W), up)
	if across != nil {
		return across, false
	}
	// w is zero or parallel, and any plane holds it. That of the next weights spares a jump.
	for _, next := range [][]float64{v.Player.Now.W, v.Player.Run.Weights(v.Player.Now.T + 1)} {
		across = perpendicular(pack(next), up)
		if across != nil {
			return across, false
		}
	}
	// Of two axes, the one with less of up in it cannot be parallel to up.
	axis := make([]float64, len(up))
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

// Place returns the shadow of a vector on the plane. Y is along the fixed direction.
func (b *Slice) Place(v []float64) geom.Vec2 {
	packed := b.support.Pack(v)
	return geom.XY(engine.Dot(packed, b.Across), engine.Dot(packed, b.Up))
}

// AngleOf returns the angle from the fixed direction to weights other than zero.
// It is negative only where the plane stands still, and they lie on its left.
func (b *Slice) AngleOf(w []float64) float64 {
	theta := engine.Angle(b.Up, b.support.Pack(w))
	if b.WholeSpace && b.Place(w).X < 0 {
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
