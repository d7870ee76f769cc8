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

// describeRule reads w out in real units, as a sentence whose numbers can be dragged and typed.
// Its markup holds no number, so that the focus stays in a field while the values change.
func describeRule(s *sheet.Sheet) {
	shown := s.Shows.Results && s.Player.Now != nil && (s.Doc.Points.Len() > 0 || s.Display.Staging.Probe != nil)
	if !s.Show("rule-part", shown) {
		s.HTML("card-rule", "")
		return
	}
	rule := s.Player.Rule()
	entries := inWrittenOrder(s, shownWeights(s.Player.Support, rule, sheet.MostWeights))
	if s.Doc.Settings.X0 == 0 && rule[0] == 0 {
		entries = slices.DeleteFunc(entries, func(j int) bool { return j == 0 })
	}
	sentence := sheet.If(s.Doc.Settings.Update.HasOutputs(), "rule.output", "rule.sentence")
	s.HTML("card-rule", s.Say(sentence, s.Class(1), words.HTML(inequality(s, entries, len(rule)))))
	for k, j := range entries {
		id, text := "rule-"+strconv.Itoa(j), sheet.Signed(rule[j], k == 0)
		if isThreshold(s, j) {
			text = sheet.Signed(-rule[0], true)
		}
		s.Value(id, text)
		s.Set(id, "size", strconv.Itoa(len([]rune(text))))
		s.FlagUnless(id, "readonly", "rule", strconv.Itoa(j))
	}
	// The widened card has no list of the algorithm's lines, so the correction stands beside the rule.
	if s.Show("card-formula", s.Widened()) {
		s.HTML("card-formula", sheet.Join(", ", updateFormula(s), words.Math("η = {1}", words.Short(s.Doc.Settings.Eta))))
	}
	s.Show("show-forms", s.Widened())
	if s.Unfold("show-forms", "rule-forms", s.Widened() && s.Display.Has(display.RuleForms)) {
		s.HTML("rule-forms", sheet.Each("p", lineForm(s, rule), scoreForm(s, rule)))
	}
}

// isThreshold reports whether entry j of the rule stands alone on the right, with the other sign.
func isThreshold(s *sheet.Sheet, j int) bool {
	return j == 0 && s.Doc.Settings.Bias == engine.Threshold
}

// inequality returns the condition for ○, with a field for each of some entries of a rule that has width in all.
func inequality(s *sheet.Sheet, entries []int, width int) string {
	var terms []string
	right := "0"
	for _, j := range entries {
		name, label := "", s.Attribute("rule.bias")
		if j > 0 {
			name = " " + Variable(s, j)
			label = s.Attribute("rule.weight", cmp.Or(plainName(s, j), "x"+strconv.Itoa(j)))
		} else if isThreshold(s, j) {
			label = s.Attribute("card.threshold")
		}
		var term sheet.Markup
		term.Add(`<span class="term"><input id="rule-%d" data-change="rule" data-drag="nudge" data-arg="%[1]d"`, j)
		term.Add(` autocomplete="off" aria-label="%s" title="%s">%s</span>`, label, s.Attribute("tip.rule"), name)
		if isThreshold(s, j) {
			right = term.String()
		} else {
			terms = append(terms, term.String())
		}
	}
	if width > sheet.MostWeights {
		terms = append(terms, "+ …")
	}
	relation := sheet.If(s.Doc.Settings.Zero == engine.ZeroPositive, "≥", "&gt;")
	return strings.Join(terms, " ") + "\u00a0" + relation + "\u00a0" + right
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
	for k, j := range shownWeights(s.Player.Support, rule, sheet.MostWeights)[1:] {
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
