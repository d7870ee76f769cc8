package report

import (
	"cmp"
	"math"
	"slices"

	"plaviz/wasm/internal/words"
)

// The sum has room for so many columns, and so many characters in a row.
const mostWeights, mostCharacters = 5, 32

// shownWeights returns the bias and the weights of largest size, in order.
func shownWeights(w []float64, most int) []int {
	bySize := func(a, b int) int { return cmp.Compare(math.Abs(w[a]), math.Abs(w[b])) }
	shown := []int{0}
	for j := 1; j < min(most, len(w)); j++ {
		shown = append(shown, j)
	}
	for j := most; j < len(w); j++ {
		least := slices.MinFunc(shown[1:], bySize)
		size := math.Abs(w[least])
		for j < len(w) && -size <= w[j] && w[j] <= size {
			j++
		}
		if j < len(w) {
			shown = slices.DeleteFunc(shown, func(other int) bool { return other == least })
			shown = append(shown, j)
		}
	}
	return shown
}

// fittedSums returns which weights the card has room for, and their sums.
func (r *Reporter) fittedSums() (columns []int, sums words.Sums) {
	m := r.Player.Now
	var yx []float64
	if m.T > 0 {
		yx = r.Player.Problem.YX(m.Row)
	}
	for most := mostWeights; ; most-- {
		columns = shownWeights(m.W, most)
		var before, added, after []float64
		for _, j := range columns {
			step := 0.0
			if m.T > 0 {
				step = r.Doc.Settings.Eta * yx[j]
			}
			before, added, after = append(before, m.Before[j]), append(added, step), append(after, m.W[j])
		}
		sums = words.NewSums(before, added, after, mostCharacters)
		// Where there are few weights, all are shown.
		if sums.Width() <= mostCharacters || len(m.W) <= mostWeights || most == 3 {
			return columns, sums
		}
	}
}

// sum is the correction as a table: before, what is added, and after.
func (r *Reporter) sum() string {
	m := r.Player.Now
	columns, sums := r.fittedSums()
	var html markup
	html.add("<thead><tr><td></td>")
	for _, j := range columns {
		html.add(`<th scope="col">%s</th>`, r.weightName(j))
	}
	html.add("</tr></thead><tbody>")
	row := func(name string, cells []string) {
		html.add(`<tr><th scope="row">%s</th>`, name)
		for _, cell := range cells {
			html.add("<td>%s</td>", cell)
		}
		html.add("</tr>")
	}
	if m.T > 0 {
		row(r.say("card.before"), sums.Before)
		row(words.Math(pick(r.Doc.Settings.Eta == 1, "+ y x", "+ η y x")), sums.Added)
	}
	row(r.say(pick(m.T > 0, "card.after", "card.now")), sums.After)
	html.add("</tbody>")
	footnote := joined(" · ",
		pick(len(columns) < len(m.W), r.say("card.largest", len(columns)-1, len(m.W)-1), ""),
		pick(r.Doc.Settings.Standardize, r.say("card.standardized"), ""),
		pick(sums.Rounded, r.say("card.rounded"), ""),
		pick(r.Doc.Settings.X0 == 0 && m.W[0] != 0 && !math.IsNaN(m.Theta), r.say("card.idleBias"), ""),
	)
	if footnote != "" {
		html.add("<caption>%s</caption>", footnote)
	}
	return html.String()
}
