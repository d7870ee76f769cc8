package scene

import (
	"math"
	"strings"

	"plaviz/wasm/internal/geom"
)

// titleSeparator stands in a title between the view's name and what the view shows.
const titleSeparator = " · "

// placeTitle names a viewport that has a neighbour, before any other label is placed.
// It returns the outline of the backing that the title needs.
func (p *Painter) placeTitle(v *Viewport) []geom.Vec2 {
	key := "title." + v.Name()
	titled, ok := v.view.(TitledView)
	if ok {
		key = titled.TitleKey(v)
	}
	name, rest, _ := strings.Cut(v.Say(key).Words, titleSeparator)
	parts := []labelRequest{
		{text: Text{Words: name, Size: 14}, ink: Strong},
		{text: Text{Words: titleSeparator + rest}, ink: Muted},
	}
	corner, padding := geom.XY(10, 8), geom.XY(8, 4).Times(p.Scale)
	width := p.Size.X - 2*(corner.X+padding.X)
	if v.Stage.IsExport() {
		width -= 2 * p.HalfExtent(p.caption()).X
	}
	if rest == "" || 2*p.HalfExtent(parts[0].text).Add(p.HalfExtent(parts[1].text)).X > width {
		parts = parts[:1]
	}

	end := corner.Add(padding).Add(geom.Vec2{Y: p.HalfExtent(parts[0].text).Y})
	for _, part := range parts {
		half := p.HalfExtent(part.text)
		p.place(part, box{centre: end.Add(geom.Vec2{X: half.X}), half: half})
		end.X += 2 * half.X
	}
	half := geom.XY((end.X+padding.X-corner.X)/2, end.Y-corner.Y)
	backing := box{centre: corner.Add(half), half: half}
	p.occupied = append(p.occupied, backing)
	return backing.rounded(6 * p.Scale)
}

// rounded returns the box's outline with corners of some radius.
func (b box) rounded(radius float64) (outline []geom.Vec2) {
	for i, corner := range []geom.Vec2{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		centre := b.centre.Add(geom.XY(corner.X*(b.half.X-radius), corner.Y*(b.half.Y-radius)))
		from := float64(i) * math.Pi / 2
		outline = append(outline, geom.Arc(centre, radius, from, from+math.Pi/2)...)
	}
	return outline
}

// hintAtTurning says in a corner that the view can be turned, if it can and the corner is free.
func (p *Painter) hintAtTurning(v *Viewport) {
	if !v.Turns() || v.Stage.IsExport() {
		return
	}
	hint := v.Say("plot.dragTip")
	hint.Size = 12
	half := p.HalfExtent(hint)
	p.LabelIfFree(hint, Muted, geom.XY(half.X+14, p.Size.Y-half.Y-8))
}
