//go:build js && wasm

package canvas

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// A mesh is all shapes and marks of a pane as triangles, for one draw call.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	ratio    float64
	inks     *Inks
}

func (m *mesh) reset(ratio float64, inks *Inks) {
	*m = mesh{vertices: m.vertices[:0], indices: m.indices[:0], ratio: ratio, inks: inks}
}

// vertex adds one at p, in device pixels, that shows the sheet's texel at src.
func (m *mesh) vertex(p geom.Vec2, src image.Point, ink scene.Ink, alpha float64) {
	colour, k := m.inks[ink], float32(alpha)/255
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: float32(p.X), DstY: float32(p.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
		ColorR: float32(colour.R) * k, ColorG: float32(colour.G) * k, ColorB: float32(colour.B) * k, ColorA: float32(alpha),
	})
}

// appendQuad adds the two triangles between the edges ab and cd.
func appendQuad(indices []uint32, a, b, c, d int) []uint32 {
	return append(indices, uint32(a), uint32(b), uint32(c), uint32(b), uint32(c), uint32(d))
}

func (m *mesh) mark(mark scene.Mark, cell image.Rectangle) {
	first, half := len(m.vertices), float64(cell.Dx())/2
	for i := range 4 {
		corner := image.Pt(i%2, i/2).Mul(cell.Dx())
		offset := geom.Vec2{X: float64(corner.X) - half, Y: float64(corner.Y) - half}
		m.vertex(mark.At.Times(m.ratio).Add(offset), cell.Min.Add(corner), mark.Ink, mark.Alpha)
	}
	m.indices = appendQuad(m.indices, first, first+1, first+2, first+3)
}

func (m *mesh) shape(s scene.Shape) {
	if s.Width > 0 {
		m.stroke(s.Path, s.Width*m.ratio, s.Ink, s.Alpha)
		return
	}
	first := uint32(len(m.vertices))
	for i, p := range s.Path {
		m.vertex(p.Times(m.ratio), solid, s.Ink, s.Alpha)
		if i >= 2 {
			m.indices = append(m.indices, first, first+uint32(i)-1, first+uint32(i))
		}
	}
	if s.Alpha > 0.5 { // only a strong fill has edges hard enough to need smoothing
		m.stroke(slices.Concat(s.Path, s.Path[:1]), 1, s.Ink, s.Alpha)
	}
}

// stroke lays a band along the path, which fades out over one pixel on each side.
func (m *mesh) stroke(path []geom.Vec2, width float64, ink scene.Ink, alpha float64) {
	inner, outer := max(0, width/2-0.5), width/2+0.5
	last := len(path) - 1
	closed := last > 1 && path[last].Sub(path[0]).Len() < 1e-6
	for i, p := range path {
		before, after := max(i-1, 0), min(i+1, last)
		if closed && (i == 0 || i == last) {
			before, after = last-1, 1
		}
		in := p.Sub(path[before]).Unit()
		out := path[after].Sub(p).Unit()
		along := in.Add(out).Unit()
		// A corner is mitred, up to a limit.
		normal := along.Perp().Times(1 / max(0.6, along.Dot(in), along.Dot(out)))
		first, centre := len(m.vertices), p.Times(m.ratio)
		m.vertex(centre.Add(normal.Times(outer)), solid, ink, 0)
		m.vertex(centre.Add(normal.Times(inner)), solid, ink, alpha)
		m.vertex(centre.Sub(normal.Times(inner)), solid, ink, alpha)
		m.vertex(centre.Sub(normal.Times(outer)), solid, ink, 0)
		// Three strips join these four vertices to the four before.
		for v := first; i > 0 && v < first+3; v++ {
			m.indices = appendQuad(m.indices, v-4, v-3, v, v+1)
		}
	}
}
