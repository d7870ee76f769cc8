package view

import (
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/scene"
)

// All lists the views in order of preference.
var All = scene.Views

// OpensBesidePlane reports whether the named view is best understood with the plane next to it.
func OpensBesidePlane(name string) bool { return name != document.PlaneView && name != "angle" }
