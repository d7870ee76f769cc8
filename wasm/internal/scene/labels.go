package scene

import (
	"math"
	"slices"

	"plaviz/wasm/internal/geom"
)

const (
	symbolSize = 19
	wordsSize  = 13

	// TickSize is the size of the numbers along an axis.
	TickSize = 11.5
	// SmallestText is the size of the smallest label at a scale of 1.
	SmallestText = TickSize
)

// A labelRequest is a label and the places where it could stand, the best first.
type labelRequest struct {
	text   Text
	ink    Ink
	places []geom.Vec2
}

type box struct{ centre, half geom.Vec2 }

// overlap returns the area that two boxes share.
func (b box) overlap(c box) float64 {
	width := b.half.X + c.half.X - math.Abs(b.centre.X-c.centre.X)
	height := b.half.Y + c.half.Y - math.Abs(b.centre.Y-c.centre.Y)
	if width <= 0 || height <= 0 {
		return 0
	}
	return min(width, 2*b.half.X, 2*c.half.X) * min(height, 2*b.half.Y, 2*c.half.Y)
}

func (b box) crossedBy(from, to geom.Vec2) bool {
	corner, far := b.centre.Sub(b.half), b.centre.Add(b.half)
	// Most segments lie wholly to one side, and clipping them all would be half of a frame's drawing.
	if from.X < corner.X && to.X < corner.X || from.X > far.X && to.X > far.X ||
		from.Y < corner.Y && to.Y < corner.Y || from.Y > far.Y && to.Y > far.Y {
		return false
	}
	_, _, crossed := geom.ClipSegment(from.Sub(corner), to.Sub(corner), geom.Edges(b.half.Times(2), 0)...)
	return crossed
}

// Say returns the text with the given key as a label's words.
func (v *Viewport) Say(key string) Text {
	return Text{Words: v.Stage.Words.Plain(v.Stage.Words.KeyFor(v.Doc, key))}
}

// sized returns the text at its size on screen.
func (p *Painter) sized(text Text) Text {
	switch {
	case text.Size != 0:
	case text.Symbol != "":
		text.Size = symbolSize
	default:
		text.Size = wordsSize
	}
	text.Size *= p.Scale
	return text
}

// HalfExtent returns half of a text's width and height.
func (p *Painter) HalfExtent(text Text) geom.Vec2 {
	text = p.sized(text)
	return geom.XY(p.viewport.Stage.Width(text), text.Size*1.15).Times(0.5)
}

// Label asks for a label at one of some places, unless its text is empty. Later requests choose first.
func (p *Painter) Label(text Text, ink Ink, places ...geom.Vec2) {
	if text != (Text{}) {
		p.requests = append(p.requests, labelRequest{text: text, ink: ink, places: places})
	}
}

// LabelIfFree asks for a label that is left out unless one of its places is free of points and other labels.
func (p *Painter) LabelIfFree(text Text, ink Ink, places ...geom.Vec2) {
	p.optional = append(p.optional, labelRequest{text: text, ink: ink, places: places})
}

// LabelNow puts a label at once, where it covers least of the points and labels so far.
// It ignores lines and arrows, and so stands still while those move.
func (p *Painter) LabelNow(text Text, ink Ink, places ...geom.Vec2) {
	request := labelRequest{text: text, ink: ink, places: places}
	p.place(request, p.bestBox(request, p.covered))
}

// Beside returns the centres of a label on either side of a place, clear of a line through it.
func (p *Painter) Beside(text Text, at, direction geom.Vec2, gap float64) []geom.Vec2 {
	normal, half := direction.Perp().Unit(), p.HalfExtent(text)
	out := normal.Times(math.Abs(normal.X)*half.X + math.Abs(normal.Y)*half.Y + gap*p.Scale)
	return []geom.Vec2{at.Add(out), at.Sub(out)}
}

// LabelArrow asks for a place next to an arrow that is long enough to be seen.
func (p *Painter) LabelArrow(text Text, ink Ink, from, to geom.Vec2) {
	if to.Sub(from).Len() <= 6 {
		return
	}
	var places []geom.Vec2
	for _, gap := range []float64{4, 16, 28} {
		for _, share := range []float64{0.6, 0.75, 0.45, 0.9, 0.3} {
			places = append(places, p.Beside(text, from.Toward(to, share), to.Sub(from), gap)...)
		}
	}
	p.Label(text, ink, places...)
}

// LabelTip asks for a place beyond an arrow's tip, clear of a grip there.
func (p *Painter) LabelTip(text Text, ink Ink, from, tip geom.Vec2) {
	if tip.Sub(from).Len() <= 6 {
		return
	}
	var places []geom.Vec2
	for _, gap := range []float64{GripRadius + 3, GripRadius + 14} {
		for _, turn := range []float64{0, 0.7, -0.7, 1.4, -1.4, 2.2, -2.2} {
			outward := tip.Sub(from).Turned(turn)
			places = append(places, p.Beside(text, tip, outward.Perp(), gap)[1])
		}
	}
	p.Label(text, ink, places...)
}

