package app

import (
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
)

// A View is what the app needs to know of a picture. The packages under view draw them.
type View interface {
	// Name stands for the view in saved work, commands and texts.
	Name() string
	// Suits reports whether the view is a true picture of the document.
	Suits(document.Document) bool
	// Fit returns the window that shows all of a problem that the view suits.
	Fit(*engine.Problem) document.Window
}

// An Opener is a view that some documents open in, though an earlier view suits them too.
type Opener interface {
	View
	// Opens is true only of a document that the view suits.
	Opens(document.Document) bool
}

// suits reports whether one of the views has that name, and can show doc.
func suits(views []View, name string, doc document.Document) bool {
	return slices.ContainsFunc(views, func(view View) bool { return view.Name() == name && view.Suits(doc) })
}

// suitedViews returns the names of those of doc's views that can show it, or else of the one that it opens in.
func suitedViews(views []View, doc document.Document) []string {
	var names []string
	for _, name := range doc.Views {
		if suits(views, name, doc) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if names == nil {
		return []string{openingView(views, doc).Name()}
	}
	return names
}

// openingView returns the view that claims doc, or else the first that suits it.
func openingView(views []View, doc document.Document) View {
	for _, view := range views {
		opener, ok := view.(Opener)
		if ok && opener.Opens(doc) {
			return view
		}
	}
	return views[slices.IndexFunc(views, func(view View) bool { return view.Suits(doc) })]
}

// Suits reports whether there is a view of that name that can show the present document.
func (a *App) Suits(name string) bool { return suits(a.views, name, a.Doc) }

// SetViews shows one view, or two side by side. It changes nothing unless all suit the document.
func (a *App) SetViews(names ...string) {
	before, doc := a.Doc, a.Doc
	doc.Views = names
	if slices.Equal(names, before.Views) || !slices.Equal(suitedViews(a.views, doc), names) {
		return
	}
	a.Doc = doc
	a.Display.PutCursor(nil)
	// The camera of a space view that follows or joins the plane starts overhead, where it sees that plane.
	opensSpace := doc.HasView(document.SpaceView) && !before.HasView(document.SpaceView)
	holdsPlane := doc.Points.Dim() == 2 && doc.Transform().OnlyAdds()
	if opensSpace && holdsPlane && before.HasView(document.PlaneView) && !a.Player.ReducedMotion {
		a.Display.StartGlide(doc.Windows[document.PlaneView], true)
	}
}

// NextView switches to the next view that suits the document.
func (a *App) NextView() {
	present := slices.IndexFunc(a.views, func(view View) bool { return a.Doc.HasView(view.Name()) })
	for i := 1; i < len(a.views); i++ {
		view := a.views[(present+i)%len(a.views)]
		if view.Suits(a.Doc) {
			a.SetViews(view.Name())
			return
		}
	}
}

// SetWindow zooms, pans or turns a view.
func (a *App) SetWindow(view string, w document.Window) {
	if !w.Valid() {
		return
	}
	if view == document.SpaceView {
		a.Display.EndGlide() // the user has taken the camera
	}
	a.Doc.Windows = a.Doc.Windows.With(view, w)
}

// GlideTo is [App.SetWindow] for the space view, with a camera that is seen to move.
func (a *App) GlideTo(w document.Window) {
	from := a.Doc.Windows[document.SpaceView]
	if w == from {
		return
	}
	a.SetWindow(document.SpaceView, w)
	if !a.Player.ReducedMotion {
		a.Display.StartGlide(from, false)
	}
}

// Fit brings all points into the views on screen.
func (a *App) Fit() {
	if a.Player.Problem == nil {
		return
	}
	for _, view := range a.Doc.Views {
		a.Doc.Windows = a.Doc.Windows.With(view, document.Window{})
	}
	a.fitMissingWindows()
}

func (a *App) fitMissingWindows() {
	if a.Player.Problem == nil {
		return
	}
	for _, view := range a.views {
		if !a.Doc.Windows[view.Name()].Valid() && view.Suits(a.Doc) {
			a.SetWindow(view.Name(), view.Fit(a.Player.Problem))
		}
	}
}

// SwitchLayer turns one of [display.Switches] on or off.
func (a *App) SwitchLayer(name string, on bool) { a.Doc = a.Doc.WithLayer(name, on) }
