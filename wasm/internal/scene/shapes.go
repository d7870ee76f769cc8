package scene

// overdraw keeps the cut ends of strokes off screen.
const overdraw = 8

// stroke adds the visible parts of a path to a layer.
func (k *sketch) stroke(layer *[]Shape, width float64, ink Ink, alpha float64, path ...Vec) {
	var run []Vec
	flush := func() {
		if len(run) > 1 && alpha > 0 {
			if width >= 2 && k.Crowded() { // a casing lifts it off the cloud
				*layer = append(*layer, Shape{run, (width + 3) * k.Scale, Paper, 0.85 * alpha})
			}
			*layer = append(*layer, Shape{run, width * k.Scale, ink, alpha})
		}
		run = nil
	}
	for i := 1; i < len(path); i++ {
		from, to, visible := clipSegment(path[i-1], path[i], k.Size, overdraw)
		if !visible {
			continue
		}
		if len(run) == 0 || run[len(run)-1] != from {
			flush()
			run = []Vec{from}
		}
		run = append(run, to)
	}
	flush()
}

func (k *sketch) fill(layer *[]Shape, ink Ink, alpha float64, polygon []Vec) {
	screen := edges(k.Size, overdraw)
	if polygon = clipPolygon(polygon, screen[:]...); len(polygon) > 2 && alpha > 0 {
		*layer = append(*layer, Shape{polygon, 0, ink, alpha})
	}
}

// dashed strokes a segment in dashes and gaps of the given lengths.
func (k *sketch) dashed(layer *[]Shape, width float64, ink Ink, alpha, dash, gap float64, from, to Vec) {
	from, to, visible := clipSegment(from, to, k.Size, overdraw)
	length := to.Sub(from).Len()
	for at := 0.0; visible && at < length; at += (dash + gap) * k.Scale {
		k.stroke(layer, width, ink, alpha, from.Toward(to, at/length), from.Toward(to, min(1, (at+dash*k.Scale)/length)))
	}
}

// arrow draws an arrow whose tip is exactly at to.
func (k *sketch) arrow(from, to Vec, width float64, ink Ink, alpha float64) {
	length := to.Sub(from).Len()
	if length < 0.5 {
		return
	}
	head := min((6+2.2*width)*k.Scale, length*0.7)
	along := to.Sub(from).Unit()
	neck, wing := to.Sub(along.Times(head)), along.Perp().Times(head*0.45)
	k.stroke(&k.frame.Front, width, ink, alpha, from, neck)
	k.fill(&k.frame.Front, ink, alpha, []Vec{to, neck.Add(wing), neck.Sub(wing)})
}

func (k *sketch) mark(at Vec, radius float64, glyph Glyph, ink Ink, alpha float64) {
	if alpha > 0 && inside(at, k.Size, radius) {
		k.frame.Marks = append(k.frame.Marks, Mark{at, radius, glyph, ink, alpha})
	}
}
