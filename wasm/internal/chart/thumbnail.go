package chart

import "plaviz/wasm/internal/document"

// Thumbnail draws a few points as dots in the colours of their classes, in a picture aspect times as wide as high.
func Thumbnail(dots document.Thumbnail, aspect float64) string {
	const margin = 16
	size := 9
	if len(dots) <= 12 {
		size = 18
	}
	d := &drawing{}
	d.add(`<svg class="thumbnail" viewBox="%d %[1]d %.0f %d" stroke-width="%d" aria-hidden="true">`,
		-margin, aspect*document.DotRange+2*margin, document.DotRange+2*margin, size)
	for _, positive := range []bool{false, true} {
		class := ""
		if positive {
			class = "positive"
		}
		d.add(`<path class="%s" d="`, class)
		for _, dot := range dots {
			if dot.Positive == positive {
				// A stroke without length, whose round caps make a dot.
				d.add("M%.0f %dh0", aspect*float64(dot.X), document.DotRange-dot.Y)
			}
		}
		d.add(`"/>`)
	}
	return d.end()
}
