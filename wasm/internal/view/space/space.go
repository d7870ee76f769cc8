package space

import (
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/scene"
)

// AlongPlane returns the window in which the view looks along the plane, and whether there is one.
func AlongPlane(st *scene.Stage, s app.State) (document.Window, bool) { return st.AlongPlane(s) }
