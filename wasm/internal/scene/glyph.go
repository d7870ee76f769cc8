package scene

import (
	"math"

	"plaviz/wasm/internal/geom"
)

// Glyph is the form of a mark.
type Glyph uint8

const (
	Circle Glyph = iota
	Cross
	Disc
	Ring
	GlyphCount
)

// CrossArm is how far the arms of a cross reach along each axis, as a share of its radius.
const CrossArm = 0.76

// StrokeWidth returns the width of the glyph's strokes at a radius.
func (g Glyph) StrokeWidth(radius float64) float64 {
	if g == Ring {
		return max(0.08*radius, 0.8)
	}
	return max(0.3*radius, 1)
}

// Coverage returns how much of the pixel at p, from its centre, a glyph of the given radius covers.
func Coverage(glyph Glyph, p geom.Vec2, radius float64) float64 {
	var outside float64 // the distance to the glyph's edge
	halfWidth := glyph.StrokeWidth(radius) / 2
	switch glyph {
	case Disc:
		outside = p.Len() - radius
	case Circle, Ring:
		outside = math.Abs(p.Len()-(radius-halfWidth)) - halfWidth
	case Cross:
		folded := geom.XY(math.Abs(p.X), math.Abs(p.Y))
		onArm := min((folded.X+folded.Y)/2, CrossArm*radius)
		outside = folded.Sub(geom.XY(onArm, onArm)).Len() - halfWidth
	}
	return max(0, min(0.5-outside, 1))
}
