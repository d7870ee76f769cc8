package scene

import (
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// A Camera shows a window on a screen of some size.
type Camera struct {
	window document.Window
	size   geom.Vec2
	scale  geom.Vec2 // pixels to a unit, along each axis
}

// NewCamera centres the window, as large as it fits.
func NewCamera(w document.Window, size geom.Vec2) Camera {
	k := min(size.X/(2*w.HalfX), size.Y/(2*w.HalfY*w.Stretch))
	return Camera{window: w, size: size, scale: geom.XY(k, k*w.Stretch)}
}

// ToScreen returns where (x, y) appears.
func (c Camera) ToScreen(x, y float64) geom.Vec2 {
	return geom.XY(c.size.X/2+(x-c.window.X)*c.scale.X, c.size.Y/2-(y-c.window.Y)*c.scale.Y)
}

// ToData returns what appears at p.
func (c Camera) ToData(p geom.Vec2) (x, y float64) {
	return c.window.X + (p.X-c.size.X/2)/c.scale.X, c.window.Y - (p.Y-c.size.Y/2)/c.scale.Y
}

// offset returns how far apart two places appear that differ by (x, y).
func (c Camera) offset(x, y float64) geom.Vec2 { return geom.XY(x*c.scale.X, -y*c.scale.Y) }

// Moved returns the window magnified by zoom in which what was at from appears at to.
func (c Camera) Moved(from, to geom.Vec2, zoom float64) document.Window {
	x, y := c.ToData(from)
	w := c.window
	w.HalfX, w.HalfY = w.HalfX/zoom, w.HalfY/zoom
	w.X = x - (to.X-c.size.X/2)/(c.scale.X*zoom)
	w.Y = y + (to.Y-c.size.Y/2)/(c.scale.Y*zoom)
	return w
}

// line returns where rule[0] + rule[1]·x + rule[2]·y is zero.
func (c Camera) line(rule []float64) geom.Line {
	gradient := geom.XY(rule[1]/c.scale.X, -rule[2]/c.scale.Y)
	atCentre := rule[0] + rule[1]*c.window.X + rule[2]*c.window.Y
	if atCentre != 0 {
		atCentre = max(-geom.FarAway, min(atCentre/gradient.Len(), geom.FarAway))
	}
	normal := gradient.Unit()
	return geom.Line{Normal: normal, Offset: atCentre - normal.Dot(c.size.Times(0.5))}
}

// linear is ToScreen, for many points at once.
func (c Camera) linear() *cloud.Linear {
	return &cloud.Linear{
		Centre: [3]float64{c.window.X, c.window.Y},
		Origin: c.size.Times(0.5),
		Steps:  [3]geom.Vec2{{X: c.scale.X}, {Y: -c.scale.Y}},
	}
}
