package scene

import (
	"math"

	"plaviz/wasm/internal/geom"
)

// A painter fills one viewport's pane.
type painter struct {
	*Viewport
	pane        Pane
	back, front *[]Shape // the pane's shapes behind and before the points
	scale       float64  // the stage's

	requests []labelRequest
	optional []labelRequest
	labels   []Label // those placed so far, in the stage's coordinates
	taken    []box   // by them
}

func newPainter(v *Viewport) *painter {
	p := &painter{Viewport: v, scale: v.stage.Scale}
	p.pane = Pane{Corner: v.corner, Size: v.size, Ground: Ground{Side: geom.Line{}, WrongDepth: math.Inf(1)}}
	p.back = &p.pane.Back
	p.front = &p.pane.Front
	return p
}

// A pen is how a path is stroked. Its lengths are those at scale 1.
type pen struct {
	ink       Ink
	width     float64
	alpha     float64
	dash, gap float64 // 0 for a solid stroke
}

func solid(ink Ink, width float64) pen { return pen{ink: ink, width: width, alpha: 1} }

// faded returns the pen with a share of its opacity.
func (n pen) faded(share float64) pen {
	n.alpha *= share
	return n
}

func (n pen) dashed(dash, gap float64) pen {
	n.dash = dash
	n.gap = gap
	return n
}

// overdraw keeps the cut ends of strokes off screen.
const overdraw = 8

// stroke adds the visible parts of a path to a layer.
func (p *painter) stroke(layer *[]Shape, pen pen, path ...geom.Vec2) {
	if pen.alpha <= 0 {
		return
	}
	pieces := p.visibleParts(path)
	if pen.dash > 0 {
		pieces = dashes(pieces, pen.dash*p.scale, pen.gap*p.scale)
	}
	for _, piece := range pieces {
		if pen.width >= 2 && p.Crowded() { // a rim in the paper's colour sets it off from the cloud
			*layer = append(*layer, Shape{Path: piece, Width: (pen.width + 3) * p.scale, Ink: Paper, Alpha: 0.85 * pen.alpha})
		}
		*layer = append(*layer, Shape{Path: piece, Width: pen.width * p.scale, Ink: pen.ink, Alpha: pen.alpha})
	}
}

func (p *painter) visibleParts(path []geom.Vec2) (parts [][]geom.Vec2) {
	for i := 1; i < len(path); i++ {
		from, to, visible := geom.ClipSegment(path[i-1], path[i], geom.Edges(p.size, overdraw)...)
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
		start := 0.0 // of the next dash, from the beginning of the present segment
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

// fill adds the visible part of a convex polygon to a layer.
func (p *painter) fill(layer *[]Shape, ink Ink, alpha float64, polygon []geom.Vec2) {
	screen := geom.Edges(p.size, overdraw)
	polygon = geom.ClipPolygon(polygon, screen...)
	if len(polygon) > 2 && alpha > 0 {
		*layer = append(*layer, Shape{Path: polygon, Ink: ink, Alpha: alpha})
	}
}

func (p *painter) circle(pen pen, centre geom.Vec2, radius float64) {
	p.stroke(p.front, pen, geom.Arc(centre, radius, 0, 2*math.Pi)...)
}

// arrow draws an arrow whose tip is exactly at to.
func (p *painter) arrow(pen pen, from, to geom.Vec2) {
	length := to.Sub(from).Len()
	if length < 0.5 {
		return
	}
	head := min((6+2.2*pen.width)*p.scale, length*0.7)
	direction := to.Sub(from).Unit()
	neck := to.Sub(direction.Times(head))
	wing := direction.Perp().Times(head * 0.45)
	p.stroke(p.front, pen, from, neck)
	p.fill(p.front, pen.ink, pen.alpha, []geom.Vec2{to, neck.Add(wing), neck.Sub(wing)})
}

func (p *painter) mark(mark Mark) {
	if mark.Alpha > 0 && geom.Inside(mark.At, p.size, mark.Radius) {
		p.pane.Marks = append(p.pane.Marks, mark)
	}
}

// drawDivider parts the viewport from the one on its left.
func (p *painter) drawDivider() {
	p.stroke(p.front, solid(Strong, 2).faded(0.25), geom.Vec2{}, geom.Vec2{Y: p.size.Y})
}
