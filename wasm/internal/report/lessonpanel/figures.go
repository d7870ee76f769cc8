package lessonpanel

import (
	"fmt"
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/report/card"
	"plaviz/wasm/internal/report/proof"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/stepstab"
	"plaviz/wasm/internal/words"
)

// figure returns the picture that a stop shows between its words and its task.
func figure(s *sheet.Sheet, kind lesson.Figure) string {
	switch kind {
	case lesson.Measure:
		return measureFigure(s)
	case lesson.Flow:
		return flowFigure(s)
	case lesson.Conditions:
		return conditionsFigure(s)
	case lesson.Handles:
		return `<p class="readout" role="status"><i class="swatch halo"></i>` + s.Say("card.mistakes", s.Player.Now.Mistakes) + "</p>"
	case lesson.Neuron:
		return neuronFigure(s)
	case lesson.Verdict:
		return `<p class="readout">` + proof.VerdictSentence(s) + "</p>"
	case lesson.Bound:
		return boundFigure(s)
	}
	switch {
	case s.Lesson.Asking(): // the other figures wait for the answer, which they would give away
	case kind == lesson.Onward:
		return onwardFigure(s)
	case kind == lesson.Sum:
		return `<table class="figures sum">` + card.Sum(s) + "</table>"
	case kind == lesson.Mistakes:
		return chartFigure(stepstab.Chart(s, 90))
	case s.Player.Proof == nil:
	case kind == lesson.Height:
		return chartFigure(proof.Charts(s)[0])
	case kind == lesson.Length:
		return chartFigure(proof.Charts(s)[1])
	case kind == lesson.Squeeze:
		plot, _ := proof.Squeeze(s, chart.OnPage(130))
		plot.Caption = "<span>" + s.Say("lesson.squeeze.chain") + "</span>"
		return chartFigure(plot)
	}
	return ""
}

func chartFigure(plot sheet.Plot) string {
	return fmt.Sprintf(`<p class="keys">%s</p><div class="chart"><div>%s</div><div>%s</div></div>`,
		plot.Caption, plot.Curves, plot.Playhead)
}

// measureFigure draws a bar for each amount of data that the learner has given so far.
func measureFigure(s *sheet.Sheet) string {
	var html sheet.Markup
	html.Add(`<table class="measure"><thead><tr><th scope="col">%s</th><th scope="col" colspan="2">%s</th></tr></thead><tbody>`,
		s.Say("lesson.learning.data"), s.Say("lesson.learning.error"))
	trials := lesson.Trials()
	for _, trial := range trials {
		share, percent := 0.0, "?"
		if trial.Applicants <= s.Doc.Points.Len() {
			share, percent = trial.Error/trials[0].Error, words.Percent(trial.Error)
		}
		bar := fmt.Sprintf(`<svg aria-hidden="true"><rect width="%.1f%%" height="100%%" rx="3"/></svg>`, 100*share)
		html.Write(sheet.Row(s.Say("lesson.learning.applicants", trial.Applicants), bar, percent))
	}
	return html.String() + "</tbody></table>"
}

// flowFigure leads from f through the data and the algorithm to g. The style sheet draws the arrows.
func flowFigure(s *sheet.Sheet) string {
	var html sheet.Markup
	html.Add(`<ol class="flow">`)
	html.Add(`<li class="hidden-rule">%s<i class="swatch dashed"></i></li>`, s.Say("lesson.parts.f"))
	html.Add(`<li class="data">%s</li>`, s.Say("lesson.parts.data", s.Doc.Points.Len()))
	html.Add(`<li class="hypotheses">%s</li>`, s.Say("lesson.parts.hypotheses"))
	html.Add(`<li class="algorithm">%s</li>`, s.Say("lesson.parts.algorithm"))
	html.Add(`<li class="learned">%s<i class="swatch line"></i></li>`, s.Say("lesson.parts.g"))
	return html.String() + "</ol>"
}

