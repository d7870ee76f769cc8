package scene

import (
	"math"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// closestTurned is the zoom beyond which a drag pans the globe, as a turn would sweep the picture away.
const closestTurned = 2.5

func (weights) turns(v *Viewport) bool {
	return v.projection.(*chart).Round() && v.camera.window.HalfX*closestTurned > document.UnitWindow.HalfX
}

func (weights) hit(v *Viewport, at geom.Vec2, reach float64) Hit {
	c := v.projection.(*chart)
	grip, draggable := c.grip(v)
	if draggable && grip.Sub(at).Len() <= reach+gripRadius*v.stage.Scale/2 {
		return Hit{Point: -1, Grip: display.TipGrip}
	}
	return Hit{Point: c.nearest(at, reach)}
}

func (c *chart) nearest(at geom.Vec2, reach float64) int {
	nearest := -1
	for _, i := range c.shown {
		distance := c.foot(c.wall(i), at).Sub(at).Len()
		if distance <= reach {
			nearest = i
			reach = distance
		}
	}
	return nearest
}

// foot returns the visible place of a path that is nearest to a place. Without one it is far away.
func (c *chart) foot(path []geom.Vec2, at geom.Vec2) geom.Vec2 {
	foot := geom.XY(geom.FarAway, geom.FarAway)
	for j := 1; j < len(path); j++ {
		from, to, visible := geom.ClipSegment(path[j-1], path[j], geom.Edges(c.camera.size, 0)...)
		step := to.Sub(from)
		if !visible || step == (geom.Vec2{}) {
			continue
		}
		near := from.Toward(to, max(0, min(at.Sub(from).Dot(step)/step.Dot(step), 1)))
		if near.Sub(at).Len() < foot.Sub(at).Len() {
			foot = near
		}
	}
	return foot
}

// grip returns where w is, and whether it can be dragged. In a slice it cannot, as the slice would turn with it.
func (c *chart) grip(v *Viewport) (at geom.Vec2, draggable bool) {
	if v.w == nil || v.Player.Phase < 1 || !v.Display.May(display.Steering) || c.IsSlice() {
		return geom.Vec2{}, false
	}
	return c.locate(v.w)
}

func (p *painter) drawWeightsGrip(c *chart) {
	at, draggable := c.grip(p.Viewport)
	radius := gripRadius * p.scale
	switch {
	case !draggable || p.stage.isExport():
	case p.Display.Pointing.Grip == display.TipGrip:
		p.fill(p.back, Strong, 0.12, geom.Arc(at, 1.5*radius, 0, 2*math.Pi))
		p.circle(solid(Strong, 1.5), at, 1.5*radius)
	default:
		p.circle(solid(Strong, 1.2).faded(0.4), at, 1.1*radius)
	}
}

// drag keeps an idle bias and, on the globe, about the length of w. Each weight
// is rounded to the roundest number that moves w by only a few pixels.
func (weights) drag(v *Viewport, _ display.Grip, from geom.Vec2) func(to geom.Vec2) []float64 {
	c := v.projection.(*chart)
	held, _ := c.grip(v)
	length := c.unit
	if c.Round() {
		length = c.Place(v.w).Len()
	}
	step := coarsestShift * length / c.camera.scale.X
	return func(to geom.Vec2) []float64 {
		at := v.clampInside(to.Add(held.Sub(from)), arrowMargin)
		place := c.frame.From(c.under(at)).Times(length)
		w := c.Weights(geom.Vec3{X: roundTo(place.X, step), Y: roundTo(place.Y, step), Z: roundTo(place.Z, step)})
		if c.Round() && document.IsZero(w) {
			return nil
		}
		if v.Doc.Settings.X0 == 0 {
			w[0] = v.w[0]
		}
		return w
	}
}
