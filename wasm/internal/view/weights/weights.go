// Package weights draws weight space, in which w is a point and each point of the data is a wall. Two free
// weights are drawn flat, and three as a globe. Of more, it shows the slice through w_f and w.
//
// Start with [View.Draw]. Package walls has the geometry, and projection.go brings it to the screen.
package weights

import (
	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/view/slice"
	"plaviz/wasm/internal/view/weights/walls"
	"plaviz/wasm/internal/words"
)

// View is the weights view.
type View struct{}

func (View) Name() string { return "weights" }

// Suits needs two free weights. With one, all walls are the single place w = 0.
func (View) Suits(doc document.Document) bool { return freeWeights(doc) >= 2 }

// Fit needs no points. The window is measured from the lightest cell and in units of w's path, and so follows both.
func (View) Fit(*engine.Problem) document.Window { return document.UnitWindow }

func (View) Project(v *scene.Viewport, earlier scene.Projection) scene.Projection {
	old, _ := earlier.(*projection)
	if old == nil {
		old = &projection{shade: &keptShade{}}
	}
	landscape := landscapeOf(v, old.Landscape)
	if landscape == nil {
		return nil
	}
	return newProjection(v, landscape, old)
}

func (view View) Draw(p *scene.Painter, v *scene.Viewport) {
	c := v.Projection.(*projection)
	drawShade(p, v, c)
	switch {
	case c.Round():
		drawRim(p, c)
	case !c.IsSlice():
		view.drawAxes(p, v, c)
	case len(v.Doc.Views) == 1 && !v.Stage.OnPaper: // beside another view, the title says so
		view.nameSlice(p, v)
	}
	drawWalls(p, v, c)
	drawAskedWall(p, v, c)
	markLightest(p, v, c)
	if v.Stage.Caption != "" && v.Shows.Results { // a picture with a caption explains itself
		view.explainShade(p, v, c)
	}
	if v.ShowsClassifier() {
		drawOtherWeights(p, v, c)
		drawPath(p, v, c)
		drawPush(p, v, c)
		drawGhostPush(p, v, c)
		drawWeights(p, v, c)
	}
}

// drawAxes rules a flat picture in the units of the weights.
func (view View) drawAxes(p *scene.Painter, v *scene.Viewport, c *projection) {
	window := v.Window
	window.X *= c.unit
	window.Y *= c.unit
	window.HalfX *= c.unit
	window.HalfY *= c.unit
	window.Stretch = 1
	parts.DrawGrid(p, v, scene.NewCamera(window, p.Size))

	last := v.Player.Problem.Width() - 1
	across, up := view.weightName(v, last-1), view.weightName(v, last)
	if v.Stage.OnPaper {
		p.Across.Name, p.Up.Name = across, up
		return
	}
	origin := c.Origin().Clamp(geom.XY(40, 70).Times(p.Scale), p.Size.Sub(geom.XY(110, 20).Times(p.Scale)))
	half := p.HalfExtent(across)
	p.LabelNow(across, scene.Muted, geom.XY(p.Size.X-half.X-26*p.Scale, origin.Y-half.Y-2))
	half = p.HalfExtent(up)
	p.LabelNow(up, scene.Muted, geom.XY(origin.X+half.X+7, half.Y+38*p.Scale))
}

// weightName names weight j in words, as w₁ could be read as w after one correction.
func (View) weightName(v *scene.Viewport, j int) scene.Text {
	if j == 0 {
		return v.Say("weights.bias")
	}
	feature := words.Name(v.Stage.Words.Feature(v.Doc, j-1), 20)
	if feature == "" {
		feature = "x" + string('₀'+rune(j))
	}
	return scene.Text{Words: v.Stage.Words.Plain("weights.of", feature)}
}

func (View) nameSlice(p *scene.Painter, v *scene.Viewport) {
	name := scene.Text{Words: v.Stage.Words.Plain("weights.slice", freeWeights(v.Doc))}
	p.LabelNow(name, scene.Strong, geom.XY(p.Size.X/2, p.Size.Y-18*p.Scale))
}

