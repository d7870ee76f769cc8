package paper

import (
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/task"
	"plaviz/wasm/internal/words"
)

// table writes rows of cells under their headings. Unlike on screen, an empty cell is one to write in.
func table(class string, headings []string, rows [][]string) string {
	var html sheet.Markup
	html.Add(`<table class="%s"><tr>%s</tr>`, class, sheet.Headings(headings...))
	for _, cells := range rows {
		html.Write("<tr><td>" + strings.Join(cells, "</td><td>") + "</td></tr>")
	}
	return html.String() + "</table>"
}

// points writes the table of the points. more gives the answers of point i under further headings, if there are any.
func (p part) points(headings []string, more func(i int) []string) string {
	s := p.wording
	target, label := s.Heading(s.Notation().TargetHeading()), s.Target
	if p.Kind == problem.Bound { // the theorem has y = ±1 in any notation
		target, label = words.Math("y"), words.Label
	}
	var rows [][]string
	for i, x := range p.Points.All() {
		y := p.Points.Y(i)
		row := []string{strconv.Itoa(i + 1), sheet.Coordinates(x), words.Symbol(y) + " " + label(y)}
		if more != nil {
			for _, cell := range more(i) {
				row = append(row, p.answer(cell))
			}
		}
		rows = append(rows, row)
	}
	return table("points", append([]string{s.Say("steps.point"), words.Math("(x_1, x_2)"), target}, headings...), rows)
}

// products writes the sum of the products of two lists, such as 2·(−1) + 3·4.
func products(a, b []float64) string {
	var terms []string
	for j := range a {
		terms = append(terms, factor(a[j])+"·"+factor(b[j]))
	}
	return strings.Join(terms, " + ")
}

func factor(v float64) string {
	if v < 0 {
		return "(" + words.Short(v) + ")"
	}
	return words.Short(v)
}

// workedSum writes what the notation adds up for point i, with the numbers put in. A threshold is no part of that.
func (p part) workedSum(w []float64, i int, sum string) string {
	weights, x := task.Listed(p.Settings, w), task.Listed(p.Settings, p.X(i))
	if p.Settings.Bias == engine.Threshold {
		weights, x = w[1:], p.Points.X(i)
	}
	return sheet.Each("small", products(weights, x)+" =") + " " + sum
}

// pointNumbers lists points, which are counted from 0, as the tables number them.
func pointNumbers(points []int) string {
	return sheet.FirstFew(len(points), len(points), func(k int) string { return strconv.Itoa(points[k] + 1) })
}
