package practicepanel

import (
	"cmp"
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
	"plaviz/engine/tutor/mark"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// describeMessage writes the one message: what came of the last answer, and what to do now.
func (p panel) describeMessage() {
	var text, kind string
	switch f := p.Practice.Feedback; {
	case p.attempt.Finished:
		text, kind = p.summary(), "good"
	case f.Outcome == practice.Wrong:
		text, kind = sheet.Prose(p.faultName(practice.Fault{Question: f.Question, Slip: f.Slip}), p.explanation(f)), "warning"
	case f.Outcome == practice.Unreadable:
		text, kind = p.Say("practice.unreadable", words.Name(f.Text, 24)), "warning"
	case f.Outcome == practice.Missing:
		text, kind = sheet.Prose(p.Say("practice.missing"), p.prompt()), "warning"
	case f.Outcome == practice.Shown:
		text, kind = p.working(f.Question), "shown"
	case f.Outcome == practice.Right:
		text = sheet.Prose(p.Say("practice.right"), p.prompt())
	default:
		text = p.prompt()
	}
	p.HTML("practice-message", text)
	p.Set("practice-message", "data-kind", kind)
}

// prompt says what the question asks for.
func (p panel) prompt() string {
	q := p.question
	switch {
	case p.exercise.IsRun():
		visit := p.exercise.Visit(q.Row)
		if q.Ask == practice.Halt {
			q.Ask = practice.Score
		}
		return sheet.Prose(p.say("practice."+string(q.Ask), visit.Row+1), sheet.When(q.Ask == practice.Verdict, p.verdictKeys()))
	case q.Ask == practice.Forbidding:
		return p.say("practice.forbidding", p.exercise.Points.MostForbidding())
	}
	return p.say("practice."+string(q.Ask), q.Row)
}

// verdictKeys names the keys of a row's two buttons, where there is a keyboard.
func (p panel) verdictKeys() string {
	switch {
	case p.Display.Touch || p.Display.Has(display.LetterKeysOff):
		return ""
	case p.settings.Update == engine.ByError:
		return p.Say("practice.keys", "0", "1")
	case p.settings.Update == engine.Bipolar:
		return p.Say("practice.keys", "−", "+")
	}
	return p.Say("practice.keys", "Y", "N")
}

// faultKey returns the key of the sentence that names a fault. With ".why" it is that of the explanation.
func faultKey(f practice.Fault) string {
	return "practice." + string(f.Ask) + "." + string(cmp.Or(f.Slip, "wrong"))
}

func (p panel) faultName(f practice.Fault) string {
	if !p.Words.Has(faultKey(f)) { // a reload has brought it from another release
		f.Slip = ""
	}
	return "<b>" + p.say(faultKey(f)) + "</b>"
}

// summary gives the result of a finished problem, what went wrong, and what comes next.
func (p panel) summary() string {
	var shown string
	if f := p.Practice.Feedback; f.Outcome == practice.Shown && p.exercise.IsRun() && f.Ask != practice.Halt {
		shown = p.working(f.Question)
	}
	var faults []string
	for _, fault := range p.attempt.Faults {
		if name := p.faultName(fault); !slices.Contains(faults, name) {
			faults = append(faults, name)
		}
	}
	var record string
	switch {
	case faults != nil:
		record = sheet.Prose(p.Say("practice.wentWrong"), sheet.Prose(faults...))
	case p.attempt.Shown == nil:
		record = p.Say("practice.flawless")
	}
	if p.attempt.Shown != nil {
		record = sheet.Prose(record, p.Say("practice.helped", len(p.attempt.Shown)))
	}
	return sheet.Each("p", shown, p.result(), record, p.nextProblem(len(faults)))
}

// nextProblem says what the next problem is sure to have, after a summary that names so many faults.
func (p panel) nextProblem(named int) string {
	fault, found := p.Practice.ToExercise()
	if !found || p.exercise.Kind == problem.Separate { // there it would give the answer away
		return ""
	}
	key := "practice.has.same"
	switch fault.Slip {
	case tutor.Tie:
		key = "practice.has.tie"
	case tutor.Added, tutor.ZeroLabel:
		key = "practice.has.negative"
	case tutor.NoBias, tutor.BiasSign, tutor.BiasRate, mark.BiasKept:
		key = "practice.has.bias"
	default:
		if named > 1 {
			return p.Say("practice.nextOneOf", words.HTML(p.faultName(fault)))
		}
	}
	return p.Say("practice.nextOne", words.HTML(p.say(key)))
}

// result states the answer to a finished problem.
func (p panel) result() string {
	e := p.exercise
	switch e.Problem.Kind {
	case problem.Separate:
		return p.separation()
	case problem.Bound:
		ratio := e.Bound().Ratio()
		return sheet.Prose(p.working(p.question), p.Say("practice.result.bound", sheet.WholeBound(ratio)))
	case problem.Pocket:
		return p.working(p.question)
	}
	done := p.Practice.DoneRows()
	last := e.Visits[done-1]
	switch {
	case e.Repetition != engine.Repetition{}:
		return p.Say("practice.result.repeats", e.Repetition.Again, e.Repetition.First)
	case !e.Halts:
		return p.Say("practice.result.stopped", last.T)
	case done < len(e.Visits):
		return sheet.Prose(p.Say("practice.result.halted", last.T, p.equation(last.W)), p.Say("practice.result.withinPass"))
	}
	return p.Say("practice.result.halted", last.T, p.equation(last.W))
}

// separation states the answer to a Separate problem, which may be the student's own.
func (p panel) separation() string {
	var reason string
	if p.attempt.Shown != nil {
		reason = p.working(p.question)
	}
	if p.attempt.NoLine {
		return sheet.Prose(p.Say("practice.result.forbidden", p.pointList(p.attempt.Picked)), p.forbiddingShape(), reason)
	}
	return sheet.Prose(p.Say("practice.result.separated", p.equation(p.attempt.Separator)), reason)
}

// forbiddingShape says what to see in the points that forbid a line: the hulls of their two classes meet.
// That is not the reason through the origin, where it returns "".
func (p panel) forbiddingShape() string {
	if p.settings.X0 == 0 {
		return ""
	}
	ofClass := map[int][]int{}
	for _, i := range p.attempt.Picked {
		y := p.exercise.Points.Y[i]
		ofClass[y] = append(ofClass[y], i)
	}
	rarer := sheet.If(len(ofClass[+1]) <= len(ofClass[-1]), +1, -1)
	key := "practice.shape.between"
	switch {
	case len(ofClass[rarer]) == 2:
		key = "practice.shape.segments"
	case len(ofClass[-rarer]) == 3:
		key = "practice.shape.triangle"
	}
	return p.Say(key, p.pointList(ofClass[rarer]), p.class(rarer), p.pointList(ofClass[-rarer]), p.class(-rarer))
}
