package control

import (
	"math"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/document"
)

// The commands that move the line by the numbers in its rule. Their Arg is the entry of the rule.

// canSetEntry is false for the bias of a line that must pass through the origin.
func canSetEntry(c *Controller, entry string) bool { return entry != "0" || c.App.Doc.Settings.X0 != 0 }

// writtenSign is −1 for a bias that the rule shows as a threshold, and else 1.
func writtenSign(c *Controller, j int) float64 {
	if j == 0 && c.App.Doc.Settings.Bias == engine.Threshold {
		return -1
	}
	return 1
}

func typeEntry(c *Controller, command Command) {
	j, err := parseCount(command.Arg)
	if c.refuse(err) {
		return
	}
	// The rule sets its signs apart, as in "− 0.63".
	text := strings.NewReplacer("+ ", "+", "- ", "-", "− ", "-").Replace(command.Value)
	v, err := parseNumber(text)
	if c.refuse(err) {
		return
	}
	c.App.History.EndGesture()
	edit.SetRuleEntry(c.App, j, writtenSign(c, j)*v+0) // adding 0 turns −0 into 0
	c.App.History.EndGesture()
}

// nudgeEntry takes as its Value how many notches the entry moves.
func nudgeEntry(c *Controller, command Command) {
	j, err := parseCount(command.Arg)
	if c.refuse(err) {
		return
	}
	notches, err := parseCount(command.Value)
	rule := c.App.Player.Rule()
	if c.refuse(err) || j < 0 || j >= len(rule) {
		return
	}
	exponent := notchExponent(c.App.Doc, rule, j)
	units := math.Round(rule[j]/math.Pow10(exponent)) + writtenSign(c, j)*float64(notches)
	// Parsing gives the float64 nearest to the decimal, which multiplying would not.
	v, err := parseNumber(strconv.FormatFloat(units+0, 'f', 0, 64) + "e" + strconv.Itoa(exponent))
	if !c.refuse(err) {
		edit.SetRuleEntry(c.App, j, v)
	}
}

// notchExponent returns the power of ten by which entry j of a rule changes the points' scores by a few percent.
func notchExponent(doc document.Document, rule []float64, j int) int {
	const mostSampled = 50
	sizes := make([]float64, len(rule)) // the largest size of each feature, the constant first
	sizes[0] = 1
	transform := doc.Transform()
	var seen []float64
	for i, x := range doc.Points.All() {
		if i == mostSampled {
			break
		}
		seen = transform.ApplyFloat(seen[:0], x)
		for k, v := range seen {
			sizes[k+1] = max(sizes[k+1], math.Abs(v))
		}
	}
	score := doc.Settings.Eta // so that a rule near zero can still pass through it
	for k, size := range sizes {
		score = max(score, math.Abs(rule[k])*size)
	}
	notch := score / 10
	if sizes[j] > 0 {
		notch /= sizes[j]
	}
	return int(max(-200, min(math.Floor(math.Log10(notch)+0.3), 99)))
}

func pickPoint(c *Controller, i int) { edit.Pick(c.App, i) }
