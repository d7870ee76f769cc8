package card

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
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
		sheet.When(sums.Rounded, s.Say("card.rounded")),
		sheet.When(s.Doc.Settings.X0 == 0 && now.W[0] != 0 && !math.IsNaN(now.Theta), s.Say("card.idleBias")),
	)
	head := "<thead><tr><td></td>" + sheet.Headings(names...) + "</tr></thead>"
	return head + sheet.Each("tbody", rows) + sheet.Each("caption", footnote)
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

// describeRule reads w out in real units, as a sentence whose numbers can be dragged and typed.
// Its markup holds no number, so that the focus stays in a field while the values change.
func describeRule(s *sheet.Sheet) {
	shown := s.Shows.Results && s.Player.Now != nil && (s.Doc.Points.Len() > 0 || s.Display.Staging.Probe != nil)
	if !s.Show("rule-part", shown) {
		s.HTML("card-rule", "")
		return
	}
	rule := s.Player.Rule()
	entries := shownWeights(rule, sheet.MostWeights)
	if s.Doc.Settings.X0 == 0 && rule[0] == 0 {
		entries = entries[1:]
	}
	var terms sheet.Markup
	for _, j := range entries {
		name, label := "", s.Attribute("rule.bias")
		if j > 0 {
			name = " " + Variable(s, j)
			label = s.Attribute("rule.weight", cmp.Or(plainName(s, j), "x"+strconv.Itoa(j)))
		}
		terms.Add(`<span class="term"><input id="rule-%d" data-change="rule" data-drag="nudge" data-arg="%[1]d"`, j)
		terms.Add(` autocomplete="off" aria-label="%s" title="%s">%s</span> `, label, s.Attribute("tip.rule"), name)
	}
	if len(rule) > sheet.MostWeights {
		terms.Add("+ … ")
	}
	relation := sheet.If(s.Doc.Settings.Zero == engine.ZeroPositive, "≥", "&gt;")
	inequality := strings.TrimSpace(terms.String()) + "\u00a0" + relation + "\u00a00"
	s.HTML("card-rule", s.Say("rule.sentence", s.Class(1), words.HTML(inequality)))
	for k, j := range entries {
		id, text := "rule-"+strconv.Itoa(j), sheet.Signed(rule[j], k == 0)
		s.Value(id, text)
		s.Set(id, "size", strconv.Itoa(len([]rune(text))))
		s.FlagUnless(id, "readonly", "rule", strconv.Itoa(j))
	}
	s.Show("show-forms", s.Display.Hint != display.GoalHint)
	if s.Unfold("show-forms", "rule-forms", s.Display.Has(display.RuleForms)) {
		s.HTML("rule-forms", sheet.Each("p", lineForm(s, rule), scoreForm(s, rule)))
	}
}

// plainName returns the name or formula of feature j, counted from 1, as plain text, or "" if it has none.
func plainName(s *sheet.Sheet, j int) string {
	if isFormula(s, j) {
		return sheet.ShortName(s.Player.Problem.Space().Transform.Name(j - 1))
	}
	return sheet.ShortName(s.Words.Feature(s.Doc, j-1))
}

// Variable returns the name of feature j, counted from 1, as it stands in a formula.
func Variable(s *sheet.Sheet, j int) string {
	if isFormula(s, j) {
		return `<span class="math">` + words.Escape(sheet.ShortName(s.Player.Problem.Space().Transform.Factor(j-1))) + "</span>"
	}
	name := plainName(s, j)
	if name == "" {
		return words.Math("x_{1}", strconv.Itoa(j))
	}
	return "<bdi>" + words.Escape(name) + "</bdi>"
}

// term writes factor times feature j, without a factor of 1.
func term(s *sheet.Sheet, factor float64, j int, first bool) string {
	number := sheet.Signed(factor, first)
	if math.Abs(factor) == 1 {
		return strings.TrimSuffix(number, "1") + Variable(s, j)
	}
	return number + " · " + Variable(s, j)
}

// lineForm writes the boundary as x2 = a·x1 + b, where the data has two features.
func lineForm(s *sheet.Sheet, rule []float64) string {
	switch {
	case len(rule) != 3 || s.Doc.Transformed():
		return ""
	case rule[2] != 0:
		slope, intercept := -rule[1]/rule[2], -rule[0]/rule[2]
		return s.Say("rule.line", words.HTML(Variable(s, 2)+" = "+term(s, slope, 1, true)+" "+sheet.Signed(intercept, false)))
	case rule[1] != 0:
		return s.Say("rule.line", words.HTML(Variable(s, 1)+" = "+sheet.Signed(-rule[0]/rule[1], true)))
	}
	return s.Say("rule.noLine")
}

// scoreForm writes the rule as a score against a threshold.
func scoreForm(s *sheet.Sheet, rule []float64) string {
	// A positive factor changes no decision. Where features have names, the score gets the unit of the first.
	unit := 1.0
	if plainName(s, 1) != "" && !isFormula(s, 1) && rule[1] != 0 {
		unit = math.Abs(rule[1])
	}
	var terms []string
	for k, j := range shownWeights(rule, sheet.MostWeights)[1:] {
		terms = append(terms, term(s, rule[j]/unit, j, k == 0))
	}
	terms = append(terms, sheet.When(len(rule) > sheet.MostWeights, "+ …"))
	key := sheet.If(s.Doc.Settings.Zero == engine.ZeroPositive, "rule.atLeast", "rule.above")
	return s.Say(key, s.Class(1), words.HTML(sheet.Join(" ", terms...)), sheet.Signed(-rule[0]/unit, true))
}

// isFormula reports whether weight j, counted from 1, belongs to a transform's formula rather than to the data's feature j.
func isFormula(s *sheet.Sheet, j int) bool {
	return s.Doc.Transformed() && (j > s.Doc.Points.Dim() || !s.Player.Problem.Space().Transform.OnlyAdds())
}
