package scene

import (
	"math"
	"strings"
)

// titleSeparator stands in a title between the view's name and what the view shows.
const titleSeparator = " · "

// placeTitle names a viewport that has a neighbour, before any other label is placed.
// It returns the outline of the backing that the title needs.
func (p *painter) placeTitle() []Vec {
	key := "title." + p.Name()
	titled, ok := p.view.(titledView)
	if ok {
		key = titled.titleKey(p.Viewport)
	}
	name, rest, _ := strings.Cut(p.say(key).Words, titleSeparator)
	parts := []labelRequest{
		{text: Text{Words: name, Size: 14}, ink: Strong},
		{text: Text{Words: titleSeparator + rest}, ink: Muted},
	}
	corner, padding := Vec{10, 8}, Vec{8, 4}.Times(p.scale)
	room := p.size.X - 2*(corner.X+padding.X)
	if p.stage.isExport() {
		room -= 2 * p.halfExtent(p.caption()).X
	}
	if rest == "" || 2*p.halfExtent(parts[0].text).Add(p.halfExtent(parts[1].text)).X > room {
		parts = parts[:1]
	}

	end := corner.Add(padding).Add(Vec{Y: p.halfExtent(parts[0].text).Y})
	for _, part := range parts {
		half := p.halfExtent(part.text)
		p.place(part, box{centre: end.Add(Vec{X: half.X}), half: half})
		end.X += 2 * half.X
	}
	half := Vec{(end.X + padding.X - corner.X) / 2, end.Y - corner.Y}
	backing := box{centre: corner.Add(half), half: half}
	p.taken = append(p.taken, backing)
	return backing.rounded(6 * p.scale)
}

// rounded returns the box's outline with corners of some radius.
func (b box) rounded(radius float64) (outline []Vec) {
	for i, corner := range []Vec{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}} {
		centre := b.centre.Add(Vec{corner.X * (b.half.X - radius), corner.Y * (b.half.Y - radius)})
		from := float64(i) * math.Pi / 2
		outline = append(outline, arc(centre, radius, from, from+math.Pi/2)...)
	}
	return outline
}

// hintAtTurning says in a corner that the view can be turned, if it can and the corner is free.
func (p *painter) hintAtTurning() {
	if !p.Turns() || p.stage.isExport() {
		return
	}
	hint := p.say("plot.dragTip")
	hint.Size = 12
	half := p.halfExtent(hint)
	p.labelIfFree(hint, Muted, Vec{half.X + 14, p.size.Y - half.Y - 8})
}
