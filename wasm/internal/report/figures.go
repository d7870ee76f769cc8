package report

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/words"
)

// figure returns the picture that a stop shows between its words and its task.
func (r *Reporter) figure(kind lesson.Figure) string {
	switch kind {
	case lesson.Measure:
		return r.measureFigure()
	case lesson.Flow:
		return r.flowFigure()
	case lesson.Conditions:
		return r.conditionsFigure()
	case lesson.Handles:
		return `<p class="readout" role="status"><i class="swatch halo"></i>` + r.say("card.mistakes", r.Player.Now.Mistakes) + "</p>"
	case lesson.Neuron:
		return r.neuronFigure()
	case lesson.Verdict:
		return `<p class="readout">` + r.verdictSentence() + "</p>"
	case lesson.Bound:
		return r.boundFigure()
	case lesson.Onward:
		return r.onwardFigure()
	}
	if r.Lesson.Asking() {
		return "" // the run's figures would give the answer away
	}
	return r.runFigure(kind)
}

func (r *Reporter) runFigure(kind lesson.Figure) string {
	switch {
	case kind == lesson.Sum:
		return `<table class="figures sum">` + r.sum() + "</table>"
	case kind == lesson.Mistakes:
		return r.mistakesChart(90).figure()
	case r.Player.Proof == nil:
	case kind == lesson.Height:
		return r.proofSteps()[0].figure()
	case kind == lesson.Length:
		return r.proofSteps()[1].figure()
	case kind == lesson.Squeeze:
		c, _ := r.squeezeChart()
		c.caption = "<span>" + r.say("lesson.squeeze.chain") + "</span>"
		return c.figure()
	}
	return ""
}

func (c plotted) figure() string {
	return `<p class="keys">` + c.caption + `</p><div class="chart"><div>` + c.curves + "</div><div>" + c.playhead + "</div></div>"
}

// measureFigure is a bar for each amount of data that the learner has given so far.
func (r *Reporter) measureFigure() string {
	var html markup
	html.add(`<table class="measure"><thead><tr><th scope="col">%s</th><th scope="col" colspan="2">%s</th></tr></thead><tbody>`,
		r.say("lesson.learning.data"), r.say("lesson.learning.error"))
	trials := lesson.Trials()
	for _, trial := range trials {
		share, percent := 0.0, "?"
		if trial.Applicants <= r.Doc.Points.Len() {
			share, percent = trial.Error/trials[0].Error, words.Percent(trial.Error)
		}
		html.add(`<tr><th scope="row">%s</th><td><svg aria-hidden="true"><rect width="%.1f%%" height="100%%" rx="3"/></svg></td><td>%s</td></tr>`,
			r.say("lesson.learning.applicants", trial.Applicants), 100*share, percent)
	}
	return html.String() + "</tbody></table>"
}

// flowFigure leads from f through the data and the algorithm to g. The style sheet draws the arrows.
func (r *Reporter) flowFigure() string {
	var html markup
	html.add(`<ol class="flow">`)
	html.add(`<li class="hidden-rule">%s<i class="swatch dashed"></i></li>`, r.say("lesson.parts.f"))
	html.add(`<li class="data">%s</li>`, r.say("lesson.parts.data", r.Doc.Points.Len()))
	html.add(`<li class="hypotheses">%s</li>`, r.say("lesson.parts.hypotheses"))
	html.add(`<li class="algorithm">%s</li>`, r.say("lesson.parts.algorithm"))
	html.add(`<li class="learned">%s<i class="swatch line"></i></li>`, r.say("lesson.parts.g"))
	return html.String() + "</ol>"
}

