package angle

import (
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/scene"
)

// ShowsLimits reports whether a view on screen draws the limits that the proof sets to w.
func ShowsLimits(s app.State) bool { return new(scene.Stage).ShowsRoom(s) }
