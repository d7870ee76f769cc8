package scene

import (
	"math"
	"slices"

	"plaviz/wasm/internal/geom"
)

const (
	symbolSize = 19
	wordsSize  = 13

	// SmallestText is the size of the smallest label at a scale of 1.
	SmallestText = tickSize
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

// say returns one of the texts as a label's words.
func (p *painter) say(key string) Text {
	return Text{Words: p.stage.Words.Plain(p.stage.Words.KeyFor(p.Doc, key))}
}

// sized returns the text at its size on screen.
func (p *painter) sized(text Text) Text {
	switch {
	case text.Size != 0:
	case text.Symbol != "":
		text.Size = symbolSize
	default:
		text.Size = wordsSize
	}
	text.Size *= p.scale
	return text
}

// halfExtent returns half of a text's width and height.
func (p *painter) halfExtent(text Text) geom.Vec2 {
	text = p.sized(text)
	return geom.XY(p.stage.Width(text), text.Size*1.15).Times(0.5)
}

// label asks for a label at one of some places, unless its text is empty. Later requests choose first.
func (p *painter) label(text Text, ink Ink, places ...geom.Vec2) {
	if text != (Text{}) {
		p.requests = append(p.requests, labelRequest{text: text, ink: ink, places: places})
	}
}

// labelIfFree asks for a label that is left out unless one of its places is free of points and other labels.
func (p *painter) labelIfFree(text Text, ink Ink, places ...geom.Vec2) {
	p.optional = append(p.optional, labelRequest{text: text, ink: ink, places: places})
}

// labelNow puts a label at once, where it covers least of the points and labels so far.
// It heeds no line or arrow, and so stands still while those move.
func (p *painter) labelNow(text Text, ink Ink, places ...geom.Vec2) {
	request := labelRequest{text: text, ink: ink, places: places}
	p.place(request, p.bestBox(request, p.covered))
}

// beside returns the centres of a label on either side of a place, clear of a line through it.
func (p *painter) beside(text Text, at, direction geom.Vec2, gap float64) []geom.Vec2 {
	normal, half := direction.Perp().Unit(), p.halfExtent(text)
	out := normal.Times(math.Abs(normal.X)*half.X + math.Abs(normal.Y)*half.Y + gap*p.scale)
	return []geom.Vec2{at.Add(out), at.Sub(out)}
}

// labelArrow asks for a place next to an arrow that is long enough to be seen.
func (p *painter) labelArrow(text Text, ink Ink, from, to geom.Vec2) {
	if to.Sub(from).Len() <= 6 {
		return
	}
	var places []geom.Vec2
	for _, gap := range []float64{4, 16, 28} {
		for _, share := range []float64{0.6, 0.75, 0.45, 0.9, 0.3} {
			places = append(places, p.beside(text, from.Toward(to, share), to.Sub(from), gap)...)
		}
	}
	p.label(text, ink, places...)
}

// labelTip asks for a place beyond an arrow's tip, clear of a grip there.
func (p *painter) labelTip(text Text, ink Ink, from, tip geom.Vec2) {
	if tip.Sub(from).Len() <= 6 {
		return
	}
	var places []geom.Vec2
	for _, gap := range []float64{gripRadius + 3, gripRadius + 14} {
		for _, turn := range []float64{0, 0.7, -0.7, 1.4, -1.4, 2.2, -2.2} {
			outward := tip.Sub(from).Turned(turn)
			places = append(places, p.beside(text, tip, outward.Perp(), gap)[1])
		}
	}
	p.label(text, ink, places...)
}

// These are the shares of a path's length at which its label may stand. A lasting name keeps
// out of the way, and an answer to the pointer stands where the user is looking.
var (
	nearEnds   = []float64{0.07, 0.93, 0.14, 0.86, 0.22, 0.78, 0.3, 0.7, 0.5}
	nearMiddle = []float64{0.4, 0.6, 0.3, 0.7, 0.5, 0.22, 0.78, 0.14, 0.86}
)

// labelPath asks for a place next to a line or curve.
func (p *painter) labelPath(text Text, ink Ink, path []geom.Vec2, shares []float64) {
	var places []geom.Vec2
	for _, share := range shares {
		at, direction := geom.Along(path, share)
		places = append(places, p.beside(text, at, direction, 7)...)
	}
	p.label(text, ink, places...)
}

// labelRing asks for a place outside a ring.
func (p *painter) labelRing(text Text, ink Ink, centre geom.Vec2, radius float64) {
	p.label(text, ink, p.placesAround(text, centre, radius)...)
}

func (p *painter) placesAround(text Text, centre geom.Vec2, radius float64) (places []geom.Vec2) {
	for _, direction := range []geom.Vec2{{X: 1, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}} {
		places = append(places, p.beside(text, centre, direction, radius/p.scale+4)...)
	}
	return places
}

func (p *painter) caption() Text { return Text{Words: p.stage.Caption, Size: 15} }

func (p *painter) drawCaption() {
	if p.stage.isExport() {
		half := p.halfExtent(p.caption())
		p.label(p.caption(), Strong, geom.XY(p.size.X-half.X-10, half.Y+6))
	}
}

// placeLabels gives each label the place where it covers least.
func (p *painter) placeLabels() {
	for _, request := range slices.Backward(p.requests) {
		best := p.bestBox(request, p.clutter)
		if geom.Inside(best.centre, p.size, best.half.Len()) {
			best.centre = best.centre.Clamp(best.half, p.size.Sub(best.half))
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
func (p *painter) bestBox(request labelRequest, costOf func(box) float64) box {
	best := box{centre: request.places[0], half: p.halfExtent(request.text)}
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

func (p *painter) place(request labelRequest, b box) {
	p.taken = append(p.taken, box{centre: b.centre, half: b.half.Add(geom.XY(2, 1))})
	p.labels = append(p.labels, Label{Text: p.sized(request.text), At: b.centre.Add(p.corner), Ink: request.ink})
}

func (p *painter) clutter(b box) float64 { return p.covered(b) + p.crossings(b) }

// mostAvoided is how many points labels still try to keep clear of.
const mostAvoided = 400

// covered weighs the points and labels that a label in b would cover, and how much of it would be off screen.
func (p *painter) covered(b box) float64 {
	screen := box{centre: p.size.Times(0.5), half: p.size.Times(0.5)}
	cost := 10 * max(0, 4*b.half.X*b.half.Y-b.overlap(screen)-1e-6)
	for _, other := range p.taken {
		cost += 10 * b.overlap(other)
	}
	if p.placed.visible > mostAvoided {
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
func (p *painter) crossings(b box) (cost float64) {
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
