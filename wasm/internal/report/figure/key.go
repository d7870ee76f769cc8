package figure

import (
	"math"
	"strings"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/svg"
)

// The lengths in a title or a key, in units.
const (
	textSize    = 12.0
	rowHeight   = 19.0
	margin      = 4.0
	swatchWidth = 24.0
	entryGap    = 14.0
)

// An entry of the key is a swatch, as [scene.LegendItem] or a chart's class names it, and its text as HTML.
type entry struct{ swatch, text string }

// A layout is a key's entries, each with the middle of its left edge.
type layout struct {
	entries []entry
	places  []geom.Vec2
	height  float64
}

// indent returns how far the entry's text stands from its left edge.
func (e entry) indent() float64 {
	if e.swatch == "" {
		return 0
	}
	return swatchWidth + margin
}

// layOut fills rows of a width with the entries.
func (d *drawing) layOut(entries []entry, width float64) layout {
	key := layout{entries: entries}
	at := geom.XY(margin, margin+rowHeight/2)
	for _, e := range entries {
		length := e.indent() + d.width(pieces(e.text))
		if at.X > margin && at.X+length > width-margin {
			at = geom.XY(margin, at.Y+rowHeight)
		}
		key.places = append(key.places, at)
		at.X += length + entryGap
	}
	key.height = at.Y + rowHeight/2
	return key
}

func (d *drawing) drawKey(key layout, width float64) {
	for i, e := range key.entries {
		at := key.places[i]
		d.drawSwatch(e.swatch, at.Add(geom.Vec2{X: swatchWidth / 2}))
		at.X += e.indent()
		d.write(e.text, at, width-margin-at.X)
	}
}

func (d *drawing) drawSwatch(swatch string, centre geom.Vec2) {
	mark := func(glyph scene.Glyph, ink scene.Ink, radius float64) {
		d.Mark(scene.Mark{At: centre, Radius: radius, Glyph: glyph, Ink: ink, Alpha: 1})
	}
	switch swatch {
	case "":
	case "positive":
		mark(scene.Circle, scene.Positive, 5)
	case "negative":
		mark(scene.Cross, scene.Negative, 5)
	case "corrected":
		d.Mark(scene.Mark{At: centre, Radius: 8, Glyph: scene.Disc, Ink: scene.Correction, Alpha: 0.16})
		d.Shapes(scene.Shape{Path: geom.Arc(centre, 7.5, 0, 2*math.Pi), Ink: scene.Correction, Width: 2, Alpha: 1})
	case "sized":
		mark(scene.Circle, scene.Positive, 8)
	case "ring":
		mark(scene.Ring, scene.Strong, 8)
	case "halo":
		mark(scene.Disc, scene.Mistake, 7)
		mark(scene.Ring, scene.MistakeEdge, 7)
	case "patch", "shade", "shelf", "cone", "room", "hatched", "bar", "positive dots", "negative dots":
		look := d.look(swatch) // it may write a definition
		d.Add("<rect x=\"%.1f\" y=\"%.1f\" width=\"16\" height=\"12\" %s/>\n", centre.X-8, centre.Y-6, look)
	default:
		d.Add("<path d=\"M%.1f %.1fh%v\" %s/>\n", centre.X-swatchWidth/2, centre.Y, swatchWidth, d.look(swatch))
	}
}

// write writes HTML as one line of text that begins at a place.
func (d *drawing) write(html string, at geom.Vec2, room float64) {
	d.Text(d.fitted(pieces(html), room), at, svg.Start, scene.Strong)
}

// fitted shrinks a line that is longer than the room.
func (d *drawing) fitted(line []scene.Piece, room float64) []scene.Piece {
	if width := d.width(line); width > room {
		for i := range line {
			line[i].Size *= room / width
		}
	}
	return line
}

// width measures a line in the page's font, and allows for a wider one where the file is read.
func (d *drawing) width(line []scene.Piece) (width float64) {
	const slack = 1.05
	for _, piece := range line {
		width += slack * d.sheet.Stage.Width(scene.Text{Words: piece.Text, Size: piece.Size})
	}
	return width
}

var unescaper = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">", "&quot;", `"`)

// pieces turns the HTML of package words into pieces of text. It keeps variables and subscripts, and drops other markup.
func pieces(html string) (line []scene.Piece) {
	inside := map[string]bool{}
	for html != "" {
		text, rest, _ := strings.Cut(html, "<")
		piece := scene.Piece{Text: unescaper.Replace(text), Size: textSize}
		if inside["i"] {
			piece = scene.Piece{Text: piece.Text, Size: 1.2 * textSize, Serif: true, Italic: true}
		}
		if inside["sub"] {
			piece = piece.Lowered()
		}
		if text != "" {
			line = append(line, piece)
		}
		var tag string
		tag, html, _ = strings.Cut(rest, ">")
		name, closes := strings.CutPrefix(tag, "/")
		inside[name] = !closes
	}
	return line
}
