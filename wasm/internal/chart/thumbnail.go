package chart

import (
	"math"

	"plaviz/wasm/internal/document"
)

// Thumbnail draws a few points as dots in the colours of their classes.
func Thumbnail(dots document.Thumbnail) string { return ThumbnailWithLine(dots, [3]float64{}) }

// ThumbnailWithLine also draws the line and the two sides of a [document.ThumbnailRule], if that has a line.
func ThumbnailWithLine(dots document.Thumbnail, rule [3]float64) string {
	const margin = 16
	size := 9
	if len(dots) <= 12 {
		size = 18
	}
	d := &drawing{}
	d.add(`<svg class="thumbnail" viewBox="%d %[1]d %d %[2]d" stroke-width="%d" aria-hidden="true">`,
		-margin, document.DotRange+2*margin, size)
	d.sides(rule)
	for _, positive := range []bool{false, true} {
		class := ""
		if positive {
			class = "positive"
		}
		d.add(`<path class="%s" d="`, class)
		for _, dot := range dots {
			if dot.Positive == positive {
				// A stroke without length, whose round caps make a dot.
				d.add("M%d %dh0", dot.X, document.DotRange-dot.Y)
			}
		}
		d.add(`"/>`)
	}
	return d.end()
}

// sides draws two half-planes as squares much larger than the picture, turned so that x points to the positive one.
func (d *drawing) sides(rule [3]float64) {
	const far = 9 * document.DotRange
	length := math.Hypot(rule[1], rule[2])
	if length == 0 || math.IsInf(length, 0) || math.IsNaN(rule[0]/length) {
		return
	}
	distance := max(-far/2, min(-rule[0]/length, far/2)) // from the lower left corner to the line
	d.add(`<g transform="translate(0 %d) rotate(%.1f) translate(%.1f)">`, document.DotRange, -math.Atan2(rule[2], rule[1])*180/math.Pi, distance)
	d.add(`<path class="negative-side" d="M0 -%dh-%[1]dV%[1]dH0"/><path class="positive-side" d="M0 -%[1]dh%[1]dV%[1]dH0"/>`, far)
	d.add(`<path class="boundary" d="M0 -%dV%[1]d"/></g>`, far)
}
