package scene

import "math"

// A Boundary is where a classifier's score is zero, as a viewport shows it.
// It may be straight or curved, in several pieces, out of sight or absent.
type Boundary interface {
	// Distance is positive on the ○ side. Near the boundary it is the distance to it.
	Distance(p Vec) float64
	// Cells returns into how many rows and columns a screen must be cut for Distance to be linear in each cell.
	Cells(size Vec) int
	// Paths returns the pieces that are on a screen.
	Paths(size Vec) [][]Vec
	// Direction points from a place to the nearest part of the boundary. It is zero only if there is none.
	Direction(from Vec) Vec
}

// exists reports whether the score is zero along a line or curve, be it out of sight.
func exists(b Boundary) bool { return b.Direction(Vec{}) != Vec{} }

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

func (l Line) Cells(Vec) int { return 1 }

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

// between returns convex polygons that cover the ○ side of low where it is the × side of high.
func between(low, high Boundary, size Vec) (polygons [][]Vec) {
	cells := max(low.Cells(size), high.Cells(size))
	side := size.Times(1 / float64(cells))
	for i := range cells * cells {
		corner := Vec{float64(i%cells) * side.X, float64(i/cells) * side.Y}
		cell := []Vec{corner, corner.Add(Vec{X: side.X}), corner.Add(side), corner.Add(Vec{Y: side.Y})}
		upper := linearPart(high, corner, side)
		lower := linearPart(low, corner, side)
		polygons = append(polygons, clipPolygon(cell, lower, Line{Normal: upper.Normal.Times(-1), Offset: -upper.Offset}))
	}
	return polygons
}

// linearPart returns the line that stands for a boundary within one cell.
func linearPart(b Boundary, corner, side Vec) Line {
	atCorner := b.Distance(corner)
	slope := Vec{
		X: (b.Distance(corner.Add(Vec{X: side.X})) - atCorner) / side.X,
		Y: (b.Distance(corner.Add(Vec{Y: side.Y})) - atCorner) / side.Y,
	}
	return Line{Normal: slope, Offset: atCorner - slope.Dot(corner)}
}
