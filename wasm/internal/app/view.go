package app

import (
	"maps"
	"slices"

	"plaviz/engine"
)

// A View is what the app needs to know of a picture. Package scene has the views, and draws them.
type View interface {
	// Name stands for the view in saved work, commands and texts.
	Name() string
	// Suits reports whether the view is a true picture of the work.
	Suits(Document) bool
	// Fit returns the window that shows all of a problem that the view suits.
	Fit(*engine.Problem) Window
}

// An Opener is a view that some work opens in, though an earlier view suits it too.
type Opener interface {
	View
	// Opens is true only of work that the view suits.
	Opens(Document) bool
}

// PlaneView is the name of the view in which points are clicked.
const PlaneView = "plane"

// Windows are the views' windows by name. One that is missing is not fitted yet.
type Windows map[string]Window

// With returns a copy in which one view has the given window; an invalid one is to be fitted.
func (all Windows) With(view string, w Window) Windows {
	changed := Windows{}
	maps.Copy(changed, all)
	changed[view] = w
	if !w.Valid() {
		delete(changed, view)
	}
	return changed
}

// HasView reports whether the named view is on screen.
func (d Document) HasView(name string) bool { return slices.Contains(d.Views, name) }

// seenAs returns the work in the views, windows and layers of another.
func (d Document) seenAs(other Document) Document {
	d.Views = other.Views
	d.Windows = other.Windows
	d.Switched = other.Switched
	return d
}

// Suits reports whether there is a view of that name that can show the present work.
func (a *App) Suits(name string) bool { return a.suits(name, a.Doc) }

func (a *App) suits(name string, doc Document) bool {
	return slices.ContainsFunc(a.views, func(view View) bool { return view.Name() == name && view.Suits(doc) })
}

// suitedViews returns those of doc's views that can show it, or else the one that it opens in.
func (a *App) suitedViews(doc Document) []string {
	var names []string
	for _, name := range doc.Views {
		if a.suits(name, doc) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if names == nil {
		return []string{a.openingView(doc).Name()}
	}
	return names
}

// openingView returns the view that claims the work, or else the first that suits it.
func (a *App) openingView(doc Document) View {
	for _, view := range a.views {
		opener, ok := view.(Opener)
		if ok && opener.Opens(doc) {
			return view
		}
	}
	return a.views[slices.IndexFunc(a.views, func(view View) bool { return view.Suits(doc) })]
}

// SetViews shows one view, or two side by side. It changes nothing unless all suit the work.
func (a *App) SetViews(names ...string) {
	doc := a.Doc
	doc.Views = names
	if slices.Equal(names, a.Doc.Views) || !slices.Equal(a.suitedViews(doc), names) {
		return
	}
	before := a.Doc.Views
	a.Doc = doc
	a.Display.Cursor = nil
	a.riseFromPlane(before)
}

// NextView switches to the next view that suits the work.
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
func (a *App) SetWindow(view string, w Window) {
	if !w.Valid() {
		return
	}
	if view == SpaceView {
		a.Display.Glide = Glide{} // the user has taken the camera
	}
	a.Doc.Windows = a.Doc.Windows.With(view, w)
}

// Fit brings all points into the views on screen.
func (a *App) Fit() {
	if a.Player.Problem == nil {
		return
	}
	for _, view := range a.Doc.Views {
		a.Doc.Windows = a.Doc.Windows.With(view, Window{})
	}
	a.fitMissingWindows()
}

// bringIntoView widens the plane's window until it holds a place.
func (a *App) bringIntoView(x []float64) {
	w := a.Doc.Windows[PlaneView]
	switch {
	case !w.Valid():
	case len(x) == 1:
		a.SetWindow(PlaneView, w.including(x[0], w.Y))
	case len(x) == 2:
		a.SetWindow(PlaneView, w.including(x[0], x[1]))
	}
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
