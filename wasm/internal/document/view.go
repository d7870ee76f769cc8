package document

import (
	"maps"
	"slices"
)

// The names of the views that the app treats in a special way.
const (
	PlaneView = "plane" // the view in which points are clicked
	SpaceView = "space" // the view in three dimensions
)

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

// SeenAs returns the work in the views, windows and layers of another.
func (d Document) SeenAs(other Document) Document {
	d.Views = other.Views
	d.Windows = other.Windows
	d.Switched = other.Switched
	return d
}

// WithLayer returns the document with one of the picture's layers turned on or off.
func (d Document) WithLayer(name string, on bool) Document {
	switched := map[string]bool{}
	maps.Copy(switched, d.Switched)
	switched[name] = on
	d.Switched = switched
	return d
}