// conditionsFigure lists the three conditions and, once a case is judged, marks the one that fails or all that hold.
func (r *Reporter) conditionsFigure() string {
	l := r.Lesson
	var html markup
	for i, key := range []string{lesson.NoPattern: "lesson.when.pattern", lesson.EasyRule: "lesson.when.noRule", lesson.NoData: "lesson.when.data"} {
		kind := ""
		switch {
		case l.Solved && l.Truth == i:
			kind = ` data-kind="warning"`
		case l.Solved && l.Truth == lesson.Applies:
			kind = ` data-kind="good"`
		}
		html.add(`<li class="box"%s>%s</li>`, kind, r.say(key))
	}
	return `<ul class="conditions">` + html.String() + "</ul>"
}

// A neuron is the parts of the perceptron's diagram, as HTML.
type neuron struct {
	inputs, weights      []string
	sum, threshold, sign string
}

// neuronFigure works out the rule for the lesson's applicant or, without one, has the threshold as a weight.
func (r *Reporter) neuronFigure() string {
	w := r.Player.Now.W
	if len(w) != 3 {
		return ""
	}
	if r.Display.Staging.Probe == nil {
		return r.drawNeuron(neuron{
			inputs:    []string{words.Math("x_0 = 1"), words.Math("x_1"), words.Math("x_2")},
			weights:   []string{words.Fixed(w[0], 2), words.Fixed(w[1], 2), words.Fixed(w[2], 2)},
			sum:       words.Math("w·x"),
			threshold: "0",
			sign:      words.Symbol(1) + words.Symbol(-1),
		})
	}
	n := neuron{sum: "?", threshold: words.Short(-w[0]), sign: "?"}
	for j, x := range r.Display.Staging.Probe {
		n.inputs = append(n.inputs, r.variable(j+1)+" <b>"+words.Short(x)+"</b>")
		n.weights = append(n.weights, words.Short(w[j+1]))
	}
	if !r.Lesson.Asking() {
		sum := engine.Dot(w[1:], r.Display.Staging.Probe[:])
		n.sum = words.Short(sum)
		n.sign = words.Symbol(pick(sum > -w[0], 1, -1))
	}
	return r.drawNeuron(n)
}

func (r *Reporter) drawNeuron(n neuron) string {
	var html, wires markup
	// The wires join the middles of the style sheet's columns, in hundredths of the diagram.
	for i := range n.inputs {
		wires.add("M13 %.1fH44L55 50", 100*(float64(i)+0.5)/float64(len(n.inputs)))
	}
	html.add(`<div class="neuron"><svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d="%sH94"/></svg>`, wires.String())
	column := func(class, heading string, nodes ...string) {
		html.add(`<span class="aside">%s</span><div class="%s"><span>%s</span></div>`, heading, class, joined("</span><span>", nodes...))
	}
	column("inputs", r.say("lesson.neuron.inputs"), n.inputs...)
	column("weights", r.say("lesson.neuron.weights"), n.weights...)
	column("total", r.say("lesson.neuron.sum"), n.sum)
	column("threshold", r.say("lesson.neuron.threshold"), "&gt; "+n.threshold+" ?")
	column("sign", r.say("lesson.neuron.sign"), n.sign)
	return html.String() + "</div>"
}

func (r *Reporter) boundFigure() string {
	// The proof's numbers are of the dashed line only while that separates the points.
	rho, bound := math.NaN(), math.NaN()
	if r.Player.Verdict.IsTarget {
		rho, bound = r.Player.Verdict.Rho, lesson.BoundOf(r.Player.Verdict)
	}
	return `<p class="readout spread">` + words.Math("R = {1}", r.Player.Verdict.R) + words.Math("ρ = {1}", rho) + "<b>" + words.Math("R²/ρ² = {1}", bound) + "</b></p>"
}

// onwardFigure offers the ways on, once the last question is answered.
func (r *Reporter) onwardFigure() string {
	if r.Lesson.Asking() {
		return ""
	}
	var html markup
	for _, part := range []string{"data", "lab"} {
		html.add(`<button data-do="lesson-exit" data-arg="%s" data-once>%s</button>`, part, r.say("lesson.recap."+part))
	}
	return `<div class="onward">` + html.String() + "</div>"
}
