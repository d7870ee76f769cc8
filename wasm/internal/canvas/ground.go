//go:build js && wasm

package canvas

import (
	_ "embed"
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"plaviz/wasm/internal/scene"
)

//go:embed ground.kage
var groundSource []byte

var groundShader = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader(groundSource)
	if err != nil {
		panic(err) // the source is part of the program
	}
	return shader
})

// ground draws the tinted sides and the cloud in one pass.
type ground struct {
	texture texture // one empty pixel while there is no cloud
	cloud   *scene.Cloud
	version int
	shade   shade
}

func (g *ground) load(cloud *scene.Cloud) {
	if cloud == nil {
		g.texture.resize(image.Pt(1, 1))
		g.cloud = nil
		return
	}
	wiped := g.texture.resize(image.Pt(cloud.Width, cloud.Height))
	if wiped || cloud != g.cloud || cloud.Version != g.version {
		g.texture.image.WritePixels(cloud.Pixels)
		g.cloud = cloud
		g.version = cloud.Version
	}
}

func (g *ground) draw(dst surface, pane scene.Pane, inks *Inks) {
	if pane.Ground.Shade != nil {
		g.shade.draw(dst, pane.Ground.Shade, inks)
		return
	}
	g.load(pane.Ground.Cloud)
	paper := inks[scene.Paper]
	options := &ebiten.DrawTrianglesShaderOptions{
		Blend:  ebiten.BlendCopy,
		Images: [4]*ebiten.Image{g.texture.image},
		Uniforms: map[string]any{
			"PositiveSide": blend(paper, inks[scene.PositiveSide], pane.Ground.Tint),
			"NegativeSide": blend(paper, inks[scene.NegativeSide], pane.Ground.Tint),
			"Positive":     blend(paper, inks[scene.Positive], 1),
			"Negative":     blend(paper, inks[scene.Negative], 1),
			"Mistake":      blend(paper, inks[scene.Mistake], 1),
			"Paper":        blend(paper, paper, 0),
			"Hatch":        blend(paper, inks[scene.Muted], 0.3),
			"WrongDepth":   float32(max(-1e9, min(pane.Ground.WrongDepth, 1e9))),
		},
	}
	vertices, indices := g.tiles(dst.Bounds().Size(), pane)
	dst.DrawTrianglesShader32(vertices, indices, groundShader(), options)
}

// tiles covers a surface with rectangles whose corners know their distance to the boundary.
func (g *ground) tiles(size image.Point, pane scene.Pane) (vertices []ebiten.Vertex, indices []uint32) {
	source, tiles := g.texture.image.Bounds().Size(), pane.Ground.Side.Tiles(pane.Size)
	vertices, indices = make([]ebiten.Vertex, 0, 4*len(tiles)), make([]uint32, 0, 6*len(tiles))
	for _, tile := range tiles {
		first := len(vertices)
		across, down := [2]float64{tile.Low.X, tile.High.X}, [2]float64{tile.Low.Y, tile.High.Y}
		for corner, distance := range tile.Distances {
			x, y := across[corner%2]/pane.Size.X, down[corner/2]/pane.Size.Y
			vertex := ebiten.Vertex{
				DstX:    float32(x * float64(size.X)),
				DstY:    float32(y * float64(size.Y)),
				SrcX:    float32(x * float64(source.X)),
				SrcY:    float32(y * float64(source.Y)),
				Custom0: float32(distance),
			}
			if math.IsNaN(distance) {
				vertex.Custom0 = 0
				vertex.Custom1 = 1
				vertex.Custom2 = float32(x*pane.Size.X + y*pane.Size.Y)
			}
			vertices = append(vertices, vertex)
		}
		indices = appendQuad(indices, first, first+1, first+2, first+3)
	}
	return vertices, indices
}

// blend returns the colour a share of the way from one to another, as the shader takes it.
func blend(from, to color.RGBA, share float64) []float32 {
	channel := func(a, b uint8) float32 { return float32(float64(a)+share*(float64(b)-float64(a))) / 255 }
	return []float32{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B)}
}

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
