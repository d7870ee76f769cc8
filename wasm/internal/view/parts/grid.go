package parts

import (
	"math"
	"strconv"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// GridPen is one pixel wide at any scale, and darker for an axis.
func GridPen(p *scene.Painter, value float64) scene.Pen {
	if value == 0 {
		return scene.Solid(scene.Strong, 1/p.Scale).Faded(0.22)
	}
	return scene.Solid(scene.Strong, 1/p.Scale).Faded(0.07)
}

// midPixel moves a grid line to the middle of a device pixel, where it is sharp.
func midPixel(v *scene.Viewport, x float64) float64 {
	return (math.Floor(x*v.Stage.Ratio) + 0.5) / v.Stage.Ratio
}

// NameAxes puts each name at the far end of its axis or, if that is out of view, by the edge with its ticks.
func NameAxes(p *scene.Painter, v *scene.Viewport) {
	origin := v.Camera.ToScreen(0, 0)
	across, up := FeatureName(v, 0), FeatureName(v, 1)
	if v.Stage.OnPaper {
		p.Across.Name, p.Up.Name = across, up
		return
	}
	half := p.HalfExtent(across)
	first := geom.XY(p.Size.X-half.X-8, origin.Y-half.Y-2)
	if origin.Y < 60*p.Scale || origin.Y > p.Size.Y-17*p.Scale {
		first.Y = p.Size.Y - half.Y - 17*p.Scale
	}
	p.LabelNow(across, scene.Muted, PlacesFrom(first, geom.XY(-24, 0))...)

	half = p.HalfExtent(up)
	first = geom.XY(origin.X+half.X+7, half.Y+4)
	if origin.X < 0 || origin.X > p.Size.X-2*half.X-60*p.Scale {
		first.X = half.X + 8
	}
	p.LabelNow(up, scene.Muted, PlacesFrom(first, geom.XY(0, 20))...)
}

// PlacesFrom returns a few places in a row.
func PlacesFrom(first, step geom.Vec2) (places []geom.Vec2) {
	for i := range 5 {
		places = append(places, first.Add(step.Times(float64(i))))
	}
	return places
}

// FeatureName returns the label of the axis of feature j.
func FeatureName(v *scene.Viewport, j int) scene.Text {
	if v.Doc.Transformed() && !v.Curved() { // the axes are the learner's
		transform := v.Player.Problem.Space().Transform
		if j >= v.Doc.Points.Dim() || !transform.OnlyAdds() {
			return scene.Text{Words: words.Name(transform.Name(j), 28), Size: 16}
		}
	}
	name := v.Stage.Words.Feature(v.Doc, j)
	if name == "" {
		return scene.Text{Symbol: "x", Sub: strconv.Itoa(j + 1)}
	}
	return scene.Text{Words: words.Name(name, 28)}
}

// DrawGrid rules the viewport in the units of a camera.
func DrawGrid(p *scene.Painter, v *scene.Viewport, camera geom.Camera) {
	left, top := camera.ToData(geom.Vec2{})
	right, bottom := camera.ToData(p.Size)
	number := func(ruler *scene.Ruler, along float64, text scene.Text, inside geom.Vec2) {
		if v.Stage.OnPaper {
			ruler.Ticks = append(ruler.Ticks, scene.Tick{At: along, Text: text.Words})
		} else {
			p.LabelIfFree(text, scene.Muted, inside)
		}
	}

	values, step := geom.Ticks(left, right, gridSpacing(p, v, camera.Scale.X))
	for _, value := range values {
		x := midPixel(v, camera.ToScreen(value, 0).X)
		p.Stroke(p.Back, GridPen(p, value), geom.XY(x, 0), geom.XY(x, p.Size.Y))
		text := scene.Text{Words: words.Tick(value, step), Size: scene.TickSize}
		number(p.Across, x, text, geom.XY(x+3+p.HalfExtent(text).X, p.Size.Y-9*p.Scale))
	}
	values, step = geom.Ticks(bottom, top, gridSpacing(p, v, camera.Scale.Y))
	for _, value := range values {
		y := midPixel(v, camera.ToScreen(0, value).Y)
		p.Stroke(p.Back, GridPen(p, value), geom.XY(0, y), geom.XY(p.Size.X, y))
		text := scene.Text{Words: words.Tick(value, step), Size: scene.TickSize}
		number(p.Up, y, text, geom.XY(4+p.HalfExtent(text).X, y-8*p.Scale))
	}
}

// gridSpacing returns the least distance between grid lines, in units that are so many pixels long.
func gridSpacing(p *scene.Painter, v *scene.Viewport, unit float64) float64 {
	const usual, smallestSquare = 72, 14 // pixels
	spacing := usual * p.Scale / unit
	if v.Stage.OnPaper { // the numbers stand outside, and the smallest panel needs two to show its scale
		spacing = min(40*p.Scale, min(p.Size.X, p.Size.Y)/5) / unit
	}
	if v.Display.Staging.Squared && unit >= smallestSquare*p.Scale {
		return min(spacing, 1)
	}
	return spacing
}

var NumberLinePen = scene.Solid(scene.Strong, 1.4).Faded(0.5)

// DrawTick draws an upright grid line through a place, and writes its value below that, clear of any point there.
func DrawTick(p *scene.Painter, v *scene.Viewport, value, step float64, at geom.Vec2) {
	x := midPixel(v, at.X)
	p.Stroke(p.Back, GridPen(p, 1), geom.XY(x, 0), geom.XY(x, p.Size.Y))
	p.Stroke(p.Back, GridPen(p, 0), geom.XY(x, at.Y-5*p.Scale), geom.XY(x, at.Y+5*p.Scale))
	p.LabelIfFree(scene.Text{Words: words.Tick(value, step), Size: scene.TickSize}, scene.Muted, geom.XY(x, at.Y+26*p.Scale))
}

// NameLine puts a name above the right end of the level line at y.
func NameLine(p *scene.Painter, name scene.Text, ink scene.Ink, y float64) {
	half := p.HalfExtent(name)
	p.Label(name, ink, PlacesFrom(geom.XY(p.Size.X-half.X-8, y-half.Y-4), geom.XY(0, -8))...)
}

// Threshold returns the value of the one feature at which the score of w is zero,
// whether ○ lies above that value, and whether there is such a value.
func Threshold(v *scene.Viewport, w []float64) (value float64, above, exists bool) {
	rule := v.Player.Problem.Space().Rule(w)
	value = -rule[0]/rule[1] + 0 // adding 0 turns −0 into 0
	return value, rule[1] > 0, math.Abs(value) < math.Inf(1)
}

func ThresholdName(v *scene.Viewport, value float64) scene.Text {
	return scene.Text{Words: v.Stage.Words.Plain("plot.threshold", words.Short(value))}
}
