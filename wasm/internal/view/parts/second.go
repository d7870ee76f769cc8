package parts

import (
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// The second line is that of weights which the user typed or pasted. It is true only in a view that holds all weights.

// SecondPen draws it.
var SecondPen = scene.Solid(scene.Negative, 2.5).Dashed(3, 5)

// Second returns its weights, or nil if there are none that fit the points on screen.
func Second(v *scene.Viewport) []float64 {
	w := v.Display.Staging.Second.W
	if v.Player.Problem == nil || len(w) != v.Player.Problem.Width() {
		return nil
	}
	return w
}

// DrawSecond draws it in a flat view. An arrow shows its ○ side, as w and −w have the same line.
func DrawSecond(p *scene.Painter, v *scene.Viewport) {
	w := Second(v)
	if w == nil {
		return
	}
	boundary := v.Boundary(w)
	DrawNamed(p, boundary, SecondPen, scene.Text{}, NearEnds)
	line, straight := boundary.(geom.Line)
	paths := boundary.Paths(p.Size)
	if !straight || paths == nil {
		return
	}
	foot := paths[0][0].Toward(paths[0][1], 0.25)
	tip := foot.Add(line.Normal.Unit().Times(22 * p.Scale))
	p.Arrow(scene.Solid(SecondPen.Ink, 1.5), foot, tip)
	p.LabelTip(v.Say("plot.positiveSide"), SecondPen.Ink, foot, tip)
}

// secondLegend names it, if it is drawn.
func secondLegend(v *scene.Viewport) []scene.LegendItem {
	w := Second(v)
	if w == nil || !HasBoundary(v.Boundary(w)) {
		return nil
	}
	return []scene.LegendItem{{Swatch: "second", Key: v.Display.Staging.Second.LegendKey}}
}
