package card

import (
	"cmp"
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// mostCharacters is how many characters fit in a row of the sum.
const mostCharacters = 32

// shownWeights returns the indices of the bias and of the weights of largest size, in order: most in all.
func shownWeights(support engine.Support, w []float64, most int) []int {
	var shown []int
	for j := range min(most, len(w)) {
		shown = append(shown, j)
	}
	if len(w) <= most {
		return shown
	}
	bySize := func(a, b int) int { return cmp.Compare(math.Abs(w[a]), math.Abs(w[b])) }
	smallest := slices.MinFunc(shown[1:], bySize) // the weight that would give way
	for k, weight := range support.Pack(w) {
		if math.Abs(weight) > math.Abs(w[smallest]) && support.Place(k) >= most {
			shown = append(slices.DeleteFunc(shown, func(j int) bool { return j == smallest }), support.Place(k))
			smallest = slices.MinFunc(shown[1:], bySize)
		}
	}
	return shown
}

// inWrittenOrder moves the bias, which stands first among some indices, to where the textbook writes it.
func inWrittenOrder(s *sheet.Sheet, indices []int) []int {
	if s.Doc.Settings.Bias.InFront() {
		return indices
	}
	return append(indices[1:], 0)
}

// fittedSums returns which weights the card has room for, and their sums.
func fittedSums(s *sheet.Sheet) (columns []int, sums words.Sums) {
	now, set := s.Player.Now, s.Doc.Settings
	correction := now.Correction()
	written := func(w []float64, j int) float64 {
		if j == 0 {
			return set.WrittenBias(w[0])
		}
		return w[j]
	}
	for most := sheet.MostWeights; ; most-- {
		columns = inWrittenOrder(s, shownWeights(s.Player.Support, now.W, most))
		var before, added, after []float64
		for _, j := range columns {
			before = append(before, written(now.Before, j))
			added = append(added, written(correction, j))
			after = append(after, written(now.W, j))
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
	var names []string
	for _, j := range columns {
		names = append(names, weightName(s, j))
	}
	rows := sheet.Row(s.Say("card.now"), sums.After...)
	if now.T > 0 {
		rows = sheet.Row(s.Say("card.before"), sums.Before...)
		rows += sheet.Row(words.Math(addend(s)), sums.Added...)
		rows += sheet.Row(s.Say("card.after"), sums.After...)
	}
	footnote := sheet.Join(" · ",
		sheet.When(len(columns) < len(now.W), s.Say("card.largest", len(columns)-1, len(now.W)-1)),
		sheet.When(s.Doc.Settings.Standardize, s.Say("card.standardized")),
		sheet.When(learnsThreshold(s), s.Say("card.thresholdFalls")),
		sheet.When(s.Doc.Settings.X0 == 0 && now.W[0] != 0 && showsTheta(s), s.Say("card.idleBias")),
	)
	head := "<thead><tr><td>" + sheet.When(sums.Rounded, s.Say("card.rounded")) + "</td>" + sheet.Headings(names...) + "</tr></thead>"
	return head + sheet.Each("tbody", rows) + sheet.Each("caption", footnote)
}

// learnsThreshold reports whether corrections move a threshold, which goes against the weights.
func learnsThreshold(s *sheet.Sheet) bool {
	return s.Doc.Settings.Bias == engine.Threshold && !s.Doc.Settings.FixedBias && s.Doc.Settings.X0 != 0
}

// addend returns what a correction adds to w, in the notation of the texts.
func addend(s *sheet.Sheet) string {
	switch set := s.Doc.Settings; {
	case set.Update.HasOutputs() || set.FixedBias || set.Bias == engine.Threshold:
		return "+ Δw"
	case set.Eta == 1:
		return "+ y x"
	}
	return "+ η y x"
}

// updateFormula returns the correction as the textbook writes it.
func updateFormula(s *sheet.Sheet) string {
	set := s.Doc.Settings
	rate := sheet.When(set.Eta != 1, "η ")
	switch {
	case set.Update.HasOutputs():
		return s.Say("card.byError", words.HTML(words.Math(rate)))
	case addend(s) == "+ Δw":
		return words.Math("Δw = " + rate + "y x")
	}
	return words.Math("w ← w " + addend(s))
}

// weightName returns the heading of weight j, the bias being 0.
func weightName(s *sheet.Sheet, j int) string {
	switch {
	case j == 0 && s.Doc.Settings.Bias == engine.Threshold:
		return s.Say("card.threshold")
	case j == 0 && s.Doc.Settings.Bias == engine.BiasLast:
		return words.Math("b")
	case j == 0:
		return s.Say("card.bias")
	case isFormula(s, j):
		name := words.Escape(s.Player.Problem.Space().Transform.Name(j - 1))
		return `<span class="name math" title="` + name + `">` + name + "</span>"
	}
	return s.FeatureHeading(j)
}