// LabelPath asks for a place next to a line or curve.
func (p *Painter) LabelPath(text Text, ink Ink, path []geom.Vec2, shares []float64) {
	var places []geom.Vec2
	for _, share := range shares {
		at, direction := geom.Along(path, share)
		places = append(places, p.Beside(text, at, direction, 7)...)
	}
	p.Label(text, ink, places...)
}

// LabelRing asks for a place outside a ring.
func (p *Painter) LabelRing(text Text, ink Ink, centre geom.Vec2, radius float64) {
	p.Label(text, ink, p.PlacesAround(text, centre, radius)...)
}

// PlacesAround returns the centres of a label on each side of a ring.
func (p *Painter) PlacesAround(text Text, centre geom.Vec2, radius float64) (places []geom.Vec2) {
	for _, direction := range []geom.Vec2{{X: 1, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}} {
		places = append(places, p.Beside(text, centre, direction, radius/p.Scale+4)...)
	}
	return places
}

func (p *Painter) caption() Text { return Text{Words: p.viewport.Stage.Caption, Size: 15} }

func (p *Painter) drawCaption(v *Viewport) {
	if v.Stage.Caption != "" {
		half := p.HalfExtent(p.caption())
		p.Label(p.caption(), Strong, geom.XY(p.Size.X-half.X-10, half.Y+6))
	}
}

// placeLabels gives each label the place where it covers least.
func (p *Painter) placeLabels() {
	for _, request := range slices.Backward(p.requests) {
		best := p.bestBox(request, p.clutter)
		if geom.Inside(best.centre, p.Size, best.half.Len()) {
			best.centre = best.centre.Within(p.Size, best.half)
			p.place(request, best)
		}
	}
	for _, request := range p.optional {
		best := p.bestBox(request, p.clutter)
		if p.covered(best) == 0 {
			p.place(request, best)
		}
	}
}

// bestBox returns the place of the least cost, preferring earlier ones.
func (p *Painter) bestBox(request labelRequest, costOf func(box) float64) box {
	best := box{centre: request.places[0], half: p.HalfExtent(request.text)}
	if len(request.places) == 1 {
		return best
	}
	const rankCost = 2
	least := math.Inf(1)
	for rank, place := range request.places {
		cost := rankCost * float64(rank)
		if cost >= least {
			break // no later place can do better
		}
		candidate := box{centre: place, half: best.half}
		cost += costOf(candidate)
		if cost < least {
			least = cost
			best = candidate
		}
	}
	return best
}

func (p *Painter) place(request labelRequest, b box) {
	p.occupied = append(p.occupied, box{centre: b.centre, half: b.half.Add(geom.XY(2, 1))})
	p.labels = append(p.labels, Label{Text: p.sized(request.text), At: b.centre.Add(p.viewport.corner), Ink: request.ink})
}

func (p *Painter) clutter(b box) float64 { return p.covered(b) + p.crossings(b) }

// mostAvoided is how many points labels still try to keep clear of.
const mostAvoided = 400

// covered weighs the points and labels that a label in b would cover, and how much of it would be off screen.
func (p *Painter) covered(b box) float64 {
	screen := box{centre: p.Size.Times(0.5), half: p.Size.Times(0.5)}
	cost := 10 * max(0, 4*b.half.X*b.half.Y-b.overlap(screen)-1e-6)
	for _, other := range p.occupied {
		cost += 10 * b.overlap(other)
	}
	if p.viewport.placement.visible > mostAvoided {
		return cost
	}
	for _, mark := range p.pane.Marks {
		if mark.Glyph == Circle || mark.Glyph == Cross {
			cost += 4 * b.overlap(box{centre: mark.At, half: geom.XY(mark.Radius+3, mark.Radius+3)})
		}
	}
	return cost
}

// crossings weighs the bold strokes and the arrowheads in b.
func (p *Painter) crossings(b box) (cost float64) {
	for _, layer := range [][]Shape{p.pane.Back, p.pane.Front} {
		for _, shape := range layer {
			bold := shape.Width >= 1.5 || shape.Width == 0 && shape.Alpha > 0.5
			for i := 1; i < len(shape.Path) && bold; i++ {
				if b.crossedBy(shape.Path[i-1], shape.Path[i]) {
					cost += 70 * shape.Alpha
					break
				}
			}
		}
	}
	return cost
}

// FreestPlace returns the place at which a label would cover least of the points and labels so far, and whether it would cover none.
func (p *Painter) FreestPlace(text Text, places ...geom.Vec2) (at geom.Vec2, free bool) {
	best := p.bestBox(labelRequest{text: text, places: places}, p.covered)
	return best.centre, p.covered(best) == 0
}
