// Package scene turns the state into a picture: which shapes to draw where, and what is under the pointer.
// It draws no pixels, which is for package canvas. Lengths are CSS pixels, with y growing downward.
//
// Start with [View], which each package under view implements. A [Stage] gives each view on screen a
// [Viewport], from which it reads the state, and a [Painter], with which it fills one pane of a [Frame].
package scene

import (
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// A View is one kind of picture. It may also implement the other interfaces in this file.
type View interface {
	app.View
	// Project returns how the viewport's state maps to its screen, or nil while there is nothing to show.
	// It may reuse the memory of the projection that it returned before, which may be nil.
	Project(v *Viewport, earlier Projection) Projection
	// Draw fills the viewport's pane.
	Draw(p *Painter, v *Viewport)
	// Legend names what Draw draws.
	Legend(v *Viewport) []LegendItem
	// Describe returns one sentence for those who cannot see the picture. It is asked only
	// while there is a run whose results may be told.
	Describe(v *Viewport) LegendItem
}

// A VariedView looks so different for some documents that another View, of the same name, draws it.
type VariedView interface {
	View
	FormFor(doc document.Document) View
}

// viewFor returns what draws the named view of a document.
func (st *Stage) viewFor(name string, doc document.Document) View {
	view := st.Views[slices.IndexFunc(st.Views, func(view View) bool { return view.Name() == name })]
	varied, ok := view.(VariedView)
	if ok {
		return varied.FormFor(doc)
	}
	return view
}

// A TurningView has a camera in space, which is [geom.NewCamera3] of its window's Yaw and Pitch.
// Dragging and the arrow keys turn it, and the stage says so in a corner.
type TurningView interface {
	View
	Turns(v *Viewport) bool
}

// A GrippedView is one in which the weights can be dragged.
type GrippedView interface {
	View
	// Hit returns the point or the grip within reach of a place of the viewport.
	Hit(v *Viewport, at geom.Vec2, reach float64) Hit
	// Drag takes hold of the grip that Hit found at a place. It returns the weights for each later
	// place of the pointer, which may be outside the viewport, or nil to leave them as they are.
	Drag(v *Viewport, grip display.Grip, from geom.Vec2) func(to geom.Vec2) []float64
}

// A TitledView has another title than the text "title." + its name for some documents.
type TitledView interface {
	View
	TitleKey(v *Viewport) string
}

// A Projection maps the points and the learner's space to a viewport.
type Projection interface {
	// Spot returns where point i is, exactly even far off screen.
	Spot(i int) geom.Vec2
	// FillSpots is Spot for all points at once.
	FillSpots(spots []cloud.Spot)
	// SameSpots reports whether an earlier projection had every point where this one has it.
	SameSpots(earlier Projection) bool
	// Boundary returns where the score w·x has the given value.
	Boundary(w []float64, score float64) Boundary
	// Origin returns where the learner's origin is.
	Origin() geom.Vec2
	// Offset returns a vector of the learner's space as an offset on screen.
	Offset(v []float64) geom.Vec2
}

// An EditableView is one in which every place names a point's features, so that points can be put there.
type EditableView interface {
	View
	// FeaturesAt returns the features of a place, rounded to the decimals that the window shows.
	FeaturesAt(v *Viewport, at geom.Vec2) []float64
	// Locate returns where a point with the features x would be.
	Locate(v *Viewport, x []float64) geom.Vec2
}

// GripRadius is the radius of the ring by which the tip of w is dragged.
const GripRadius = 9

// A Hit is what the pointer is on: a point, a grip or nothing.
type Hit struct {
	Point int // the point's index, or -1
	Grip  display.Grip
}
