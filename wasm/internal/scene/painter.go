package scene

import (
	"math"

	"plaviz/wasm/internal/geom"
)

// A Painter fills one viewport's pane with strokes, fills, marks and labels.
type Painter struct {
	Size        geom.Vec2 // the viewport's width and height
	Scale       float64   // the factor on all widths, marks and texts
	Ground      *Ground   // the tinted sides, cloud or shade under all shapes
	Back, Front *[]Shape  // the layers behind and before the points
	Across, Up  *Ruler    // the axes of a grid on paper

	viewport *Viewport
	pane     Pane
	requests []labelRequest // labels to place once all is drawn
	optional []labelRequest // labels to place after those, where there is a free place
	labels   []Label        // labels placed so far, in the stage's coordinates
	occupied []box          // the areas that those labels occupy
}

func newPainter(v *Viewport) *Painter {
	p := &Painter{viewport: v, Size: v.Size, Scale: v.Stage.Scale}
	p.pane = Pane{Corner: v.corner, Size: v.Size, Ground: Ground{Side: geom.Line{}, WrongDepth: math.Inf(1)}}
	p.Ground = &p.pane.Ground
	p.Back = &p.pane.Back
	p.Front = &p.pane.Front
	p.Across = &p.pane.Across
	p.Up = &p.pane.Up
	return p
}

// A Pen is how a path is stroked. Its lengths are those at scale 1.
type Pen struct {
	Ink       Ink
	Width     float64
	Alpha     float64
	dash, gap float64 // 0 for a solid stroke
}

// Solid returns an opaque pen without dashes.
func Solid(ink Ink, width float64) Pen { return Pen{Ink: ink, Width: width, Alpha: 1} }

// Faded returns the pen with a share of its opacity.
func (n Pen) Faded(share float64) Pen {
	n.Alpha *= share
	return n
}

// Dashed returns the pen with dashes and gaps of these lengths.
func (n Pen) Dashed(dash, gap float64) Pen {
	n.dash = dash
	n.gap = gap
	return n
}

// Overdraw keeps the cut ends of strokes off screen.
const Overdraw = 8

// Stroke adds the visible parts of a path to a layer.
func (p *Painter) Stroke(layer *[]Shape, pen Pen, path ...geom.Vec2) {
	if pen.Alpha <= 0 {
		return
	}
	pieces := p.VisibleParts(path)
	if pen.dash > 0 {
		pieces = dashes(pieces, pen.dash*p.Scale, pen.gap*p.Scale)
	}
	for _, piece := range pieces {
		if pen.Width >= 2 && p.viewport.Crowded() { // a rim in the paper's colour sets it off from the cloud
			*layer = append(*layer, Shape{Path: piece, Width: (pen.Width + 3) * p.Scale, Ink: Paper, Alpha: 0.85 * pen.Alpha})
		}
		*layer = append(*layer, Shape{Path: piece, Width: pen.Width * p.Scale, Ink: pen.Ink, Alpha: pen.Alpha})
	}
}

// VisibleParts returns the pieces of a path that are in the viewport.
func (p *Painter) VisibleParts(path []geom.Vec2) (parts [][]geom.Vec2) {
	edges := geom.Edges(p.Size, Overdraw)
	for i := 1; i < len(path); i++ {
		from, to, visible := geom.ClipSegment(path[i-1], path[i], edges...)
		if visible {
			parts = withSegment(parts, from, to)
		}
	}
	return parts
}

// withSegment continues the last path with a segment that starts at its end, and else begins another.
func withSegment(paths [][]geom.Vec2, from, to geom.Vec2) [][]geom.Vec2 {
	last := len(paths) - 1
	if last < 0 || paths[last][len(paths[last])-1] != from {
		return append(paths, []geom.Vec2{from, to})
	}
	paths[last] = append(paths[last], to)
	return paths
}

// dashes cuts paths into dashes, which run on around corners.
func dashes(paths [][]geom.Vec2, dash, gap float64) (cut [][]geom.Vec2) {
	for _, path := range paths {
		start := 0.0 // where the next dash begins, measured along the present segment
		for i := 1; i < len(path); i++ {
			from, to := path[i-1], path[i]
			length := to.Sub(from).Len()
			for start < length && length > 0 {
				begin := from.Toward(to, max(0, start)/length)
				if start+dash > length {
					cut = withSegment(cut, begin, to)
					break
				}
				cut = withSegment(cut, begin, from.Toward(to, (start+dash)/length))
				start += dash + gap
			}
			start -= length
		}
	}
	return cut
}

// Fill adds the visible part of a convex polygon to a layer.
func (p *Painter) Fill(layer *[]Shape, ink Ink, alpha float64, polygon []geom.Vec2) {
	polygon = geom.ClipPolygon(polygon, geom.Edges(p.Size, Overdraw)...)
	if polygon != nil && alpha > 0 {
		*layer = append(*layer, Shape{Path: polygon, Ink: ink, Alpha: alpha})
	}
}

// Circle strokes a circle in front of the points.
func (p *Painter) Circle(pen Pen, centre geom.Vec2, radius float64) {
	p.Stroke(p.Front, pen, geom.Arc(centre, radius, 0, 2*math.Pi)...)
}

// Arrow draws an arrow whose tip is exactly at to.
func (p *Painter) Arrow(pen Pen, from, to geom.Vec2) {
	length := to.Sub(from).Len()
	if length < 0.5 {
		return
	}
	head := min((6+2.2*pen.Width)*p.Scale, length*0.7)
	direction := to.Sub(from).Unit()
	neck := to.Sub(direction.Times(head))
	wing := direction.Perp().Times(head * 0.45)
	p.Stroke(p.Front, pen, from, neck)
	p.Fill(p.Front, pen.Ink, pen.Alpha, []geom.Vec2{to, neck.Add(wing), neck.Sub(wing)})
}

// Mark adds a mark, if it is in the viewport.
func (p *Painter) Mark(mark Mark) {
	if mark.Alpha > 0 && geom.Inside(mark.At, p.Size, mark.Radius) {
		p.pane.Marks = append(p.pane.Marks, mark)
	}
}

// drawDivider separates the viewport from the one on its left.
func (p *Painter) drawDivider() {
	p.Stroke(p.Front, Solid(Strong, 2).Faded(0.25), geom.Vec2{}, geom.Vec2{Y: p.Size.Y})
}
