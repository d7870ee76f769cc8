//go:build js && wasm

package canvas

import (
	_ "embed"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"plaviz/wasm/internal/scene"
)

//go:embed ground.kage
var groundSource []byte

// ground draws the tinted sides and the cloud in one pass.
type ground struct {
	shader  *ebiten.Shader
	texture *ebiten.Image // one empty pixel while there is no cloud
	cloud   *scene.Cloud
	version int
}

func (g *ground) load(cloud *scene.Cloud) {
	size := image.Pt(1, 1)
	if cloud != nil {
		size = image.Pt(cloud.Width, cloud.Height)
	}
	if g.texture == nil || g.texture.Bounds().Size() != size {
		if g.texture != nil {
			g.texture.Deallocate()
		}
		g.texture, g.cloud = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true}), nil
	}
	if cloud != nil && (cloud != g.cloud || cloud.Version != g.version) {
		g.texture.WritePixels(cloud.Pixels)
		g.cloud, g.version = cloud, cloud.Version
	}
}

func (g *ground) draw(dst surface, frame scene.Frame, inks *Inks) {
	if g.shader == nil {
		var err error
		if g.shader, err = ebiten.NewShader(groundSource); err != nil {
			panic(err) // the source is part of the program
		}
	}
	g.load(frame.Ground.Cloud)
	tint := func(ink scene.Ink, share float64) []float32 {
		mix := func(paper, full uint8) float32 {
			return float32(float64(paper)+share*(float64(full)-float64(paper))) / 255
		}
		paper, full := inks[scene.Paper], inks[ink]
		return []float32{mix(paper.R, full.R), mix(paper.G, full.G), mix(paper.B, full.B)}
	}
	options := &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{g.texture}, Uniforms: map[string]any{
		"PositiveSide": tint(scene.PositiveSide, frame.Ground.Tint), "NegativeSide": tint(scene.NegativeSide, frame.Ground.Tint),
		"Positive": tint(scene.Positive, 1), "Negative": tint(scene.Negative, 1), "Mistake": tint(scene.Mistake, 1),
		"WrongDepth": float32(max(-1e9, min(frame.Ground.WrongDepth, 1e9))),
	}}
	screen, source := dst.Bounds().Size(), g.texture.Bounds().Size()
	vertices := make([]ebiten.Vertex, 4)
	for i := range vertices {
		x, y := i%2, i/2
		vertices[i] = ebiten.Vertex{
			DstX: float32(x * screen.X), DstY: float32(y * screen.Y), SrcX: float32(x * source.X), SrcY: float32(y * source.Y),
			Custom0: float32(frame.Ground.Side.Distance(scene.Vec{X: float64(x) * frame.Size.X, Y: float64(y) * frame.Size.Y})),
		}
	}
	dst.DrawTrianglesShader32(vertices, []uint32{0, 1, 2, 1, 2, 3}, g.shader, options)
}
