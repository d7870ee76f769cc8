package scene

import (
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// Views lists the views in order of preference.
var Views = []View{plane{}, angle{}, space{}, weights{}}

// A View is one kind of picture. All that sets it apart is in its own file,
// where it composes the painter's parts and adds its own.
type View interface {
	app.View
	// project returns how the viewport's state maps to its screen, or nil while there is nothing to show.
	// It may reuse the memory of the projection that it returned before, which may be nil.
	project(v *Viewport, earlier projection) projection
	draw(p *painter)
	// hit returns what lies within reach of a place of the viewport.
	hit(v *Viewport, at geom.Vec2, reach float64) Hit
	// legend names what draw draws.
	legend(v *Viewport) []LegendItem
	// describe returns one sentence for those who cannot see the picture. It is asked only
	// while there is a run whose results may be told.
	describe(v *Viewport) LegendItem
}

// A variedView looks so different for some work that another View, of the same name, draws it.
type variedView interface {
	View
	formFor(doc document.Document) View
}

// viewFor returns what draws the named view of some work.
func viewFor(name string, doc document.Document) View {
	view := Views[slices.IndexFunc(Views, func(view View) bool { return view.Name() == name })]
	varied, ok := view.(variedView)
	if ok {
		return varied.formFor(doc)
	}
	return view
}

// A turningView has a camera in space, which is spatial.NewCamera of its window's Yaw and Pitch.
// Dragging and the arrow keys turn it, and the stage says so in a corner.
type turningView interface {
	View
	turns(v *Viewport) bool
}

// A grippedView is one in which the weights can be dragged.
type grippedView interface {
	View
	// drag takes hold of the grip that hit found at a place. It returns the weights for each later
	// place of the pointer, which may be outside the viewport, or nil to leave them as they are.
	drag(v *Viewport, grip display.Grip, from geom.Vec2) func(to geom.Vec2) []float64
}

// A titledView has another title than the text "title." + its name for some work.
type titledView interface {
	View
	titleKey(v *Viewport) string
}

// A projection maps the points and the learner's space to a viewport.
type projection interface {
	// spot returns where point i is, exactly even far off screen.
	spot(i int) geom.Vec2
	// fillSpots does that for all points at once.
	fillSpots(spots []cloud.Spot)
	// sameSpots reports whether an earlier projection had every point where this one has it.
	sameSpots(earlier projection) bool
	// boundary returns where the score w·x has the given value.
	boundary(w []float64, score float64) Boundary
	// origin returns where the learner's origin is.
	origin() geom.Vec2
	// offset returns a vector of the learner's space as an offset on screen.
	offset(v []float64) geom.Vec2
}

// An editableView is one in which every place names a point's features, so that points can be put there.
type editableView interface {
	View
	// featuresAt rounds them to the decimals that the window shows.
	featuresAt(v *Viewport, at geom.Vec2) []float64
	locate(v *Viewport, x []float64) geom.Vec2
}

// A Hit is what the pointer is on: a point, a grip or nothing.
type Hit struct {
	Point int // or -1
	Grip  display.Grip
}
