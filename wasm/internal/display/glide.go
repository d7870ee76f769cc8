package display

import "plaviz/wasm/internal/document"

// A Glide is the camera of the space view on its way to that view's window, which is already the new one.
type Glide struct {
	Left float64         // the share of the way that remains; 0 at rest
	From document.Window // the window that the camera left
	// Rising says that From is the plane's window, seen from overhead, and that the points rise onto their shelf.
	Rising bool
}

// The seconds that a glide takes.
const turningTime, risingTime = 0.7, 1.8

// StartGlide sets the camera off from a window. Without a usable one it is at its goal at once.
func (d *Display) StartGlide(from document.Window, rising bool) {
	if from.Valid() {
		d.Glide = Glide{Left: 1, From: from, Rising: rising}
	}
}

// EndGlide puts the camera at its goal.
func (d *Display) EndGlide() { d.Glide = Glide{} }

// Tick lets the given time pass for the camera.
func (d *Display) Tick(seconds float64) {
	duration := turningTime
	if d.Glide.Rising {
		duration = risingTime
	}
	d.Glide.Left -= seconds / duration
	if d.Glide.Left <= 0 {
		d.EndGlide()
	}
}