func (View) TitleKey(v *scene.Viewport) string {
	if freeWeights(v.Doc) > 3 {
		return "title.slice"
	}
	return "title.weights"
}

func (View) Describe(v *scene.Viewport) scene.LegendItem {
	c := v.Projection.(*projection)
	form, solutions := "describe.flat", "describe.noSolutions"
	switch {
	case c.Round():
		form = "describe.globe"
	case c.IsSlice():
		form = "describe.slice"
	}
	if c.Solved {
		solutions = "describe.solutions"
	}
	return parts.Sentence(v, "describe.weights", v.Stage.Words.Plain(form), v.Stage.Words.Plain(solutions))
}

func (View) Legend(v *scene.Viewport) (items []scene.LegendItem) {
	c := v.Projection.(*projection)
	if v.Shows.Mistakes && v.Shows.Numbers && v.Player.Now != nil && (v.Player.Now.Mistakes > 0 || v.Player.Phase < 1) {
		items = append(items, scene.LegendItem{Swatch: "halo", Key: "legend.mistake"})
	}
	if v.Shows.Results && c.Solved {
		items = append(items, scene.LegendItem{Swatch: "patch", Key: "legend.patch"})
	}
	if v.Shows.Results && c.Len() > 0 {
		items = append(items, c.shadeItem())
	}
	if v.Shows.Results && c.solutionsAreTiny() {
		items = append(items, scene.Note("legend.tiny"))
	}
	if c.Len() > mostWalls {
		items = append(items, scene.Note("legend.someWalls"))
	}
	if v.Doc.Settings.Standardize {
		items = append(items, scene.Note("legend.standardWeights"))
	}
	if !c.IsSlice() {
		return items
	}
	if v.Player.Axis.Kind != player.AlongWF {
		return append(items, slice.AxisNote(v.Player.Axis.Kind), scene.Note("legend.slice"))
	}
	return append(items, scene.Note("legend.sliceTarget"))
}

func (c *projection) shadeItem() scene.LegendItem {
	if c.Sampled() {
		return scene.LegendItem{Swatch: "shade", Key: "legend.shadeSample", Args: []any{walls.MostCounted}}
	}
	return scene.LegendItem{Swatch: "shade", Key: "legend.shade"}
}

// explainShade writes the legend's note into an exported picture, which has no legend.
func (View) explainShade(p *scene.Painter, v *scene.Viewport, c *projection) {
	item := c.shadeItem()
	text := scene.Text{Words: v.Stage.Words.Plain(item.Key, item.Args...), Size: 12}
	first := geom.XY(p.Size.X-p.HalfExtent(text).X-10, p.Size.Y-12*p.Scale)
	p.Label(text, scene.Muted, parts.PlacesFrom(first, geom.Vec2{Y: -16 * p.Scale})...)
}

// mostTurned is the number of values in the data up to which a slice turns smoothly with w.
const mostTurned = 200_000

// landscapeOf returns the landscape of the viewport's weights, which is old if nothing has changed, or nil while there is none.
func landscapeOf(v *scene.Viewport, old *walls.Landscape) *walls.Landscape {
	problem := v.Player.Problem
	if problem == nil {
		return nil
	}
	sameProblem := old != nil && old.Of(problem, v.Doc.Settings.Zero)
	var within *slice.Slice
	if sameProblem {
		within = old.Slice
	}
	if freeWeights(v.Doc) > 3 {
		if v.Player.Axis == nil || v.Player.Now == nil {
			return nil
		}
		if problem.Stored() > mostTurned { // every new slice takes a pass over all points
			v.SnapSwing()
		}
		within = slice.Through(v, within)
	}
	if sameProblem && within == old.Slice {
		return old
	}
	return walls.NewLandscape(walls.NewSet(problem, v.Doc.Settings.Zero, within))
}

// freeWeights returns how many weights a correction can change.
func freeWeights(doc document.Document) int { return walls.FreeWeights(doc.Width(), doc.Settings.X0) }
