package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// ClickCorrects reports whether a click on a point asks for it to be corrected. Flip and Erase keep their meaning.
func (v *Viewport) ClickCorrects() bool {
	edits := v.Editable() && v.Display.May(display.Placing) && (v.Display.Tool == display.Flip || v.Display.Tool == display.Erase)
	return v.Doc.Picking && !v.Display.Locked() && !edits
}

// Centre returns the middle of the viewport.
func (v *Viewport) Centre() geom.Vec2 { return v.corner.Add(v.Size.Times(0.5)) }

// Clamp returns the nearest place that is at least margin inside the viewport.
func (v *Viewport) Clamp(at geom.Vec2, margin float64) geom.Vec2 {
	return v.corner.Add(at.Sub(v.corner).Within(v.Size, geom.XY(margin, margin)))
}

// Moved returns the view's window, magnified by zoom, in which what was at from appears at to.
func (v *Viewport) Moved(from, to geom.Vec2, zoom float64) document.Window {
	x, y := v.Camera.ToData(from.Sub(v.corner))
	offset := to.Sub(v.Centre())
	w := v.Window
	w.HalfX /= zoom
	w.HalfY /= zoom
	w.X = x - offset.X/(v.Camera.Scale.X*zoom)
	w.Y = y + offset.Y/(v.Camera.Scale.Y*zoom)
	return w
}

// Turns reports whether dragging turns the view, rather than pans it.
func (v *Viewport) Turns() bool {
	view, turning := v.view.(TurningView)
	return turning && v.Projection != nil && view.Turns(v)
}

// Turned returns the view's window after its near side has been dragged by an offset.
func (v *Viewport) Turned(by geom.Vec2) document.Window {
	const radiansAcross = 3 // of the viewport's shorter side
	turn := by.Times(radiansAcross / v.ShortSide())
	w := v.Window
	return w.TurnedTo(w.Yaw-turn.X, w.Pitch+turn.Y)
}

// A WeightDrag returns the weights for a place of the pointer, and whether they are new. There
// are none once a key has changed the points or the window of the present viewport.
type WeightDrag func(present *Viewport, at geom.Vec2) (w []float64, changed bool)

// DragWeights takes hold of the grip that [Viewport.Hit] found at a place.
func (v *Viewport) DragWeights(grip display.Grip, from geom.Vec2) WeightDrag {
	weightsAt := v.view.(GrippedView).Drag(v, grip, from.Sub(v.corner))
	last := v.W
	return func(present *Viewport, at geom.Vec2) ([]float64, bool) {
		if !present.Display.May(display.Steering) || present.Player.Problem != v.Player.Problem || present.Camera != v.Camera {
			return nil, false
		}
		w := weightsAt(at.Sub(v.corner))
		if w == nil || slices.Equal(w, last) || !document.InRange(w) {
			return nil, false
		}
		last = w
		return w, true
	}
}

// A Drag is the outcome of dragging the weights. Their arrow keeps the scale that it
// had under the pointer, so that it jumps neither during the drag nor after it.
type Drag struct {
	Grip   display.Grip
	W      []float64
	Pixels float64 // the length on screen of an arrow of one unit
}

// RememberDrag notes the weights that a drag in this view has just given.
func (v *Viewport) RememberDrag(drag Drag) {
	v.Stage.lastDrag = drag
	v.Stage.draggedView = v.Name()
}

// LastDrag returns the last drag, and whether that was in this view and gave the weights w, but for rounding.
func (v *Viewport) LastDrag(w []float64) (Drag, bool) {
	tolerance := 1e-9 * engine.Norm(w)
	same := slices.EqualFunc(w, v.Stage.lastDrag.W, func(a, b float64) bool { return math.Abs(a-b) <= tolerance })
	return v.Stage.lastDrag, same && v.Stage.draggedView == v.Name()
}

// Hit returns what lies within reach of a place.
func (v *Viewport) Hit(at geom.Vec2, reach float64) Hit {
	view, gripped := v.view.(GrippedView)
	if gripped && v.Projection != nil {
		return view.Hit(v, at.Sub(v.corner), reach)
	}
	return Hit{Point: v.Nearest(at, reach)}
}

// Nearest returns the point that is drawn at a place or else the closest one, whatever else is there, or -1 if none is within reach.
func (v *Viewport) Nearest(at geom.Vec2, reach float64) int {
	return v.PointAt(at.Sub(v.corner), reach)
}

// Spot returns where point i is, and whether that is in the viewport.
func (v *Viewport) Spot(i int) (at geom.Vec2, visible bool) { return v.placement.spotOnStage(i) }

// Editable reports whether points can be put here. The lesson forbids it while it asks for a prediction.
func (v *Viewport) Editable() bool {
	_, editable := v.view.(EditableView)
	return editable && v.Projection != nil && !v.Display.Locked()
}

// FeaturesAt returns those of a point put at a place of an editable viewport.
// They are rounded to the decimals that the window shows.
func (v *Viewport) FeaturesAt(at geom.Vec2) []float64 {
	return v.view.(EditableView).FeaturesAt(v, at.Sub(v.corner))
}

// Locate returns where a point with the features x would be, and whether that is in the viewport.
func (v *Viewport) Locate(x []float64) (at geom.Vec2, visible bool) {
	view, editable := v.view.(EditableView)
	if !editable || v.Projection == nil || len(x) != v.Doc.Points.Dim() {
		return geom.Vec2{}, false
	}
	at = view.Locate(v, x)
	return at.Add(v.corner), geom.Inside(at, v.Size, 0)
}
