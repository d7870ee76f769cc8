package scene

import "plaviz/wasm/internal/app"

// Swing returns the share of a correction that the line has made in a phase.
func Swing(phase float64) float64 { return beat(phase, app.AddedPhase, 1) }
