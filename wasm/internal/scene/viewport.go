package scene

import (
	"math"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
)

// A Viewport is one view of one state, in its part of the stage. A view draws in the viewport's own
// coordinates, from its corner. The methods that serve the pointer, in pointer.go, use those of the stage.
type Viewport struct {
	// The parts of an [app.State], to be read only.
	Doc     document.Document
	Player  player.State
	Display display.Display
	Shows   display.Layers

	Stage      *Stage
	Size       geom.Vec2
	Window     document.Window // how the user has zoomed, panned and turned the view
	Camera     geom.Camera     // shows the window
	Projection Projection      // nil while there is nothing to show
	Swing      float64         // the share of this step's correction that the line has made, from 0 to 1
	W          []float64       // the weights at that share; nil while there is no run

	view      View
	corner    geom.Vec2 // the viewport's top left corner on the stage
	placement *placement
}

// Ease returns how far the phase has come from begin to end: from 0 to 1, slowly at both ends.
func Ease(phase, begin, end float64) float64 {
	s := max(0, min((phase-begin)/(end-begin), 1))
	return s * s * (3 - 2*s)
}

// setUp works out the weights on screen, and where the points are.
func (v *Viewport) setUp() {
	if v.Player.Now != nil {
		v.Swing = Ease(v.Player.Phase, player.AddedPhase, 1)
		v.W = v.Player.Now.Between(v.Swing)
	}
	v.Window = v.Doc.Windows[v.Name()]
	v.Camera = NewCamera(v.Window, v.Size)
	if v.Window.Valid() {
		v.Projection = v.view.Project(v, v.placement.projection)
	}
	v.placement.update(v)
}

// SnapSwing makes the weights on screen jump from one step to the next, for a view in which moving them is slow.
// Only [View.Project] may call it.
func (v *Viewport) SnapSwing() {
	v.Swing = math.Round(v.Swing)
	v.W = v.Player.Now.Between(v.Swing)
}

// Name returns the name of the view.
func (v *Viewport) Name() string { return v.view.Name() }

// NewCamera centres a window on a screen, as large as it fits.
func NewCamera(w document.Window, size geom.Vec2) geom.Camera {
	k := min(size.X/(2*w.HalfX), size.Y/(2*w.HalfY*w.Stretch))
	return geom.Camera{Centre: geom.XY(w.X, w.Y), Size: size, Scale: geom.XY(k, k*w.Stretch)}
}

// mostMarks is how many points are drawn as ○ and × before they become a cloud.
const mostMarks = 2000

// Crowded reports whether the viewport holds too many points to pick one up.
func (v *Viewport) Crowded() bool { return v.placement.visible > mostMarks }

// Boundary returns that of the weights w.
func (v *Viewport) Boundary(w []float64) Boundary { return v.Projection.Boundary(w, 0) }

// ShortSide returns the lesser of the viewport's width and height.
func (v *Viewport) ShortSide() float64 { return min(v.Size.X, v.Size.Y) }

// Target returns the w_f of the picture, or nil.
func (v *Viewport) Target() []float64 {
	if v.Display.Staging.HeldTarget != nil {
		return v.Display.Staging.HeldTarget
	}
	return v.Player.WF()
}

// ShowsTarget reports whether w_f is drawn.
func (v *Viewport) ShowsTarget() bool { return v.Shows.Line && v.Shows.Target && v.Target() != nil }

// ShowsArrows reports whether w is drawn as an arrow.
func (v *Viewport) ShowsArrows() bool {
	return v.Shows.Line && v.Shows.Arrows && v.W != nil && !v.Curved()
}

// ShowsSum reports whether this step's correction is drawn too.
func (v *Viewport) ShowsSum() bool {
	return v.ShowsArrows() && v.Player.Now.T > 0 && !v.Shows.NextMistake
}

// Curved reports whether the view shows the boundary as a curve, which has no grips, and to which no arrow is normal.
func (v *Viewport) Curved() bool {
	_, inRealUnits := v.view.(EditableView)
	return inRealUnits && v.Doc.Transformed()
}
