package scene

import (
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
)

// A Viewport is one view of one state, in its part of the stage. Its exported
// methods take and return places of the stage; all others measure from its corner.
type Viewport struct {
	app.State
	stage        *Stage
	view         View
	corner, size geom.Vec2
	camera       Camera
	projection   projection // nil while there is nothing to show
	placed       *placement

	swing float64   // the share s of the correction that the line has made
	w     []float64 // the weights at that share; nil while there is no run
}

// ease returns how far the phase has come from begin to end: from 0 to 1, slowly at both ends.
func ease(phase, begin, end float64) float64 {
	s := max(0, min((phase-begin)/(end-begin), 1))
	return s * s * (3 - 2*s)
}

// project works out the weights on screen, and where the points are.
func (v *Viewport) project() {
	if v.Player.Now != nil {
		v.swing = ease(v.Player.Phase, player.AddedPhase, 1)
		v.w = v.Player.Now.Between(v.swing)
	}
	window := v.Doc.Windows[v.Name()]
	v.camera = NewCamera(window, v.size)
	if window.Valid() {
		v.projection = v.view.project(v, v.placed.projection)
	}
	v.placed.update(v)
}

// Name returns the name of the view.
func (v *Viewport) Name() string { return v.view.Name() }

// Centre returns the middle of the viewport.
func (v *Viewport) Centre() geom.Vec2 { return v.corner.Add(v.size.Times(0.5)) }

// Clamp returns the nearest place that is at least margin inside the viewport.
func (v *Viewport) Clamp(at geom.Vec2, margin float64) geom.Vec2 {
	inset := geom.XY(margin, margin)
	return at.Clamp(v.corner.Add(inset), v.corner.Add(v.size).Sub(inset))
}

// Moved returns the view's window, magnified by zoom, in which what was at from appears at to.
func (v *Viewport) Moved(from, to geom.Vec2, zoom float64) document.Window {
	return v.camera.Moved(from.Sub(v.corner), to.Sub(v.corner), zoom)
}

// Turns reports whether dragging turns the view, rather than pans it.
func (v *Viewport) Turns() bool {
	view, turning := v.view.(turningView)
	return turning && v.projection != nil && view.turns(v)
}

// Turned returns the view's window after its near side has been dragged by an offset.
func (v *Viewport) Turned(by geom.Vec2) document.Window {
	const radiansAcross = 3 // of the viewport's shorter side
	turn := by.Times(radiansAcross / v.shortSide())
	w := v.camera.window
	return w.TurnedTo(w.Yaw-turn.X, w.Pitch+turn.Y)
}

// A WeightDrag returns the weights for a place of the pointer, and whether they are new. There
// are none once a key has changed the points or the window of the present viewport.
type WeightDrag func(present *Viewport, at geom.Vec2) (w []float64, changed bool)

// DragWeights takes hold of the grip that [Viewport.Hit] found at a place.
func (v *Viewport) DragWeights(grip display.Grip, from geom.Vec2) WeightDrag {
	weightsAt := v.view.(grippedView).drag(v, grip, from.Sub(v.corner))
	last := v.w
	return func(present *Viewport, at geom.Vec2) ([]float64, bool) {
		if !present.Display.May(display.Steering) || present.Player.Problem != v.Player.Problem || present.camera != v.camera {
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

// clampInside returns the nearest place that is at least margin inside the viewport.
func (v *Viewport) clampInside(at geom.Vec2, margin float64) geom.Vec2 {
	inset := geom.XY(margin, margin)
	return at.Clamp(inset, v.size.Sub(inset))
}

// Hit returns what lies within reach of a place.
func (v *Viewport) Hit(at geom.Vec2, reach float64) Hit {
	if v.projection == nil {
		return Hit{Point: -1}
	}
	return v.view.hit(v, at.Sub(v.corner), reach)
}

// Nearest returns the point that is drawn at a place or else the closest one, whatever else is there, or -1 if none is within reach.
func (v *Viewport) Nearest(at geom.Vec2, reach float64) int {
	return v.pointAt(at.Sub(v.corner), reach)
}

// Spot returns where point i is, and whether that is in the viewport.
func (v *Viewport) Spot(i int) (at geom.Vec2, visible bool) { return v.placed.spotOnStage(i) }

// mostMarks is how many points are drawn as ○ and × before they become a cloud.
const mostMarks = 2000

// Crowded reports whether the viewport holds too many points to pick one up.
func (v *Viewport) Crowded() bool { return v.placed.visible > mostMarks }

// Editable reports whether points can be put here. The lesson forbids it while it asks for a prediction.
func (v *Viewport) Editable() bool {
	_, editable := v.view.(editableView)
	return editable && v.projection != nil && !v.Display.Locked()
}

// FeaturesAt returns those of a point put at a place of an editable viewport.
// They are rounded to the decimals that the window shows.
func (v *Viewport) FeaturesAt(at geom.Vec2) []float64 {
	return v.view.(editableView).featuresAt(v, at.Sub(v.corner))
}

// Locate returns where a point with the features x would be, and whether that is in the viewport.
func (v *Viewport) Locate(x []float64) (at geom.Vec2, visible bool) {
	view, editable := v.view.(editableView)
	if !editable || v.projection == nil || len(x) != v.Doc.Points.Dim() {
		return geom.Vec2{}, false
	}
	at = view.locate(v, x)
	return at.Add(v.corner), geom.Inside(at, v.size, 0)
}

// boundary returns that of the weights w.
func (v *Viewport) boundary(w []float64) Boundary { return v.projection.boundary(w, 0) }

// shortSide returns the lesser of the viewport's width and height.
func (v *Viewport) shortSide() float64 { return min(v.size.X, v.size.Y) }