// conditionsFigure lists the three conditions and, once a case is judged, marks the one that fails or all that hold.
func conditionsFigure(s *sheet.Sheet) string {
	l := s.Lesson
	var html sheet.Markup
	keys := []string{
		lesson.NoPattern: "lesson.when.pattern",
		lesson.EasyRule:  "lesson.when.noRule",
		lesson.NoData:    "lesson.when.data",
	}
	for i, key := range keys {
		kind := sheet.When(l.Truth == i, ` data-kind="warning"`) + sheet.When(l.Truth == lesson.Applies, ` data-kind="good"`)
		html.Add(`<li class="box"%s>%s</li>`, sheet.When(l.Solved, kind), s.Say(key))
	}
	return `<ul class="conditions">` + html.String() + "</ul>"
}

// A neuron is the parts of the perceptron's diagram, as HTML.
type neuron struct {
	inputs, weights      []string
	sum, threshold, sign string
}

// neuronFigure works out the rule for the lesson's applicant or, without one, has the threshold as a weight.
func neuronFigure(s *sheet.Sheet) string {
	w := s.Player.Now.W
	if len(w) != 3 {
		return ""
	}
	if s.Display.Staging.Probe == nil {
		return drawNeuron(s, neuron{
			inputs:    []string{words.Math("x_0 = 1"), words.Math("x_1"), words.Math("x_2")},
			weights:   []string{words.Fixed(w[0], 2), words.Fixed(w[1], 2), words.Fixed(w[2], 2)},
			sum:       words.Math("w·x"),
			threshold: "0",
			sign:      words.Symbol(1) + words.Symbol(-1),
		})
	}
	n := neuron{sum: "?", threshold: words.Short(-w[0]), sign: "?"}
	for j, x := range s.Display.Staging.Probe {
		n.inputs = append(n.inputs, card.Variable(s, j+1)+" <b>"+words.Short(x)+"</b>")
		n.weights = append(n.weights, words.Short(w[j+1]))
	}
	if !s.Lesson.Asking() {
		sum := engine.Dot(w[1:], s.Display.Staging.Probe[:])
		n.sum = words.Short(sum)
		n.sign = words.Symbol(sheet.If(sum > -w[0], 1, -1))
	}
	return drawNeuron(s, n)
}

func drawNeuron(s *sheet.Sheet, n neuron) string {
	var html, wires sheet.Markup
	// The wires join the middles of the style sheet's columns, in hundredths of the diagram.
	for i := range n.inputs {
		wires.Add("M13 %.1fH44L55 50", 100*(float64(i)+0.5)/float64(len(n.inputs)))
	}
	html.Add(`<div class="neuron"><svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">`)
	html.Add(`<path d="%sH94"/></svg>`, wires.String())
	column := func(class, heading string, nodes ...string) {
		html.Add(`<span class="aside">%s</span><div class="%s">%s</div>`, heading, class, sheet.Each("span", nodes...))
	}
	column("inputs", s.Say("lesson.neuron.inputs"), n.inputs...)
	column("weights", s.Say("lesson.neuron.weights"), n.weights...)
	column("total", s.Say("lesson.neuron.sum"), n.sum)
	column("threshold", s.Say("lesson.neuron.threshold"), "&gt; "+n.threshold+" ?")
	column("sign", s.Say("lesson.neuron.sign"), n.sign)
	return html.String() + "</div>"
}

func boundFigure(s *sheet.Sheet) string {
	// The proof's numbers are of the dashed line only while that separates the points.
	rho, bound := math.NaN(), math.NaN()
	if s.Player.Verdict.IsTarget {
		rho, bound = s.Player.Verdict.Rho, lesson.BoundOf(s.Player.Verdict)
	}
	ratio := "<b>" + words.Math("R²/ρ² = {1}", bound) + "</b>"
	return `<p class="readout spread">` + words.Math("R = {1}", s.Player.Verdict.R) + words.Math("ρ = {1}", rho) + ratio + "</p>"
}

// onwardFigure offers the ways on, once the last question is answered.
func onwardFigure(s *sheet.Sheet) string {
	var html sheet.Markup
	for _, part := range []string{"practice", "data", "lab"} {
		html.Add(`<button data-do="lesson-exit" data-arg="%s" data-once>%s</button>`, part, s.Say("lesson.recap."+part))
	}
	return `<div class="onward">` + html.String() + "</div>"
}
