package paper

import (
	"math"

	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// The grid's picture has its origin in the middle, and its second coordinate points down.
const (
	unit  = 10                // length of a square
	reach = problem.Reach + 1 // squares on each side of an axis
	edge  = reach * unit
)

// blankGrid is the content of every grid: its lines, axes and numbers.
var blankGrid = func() string {
	var svg, lines sheet.Markup
	for at := -edge; at <= edge; at += unit {
		lines.Add("M%d %dv%dM%[2]d %[1]dh%[3]d", at, -edge, 2*edge)
	}
	svg.Add(`<path class="squares" d="%s"/><path d="M0 %dv%dM%[2]d 0h%[3]d"/>`, lines.String(), -edge, 2*edge)
	for _, tick := range []int{-4, -2, 2, 4} {
		svg.Add(`<text x="%d" y="6.5">%s</text><text x="-4.5" y="%d">%[2]s</text>`, tick*unit, words.Count(tick), 2-tick*unit)
	}
	const axisName = `<text x="%d" y="%d"><tspan class="variable">x</tspan><tspan class="index" dy="1">%d</tspan></text>`
	svg.Add(axisName, edge-5, -3, 1)
	svg.Add(axisName, 5, 6-edge, 2)
	return svg.String()
}()

// grid returns a grid to draw on. A solution has the points on it, and the line of w unless that is nil.
func (p part) grid(w []float64) string {
	var svg sheet.Markup
	svg.Add(`<svg viewBox="%d %[1]d %d %[2]d">%s`, -edge, 2*edge, blankGrid)
	if p.solved {
		svg.Write(p.line(w) + p.marks())
	}
	return svg.String() + "</svg>"
}

// line draws w·x = 0, if that is a line, to beyond the grid's edges.
func (p part) line(w []float64) string {
	if w == nil || w[1] == 0 && w[2] == 0 {
		return ""
	}
	length := math.Hypot(w[1], w[2])
	normal1, normal2 := w[1]/length, w[2]/length
	distance := -w[0] * p.Settings.X0 / length
	var svg sheet.Markup
	for _, along := range []float64{-2 * reach, 2 * reach} {
		svg.Add(" %.2f,%.2f", unit*(distance*normal1-along*normal2), -unit*(distance*normal2+along*normal1))
	}
	return `<polyline points="` + svg.String() + `"/>`
}

// marks draws the points with their numbers.
func (p part) marks() string {
	var svg sheet.Markup
	for i, x := range p.Points.All() {
		across, down := int(x[0])*unit, -int(x[1])*unit
		if p.Points.Y(i) > 0 {
			svg.Add(`<circle class="mark" cx="%d" cy="%d" r="2.4"/>`, across, down)
		} else {
			svg.Add(`<path class="mark" d="M%d %dm-2 -2l4 4m0 -4l-4 4"/>`, across, down)
		}
		svg.Add(`<text class="number" x="%d" y="%d">%d</text>`, across+5, down-3, i+1)
	}
	return svg.String()
}
