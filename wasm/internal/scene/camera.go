package scene

import (
	"math"

	"plaviz/wasm/internal/app"
)

// A Camera shows a window on a screen of some size.
type Camera struct {
	window app.Window
	size   Vec
	scale  Vec // pixels to a unit, along each axis
}

// NewCamera centres the window, as large as it fits.
func NewCamera(w app.Window, size Vec) Camera {
	k := min(size.X/(2*w.HalfX), size.Y/(2*w.HalfY*w.Stretch))
	return Camera{w, size, Vec{k, k * w.Stretch}}
}

// ToScreen returns where (x, y) appears.
func (c Camera) ToScreen(x, y float64) Vec {
	return Vec{c.size.X/2 + (x-c.window.X)*c.scale.X, c.size.Y/2 - (y-c.window.Y)*c.scale.Y}
}

// ToData returns what appears at p.
func (c Camera) ToData(p Vec) (x, y float64) {
	return c.window.X + (p.X-c.size.X/2)/c.scale.X, c.window.Y - (p.Y-c.size.Y/2)/c.scale.Y
}

func (c Camera) offset(x, y float64) Vec { return Vec{x * c.scale.X, -y * c.scale.Y} }

// Moved returns the window magnified by zoom in which what was at from appears at to.
func (c Camera) Moved(from, to Vec, zoom float64) app.Window {
	x, y := c.ToData(from)
	w := c.window
	w.HalfX, w.HalfY = w.HalfX/zoom, w.HalfY/zoom
	w.X = x - (to.X-c.size.X/2)/(c.scale.X*zoom)
	w.Y = y + (to.Y-c.size.Y/2)/(c.scale.Y*zoom)
	return w
}

// A Line gives each place p the signed distance Normal·p + Offset. Without a
// Normal there is no line, and the sign of Offset is that of the whole plane.
type Line struct {
	Normal Vec
	Offset float64
}

// Distance is positive on the side that Normal points to.
func (l Line) Distance(p Vec) float64 { return l.Normal.Dot(p) + l.Offset }

// farAway is a distance beyond every screen that float32 still holds well.
const farAway = 1e7

// line returns where rule[0] + rule[1]·x + rule[2]·y is zero.
func (c Camera) line(rule []float64) Line {
	gradient := Vec{rule[1] / c.scale.X, -rule[2] / c.scale.Y}
	atCentre := rule[0] + rule[1]*c.window.X + rule[2]*c.window.Y
	if atCentre != 0 {
		atCentre = max(-farAway, min(atCentre/gradient.Len(), farAway))
	}
	normal := gradient.Unit()
	return Line{normal, atCentre - normal.Dot(c.size.Times(0.5))}
}

// within returns the ends of the part of l that is on a screen of the given size.
func (l Line) within(size Vec) (from, to Vec, visible bool) {
	centre := size.Times(0.5)
	foot, along := centre.Sub(l.Normal.Times(l.Distance(centre))), l.Normal.Perp().Times(size.Len())
	from, to, visible = clipSegment(foot.Sub(along), foot.Add(along), size, 0)
	return from, to, visible && l.Normal != Vec{}
}

// edges are the sides of the screen grown by margin, positive inside.
func edges(size Vec, margin float64) [4]Line {
	return [4]Line{{Vec{1, 0}, margin}, {Vec{0, 1}, margin}, {Vec{-1, 0}, size.X + margin}, {Vec{0, -1}, size.Y + margin}}
}

func inside(p, size Vec, margin float64) bool {
	return p.X >= -margin && p.Y >= -margin && p.X <= size.X+margin && p.Y <= size.Y+margin
}

func clipSegment(from, to, size Vec, margin float64) (Vec, Vec, bool) {
	for _, edge := range edges(size, margin) {
		a, b := edge.Distance(from), edge.Distance(to)
		switch {
		case a < 0 && b < 0:
			return from, to, false
		case a < 0:
			from = from.Toward(to, a/(a-b))
		case b < 0:
			to = to.Toward(from, b/(b-a))
		}
	}
	return from, to, true
}

// clipPolygon keeps the part of a convex polygon on the positive side of every line.
func clipPolygon(polygon []Vec, lines ...Line) []Vec {
	for _, l := range lines {
		var kept []Vec
		for i, p := range polygon {
			q := polygon[(i+1)%len(polygon)]
			a, b := l.Distance(p), l.Distance(q)
			if a >= 0 {
				kept = append(kept, p)
			}
			if (a < 0) != (b < 0) {
				kept = append(kept, p.Toward(q, a/(a-b)))
			}
		}
		polygon = kept
	}
	return polygon
}

// ticks returns round numbers from low to high, at least spacing apart, and their step.
func ticks(low, high, spacing float64) (values []float64, step float64) {
	power := math.Pow10(int(math.Floor(math.Log10(spacing))))
	for _, multiple := range []float64{1, 2, 5, 10} {
		if step = multiple * power; step >= spacing {
			break
		}
	}
	first := math.Ceil(low / step)
	for i := 0.0; (first+i)*step <= high && i < 100; i++ {
		values = append(values, (first+i)*step)
	}
	return values, step
}
