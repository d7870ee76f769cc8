package app

import "slices"

// SpaceView is the name of the view in three dimensions.
const SpaceView = "space"

// A Glide is the camera of the space view on its way to that view's window, which is already the new one.
type Glide struct {
	Left float64 // the share of the way that remains; 0 at rest
	From Window
	// Rising says that From is the plane's window, seen from overhead, and that the points rise onto their shelf.
	Rising bool
}

// A glide takes so many seconds.
const turningTime, risingTime = 0.7, 1.8

// GlideTo is [App.SetWindow] for the space view, with a camera that is seen to move.
func (a *App) GlideTo(w Window) {
	from := a.Doc.Windows[SpaceView]
	if w == from {
		return
	}
	a.SetWindow(SpaceView, w)
	a.startGlide(Glide{From: from})
}

// riseFromPlane starts the camera overhead if the space view has just followed or joined the plane.
func (a *App) riseFromPlane(viewsBefore []string) {
	opened := a.Doc.HasView(SpaceView) && !slices.Contains(viewsBefore, SpaceView)
	if opened && slices.Contains(viewsBefore, PlaneView) && a.Doc.Points.Dim() == 2 && a.Doc.Transform().OnlyAdds() {
		a.startGlide(Glide{From: a.Doc.Windows[PlaneView], Rising: true})
	}
}

func (a *App) startGlide(g Glide) {
	if g.From.Valid() && !a.Player.ReducedMotion {
		g.Left = 1
		a.Display.Glide = g
	}
}

// Moving reports whether [App.Tick] would change the picture.
func (a *App) Moving() bool { return a.Player.Moving() || a.Display.Glide.Left > 0 }

// Tick lets the given time pass, for the run and for the camera.
func (a *App) Tick(seconds float64) {
	a.Player.Tick(seconds)
	g := &a.Display.Glide
	if g.Rising {
		g.Left -= seconds / risingTime
	} else {
		g.Left -= seconds / turningTime
	}
	if g.Left <= 0 || !a.Doc.HasView(SpaceView) {
		*g = Glide{}
	}
}
