package report

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/words"
)

// rule reads w out in real units, as a sentence whose numbers can be dragged and typed.
// Its markup holds no number, so that the focus stays in a field while the values change.
func (r *Reporter) rule(shown bool) {
	if !r.show("rule-part", shown) {
		r.set("card-rule", HTML, "")
		return
	}
	rule := r.Player.Rule()
	entries := shownWeights(rule, mostWeights)
	if r.Doc.Settings.X0 == 0 && rule[0] == 0 {
		entries = entries[1:]
	}
	var terms markup
	for _, j := range entries {
		name, label := "", r.label("rule.bias")
		if j > 0 {
			name, label = " "+r.variable(j), r.label("rule.weight", cmp.Or(r.plainName(j), "x"+strconv.Itoa(j)))
		}
		terms.add(`<span class="term"><input id="rule-%d" data-change="rule" data-drag="nudge" data-arg="%[1]d" autocomplete="off" aria-label="%s" title="%s">%s</span> `,
			j, label, r.label("tip.rule"), name)
	}
	if len(rule) > mostWeights {
		terms.add("+ … ")
	}
	relation := pick(r.Doc.Settings.Zero == engine.ZeroPositive, "≥", "&gt;")
	r.set("card-rule", HTML, r.say("rule.sentence", words.HTML(r.class(1)), words.HTML(strings.TrimSpace(terms.String())+"\u00a0"+relation+"\u00a00")))
	for k, j := range entries {
		id, text := "rule-"+strconv.Itoa(j), signed(rule[j], k == 0)
		r.set(id, Value, text)
		r.set(id, "size", strconv.Itoa(len([]rune(text))))
		r.flag(id, "readonly", !r.Allows("rule", strconv.Itoa(j)))
	}
	r.show("show-forms", r.Display.Hint != display.GoalHint)
	if r.unfold("show-forms", "rule-forms", r.Display.Has(display.RuleForms)) {
		r.set("rule-forms", HTML, "<p>"+joined("</p><p>", r.lineForm(rule), r.scoreForm(rule))+"</p>")
	}
}

// signed writes a term's number as one would type it, with a spaced sign unless it stands first.
func signed(v float64, first bool) string {
	size := strings.ReplaceAll(words.Short(math.Abs(v)), ",", "")
	if first {
		return pick(v < 0, "−", "") + size
	}
	return pick(v < 0, "− ", "+ ") + size
}

func (r *Reporter) plainName(j int) string {
	if r.isFormula(j) {
		return shortFormula(r.Player.Problem.Space().Transform.Name(j - 1))
	}
	return words.Name(r.Words.Feature(r.Doc, j-1), 24)
}

// variable returns the name of feature j, counted from 1, as it stands in a formula.
func (r *Reporter) variable(j int) string {
	if r.isFormula(j) {
		return r.formulaFactor(j)
	}
	name := r.plainName(j)
	if name == "" {
		return words.Math("x_{1}", strconv.Itoa(j))
	}
	return "<bdi>" + words.Escape(name) + "</bdi>"
}

// term writes factor times feature j, without a factor of 1.
func (r *Reporter) term(factor float64, j int, first bool) string {
	number := signed(factor, first)
	if math.Abs(factor) == 1 {
		return strings.TrimSuffix(number, "1") + r.variable(j)
	}
	return number + " · " + r.variable(j)
}

// lineForm is the boundary as x2 = a·x1 + b, where the data has two features.
func (r *Reporter) lineForm(rule []float64) string {
	switch {
	case len(rule) != 3 || r.Doc.Transformed():
		return ""
	case rule[2] != 0:
		slope, intercept := -rule[1]/rule[2], -rule[0]/rule[2]
		return r.say("rule.line", words.HTML(r.variable(2)+" = "+r.term(slope, 1, true)+" "+signed(intercept, false)))
	case rule[1] != 0:
		return r.say("rule.line", words.HTML(r.variable(1)+" = "+signed(-rule[0]/rule[1], true)))
	}
	return r.say("rule.noLine")
}

// scoreForm is the rule as a score against a threshold.
func (r *Reporter) scoreForm(rule []float64) string {
	// A positive factor changes no decision. With names, this one gives the score the first feature's unit.
	unit := 1.0
	if r.plainName(1) != "" && !r.isFormula(1) && rule[1] != 0 {
		unit = math.Abs(rule[1])
	}
	var terms []string
	for k, j := range shownWeights(rule, mostWeights)[1:] {
		terms = append(terms, r.term(rule[j]/unit, j, k == 0))
	}
	terms = append(terms, pick(len(rule) > mostWeights, "+ …", ""))
	key := pick(r.Doc.Settings.Zero == engine.ZeroPositive, "rule.atLeast", "rule.above")
	return r.say(key, words.HTML(r.class(1)), words.HTML(joined(" ", terms...)), signed(-rule[0]/unit, true))
}
