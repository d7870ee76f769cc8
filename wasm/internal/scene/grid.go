package scene

import (
	"math"
	"strconv"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

const tickSize = 11.5

// drawGrid rules the viewport in the units of its window.
func (p *painter) drawGrid() {
	left, top := p.camera.ToData(geom.Vec2{})
	right, bottom := p.camera.ToData(p.size)
	spacing := 72 * p.scale

	values, step := ticks(left, right, spacing/p.camera.scale.X)
	for _, v := range values {
		x := p.midPixel(p.camera.ToScreen(v, 0).X)
		p.stroke(p.back, p.gridPen(v), geom.XY(x, 0), geom.XY(x, p.size.Y))
		text := Text{Words: words.Tick(v, step), Size: tickSize}
		p.labelIfFree(text, Muted, geom.XY(x+3+p.halfExtent(text).X, p.size.Y-9*p.scale))
	}
	values, step = ticks(bottom, top, spacing/p.camera.scale.Y)
	for _, v := range values {
		y := p.midPixel(p.camera.ToScreen(0, v).Y)
		p.stroke(p.back, p.gridPen(v), geom.XY(0, y), geom.XY(p.size.X, y))
		text := Text{Words: words.Tick(v, step), Size: tickSize}
		p.labelIfFree(text, Muted, geom.XY(4+p.halfExtent(text).X, y-8*p.scale))
	}
}

// gridPen is one pixel wide at any scale, and darker for an axis.
func (p *painter) gridPen(value float64) pen {
	if value == 0 {
		return solid(Strong, 1/p.scale).faded(0.22)
	}
	return solid(Strong, 1/p.scale).faded(0.07)
}

// midPixel moves a grid line to the middle of a device pixel, where it is sharp.
func (p *painter) midPixel(v float64) float64 {
	return (math.Floor(v*p.stage.Ratio) + 0.5) / p.stage.Ratio
}

// nameAxes puts each name at the far end of its axis or, if that is out of view, by the edge with its ticks.
func (p *painter) nameAxes() {
	origin := p.camera.ToScreen(0, 0)
	across, up := p.featureName(0), p.featureName(1)
	half := p.halfExtent(across)
	first := geom.XY(p.size.X-half.X-8, origin.Y-half.Y-2)
	if origin.Y < 60*p.scale || origin.Y > p.size.Y-17*p.scale {
		first.Y = p.size.Y - half.Y - 17*p.scale
	}
	p.labelNow(across, Muted, placesFrom(first, geom.XY(-24, 0))...)

	half = p.halfExtent(up)
	first = geom.XY(origin.X+half.X+7, half.Y+4)
	if origin.X < 0 || origin.X > p.size.X-2*half.X-60*p.scale {
		first.X = half.X + 8
	}
	p.labelNow(up, Muted, placesFrom(first, geom.XY(0, 20))...)
}

// placesFrom returns a few places in a row.
func placesFrom(first, step geom.Vec2) (places []geom.Vec2) {
	for i := range 5 {
		places = append(places, first.Add(step.Times(float64(i))))
	}
	return places
}

func (p *painter) featureName(j int) Text {
	if p.Doc.Transformed() && !p.curved() { // the axes are the learner's
		transform := p.Player.Problem.Space().Transform
		if j >= p.Doc.Points.Dim() || !transform.OnlyAdds() {
			return Text{Words: words.Name(transform.Name(j), 28), Size: 16}
		}
	}
	name := p.stage.Words.Feature(p.Doc, j)
	if name == "" {
		return Text{Symbol: "x", Sub: strconv.Itoa(j + 1)}
	}
	return Text{Words: words.Name(name, 28)}
}

// ticks returns round numbers from low to high, at least spacing apart, and their step.
func ticks(low, high, spacing float64) (values []float64, step float64) {
	const mostTicks = 100
	power := math.Pow10(int(math.Floor(math.Log10(spacing))))
	for _, multiple := range []float64{1, 2, 5, 10} {
		step = multiple * power
		if step >= spacing {
			break
		}
	}
	first := math.Ceil(low / step)
	for i := 0.0; (first+i)*step <= high && i < mostTicks; i++ {
		values = append(values, (first+i)*step)
	}
	return values, step
}
