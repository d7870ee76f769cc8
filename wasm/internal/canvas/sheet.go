//go:build js && wasm

package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

const sheetSide, solidSide = 1024, 8

// solid is a texel that is white all around, for lines and fills.
var solid = image.Pt(solidSide/2, solidSide/2)

// A sheet holds each glyph in white, at the very size it is shown, so that it is sharp.
type sheet struct {
	texture texture
	cells   map[spriteKey]image.Rectangle
	next    image.Point
	bottom  int // the lower edge of the row being filled
}

type spriteKey struct {
	glyph      scene.Glyph
	halfPixels int // the radius, in halves of a device pixel
}

// prepare empties the sheet if it might not hold one more pane's glyphs.
func (s *sheet) prepare() {
	if s.texture.image == nil {
		s.texture.resize(image.Pt(sheetSide, sheetSide))
		// The clear rim keeps white from bleeding into the next glyph.
		s.texture.image.SubImage(image.Rect(0, 0, solidSide-1, solidSide-1)).(*ebiten.Image).Fill(color.White)
	} else if s.bottom < sheetSide/2 {
		return
	}
	*s = sheet{texture: s.texture, cells: map[spriteKey]image.Rectangle{}, next: image.Pt(solidSide, 0), bottom: solidSide}
}

// sprite returns the cell that holds a glyph at a radius in device pixels.
func (s *sheet) sprite(glyph scene.Glyph, radius float64) image.Rectangle {
	key := spriteKey{glyph: glyph, halfPixels: int(math.Round(2 * min(radius, sheetSide/10)))}
	if cell, drawn := s.cells[key]; drawn {
		return cell
	}
	return s.add(key)
}

func (s *sheet) add(key spriteKey) image.Rectangle {
	side := key.halfPixels + 4
	if s.next.X+side > sheetSide {
		s.next = image.Pt(0, s.bottom)
	}
	cell := image.Rectangle{Min: s.next, Max: s.next.Add(image.Pt(side, side))}
	s.cells[key] = cell
	s.next.X = cell.Max.X
	s.bottom = max(s.bottom, cell.Max.Y)
	texels := make([]byte, 0, 4*side*side)
	for i := range side * side {
		p := geom.Vec2{X: float64(i%side) - float64(side-1)/2, Y: float64(i/side) - float64(side-1)/2}
		v := byte(255 * scene.Coverage(key.glyph, p, float64(key.halfPixels)/2))
		texels = append(texels, v, v, v, v)
	}
	s.texture.image.SubImage(cell).(*ebiten.Image).WritePixels(texels)
	return cell
}
