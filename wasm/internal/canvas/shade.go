//go:build js && wasm

package canvas

import (
	"encoding/binary"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"plaviz/wasm/internal/scene"
)

// shade draws the mistakes over weight space.
type shade struct {
	texture texture
	pixels  []byte

	// The texture shows this version of a shade, in these inks.
	source  *scene.Shade
	version int
	inks    Inks
}

func (s *shade) load(source *scene.Shade, inks *Inks) {
	wiped := s.texture.resize(image.Pt(source.Width, source.Height))
	if !wiped && source == s.source && source.Version == s.version && *inks == s.inks {
		return
	}
	s.source = source
	s.version = source.Version
	s.inks = *inks

	var packed [256]uint32
	for level, c := range scene.ShadeColours(*inks) {
		packed[level] = binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, c.A})
	}
	pixels := slices.Grow(s.pixels[:0], 4*len(source.Levels))[:4*len(source.Levels)]
	for i, level := range source.Levels {
		binary.LittleEndian.PutUint32(pixels[4*i:], packed[level])
	}
	s.pixels = pixels
	s.texture.image.WritePixels(pixels)
}

func (s *shade) draw(dst surface, source *scene.Shade, inks *Inks) {
	s.load(source, inks)
	size := dst.Bounds().Size()
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	options.GeoM.Scale(float64(size.X)/float64(source.Width), float64(size.Y)/float64(source.Height))
	dst.DrawImage(s.texture.image, &options)
}
