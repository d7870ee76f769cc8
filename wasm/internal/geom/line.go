package geom

import "math"

// A Line gives each place p the signed distance Normal·p + Offset. Without a
// Normal there is no line, and the sign of Offset is that of the whole plane.
type Line struct {
	Normal Vec2
	Offset float64
}

// Distance is positive on the side that Normal points to.
func (l Line) Distance(p Vec2) float64 { return l.Normal.Dot(p) + l.Offset }

// Flipped returns the line with its sides exchanged.
func (l Line) Flipped() Line { return Line{Normal: l.Normal.Times(-1), Offset: -l.Offset} }

// Foot returns the place on the line that is nearest to p.
func (l Line) Foot(p Vec2) Vec2 { return p.Sub(l.Normal.Times(l.Distance(p))) }

// Direction returns the unit vector from a place toward the line, or zero if there is no line.
func (l Line) Direction(from Vec2) Vec2 { return l.Normal.Times(-math.Copysign(1, l.Distance(from))) }

// Paths returns the one segment of the line that is on a screen, or nil.
func (l Line) Paths(size Vec2) [][]Vec2 {
	middle := l.Foot(size.Times(0.5))
	half := l.Normal.Perp().Times(size.Len())
	from, to, visible := ClipSegment(middle.Sub(half), middle.Add(half), Edges(size, 0)...)
	if !visible || l.Normal == (Vec2{}) {
		return nil
	}
	return [][]Vec2{{from, to}}
}

// A Tile is a rectangle with the signed distances of its corners to a line or curve, to be interpolated between them.
type Tile struct {
	Low, High Vec2
	Distances [4]float64 // at Low, along X from it, along Y from it, and at High
}

// Tiles returns a whole screen as one tile.
func (l Line) Tiles(size Vec2) []Tile {
	distances := [4]float64{l.Distance(Vec2{}), l.Distance(Vec2{X: size.X}), l.Distance(Vec2{Y: size.Y}), l.Distance(size)}
	return []Tile{{High: size, Distances: distances}}
}
