package scene

import (
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/player"
)

// Swing returns the share of a correction that the line has made in a phase.
func Swing(phase float64) float64 { return ease(phase, player.AddedPhase, 1) }

// Camera returns the camera of the state's first view.
func (st *Stage) Camera(s app.State) Camera { return st.Viewports(s)[0].camera }
