package weights

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

// closestTurned is the zoom beyond which a drag pans the globe, as a turn would sweep the picture away.
const closestTurned = 2.5

func (View) Turns(v *scene.Viewport) bool {
	return v.Projection.(*projection).Round() && v.Window.HalfX*closestTurned > document.UnitWindow.HalfX
}

func (View) Hit(v *scene.Viewport, at geom.Vec2, reach float64) scene.Hit {
	c := v.Projection.(*projection)
	grip, draggable := c.grip(v)
	if draggable && grip.Sub(at).Len() <= reach+scene.GripRadius*v.Stage.Scale/2 {
		return scene.Hit{Point: -1, Grip: display.TipGrip}
	}
	return scene.Hit{Point: c.Nearest(at, reach)}
}

func (c *projection) Nearest(at geom.Vec2, reach float64) int {
	nearest := -1
	for _, i := range c.shown {
		distance := c.nearestOn(c.wall(i), at).Sub(at).Len()
		if distance <= reach {
			nearest = i
			reach = distance
		}
	}
	return nearest
}

// nearestOn returns the visible place of a path that is nearest to a place. Without one it is far away.
func (c *projection) nearestOn(path []geom.Vec2, at geom.Vec2) geom.Vec2 {
	foot := geom.XY(geom.FarAway, geom.FarAway)
	for j := 1; j < len(path); j++ {
		from, to, visible := geom.ClipSegment(path[j-1], path[j], geom.Edges(c.camera.Size, 0)...)
		near := geom.NearestOnSegment(from, to, at)
		if visible && from != to && near.Sub(at).Len() < foot.Sub(at).Len() {
			foot = near
		}
	}
	return foot
}

// grip returns where w is, and whether it can be dragged. In a slice it cannot, as the slice would turn with it.
func (c *projection) grip(v *scene.Viewport) (at geom.Vec2, draggable bool) {
	if v.W == nil || v.Player.Phase < 1 || !v.Display.May(display.Steering) || c.IsSlice() {
		return geom.Vec2{}, false
	}
	return c.Locate(v.W)
}

func drawWeightsGrip(p *scene.Painter, v *scene.Viewport, c *projection) {
	at, draggable := c.grip(v)
	radius := scene.GripRadius * p.Scale
	switch {
	case !draggable || v.Stage.IsExport():
	case v.Display.Pointing.Grip == display.TipGrip:
		p.Fill(p.Back, scene.Strong, 0.12, geom.Arc(at, 1.5*radius, 0, 2*math.Pi))
		p.Circle(scene.Solid(scene.Strong, 1.5), at, 1.5*radius)
	default:
		p.Circle(scene.Solid(scene.Strong, 1.2).Faded(0.4), at, 1.1*radius)
	}
}

// Drag keeps an idle bias and, on the globe, about the length of w. Each weight
// is rounded to the roundest number that moves w by only a few pixels.
func (View) Drag(v *scene.Viewport, _ display.Grip, from geom.Vec2) func(to geom.Vec2) []float64 {
	c := v.Projection.(*projection)
	held, _ := c.grip(v)
	length := c.unit
	if c.Round() {
		length = c.Place(v.W).Len()
	}
	step := parts.CoarsestShift * length / c.camera.Scale.X
	return func(to geom.Vec2) []float64 {
		at := to.Add(held.Sub(from)).Within(v.Size, geom.XY(parts.ArrowMargin, parts.ArrowMargin))
		place := c.eye.From(c.fromScreen(at)).Times(length)
		w := c.Weights(geom.Vec3{X: parts.RoundTo(place.X, step), Y: parts.RoundTo(place.Y, step), Z: parts.RoundTo(place.Z, step)})
		if c.Round() && engine.IsZero(w) {
			return nil
		}
		if v.Doc.Settings.X0 == 0 {
			w[0] = v.W[0]
		}
		return w
	}
}
