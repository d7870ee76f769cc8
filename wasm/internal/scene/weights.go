package scene

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/walls"
	"plaviz/wasm/internal/words"
)

// weights is the view in which w is a point and each point a wall. Two free weights
// are drawn flat and three as a globe. Of more it shows the slice through w_f and w.
type weights struct{}

func (weights) Name() string { return "weights" }

// Suits needs two free weights. With one, all walls are the single place w = 0.
func (weights) Suits(doc document.Document) bool {
	return walls.FreeWeights(doc.Width(), doc.Settings.X0) >= 2
}

// Fit needs no points. The window is measured from the lightest cell and in units of w's path, and so follows both.
func (weights) Fit(*engine.Problem) document.Window { return document.UnitWindow }

func (weights) project(v *Viewport, earlier projection) projection {
	old, _ := earlier.(*chart)
	if old == nil {
		old = &chart{shade: &Shade{}}
	}
	landscape := survey(v, old.Landscape)
	if landscape == nil {
		return nil
	}
	return newChart(v, landscape, old)
}

func (view weights) draw(p *painter) {
	c := p.projection.(*chart)
	p.drawShade(c)
	switch {
	case c.Round():
		p.drawRim(c)
	case !c.IsSlice():
		view.drawAxes(p, c)
	case len(p.Doc.Views) == 1: // beside another view, the title says so
		view.nameSlice(p)
	}
	p.drawWalls(c)
	if p.Display.Asked != nil {
		p.drawAskedWall(c)
	}
	p.markLightest(c)
	if p.stage.isExport() && p.Shows.Results {
		view.explainShade(p, c)
	}
	if p.Shows.Line && p.w != nil {
		p.drawOtherWeights(c)
		p.drawPath(c)
		p.drawPush(c)
		p.drawGhostPush(c)
		p.drawWeights(c)
	}
}

// drawAxes rules a flat picture in the units of the weights.
func (view weights) drawAxes(p *painter, c *chart) {
	scaled := *p.Viewport
	scaled.camera = c.scaledCamera()
	p.Viewport = &scaled
	p.drawGrid()

	last := p.Player.Problem.Width() - 1
	across, up := view.weightName(p, last-1), view.weightName(p, last)
	origin := c.origin().Clamp(geom.XY(40, 70).Times(p.scale), p.size.Sub(geom.XY(110, 20).Times(p.scale)))
	half := p.halfExtent(across)
	p.labelNow(across, Muted, geom.XY(p.size.X-half.X-26*p.scale, origin.Y-half.Y-2))
	half = p.halfExtent(up)
	p.labelNow(up, Muted, geom.XY(origin.X+half.X+7, half.Y+38*p.scale))
}

// weightName names weight j in words, as w₁ could be read as w after one correction.
func (weights) weightName(p *painter, j int) Text {
	if j == 0 {
		return p.say("weights.bias")
	}
	feature := words.Name(p.stage.Words.Feature(p.Doc, j-1), 20)
	if feature == "" {
		feature = "x" + string('₀'+rune(j))
	}
	return Text{Words: p.stage.Words.Plain("weights.of", feature)}
}

func (weights) nameSlice(p *painter) {
	name := Text{Words: p.stage.Words.Plain("weights.slice", walls.FreeWeights(p.Doc.Width(), p.Doc.Settings.X0))}
	p.labelNow(name, Strong, geom.XY(p.size.X/2, p.size.Y-18*p.scale))
}

func (weights) titleKey(v *Viewport) string {
	if walls.FreeWeights(v.Doc.Width(), v.Doc.Settings.X0) > 3 {
		return "title.slice"
	}
	return "title.weights"
}

func (weights) describe(v *Viewport) LegendItem {
	c := v.projection.(*chart)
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
	return v.describeMistakes("describe.weights", v.stage.Words.Plain(form), v.stage.Words.Plain(solutions))
}

func (weights) legend(v *Viewport) (items []LegendItem) {
	c := v.projection.(*chart)
	if v.Shows.Line && v.Shows.Numbers && v.Player.Now != nil && (v.Player.Now.Mistakes > 0 || v.Player.Phase < 1) {
		items = append(items, LegendItem{Swatch: "halo", Key: "legend.mistake"})
	}
	if v.Shows.Results && c.Solved {
		items = append(items, LegendItem{Swatch: "patch", Key: "legend.patch"})
	}
	if v.Shows.Results && c.Len() > 0 {
		items = append(items, c.shadeNote())
	}
	if v.Shows.Results && c.solutionsAreTiny() {
		items = append(items, note("legend.tiny"))
	}
	if c.Len() > mostWalls {
		items = append(items, note("legend.someWalls"))
	}
	if v.Doc.Settings.Standardize {
		items = append(items, note("legend.standardWeights"))
	}
	if !c.IsSlice() {
		return items
	}
	if v.Player.Axis.Kind != player.AlongWF {
		return append(items, axisNote(v.Player.Axis.Kind), note("legend.slice"))
	}
	return append(items, note("legend.sliceTarget"))
}

func (c *chart) shadeNote() LegendItem {
	if c.Sampled() {
		return note("legend.shadeSample", walls.MostCounted)
	}
	return note("legend.shade")
}

// explainShade writes the legend's note into an exported picture, which has no legend.
func (weights) explainShade(p *painter, c *chart) {
	item := c.shadeNote()
	text := Text{Words: p.stage.Words.Plain(item.Key, item.Args...), Size: 12}
	first := geom.XY(p.size.X-p.halfExtent(text).X-10, p.size.Y-12*p.scale)
	p.label(text, Muted, placesFrom(first, geom.Vec2{Y: -16 * p.scale})...)
}

// mostTurned is the number of values up to which a slice turns smoothly with w.
const mostTurned = 200_000

// survey returns the landscape of the viewport's weights, which is old if nothing has changed, or nil while there is none.
func survey(v *Viewport, old *walls.Landscape) *walls.Landscape {
	if v.Player.Problem == nil {
		return nil
	}
	var earlier *walls.Set
	if old != nil && old.Of(v.Player.Problem, v.Doc.Settings.Zero) {
		earlier = old.Set
	}
	set := earlier
	switch {
	case walls.FreeWeights(v.Player.Problem.Width(), v.Doc.Settings.X0) > 3:
		if v.Player.Axis == nil || v.Player.Now == nil {
			return nil
		}
		if v.Player.Problem.Stored()+v.Player.Problem.Width() > mostTurned { // every new slice takes a pass over all points
			v.swing = math.Round(v.swing)
			v.w = v.Player.Now.Between(v.swing)
		}
		across, _ := secondDirection(v)
		set = walls.Slice(v.Player.Problem, v.Doc.Settings.Zero, across, v.Player.Axis.Unit, earlier)
	case set == nil:
		set = walls.Whole(v.Player.Problem, v.Doc.Settings.Zero)
	}
	if set == earlier {
		return old
	}
	return walls.NewLandscape(set)
}
