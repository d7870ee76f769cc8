package practicepanel

import (
	"strings"

	"plaviz/engine"
	"plaviz/engine/tutor"
	"plaviz/engine/tutor/mark"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/task"
	"plaviz/wasm/internal/words"
)

// explanation says why an answer is wrong, with its own numbers. It leaves the last step to the student.
// All texts about one kind of question get the same arguments, and use those that they need.
func (p panel) explanation(f practice.Feedback) string {
	e, key := p.exercise, faultKey(practice.Fault{Question: f.Question, Slip: f.Slip})+".why"
	switch f.Ask {
	case practice.Score:
		visit, used := e.Visits[f.Row], ""
		if f.W != nil {
			used = p.weights(f.W)
		}
		return p.say(key, words.Short(f.Numbers[0]), p.scoreSum(visit.Before, visit.X), used, p.weights(visit.Before))
	case practice.Verdict:
		return p.reading(e.Visits[f.Row])
	case practice.Weights:
		return p.explainWeights(key, f)
	case practice.Halt:
		return p.say(key, p.pointList(f.Points), len(f.Points))
	case practice.Separator:
		return p.explainSeparator(key, f)
	case practice.Forbidding:
		return p.say(key, e.Points.MostForbidding())
	case practice.Count:
		return p.explainCount(key, f)
	case practice.Pocket:
		step := int(f.Numbers[0])
		return p.say(key, step, e.Counts()[step])
	}
	return p.explainBound(key, f)
}

func (p panel) class(y int) words.HTML { return words.HTML(words.Symbol(y)) }

func (p panel) threshold(w []float64) string { return words.Short(p.settings.WrittenBias(w[0])) }

// workedScore writes the score of point i with its result.
func (p panel) workedScore(w []float64, i int) string {
	x := p.exercise.Points.X[i]
	return p.scoreSum(w, x) + " = " + words.Short(mark.WrittenScore(p.settings, w, x))
}

// reading says what a row's score means for its point.
func (p panel) reading(v mark.Visit) string {
	says := v.Y
	if v.Wrong {
		says = -v.Y
	}
	key := "practice.reads.tie"
	switch {
	case v.Score > 0:
		key = "practice.reads.above"
	case v.Score < 0:
		key = "practice.reads.below"
	case p.settings.Zero == engine.ZeroMistake:
		return p.say("practice.reads.tieMistake", words.Short(v.WrittenScore()))
	}
	conclusion := sheet.If(v.Wrong, "practice.reads.wrong", "practice.reads.right")
	return sheet.Prose(
		p.say(key, words.Short(v.WrittenScore()), p.threshold(v.Before), p.class(says)),
		p.say(conclusion, p.class(v.Y), p.label(says), p.label(v.Y)),
	)
}

func (p panel) explainWeights(key string, f practice.Feedback) string {
	e, visit := p.exercise, p.exercise.Visits[f.Row]
	right, first := e.Written(visit.W), 0
	for first < len(right)-1 && mark.Agrees(f.Numbers[first], right[first]) {
		first++
	}
	sum := words.HTML(p.weightSum(visit, e.Columns()[first]))
	text := p.say(key, sum, words.Short(f.Numbers[first]), p.class(visit.Y), words.Short(p.settings.Eta), p.weights(visit.Before))

	before, after := visit.WrittenScore(), mark.WrittenScore(p.settings, f.Line, visit.X)
	movesAway := float64(visit.Y)*(after-before) < 0
	if movesAway && (f.Slip == tutor.Added || f.Slip == tutor.Sign) {
		effect := sheet.If(visit.Y < 0, "practice.raised", "practice.lowered")
		text = sheet.Prose(text, p.say(effect, words.Short(before), words.Short(after)))
	}
	return text
}

func (p panel) explainSeparator(key string, f practice.Feedback) string {
	first := f.Points[0]
	text := p.say(key, first+1, p.class(p.exercise.Points.Y[first]), p.workedScore(f.Line, first), p.threshold(f.Line))
	if f.Slip != "" && f.Slip != mark.NoLine {
		return text
	}
	// Nothing in these weights is worth keeping, so show how to come by some. The example is the same whatever the answer.
	example, x0 := []float64{-3, -2, 1}, p.settings.X0
	line, side := "x_2 = 2x_1", "−2x_1 + x_2"
	if x0 != 0 {
		line += " " + sheet.Signed(-example[0]*x0, false)
		side += " " + sheet.Signed(example[0]*x0, false)
	}
	method := p.Say("practice.separator.method", words.HTML(words.Math(line)), words.HTML(words.Math(side+" > 0")), p.equation(example))
	return text + sheet.Each("p", method)
}

