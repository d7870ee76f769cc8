package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// A projection maps the learner's space onto the plane spanned by the fixed
// direction, which points up, and w. Both lie in it, so their angle is true and
// every point keeps its side of both boundaries.
type projection struct {
	problem    *engine.Problem
	up, across []float64 // orthonormal
	fixed      bool      // the plane is the whole space
	// y·x·up and y·x·across for every point.
	ups, acrosses []float64
	radius        float64 // of the farthest point, which appears at distance 1
}

// project returns the projection for the weights w, which is old if nothing has changed.
func project(s app.State, w []float64, old *projection) *projection {
	p := &projection{problem: s.Problem, up: s.Axis.Unit}
	p.across, p.fixed = acrossFor(s, w)
	if old != nil && old.problem == p.problem && slices.Equal(old.up, p.up) {
		if slices.Equal(old.across, p.across) {
			return old
		}
		p.ups, p.acrosses = old.ups, old.acrosses[:0]
	} else {
		p.ups = p.problem.Margins(nil, p.up)
	}
	p.acrosses = p.problem.Margins(p.acrosses, p.across)
	for i, u := range p.ups {
		if square := u*u + p.acrosses[i]*p.acrosses[i]; square > p.radius {
			p.radius = square
		}
	}
	if p.radius = math.Sqrt(p.radius); p.radius == 0 {
		p.radius = 1
	}
	return p
}

// acrossFor returns the plane's second direction.
func acrossFor(s app.State, w []float64) (across []float64, fixed bool) {
	up := s.Axis.Unit
	// Where the whole space is a plane, it stands still and w may pass to either side.
	if last := len(up) - 1; last == 1 || last == 2 && s.Settings.X0 == 0 && up[0] == 0 && w[0] == 0 {
		across := make([]float64, len(up))
		across[last-1], across[last] = up[last], -up[last-1]
		return across, true
	}
	if across := perpendicular(w, up); across != nil {
		return across, false
	}
	// w is zero or parallel, and any plane holds it. That of the next weights spares a jump.
	for _, other := range [][]float64{s.Now.W, s.Run.Weights(s.Now.T + 1)} {
		if across := perpendicular(other, up); across != nil {
			return across, false
		}
	}
	axis := make([]float64, len(up))
	least := len(up) - 1
	if math.Abs(up[least-1]) < math.Abs(up[least]) {
		least--
	}
	axis[least] = 1
	return perpendicular(axis, up), false
}

// perpendicular returns the unit vector along the part of v at right angles to up, or nil if there is none.
func perpendicular(v, up []float64) []float64 {
	v = engine.Unit(v)
	for range 2 { // the second pass removes what rounding left of the first
		if v == nil {
			return nil
		}
		along := engine.Dot(v, up)
		for j := range v {
			v[j] -= along * up[j]
		}
		if engine.Norm(v) < 1e-14 {
			return nil
		}
		v = engine.Unit(v)
	}
	return v
}

func (p *projection) point(i int) (x, y float64) {
	k := float64(p.problem.Points().Y(i)) / p.radius
	return p.acrosses[i] * k, p.ups[i] * k
}

func (p *projection) vector(v []float64) (x, y float64) {
	return engine.Dot(v, p.across) / p.radius, engine.Dot(v, p.up) / p.radius
}

// fan returns the arc about centre from one angle to another, measured clockwise from straight up.
func fan(centre Vec, radius, from, to float64) []Vec {
	steps := 1 + int(math.Abs(to-from)*12)
	arc := make([]Vec, steps+1)
	for i := range arc {
		angle := from + (to-from)*float64(i)/float64(steps)
		arc[i] = centre.Add(Vec{math.Sin(angle), -math.Cos(angle)}.Times(radius))
	}
	return arc
}

// drawCone draws the fixed direction, the cone that the proof keeps w in, and the arc of θ.
func (k *sketch) drawCone() {
	origin, reach := k.origin(), 0.44*min(k.Size.X, k.Size.Y)
	if k.Points.Len() == 0 || !inside(origin, k.Size, reach) {
		return
	}
	if k.Proof != nil && k.Shows.Results {
		// Until a correction is complete, only the earlier floor is guaranteed.
		t := k.Now.T
		if k.swing < 1 {
			t--
		}
		if floor := k.Proof.MinCos(t); floor > -1 && !app.IsZero(k.w) {
			k.drawWedge(origin, reach, math.Acos(min(floor, 1)))
		}
	}
	tip := origin.Add(Vec{0, -reach})
	k.arrow(origin, tip, 2, Target, 1)
	name := Text{Symbol: "w", Sub: "f"}
	if k.Axis.Kind == app.AlongLeastSquares {
		name.Sub = "lin"
	} else if k.Axis.Kind == app.AlongFeature {
		name = Text{Symbol: "x", Sub: "1"}
	}
	k.wishBeside(name, Target, tip.Toward(origin, 0.25), tip)
	if app.IsZero(k.w) {
		return
	}
	theta := math.Atan2(k.placed.projection.vector(k.w))
	if old := engine.Angle(k.Axis.Unit, k.Now.Before); k.Now.T > 0 && k.swing > 0 && !math.IsNaN(old) {
		// A ghost at the angle before this correction, on the side where it was seen.
		if k.placed.projection.fixed {
			old = math.Atan2(k.placed.projection.vector(k.Now.Before))
		}
		k.stroke(&k.frame.Back, 1.5, Muted, 0.45, origin, fan(origin, reach, old, old)[0])
	}
	var label Text
	if degrees := words.Degrees(math.Abs(theta)); k.Phase == 1 && k.Axis.Kind == app.AlongWF {
		label = Text{Symbol: "θ", Words: " = " + degrees}
	} else if k.Phase == 1 {
		label.Words = degrees // θ is the angle to w_f alone
	}
	k.drawAngle(label, 0.3*reach, 0, theta)
}

func (k *sketch) drawWedge(origin Vec, reach, half float64) {
	for _, side := range []float64{-1, 1} { // each half is convex
		k.fill(&k.frame.Back, Target, 0.11, append(fan(origin, reach, 0, side*half), origin))
	}
	k.stroke(&k.frame.Back, 1, Target, 0.55, append(append([]Vec{origin}, fan(origin, reach, -half, half)...), origin)...)
}
