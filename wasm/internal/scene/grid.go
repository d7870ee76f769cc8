package scene

import (
	"math"

	"plaviz/wasm/internal/words"
)

const tickSize = 11.5

// drawGrid rules the viewport in the units of its window.
func (p *painter) drawGrid() {
	left, top := p.camera.ToData(Vec{})
	right, bottom := p.camera.ToData(p.size)
	spacing := 72 * p.scale
	p.nameAxes()

	values, step := ticks(left, right, spacing/p.camera.scale.X)
	for _, v := range values {
		x := p.midPixel(p.camera.ToScreen(v, 0).X)
		p.stroke(p.back, p.gridPen(v), Vec{x, 0}, Vec{x, p.size.Y})
		text := Text{Words: words.Tick(v, step), Size: tickSize}
		p.labelIfFree(text, Muted, Vec{x + 3 + p.halfExtent(text).X, p.size.Y - 9*p.scale})
	}
	values, step = ticks(bottom, top, spacing/p.camera.scale.Y)
	for _, v := range values {
		y := p.midPixel(p.camera.ToScreen(0, v).Y)
		p.stroke(p.back, p.gridPen(v), Vec{0, y}, Vec{p.size.X, y})
		text := Text{Words: words.Tick(v, step), Size: tickSize}
		p.labelIfFree(text, Muted, Vec{4 + p.halfExtent(text).X, y - 8*p.scale})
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

func (p *painter) nameAxes() {
	for j, sub := range []string{"1", "2"} {
		text := Text{Symbol: "x", Sub: sub}
		name := p.stage.Words.Feature(p.Document, j)
		if name != "" {
			text = Text{Words: words.Clip(name, 28)}
		}
		half := p.halfExtent(text)
		var places []Vec
		for _, shift := range []float64{0, 24, 48, 80, 120} {
			if j == 0 {
				places = append(places, Vec{p.size.X - half.X - 6 - shift, p.size.Y - half.Y - 17*p.scale})
			} else {
				places = append(places, Vec{half.X + 8 + shift, half.Y + 4})
			}
		}
		p.label(text, Muted, places...)
	}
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
