package chart

import "plaviz/wasm/internal/document"

// Thumbnail draws a few points as dots in the colours of their classes.
func Thumbnail(dots document.Thumbnail) string {
	const margin = 16
	size := 9
	if len(dots) <= 12 {
		size = 18
	}
	d := &drawing{}
	d.add(`<svg class="thumbnail" viewBox="%d %[1]d %d %[2]d" stroke-width="%d" aria-hidden="true">`,
		-margin, document.DotRange+2*margin, size)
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
