package main

import (
	"fmt"
	"strings"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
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

// svg draws the plane view of a state, without its labels.
func svg(state app.State, catalog *words.Catalog) string {
	square := drawPane(state, catalog, 1)
	wide := drawPane(state, catalog, reach)
	var out strings.Builder
	out.WriteString(`<svg id="poster" aria-hidden="true" fill="none" overflow="visible">`)
	writeShapes(&out, side*(reach-1)/2, append(sides(wide), wide.Back...))
	for _, mark := range square.Marks {
		writeMark(&out, mark)
	}
	writeShapes(&out, 0, square.Front)
	out.WriteString("</svg>")
	return out.String()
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

// sides returns the tinted sides of a pane's line, as two squares that are larger than the pane.
func sides(pane scene.Pane) []scene.Shape {
	line, centre := pane.Ground.Side.(geom.Line), pane.Size.Times(0.5)
	foot := line.Foot(centre)
	along := line.Normal.Perp().Times(pane.Size.X)
	from, to := foot.Sub(along), foot.Add(along)
	square := func(ink scene.Ink, away geom.Vec2) scene.Shape {
		return scene.Shape{Path: []geom.Vec2{from, to, to.Add(away), from.Add(away)}, Ink: ink, Alpha: pane.Ground.Tint}
	}
	away := line.Normal.Times(2 * pane.Size.X)
	return []scene.Shape{square(scene.PositiveSide, away), square(scene.NegativeSide, away.Times(-1))}
}

// writeShapes writes those of a pane in which the square begins at (corner, corner).
func writeShapes(out *strings.Builder, corner int, shapes []scene.Shape) {
	fmt.Fprintf(out, `<svg viewBox="%d %[1]d %d %[2]d" overflow="visible">`, corner, side)
	for _, shape := range shapes {
		var points []string
		for _, p := range shape.Path {
			points = append(points, fmt.Sprintf("%.1f,%.1f", p.X, p.Y))
		}
		paint := fmt.Sprintf(`fill="%s"`, colour(shape.Ink))
		if shape.Width > 0 {
			paint = fmt.Sprintf(`stroke="%s" stroke-width="%.1f" vector-effect="non-scaling-stroke"`, colour(shape.Ink), shape.Width)
		}
		fmt.Fprintf(out, `<polyline points="%s" %s opacity="%.2f"/>`, strings.Join(points, " "), paint, shape.Alpha)
	}
	out.WriteString("</svg>")
}

func writeMark(out *strings.Builder, mark scene.Mark) {
	width := mark.Glyph.StrokeWidth(mark.Radius)
	stroke := fmt.Sprintf(`stroke="%s" stroke-width="%.2f"`, colour(mark.Ink), width)
	glyph := fmt.Sprintf(`<circle r="%.2f" %s/>`, mark.Radius-width/2, stroke)
	switch mark.Glyph {
	case scene.Disc:
		glyph = fmt.Sprintf(`<circle r="%.2f" fill="%s"/>`, mark.Radius, colour(mark.Ink))
	case scene.Cross:
		const arms = `<path d="M-%[1]s-%[1]sL%[1]s %[1]sM-%[1]s %[1]sL%[1]s-%[1]s" stroke-linecap="round" %s/>`
		glyph = fmt.Sprintf(arms, fmt.Sprintf("%.2f", scene.CrossArm*mark.Radius), stroke)
	}
	const placed = `<svg x="%.2f%%" y="%.2f%%" opacity="%.2f" overflow="visible">%s</svg>`
	fmt.Fprintf(out, placed, 100*mark.At.X/side, 100*mark.At.Y/side, mark.Alpha, glyph)
}

// colour follows the page's theme.
func colour(ink scene.Ink) string { return "var(--" + scene.InkNames[ink] + ")" }