func (p panel) explainBound(key string, f practice.Feedback) string {
	bound := p.exercise.Bound()
	point, r := bound.Farthest()
	if f.Ask != practice.Radius {
		point, _ = bound.Nearest()
	}
	if f.Points != nil {
		point = f.Points[0]
	}
	x := bound.X[point]
	margin := factor(float64(bound.Y[point])) + "·(" + p.dot(bound.WF, x) + ")"
	return p.say(key, words.Short(f.Numbers[0]), point+1, p.squares(x), margin, p.squares(bound.WF), words.Short(r), p.rho())
}

func (p panel) explainCount(key string, f practice.Feedback) string {
	w := p.exercise.Problem.Steps[f.Row].W
	text := p.say(key, words.Short(f.Numbers[0]), p.pointList(f.Points), len(f.Points), p.threshold(w))
	if f.Slip == tutor.Tie {
		text = sheet.Prose(text, p.Say("problem.tie."+string(p.settings.Zero), sheet.If(p.hasThreshold(), p.threshold(w), "0")))
	}
	// A count is a small number, which a slip may give by chance. So the sums are there to check.
	return text + p.eachPoint(func(i int) string { return p.scoreSum(w, p.exercise.Points.X[i]) })
}

// eachPoint returns a list with a line about each point.
func (p panel) eachPoint(about func(i int) string) string {
	var lines []string
	for i, y := range p.exercise.Points.Y {
		lines = append(lines, p.Say("practice.aboutPoint", i+1, p.class(y), about(i)))
	}
	return "<ul>" + sheet.Each("li", lines...) + "</ul>"
}

// working is what Show me says: how the answer to a row comes about.
func (p panel) working(q practice.Question) string {
	e := p.exercise
	switch q.Ask {
	case practice.Score, practice.Verdict, practice.Weights:
		return p.workedVisit(e.Visits[q.Row])
	case practice.Separator:
		w := p.attempt.Separator
		return p.say("practice.shown.separator", p.threshold(w)) + p.eachPoint(func(i int) string { return p.workedScore(w, i) })
	case practice.Forbidding:
		return p.Say("practice.shown.forbidding", p.cancellingSum())
	case practice.Count:
		step := e.Problem.Steps[q.Row]
		return p.say("practice.shown.count", q.Row, p.pointList(step.Wrong), len(step.Wrong), p.threshold(step.W)) +
			p.eachPoint(func(i int) string { return p.workedScore(step.W, i) })
	case practice.Pocket:
		step := e.Problem.Steps[e.InPocket()]
		return p.Say("practice.shown.pocket", e.InPocket(), p.equation(step.W), len(step.Wrong))
	}
	return p.workedBound(q.Ask)
}

func (p panel) workedVisit(v mark.Visit) string {
	text := sheet.Prose(p.say("practice.shown.score", v.Row+1, p.scoreSum(v.Before, v.X), words.Short(v.WrittenScore())), p.reading(v))
	if !v.Wrong {
		return text
	}
	var sums []string
	after := p.exercise.Written(v.W)
	for k, j := range p.exercise.Columns() {
		sums = append(sums, p.weightSum(v, j)+" = "+words.Short(after[k]))
	}
	return text + "<ul>" + sheet.Each("li", sums...) + "</ul>"
}

func (p panel) workedBound(ask practice.Ask) string {
	bound := p.exercise.Bound()
	farthest, r := bound.Farthest()
	nearest, _ := bound.Nearest()
	switch ask {
	case practice.Radius:
		return p.Say("practice.shown.radius", farthest+1, p.squares(bound.X[farthest]), words.Short(r))
	case practice.Rho:
		margin, length := words.Short(bound.Margin(nearest)), words.Short(engine.Norm(bound.WF))
		return p.Say("practice.shown.rho", nearest+1, margin, p.squares(bound.WF), length, p.rho())
	}
	return p.Say("practice.shown.ratio", words.Short(r), p.rho(), words.Short(bound.Ratio()))
}

// cancellingSum writes the multiples of the forbidding points' y·x that add up to 0.
func (p panel) cancellingSum() string {
	points, separation := p.exercise.Points, p.exercise.Problem.Separation
	var terms []string
	for k, i := range separation.Forbidding {
		x := task.Listed(p.settings, points.X[i])
		terms = append(terms, sheet.Signed(float64(points.Y[i]*separation.Multiples[k]), k == 0)+"·"+vector(x))
	}
	return strings.Join(terms, " ")
}
