package scene

import (
	"math"

	"plaviz/wasm/internal/contour"
)

// A Boundary is where a classifier's score is zero, as a viewport shows it.
// It may be straight or curved, in several pieces, out of sight or absent.
type Boundary interface {
	// Distance is positive on the ○ side. Near the boundary it is the distance to it.
	Distance(p Vec) float64
	// Tiles covers a screen with rectangles in which Distance can be interpolated.
	Tiles(size Vec) []contour.Tile
	// Paths returns the pieces that are on a screen.
	Paths(size Vec) [][]Vec
	// Direction points from a place to the nearest part of the boundary. It is zero only if none is known.
	Direction(from Vec) Vec
}

// exists reports whether the score is zero along a line or curve, be a line out of sight.
func exists(b Boundary) bool { return b.Direction(Vec{}) != Vec{} }

// sidesOf reports which of the ○ side, the × side and places without a score are on a screen.
func sidesOf(b Boundary, size Vec) (positive, negative, undefined bool) {
	for _, tile := range b.Tiles(size) {
		for _, distance := range tile.Distances {
			positive = positive || distance > 0
			negative = negative || distance < 0
			undefined = undefined || math.IsNaN(distance)
		}
	}
	return positive, negative, undefined
}

// A Line gives each place p the signed distance Normal·p + Offset. Without a
// Normal there is no line, and the sign of Offset is that of the whole plane.
type Line struct {
	Normal Vec
	Offset float64
}

// farAway is a distance beyond every screen that float32 still holds well.
const farAway = 1e7

// Distance is positive on the side that Normal points to.
func (l Line) Distance(p Vec) float64 { return l.Normal.Dot(p) + l.Offset }

func (l Line) Tiles(size Vec) []contour.Tile {
	distances := [4]float64{l.Distance(Vec{}), l.Distance(Vec{X: size.X}), l.Distance(Vec{Y: size.Y}), l.Distance(size)}
	return []contour.Tile{{High: contour.Point(size), Distances: distances}}
}

func (l Line) Paths(size Vec) [][]Vec {
	middle := l.foot(size.Times(0.5))
	half := l.Normal.Perp().Times(size.Len())
	from, to, visible := clipSegment(middle.Sub(half), middle.Add(half), size, 0)
	if !visible || l.Normal == (Vec{}) {
		return nil
	}
	return [][]Vec{{from, to}}
}

func (l Line) Direction(from Vec) Vec { return l.Normal.Times(-math.Copysign(1, l.Distance(from))) }

// foot returns the place on the line that is nearest to p.
func (l Line) foot(p Vec) Vec { return p.Sub(l.Normal.Times(l.Distance(p))) }

// between returns the part of a screen that is on the ○ side of low and on the × side of high.
func between(low, high Line, size Vec) []Vec {
	screen := []Vec{{}, {X: size.X}, size, {Y: size.Y}}
	return clipPolygon(screen, low, Line{Normal: high.Normal.Times(-1), Offset: -high.Offset})
}
