package scene

import (
	"math"

	"plaviz/wasm/internal/words"
)

const tickSize = 11.5

func (k *sketch) drawGrid() {
	left, top := k.camera.ToData(Vec{})
	right, bottom := k.camera.ToData(k.Size)
	spacing := 72 * k.Scale
	rule := func(value float64, from, to Vec) {
		alpha := 0.07
		if value == 0 {
			alpha = 0.22
		}
		k.stroke(&k.frame.Back, 1/k.Scale, Strong, alpha, from, to)
	}
	k.nameAxes()
	values, step := ticks(left, right, spacing/k.camera.scale.X)
	for _, v := range values {
		x := k.crisp(k.camera.ToScreen(v, 0).X)
		rule(v, Vec{x, 0}, Vec{x, k.Size.Y})
		text := Text{Words: words.Tick(v, step), Size: tickSize}
		k.pin(text, Vec{x + 3 + k.extent(text).X/2, k.Size.Y - 9*k.Scale})
	}
	values, step = ticks(bottom, top, spacing/k.camera.scale.Y)
	for _, v := range values {
		y := k.crisp(k.camera.ToScreen(0, v).Y)
		rule(v, Vec{0, y}, Vec{k.Size.X, y})
		text := Text{Words: words.Tick(v, step), Size: tickSize}
		k.pin(text, Vec{4 + k.extent(text).X/2, y - 8*k.Scale})
	}
}

// crisp moves a grid line to the middle of a device pixel.
func (k *sketch) crisp(v float64) float64 { return (math.Floor(v*k.Ratio) + 0.5) / k.Ratio }

func (k *sketch) nameAxes() {
	for j, sub := range []string{"1", "2"} {
		text := Text{Symbol: "x", Sub: sub}
		if name := k.Words.Feature(k.Document, j); name != "" {
			text = Text{Words: words.Clip(name, 28)}
		}
		half := k.extent(text).Times(0.5)
		var places []Vec
		for _, shift := range []float64{0, 24, 48, 80, 120} {
			if j == 0 {
				places = append(places, Vec{k.Size.X - half.X - 6 - shift, k.Size.Y - half.Y - 17*k.Scale})
			} else {
				places = append(places, Vec{half.X + 8 + shift, half.Y + 4})
			}
		}
		k.wishAt(text, Muted, places)
	}
}
