package data

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

const (
	mostTerms  = 20 // the most corrected points for which the sum is written out
	mostInGram = 12 // the most points for which the Gram matrix is shown
)

// describeDual writes w as the sum of the corrected points, each taken α times.
func describeDual(s *sheet.Sheet) {
	if !s.Show("dual", s.HasRun()) {
		return
	}
	s.Flag("dual", "open", s.Display.Has(display.Dual))
	if !s.Display.Has(display.Dual) {
		return
	}
	s.HTML("dual-sum", dualSum(s))
	s.Flag("dual-sized", sheet.Checked, s.Shows.Alphas)
	small := s.Doc.Points.Len() <= mostInGram
	s.Fill("gram-large", sheet.When(!small, s.Say("dual.gramLarge", mostInGram)))
	s.Show("show-gram", small)
	if s.Unfold("show-gram", "gram", small && s.Display.Has(display.Gram)) {
		s.HTML("gram-about", s.Say(sheet.If(s.Doc.Settings.Standardize, "dual.gramStandardized", "dual.gramAbout")))
		s.HTML("gram-table", gram(s))
	}
}

func dualSum(s *sheet.Sheet) string {
	start, eta := s.Player.Run.Weights(0), s.Doc.Settings.Eta
	hasStart := !document.IsZero(start)
	formula := words.Math("w") + " = " + sheet.When(hasStart, s.Say("dual.start")+" + ")
	formula += words.Math(sheet.When(eta != 1, "η ")) + "Σ " + words.Math("α y x")
	var terms []string
	for i, alpha := range s.Player.OnScreen().Alphas() {
		if alpha == 0 {
			continue
		}
		if len(terms) == mostTerms {
			return "<p>" + formula + `</p><p class="aside">` + s.Say("dual.large", mostTerms) + "</p>"
		}
		factor := sheet.Signed(float64(alpha*s.Doc.Points.Y(i)), len(terms) == 0 && (!hasStart || eta != 1))
		terms = append(terms, `<span class="term">`+factor+" · "+sheet.Vector(learnerX(s, i), sheet.MostWeights)+"</span>")
	}
	sum := sheet.Join(" ", terms...)
	if eta != 1 && sum != "" {
		sum = sheet.When(hasStart, "+ ") + words.Short(eta) + " · [" + sum + "]"
	}
	sum = sheet.Join(" ", sheet.When(hasStart && sum != "", sheet.Vector(start, sheet.MostWeights)), sum)
	result := "= <b>" + sheet.Vector(s.Player.OnScreen().W, sheet.MostWeights) + "</b>"
	return sheet.Each("p", formula, sheet.When(sum != "", "= "+sum), result)
}

// learnerX returns point i as the learner sees it, with x0 in front.
func learnerX(s *sheet.Sheet, i int) []float64 {
	x := make([]float64, s.Player.Problem.Width())
	for j, v := range s.Player.Problem.YX(i) {
		x[j] = float64(s.Doc.Points.Y(i)) * v
	}
	return x
}

// gram returns a table of the products of all pairs of points. It leaves out x0, as books that keep the bias apart do.
func gram(s *sheet.Sheet) string {
	var numbers []string
	rows := ""
	for i := range s.Doc.Points.Len() {
		var cells []string
		for j := range s.Doc.Points.Len() {
			cells = append(cells, words.Short(product(learnerX(s, i)[1:], learnerX(s, j)[1:])))
		}
		numbers = append(numbers, words.Count(i+1))
		rows += sheet.Row(numbers[i], cells...)
	}
	return "<tr><td></td>" + sheet.Headings(numbers...) + "</tr>" + rows
}

// product returns a·b, and 0 where the terms cancel but for their rounding.
func product(a, b []float64) float64 {
	sum := engine.Dot(a, b)
	if math.Abs(sum) < 1e-14*engine.Norm(a)*engine.Norm(b) {
		return 0
	}
	return sum
}
