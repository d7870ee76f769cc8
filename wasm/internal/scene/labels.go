package scene

import "math"

const (
	symbolSize = 17
	wordsSize  = 13
)

// A wish is a label and the places where it could stand, the best first.
type wish struct {
	Label
	places []Vec
}

type box struct{ centre, half Vec }

// overlap returns the area that two boxes share.
func (b box) overlap(c box) float64 {
	width := b.half.X + c.half.X - math.Abs(b.centre.X-c.centre.X)
	height := b.half.Y + c.half.Y - math.Abs(b.centre.Y-c.centre.Y)
	return max(0, min(width, 2*b.half.X, 2*c.half.X)) * max(0, min(height, 2*b.half.Y, 2*c.half.Y))
}

func (b box) crossedBy(from, to Vec) bool {
	corner, far := b.centre.Sub(b.half), b.centre.Add(b.half)
	// Most segments lie wholly to one side, and clipping them all would be half of a frame's drawing.
	if from.X < corner.X && to.X < corner.X || from.X > far.X && to.X > far.X ||
		from.Y < corner.Y && to.Y < corner.Y || from.Y > far.Y && to.Y > far.Y {
		return false
	}
	_, _, crossed := clipSegment(from.Sub(corner), to.Sub(corner), b.half.Times(2), 0)
	return crossed
}

func (k *sketch) sized(text Text) Text {
	if text.Size == 0 && text.Symbol != "" {
		text.Size = symbolSize
	} else if text.Size == 0 {
		text.Size = wordsSize
	}
	text.Size *= k.Scale
	return text
}

func (k *sketch) extent(text Text) Vec {
	text = k.sized(text)
	return Vec{k.Width(text), text.Size * 1.15}
}

func (k *sketch) wishAt(text Text, ink Ink, places []Vec) {
	if text != (Text{}) {
		k.wishes = append(k.wishes, wish{Label{Text: text, Ink: ink}, places})
	}
}

// beside returns the centres of a label on either side of p, clear of a line along the given direction.
func (k *sketch) beside(text Text, p, along Vec, gap float64) []Vec {
	normal, half := along.Perp().Unit(), k.extent(text).Times(0.5)
	out := normal.Times(math.Abs(normal.X)*half.X + math.Abs(normal.Y)*half.Y + gap*k.Scale)
	return []Vec{p.Add(out), p.Sub(out)}
}

// wishBeside asks for a place next to an arrow.
func (k *sketch) wishBeside(text Text, ink Ink, from, to Vec) {
	var places []Vec
	for _, gap := range []float64{4, 16} {
		for _, share := range []float64{0.6, 0.75, 0.45, 0.9, 0.3} {
			places = append(places, k.beside(text, from.Toward(to, share), to.Sub(from), gap)...)
		}
	}
	k.wishAt(text, ink, places)
}

// wishAlong asks for a place next to a line, toward one of its ends.
func (k *sketch) wishAlong(text Text, ink Ink, from, to Vec) {
	var places []Vec
	for _, share := range []float64{0.07, 0.93, 0.14, 0.86, 0.22, 0.78, 0.3, 0.7, 0.5} {
		places = append(places, k.beside(text, from.Toward(to, share), to.Sub(from), 5)...)
	}
	k.wishAt(text, ink, places)
}

// wishAround asks for a place outside a ring.
func (k *sketch) wishAround(text Text, ink Ink, centre Vec, radius float64) {
	var places []Vec
	for _, along := range []Vec{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		places = append(places, k.beside(text, centre, along, radius/k.Scale+4)...)
	}
	k.wishAt(text, ink, places)
}

// pin asks for a tick's label, which is left out if its one place is not free.
func (k *sketch) pin(text Text, at Vec) {
	k.pinned = append(k.pinned, Label{Text: text, At: at, Ink: Muted})
}

func (k *sketch) drawCaption() {
	if k.Caption != "" {
		text := Text{Words: k.Caption, Size: 15}
		half := k.extent(text).Times(0.5)
		k.wishAt(text, Strong, []Vec{{k.Size.X - half.X - 10, half.Y + 6}})
	}
}

// placeLabels gives each label the place where it covers least, the last wished first.
func (k *sketch) placeLabels() {
	for i := len(k.wishes) - 1; i >= 0; i-- {
		w := k.wishes[i]
		half := k.extent(w.Text).Times(0.5)
		least := math.Inf(1)
		for rank, place := range w.places {
			if cost := k.clutter(box{place, half}) + k.crossings(box{place, half}) + 2*float64(rank); cost < least {
				least, w.At = cost, place
			}
		}
		if inside(w.At, k.Size, half.Len()) {
			w.At = Vec{max(half.X, min(w.At.X, k.Size.X-half.X)), max(half.Y, min(w.At.Y, k.Size.Y-half.Y))}
			k.put(w.Label, half)
		}
	}
	for _, label := range k.pinned {
		if half := k.extent(label.Text).Times(0.5); k.clutter(box{label.At, half}) == 0 {
			k.put(label, half)
		}
	}
}

func (k *sketch) put(label Label, half Vec) {
	label.Text = k.sized(label.Text)
	k.frame.Labels = append(k.frame.Labels, label)
	k.taken = append(k.taken, box{label.At, half.Add(Vec{2, 1})})
}

// mostAvoided is how many points labels still try to keep clear of.
const mostAvoided = 400

// clutter weighs what a label in b would cover, and how much of it would be off screen.
func (k *sketch) clutter(b box) float64 {
	screen := box{k.Size.Times(0.5), k.Size.Times(0.5)}
	cost := 10 * max(0, 4*b.half.X*b.half.Y-b.overlap(screen)-1e-6)
	for _, other := range k.taken {
		cost += 10 * b.overlap(other)
	}
	if k.placed.visible <= mostAvoided {
		for _, mark := range k.frame.Marks {
			if mark.Glyph == Circle || mark.Glyph == Cross {
				cost += 4 * b.overlap(box{mark.At, Vec{mark.Radius + 3, mark.Radius + 3}})
			}
		}
	}
	return cost
}

// crossings weighs the bold strokes through b.
func (k *sketch) crossings(b box) (cost float64) {
	for _, layer := range [][]Shape{k.frame.Back, k.frame.Front} {
		for _, shape := range layer {
			for i := 1; i < len(shape.Path) && shape.Width >= 1.5; i++ {
				if b.crossedBy(shape.Path[i-1], shape.Path[i]) {
					cost += 70 * shape.Alpha
					break
				}
			}
		}
	}
	return cost
}
