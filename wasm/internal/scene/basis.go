package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/player"
)

// A basis spans the plane of the learner's space that holds the fixed direction and w.
type basis struct {
	source     basisSource
	problem    *engine.Problem
	up, across []float64 // orthonormal; up is the fixed direction
	wholeSpace bool      // the plane holds all weights, and so stands still
	// ups and acrosses hold y·x·up and y·x·across for every point.
	ups, acrosses []float64
	radius        float64 // the farthest point's distance from the origin, within the plane
}

// A basisSource is all that a basis follows from. With many features, comparing it saves much work.
type basisSource struct {
	now     *player.Moment
	axis    *player.Axis
	swing   float64
	hasNext bool // the step after now is worked out
}

// newBasis returns the basis for the viewport's weights. That is old if nothing has
// changed; otherwise it takes over old's memory.
func newBasis(v *Viewport, old *basis) *basis {
	source := basisSource{now: v.Player.Now, axis: v.Player.Axis, swing: v.swing, hasNext: v.Player.Run.Len() > v.Player.Now.T}
	if old != nil && old.source == source {
		return old
	}
	b := &basis{source: source, problem: v.Player.Problem, up: v.Player.Axis.Unit}
	b.across, b.wholeSpace = secondDirection(v)
	sameUp := old != nil && old.problem == b.problem && slices.Equal(old.up, b.up)
	switch {
	case sameUp && slices.Equal(old.across, b.across) && old.wholeSpace == b.wholeSpace:
		old.source = source
		return old
	case sameUp:
		b.ups = old.ups
		b.acrosses = old.acrosses[:0]
	default:
		b.ups = b.problem.Margins(nil, b.up)
	}
	b.acrosses = b.problem.Margins(b.acrosses, b.across)
	largest := 0.0
	for i, up := range b.ups {
		square := up*up + b.acrosses[i]*b.acrosses[i]
		if square > largest {
			largest = square
		}
	}
	b.radius = 1
	if largest > 0 {
		b.radius = math.Sqrt(largest)
	}
	return b
}

func secondDirection(v *Viewport) (across []float64, wholeSpace bool) {
	up := v.Player.Axis.Unit
	width := v.Player.Problem.Width()
	last := width - 1
	// With two free weights the whole space is a plane, and w may pass to either side of up.
	withoutBias := v.Doc.Settings.X0 == 0 && up[0] == 0 && v.w[0] == 0
	if width == 2 || width == 3 && withoutBias {
		across = make([]float64, width)
		across[last-1] = up[last]
		across[last] = -up[last-1]
		return across, true
	}
	across = perpendicular(v.w, up)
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

// angleOf returns the angle from the fixed direction to weights other than zero.
// It is negative only where the plane stands still, and they lie on its left.
func (b *basis) angleOf(w []float64) float64 {
	theta := engine.Angle(b.up, w)
	if b.wholeSpace && engine.Dot(w, b.across) < 0 {
		return -theta
	}
	return theta
}
