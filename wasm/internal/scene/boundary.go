package scene

import (
	"math"

	"plaviz/wasm/internal/geom"
)

// A Boundary is where a classifier's score is zero, as a viewport shows it.
// It may be straight or curved, in several pieces, out of sight or absent.
type Boundary interface {
	// Distance is positive on the ○ side. Near the boundary it is the distance to it.
	Distance(p geom.Vec2) float64
	// Tiles covers a screen with rectangles in which Distance can be interpolated.
	Tiles(size geom.Vec2) []geom.Tile
	// Paths returns the pieces that are on a screen.
	Paths(size geom.Vec2) [][]geom.Vec2
	// Direction points from a place to the nearest part of the boundary. It is zero only if none is known.
	Direction(from geom.Vec2) geom.Vec2
}

// exists reports whether the score is zero along a line or curve, be a line out of sight.
func exists(b Boundary) bool { return b.Direction(geom.Vec2{}) != geom.Vec2{} }

// sidesOf reports which of the ○ side, the × side and places without a score are on a screen.
func sidesOf(b Boundary, size geom.Vec2) (positive, negative, undefined bool) {
	for _, tile := range b.Tiles(size) {
		for _, distance := range tile.Distances {
			positive = positive || distance > 0
			negative = negative || distance < 0
			undefined = undefined || math.IsNaN(distance)
		}
	}
	return positive, negative, undefined
}

// between returns the part of a screen that is on the ○ side of low and on the × side of high.
func between(low, high geom.Line, size geom.Vec2) []geom.Vec2 {
	screen := []geom.Vec2{{}, {X: size.X}, size, {Y: size.Y}}
	return geom.ClipPolygon(screen, low, geom.Line{Normal: high.Normal.Times(-1), Offset: -high.Offset})
}
