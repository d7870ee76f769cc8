package scene

import (
	"math"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
)

// A room is where the proof leaves w in the angle view: inside a circle about the origin, and above a floor across w_f.
type room struct {
	radius, floor float64 // in pixels from the origin
	pixels        float64 // to one unit of w
	imagined      bool    // it is the room of another t than the step on screen
}

// ShowsRoom reports whether a view on screen draws the room that the proof leaves.
func (st *Stage) ShowsRoom(s app.State) bool { return s.Doc.HasView(angle{}.Name()) && hasRoom(s) }

func hasRoom(s app.State) bool {
	_, drawable := s.Player.Squeeze()
	return drawable && s.Player.Now != nil && s.Shows.Results && s.Shows.Target
}

// room scales the weights so that the circle always has the same size at rest.
func (view angle) room(v *Viewport) (room, bool) {
	if !hasRoom(v.State) {
		return room{}, false
	}
	limits, _ := v.Player.Squeeze()
	t, imagined := v.Imagined()
	fitted := limits.Ceiling(max(t, 1))
	if !imagined {
		step := float64(v.Player.Now.T)
		t = max(0, step-1+v.swing)
		// The first beat shrinks the picture to make room for this step.
		before, after := limits.Ceiling(max(step-1, 1)), limits.Ceiling(max(step, 1))
		fitted = before + (after-before)*ease(v.Player.Phase, 0, player.FoundPhase)
	}
	pixels := view.reach(v) / fitted
	if v.Display.Staging.HiddenLimits != 0 { // one limit alone is explained by the points, and so has their scale
		pixels = v.projection.offset(v.Player.Axis.Unit).Len()
	}
	return room{radius: pixels * limits.Ceiling(t), floor: pixels * limits.Floor(t), pixels: pixels, imagined: imagined}, true
}

// arrowScale draws w to the scale of its room.
func (view angle) arrowScale(v *Viewport) (scale float64, fixed bool) {
	r, hasRoom := view.room(v)
	if !hasRoom || v.anchor() != v.projection.origin() {
		return 0, false
	}
	return r.pixels / v.projection.offset(v.Player.Axis.Unit).Len(), true
}

func (view angle) drawRoom(p *painter, r room) {
	if r.radius == 0 {
		return
	}
	origin := p.projection.origin()
	if r.floor < r.radius && p.Display.Staging.HiddenLimits == 0 {
		half := math.Acos(max(r.floor/r.radius, -1))
		p.fill(p.back, Target, 0.13, geom.Arc(origin, r.radius, -half, half))
	}
	limit := solid(Target, 1.2).faded(0.7)
	if p.Display.Staging.HiddenLimits != 0 { // the one that is left is the picture's subject
		limit = solid(Target, 2)
	}
	if p.Display.Staging.HiddenLimits&display.Floor == 0 {
		reach := 1.12 * max(r.radius, view.reach(p.Viewport))
		left, right := origin.Add(geom.XY(-reach, -r.floor)), origin.Add(geom.XY(reach, -r.floor))
		p.stroke(p.back, limit, left, right)
		p.labelArrow(p.say("squeeze.above"), Target, left.Toward(right, 0.3), left)
	}
	if p.Display.Staging.HiddenLimits&display.Ceiling == 0 {
		p.stroke(p.back, limit, geom.Arc(origin, r.radius, 0, 2*math.Pi)...)
		p.labelArrow(p.say("squeeze.inside"), Target, geom.Polar(origin, r.radius, -2.6), geom.Polar(origin, r.radius, -2.3))
	}
}
