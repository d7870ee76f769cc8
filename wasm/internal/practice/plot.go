package practice

import (
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/display"
)

// The plot shows the points, the weights that the student has reached, and the point that is asked about.

// showPoints puts the problem's document on screen.
func (p *Practice) showPoints() {
	doc := p.Exercise.doc
	doc.Switched = map[string]bool{display.TargetLayer: false, "arrows": false, "previous": false, "numbers": true}
	doc.Settings.Start.Weights = p.startOnScreen()
	doc.Step = p.step()
	p.App.ShowInstead(doc)
	p.stage()
}

// startOnScreen returns the weights at t = 0. Weights that were found to separate the points take their place.
func (p *Practice) startOnScreen() []float64 {
	if p.Attempt.Separator != nil {
		return p.Attempt.Separator
	}
	return p.Exercise.doc.Settings.Start.Weights
}

// step returns the number of corrections whose weights are drawn.
func (p *Practice) step() int {
	e, done := p.Exercise, p.DoneRows()
	switch {
	case e.IsRun() && done > 0:
		return e.Visits[done-1].T
	case e.Kind == problem.Pocket && p.Attempt.Finished:
		return e.InPocket()
	case e.Kind == problem.Pocket:
		return max(p.explainedStep(), 0)
	}
	return 0
}

// explainedStep returns the step of a Pocket problem whose scores the message lists, or -1.
// Only its line is drawn, since with a line the mistakes can be counted without working anything out.
func (p *Practice) explainedStep() int {
	if f := p.Feedback; f.Ask == Count && (f.Outcome == Wrong || f.Outcome == Shown) {
		return f.Row
	}
	return -1
}

// follow brings the plot up to date with the attempt.
func (p *Practice) follow() {
	player := &p.App.Player
	switch step := p.step(); {
	case step == player.Goal+1 && p.Exercise.IsRun():
		player.StepTo(step)
	case step != player.Goal:
		player.Seek(step)
	}
	p.stage()
}

func (p *Practice) stage() {
	e := p.Exercise
	staging := display.Staging{Veil: display.VeilMistakes, Withheld: ^display.Ability(0), Ringed: p.ringed(), Squared: true}
	staging.LineKey, staging.LineArgs = p.lineKey(), []any{p.step()}
	unseparated := e.Kind == problem.Separate && p.Attempt.Separator == nil
	counting := e.Kind == problem.Pocket && p.Working() && p.explainedStep() < 0
	if unseparated || counting {
		staging.Veil = display.VeilLine
	}
	switch f := p.Feedback; {
	case f.Line != nil && f.Ask == Forbidding:
		staging.Second = display.SecondLine{W: f.Line, LegendKey: "practice.legend.picked"}
	case f.Line != nil:
		staging.Second = display.SecondLine{W: f.Line, LegendKey: p.legendKey("practice.legend.typed")}
	}
	p.App.Display.Stage(staging, "")
}

func (p *Practice) ringed() []int {
	e := p.Exercise
	switch {
	case e.IsRun() && !p.Attempt.Finished:
		return []int{e.Visit(p.Question().Row).Row}
	case p.Attempt.NoLine:
		return p.Attempt.Picked
	case p.Feedback.Ask == Separator && p.Feedback.Points != nil:
		return p.Feedback.Points[:1]
	}
	return nil
}

func (p *Practice) lineKey() string {
	switch kind := p.Exercise.Kind; {
	case kind == problem.Separate:
		return "practice.legend.separator"
	case kind == problem.Bound:
		return "practice.legend.given"
	case kind == problem.Pocket && p.Attempt.Finished:
		return "practice.legend.pocket"
	case kind == problem.Pocket:
		return "practice.legend.step"
	}
	return p.legendKey("practice.legend.soFar")
}

// legendKey returns the variant of a key that speaks of no line, if the boundary is none.
func (p *Practice) legendKey(key string) string {
	if doc := p.Exercise.doc; doc.Points.Dim() != 2 || doc.Transformed() {
		return key + ".boundary"
	}
	return key
}
