package data

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

const (
	mostTerms  = 20 // the most corrected points for which the sum is written out
	mostInGram = 12 // the most points for which the Gram matrix is shown
)

// describeDual writes w as the sum of the corrected points, each taken α times.
func (tab *Tab) describeDual(s *sheet.Sheet) {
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
		s.HTML("gram-table", tab.gram.Get(s.Player.Problem, func() string { return gramTable(s.Player.Problem) }))
	}
}

// dualSum leaves a fixed bias out, since no correction adds to it.
func dualSum(s *sheet.Sheet) string {
	settings, start := s.Doc.Settings, s.Player.Start
	eta := settings.Eta
	startsWithBias := !settings.FixedBias && settings.WrittenBias(start[0]) != 0
	hasStart := startsWithBias || !engine.IsZero(s.Player.Support.Pack(start)[1:]) // packing keeps the bias in front
	formula := words.Math("w") + " = " + sheet.When(hasStart, s.Say("dual.start")+" + ")
	formula += words.Math(sheet.When(eta != 1, "η ")) + "Σ "
	formula += sheet.If(settings.Update.HasOutputs(), s.Say("dual.byError"), words.Math("α y x"))
	var terms []string
	for i, alpha := range s.Player.OnScreen().Alphas() {
		if alpha == 0 {
			continue
		}
		if len(terms) == mostTerms {
			return "<p>" + formula + `</p><p class="aside">` + s.Say("dual.large", mostTerms) + "</p>"
		}
		multiple := s.Doc.Points.Y(i)
		if settings.Update == engine.Bipolar {
			multiple *= 2 // target − output of a mistake
		}
		factor := sheet.Signed(float64(alpha*multiple), len(terms) == 0 && (!hasStart || eta != 1))
		terms = append(terms, `<span class="term">`+factor+" · "+s.Weights(firstOfX(s.Player.Problem, i), sheet.MostWeights)+"</span>")
	}
	sum := sheet.Join(" ", terms...)
	if eta != 1 && sum != "" {
		sum = sheet.When(hasStart, "+ ") + words.Short(eta) + " · [" + sum + "]"
	}
	sum = sheet.Join(" ", sheet.When(hasStart && sum != "", s.Weights(start, sheet.MostWeights)), sum)
	result := "= <b>" + s.Weights(s.Player.OnScreen().W, sheet.MostWeights) + "</b>"
	return sheet.Each("p", formula, sheet.When(sum != "", "= "+sum), result) + sheet.Each(`p class="aside"`, dualNote(s))
}

// dualNote says what has become of the bias, unless it stands in front.
func dualNote(s *sheet.Sheet) string {
	switch {
	case s.Doc.Settings.FixedBias:
		return s.Say("dual.fixed")
	case s.Doc.Settings.Bias == engine.BiasLast:
		return s.Say("dual.last")
	case s.Doc.Settings.Bias == engine.Threshold:
		return s.Say("dual.threshold")
	}
	return ""
}

// firstOfX returns point i as the learner sees it, with x0 in front, but only as far as [sheet.Sheet.Weights] reads it.
func firstOfX(problem *engine.Problem, i int) []float64 {
	const count = 1 + sheet.MostWeights + 1 // x0, which may be written last; the features; and one that calls for "…"
	x := make([]float64, min(problem.Width(), count))
	for j := range x {
		x[j] = problem.XAt(i, j)
	}
	return x
}

// gramTable returns a table of the products of all pairs of points. It leaves out x0, as books that keep the bias apart do.
func gramTable(problem *engine.Problem) string {
	var products [][]float64 // y_i·y_j·x_i·x_j, which are the margins of y_i·x_i as weights
	var lengths []float64
	for i := range problem.Len() {
		yx := slices.Clone(problem.YX(i))
		yx[0] = 0
		products = append(products, problem.Margins(nil, yx))
		lengths = append(lengths, math.Sqrt(math.Abs(products[i][i])))
	}
	var numbers []string
	rows := ""
	for i := range products {
		var cells []string
		for j, product := range products[i] {
			if math.Abs(product) < 1e-14*lengths[i]*lengths[j] { // the terms cancel but for their rounding
				product = 0
			}
			cells = append(cells, words.Short(float64(problem.Points().Y(i)*problem.Points().Y(j))*product))
		}
		numbers = append(numbers, words.Count(i+1))
		rows += sheet.Row(numbers[i], cells...)
	}
	return "<tr><td></td>" + sheet.Headings(numbers...) + "</tr>" + rows
}
