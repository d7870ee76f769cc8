package card

import (
	"cmp"
	"math"
	"slices"

	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// mostCharacters is how many characters fit in a row of the sum.
const mostCharacters = 32

// shownWeights returns the indices of the bias and of the weights of largest size, in order: most in all.
func shownWeights(w []float64, most int) []int {
	bySize := func(a, b int) int { return cmp.Compare(math.Abs(w[a]), math.Abs(w[b])) }
	shown := []int{0}
	smallest := 0 // the index in shown of the weight that would give way
	for j := 1; j < len(w); j++ {
		if len(shown) == most {
			if math.Abs(w[j]) <= math.Abs(w[shown[smallest]]) {
				continue
			}
			shown = slices.Delete(shown, smallest, smallest+1)
		}
		shown = append(shown, j)
		smallest = slices.Index(shown, slices.MinFunc(shown[1:], bySize))
	}
	return shown
}

// fittedSums returns which weights the card has room for, and their sums.
func fittedSums(s *sheet.Sheet) (columns []int, sums words.Sums) {
	now := s.Player.Now
	yx := make([]float64, len(now.W))
	if now.T > 0 {
		yx = s.Player.Problem.YX(now.Row)
	}
	for most := sheet.MostWeights; ; most-- {
		columns = shownWeights(now.W, most)
		var before, added, after []float64
		for _, j := range columns {
			before = append(before, now.Before[j])
			added = append(added, s.Doc.Settings.Eta*yx[j])
			after = append(after, now.W[j])
		}
		sums = words.NewSums(before, added, after, mostCharacters)
		// Few weights are all shown, however wide, and of many at least three.
		if sums.Width() <= mostCharacters || len(now.W) <= sheet.MostWeights || most == 3 {
			return columns, sums
		}
	}
}

// Sum returns the correction as the content of a table: before, what is added, and after.
func Sum(s *sheet.Sheet) string {
	now := s.Player.Now
	columns, sums := fittedSums(s)
	var html sheet.Markup
	html.Add("<thead><tr><td></td>")
	for _, j := range columns {
		html.Add(`<th scope="col">%s</th>`, weightName(s, j))
	}
	html.Add("</tr></thead><tbody>")
	if now.T > 0 {
		html.Add("%s", sheet.Row(s.Say("card.before"), sums.Before...))
		html.Add("%s", sheet.Row(words.Math(addend(s)), sums.Added...))
	}
	html.Add("%s</tbody>", sheet.Row(s.Say(sheet.If(now.T > 0, "card.after", "card.now")), sums.After...))
	footnote := sheet.Join(" · ",
		sheet.When(len(columns) < len(now.W), s.Say("card.largest", len(columns)-1, len(now.W)-1)),
		sheet.When(s.Doc.Settings.Standardize, s.Say("card.standardized")),
		sheet.When(sums.Rounded, s.Say("card.rounded")),
		sheet.When(s.Doc.Settings.X0 == 0 && now.W[0] != 0 && !math.IsNaN(now.Theta), s.Say("card.idleBias")),
	)
	return html.String() + sheet.Each("caption", footnote)
}

// addend returns what a correction adds to w, in the notation of the texts.
func addend(s *sheet.Sheet) string { return sheet.If(s.Doc.Settings.Eta == 1, "+ y x", "+ η y x") }

// weightName returns the heading of weight j, the bias being 0.
func weightName(s *sheet.Sheet, j int) string {
	switch {
	case j == 0:
		return s.Say("card.bias")
	case isFormula(s, j):
		name := words.Escape(s.Player.Problem.Space().Transform.Name(j - 1))
		return `<span class="name math" title="` + name + `">` + name + "</span>"
	}
	return s.FeatureHeading(j)
}
