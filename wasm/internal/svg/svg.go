// Package svg writes scenes as SVG, for the poster and for the figures that users export. It uses only
// plain elements and attributes, which drawing programs read and the page's security policy allows.
//
// Start with [Writer.Pane]. ground.go has what lies under the shapes, and palette.go the colours for paper.
package svg

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// These fonts have the same widths on most machines, which keeps labels in the room that they were given.
const (
	Sans  = "Arial, 'Liberation Sans', Helvetica, 'Nimbus Sans', sans-serif"
	serif = "'Times New Roman', 'Liberation Serif', Times, 'Nimbus Roman', serif"
)

// A Writer collects elements. The caller writes the root around them.
type Writer struct {
	// Palette gives the colours. If it is nil they follow the page's theme, and there can be no image.
	Palette *Palette
	// Inline says that the result goes into the page, whose security policy allows no embedded image.
	Inline bool

	out     strings.Builder
	defined map[string]bool // the IDs written so far
}

// String returns all that was written.
func (w *Writer) String() string { return w.out.String() }

// Add writes markup as it is.
func (w *Writer) Add(format string, args ...any) { fmt.Fprintf(&w.out, format, args...) }

// define writes an element for others to refer to, unless its ID is written already.
// An ID says all about its element, so that several drawings can share one page.
func (w *Writer) define(id, element string) (reference string) {
	if w.defined == nil {
		w.defined = map[string]bool{}
	}
	if !w.defined[id] {
		w.defined[id] = true
		w.Add("<defs>"+element+"</defs>\n", id)
	}
	return "url(#" + id + ")"
}

// Colour returns the value of an attribute that paints with the ink.
func (w *Writer) Colour(ink scene.Ink) string {
	if w.Palette == nil {
		return "var(--" + scene.InkNames[ink] + ")"
	}
	return hex(w.Palette.Inks[ink])
}

// Shade is Colour for a level of a [scene.Shade].
func (w *Writer) Shade(level int) string { return hex(w.Palette.Shades[level]) }

// Dots is Colour for the dots of the class y in a cloud.
func (w *Writer) Dots(y int) string { return hex(w.Palette.Dots[(1-y)/2]) }

// At writes what draw writes, moved to a corner.
func (w *Writer) At(corner geom.Vec2, draw func()) {
	w.Add("<g transform=\"translate(%s)\">\n", place(corner))
	draw()
	w.Add("</g>\n")
}

// Pane writes all of a pane but its rulers, with its corner at the origin.
func (w *Writer) Pane(pane scene.Pane) {
	width, height := number(pane.Size.X), number(pane.Size.Y)
	clip := w.define("pane-"+width+"x"+height, `<clipPath id="%s"><rect width="`+width+`" height="`+height+`"/></clipPath>`)
	w.Add("<g clip-path=\"%s\">\n", clip)
	w.Ground(pane)
	w.Shapes(pane.Back...)
	for _, mark := range pane.Marks {
		w.Mark(mark)
	}
	w.Shapes(pane.Front...)
	w.Add("</g>\n")
}

// Shapes writes strokes and fills. Strokes in a row that look the same, such as the dashes of a line, become one path.
func (w *Writer) Shapes(shapes ...scene.Shape) {
	var outline path
	for i, shape := range shapes {
		outline.add(shape.Path)
		if i+1 < len(shapes) && continues(shape, shapes[i+1]) {
			continue
		}
		paint := fmt.Sprintf(`fill="%s"%s`, w.Colour(shape.Ink), opacity("fill", shape.Alpha))
		if shape.Width > 0 {
			paint = w.stroke(shape.Ink, shape.Width, shape.Alpha) + ` stroke-linejoin="round"`
		}
		w.Add("<path d=\"%s\" %s/>\n", outline, paint)
		outline = nil
	}
}

func continues(shape, next scene.Shape) bool {
	return shape.Width > 0 && next.Width == shape.Width && next.Ink == shape.Ink && next.Alpha == shape.Alpha
}

// Mark writes a glyph.
func (w *Writer) Mark(mark scene.Mark) {
	width := mark.Glyph.StrokeWidth(mark.Radius)
	radius, paint := mark.Radius-width/2, w.stroke(mark.Ink, width, mark.Alpha)
	switch mark.Glyph {
	case scene.Cross:
		var arms path
		for _, arm := range []geom.Vec2{{X: 1, Y: 1}, {X: 1, Y: -1}} {
			arm = arm.Times(scene.CrossArm * mark.Radius)
			arms.add([]geom.Vec2{mark.At.Sub(arm), mark.At.Add(arm)})
		}
		w.Add("<path d=\"%s\" %s stroke-linecap=\"round\"/>\n", arms, paint)
		return
	case scene.Disc:
		radius, paint = mark.Radius, fmt.Sprintf(`fill="%s"%s`, w.Colour(mark.Ink), opacity("fill", mark.Alpha))
	}
	w.Add("<circle cx=\"%s\" cy=\"%s\" r=\"%s\" %s/>\n", number(mark.At.X), number(mark.At.Y), number(radius), paint)
}

func (w *Writer) stroke(ink scene.Ink, width, alpha float64) string {
	return fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%s"%s`, w.Colour(ink), number(width), opacity("stroke", alpha))
}

func opacity(of string, alpha float64) string {
	if alpha >= 1 {
		return ""
	}
	return fmt.Sprintf(` %s-opacity="%s"`, of, number(alpha))
}

// An Anchor says which part of a text stands at its place.
type Anchor string

const (
	Start  Anchor = "start"
	Middle Anchor = "middle"
	End    Anchor = "end"
)

// Text writes one line as text, whose height is centred on the place.
func (w *Writer) Text(pieces []scene.Piece, at geom.Vec2, anchor Anchor, ink scene.Ink) {
	if len(pieces) == 0 {
		return
	}
	size := pieces[0].Size
	w.Add(`<text x="%s" y="%s" font-size="%s" text-anchor="%s" fill="%s" xml:space="preserve">`,
		number(at.X), number(at.Y+0.3*size), number(size), anchor, w.Colour(ink))
	drop := 0.0
	for _, piece := range pieces {
		look := ""
		if piece.Size != size {
			look += ` font-size="` + number(piece.Size) + `"`
		}
		if piece.Drop != drop {
			look += ` dy="` + number(piece.Drop-drop) + `"`
			drop = piece.Drop
		}
		if piece.Serif {
			look += ` font-family="` + serif + `"`
		}
		if piece.Italic {
			look += ` font-style="italic"`
		}
		if look == "" {
			w.Add("%s", escape(piece.Text))
		} else {
			w.Add("<tspan%s>%s</tspan>", look, escape(piece.Text))
		}
	}
	w.Add("</text>\n")
}

// escape makes any text safe in an element. XML has no way to write most control characters, so they become spaces.
func escape(text string) string {
	return words.Escape(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text))
}

// A path is the attribute d of an element.
type path []byte

// add begins another part, through the places.
func (p *path) add(places []geom.Vec2) {
	for i, at := range places {
		*p = append(*p, "ML"[min(i, 1)])
		*p = append(*p, place(at)...)
	}
}

func place(at geom.Vec2) string { return number(at.X) + " " + number(at.Y) }

// number writes v with at most two decimals.
func number(v float64) string {
	return strconv.FormatFloat(math.Round(100*v)/100+0, 'f', -1, 64) // adding 0 turns −0 into 0
}
