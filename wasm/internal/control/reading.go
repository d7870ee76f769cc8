package control

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app"
)

// Reading follows what the browser is reading for the app to open. Files take different
// times to arrive, so without it the slowest would win rather than the last.
// The zero value is ready.
type Reading struct {
	cancel func() // drops the reading under way; nil if there is none
}

// Busy reports whether something is on its way.
func (r *Reading) Busy() bool { return r.cancel != nil }

// Cancel drops what is on its way.
func (r *Reading) Cancel() {
	if r.Busy() {
		r.cancel()
	}
}

// Start cancels what is being read or opened, and returns the function to call once the new
// source has arrived. That reports whether the source is still wanted: a later one, or any change
// of the points, drops it as it would an opening. If it is dropped, canceled is called, once.
func (r *Reading) Start(a *app.App, canceled func(error)) (arrived func() bool) {
	r.Cancel()
	a.Opening.Cancel()
	points := a.Doc.Points
	dropped := false
	r.cancel = func() {
		dropped = true
		r.cancel = nil
		if canceled != nil {
			canceled(engine.ErrCanceled)
		}
	}
	return func() bool {
		if !dropped && !a.Doc.Points.Same(points) {
			r.cancel()
		}
		if dropped {
			return false
		}
		r.cancel = nil
		return true
	}
}
