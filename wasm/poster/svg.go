package main

import (
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/svg"
	"plaviz/wasm/internal/view"
	"plaviz/wasm/internal/words"
)

// The plot fits its window into the largest square that it can hold, and the style sheet makes
// the poster that square. Places scale with it, while strokes and marks keep their size, as in the plot.
const (
	// side is that of the square on a laptop.
	side = 560
	// reach is how many such squares wide and high the background is, so that it fills a plot of any shape.
	reach = 3
)

// draw returns the plane view of a state as SVG, without its labels.
func draw(state app.State, catalog *words.Catalog) string {
	square := drawPane(state, catalog, 1)
	wide := drawPane(state, catalog, reach)
	const layer = `<svg class="scaled" viewBox="%d %[1]d %d %[2]d" overflow="visible">`
	var w svg.Writer
	w.Add(`<svg id="poster" aria-hidden="true" overflow="visible">`)
	w.Add(layer, side*(reach-1)/2, side)
	w.Ground(wide)
	w.Shapes(wide.Back...)
	w.Add("</svg>")
	for _, mark := range square.Marks {
		w.Add(`<svg x="%.2f%%" y="%.2f%%" overflow="visible">`, 100*mark.At.X/side, 100*mark.At.Y/side)
		mark.At = geom.Vec2{}
		w.Mark(mark)
		w.Add("</svg>")
	}
	w.Add(layer, 0, side)
	w.Shapes(square.Front...)
	w.Add("</svg></svg>")
	return w.String()
}

// drawPane draws the state at the scale of the square, on a stage so many times as wide and high.
func drawPane(state app.State, catalog *words.Catalog, times float64) scene.Pane {
	window := state.Doc.Windows[document.PlaneView]
	window.HalfX *= times
	window.HalfY *= times
	state.Doc.Windows = state.Doc.Windows.With(document.PlaneView, window)
	stage := scene.Stage{
		Views: view.All,
		Size:  geom.Vec2{X: side * times, Y: side * times},
		Ratio: 1,
		Scale: 1,
		Words: catalog,
		Width: func(scene.Text) float64 { return 0 },
	}
	return stage.Draw(state).Panes[0]
}
