package practice

import (
	"slices"
	"strings"

	"plaviz/engine/tutor/mark"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/typed"
)

// The actions that answer a question. All of them need [Practice.Working].

// Feedback is what came of the student's last action.
type Feedback struct {
	Outcome Outcome
	Question
	mark.Result
	Numbers []float64 // what was typed, as it is written
	Text    string    // what could not be read
	Cells   []int     // fields that are at fault, and have not been changed since
	Line    []float64 // weights to draw beside the right ones, or nil
}

// Outcome is the kind of feedback.
type Outcome int

const (
	NoOutcome  Outcome = iota
	Right              // the answer was right
	Wrong              // the answer was wrong
	Shown              // Show me did the row
	Missing            // nothing was typed or picked
	Unreadable         // a field holds no number
)

// Type keeps the text of a field.
func (p *Practice) Type(cell int, text string) {
	if cell < 0 || cell >= len(p.Attempt.Typed) {
		return
	}
	p.Cell = cell
	if text != p.Attempt.Typed[cell] {
		p.Attempt.Typed[cell] = text
		p.Feedback.Cells = slices.DeleteFunc(p.Feedback.Cells, func(other int) bool { return other == cell })
	}
}

// Negate turns the sign of what a field holds.
func (p *Practice) Negate(cell int) {
	if 0 <= cell && cell < len(p.Attempt.Typed) {
		p.Type(cell, typed.Negated(p.Attempt.Typed[cell]))
	}
}

// NextCell returns the field that still wants a number once the present one is filled, or -1 if the answer is complete.
func (p *Practice) NextCell() int {
	texts := p.Attempt.Typed
	if p.Attempt.NoLine || len(texts) == 0 || isBlank(texts[p.Cell]) {
		return -1
	}
	for cell := p.Cell + 1; cell < len(texts); cell++ {
		if isBlank(texts[cell]) || slices.Contains(p.Feedback.Cells, cell) {
			return cell
		}
	}
	return slices.IndexFunc(texts, isBlank)
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// GoOn moves to the next field or, after the last, marks the answer.
func (p *Practice) GoOn() {
	if next := p.NextCell(); next >= 0 {
		p.Cell = next
	} else {
		p.check()
	}
}

// check marks what is typed or picked.
func (p *Practice) check() {
	e, q := p.Exercise, p.Question()
	if q.Ask == Forbidding {
		p.checkPicked()
		return
	}
	numbers, complete := p.readCells()
	if !complete {
		return
	}
	f := Feedback{Question: q, Numbers: numbers, Cells: []int{0}}
	switch q.Ask {
	case Score:
		f.Result = e.Visits[q.Row].MarkScore(numbers[0])
	case Halt:
		f.Slip = mark.Late
		f.Cells = nil
	case Weights:
		f.Line = e.fromWritten(numbers)
		f.Result = e.Visits[q.Row].MarkWeights(f.Line)
		f.Cells = wrongCells(numbers, e.Written(e.Visits[q.Row].W), f.Result)
	case Separator:
		f.Line = e.fromWritten(numbers)
		f.Result = e.Points.MarkSeparator(f.Line)
		f.Cells = nil // any of them could change
	case Radius:
		f.Result = e.Bound().MarkR(numbers[0])
	case Rho:
		f.Result = e.Bound().MarkRho(numbers[0])
	case Ratio:
		f.Result = e.Bound().MarkRatio(numbers[0])
	case Count:
		f.Result = e.Points.MarkCount(e.Problem.Steps[q.Row].W, numbers[0])
	}
	p.record(f)
}

// readCells returns the numbers in the fields, or tells the student why there are none.
func (p *Practice) readCells() (numbers []float64, complete bool) {
	for cell, text := range p.Attempt.Typed {
		v, ok := typed.Answer(text)
		switch {
		case isBlank(text):
			p.tell(Feedback{Outcome: Missing, Question: p.Question(), Cells: []int{cell}})
			return nil, false
		case !ok || !document.InRange([]float64{v}):
			p.tell(Feedback{Outcome: Unreadable, Question: p.Question(), Cells: []int{cell}, Text: text})
			return nil, false
		}
		numbers = append(numbers, v)
	}
	if numbers == nil { // the question has buttons
		p.tell(Feedback{Outcome: Missing, Question: p.Question()})
	}
	return numbers, numbers != nil
}

// wrongCells lists the weights that a slip has spoiled or, without one, the first that is wrong.
func wrongCells(numbers, right []float64, result mark.Result) []int {
	var cells []int
	for cell := range numbers {
		if !mark.Agrees(numbers[cell], right[cell]) && (cells == nil || result.Slip != "") {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Judge answers whether the row's point is a mistake. If its score has not been marked yet, that comes first.
func (p *Practice) Judge(mistake bool) {
	if ask := p.Question().Ask; ask == Score || ask == Halt {
		p.check()
	}
	if q := p.Question(); q.Ask == Verdict {
		p.record(Feedback{Question: q, Result: p.Exercise.Visits[q.Row].MarkVerdict(mistake)})
	}
}

// SayHalted claims that the run has halted.
func (p *Practice) SayHalted() {
	e, row := p.Exercise, p.Question().Row
	result := e.Points.MarkHalt(e.Visits[:row])
	if result.Right && e.Halts {
		p.finish()
		p.tell(Feedback{Outcome: Right})
		return
	}
	p.record(Feedback{Question: Question{Halt, row}, Result: mark.Result{Slip: mark.Early, Points: result.Points}})
}

// ChoosePocket answers which step's weights are in the pocket.
func (p *Practice) ChoosePocket(step int) {
	q, counts := p.Question(), p.Exercise.Counts()
	if q.Ask == Pocket && 0 <= step && step < len(counts) {
		p.record(Feedback{Question: q, Result: mark.MarkPocket(counts, step), Numbers: []float64{float64(step)}})
	}
}

// SayNoLine chooses between the two ways to answer whether a line separates the points.
func (p *Practice) SayNoLine(noLine bool) {
	p.Attempt.NoLine = noLine
	p.tell(Feedback{})
}

// Pick adds a point to those that are to forbid a line, or takes it out. It reports whether points are asked for.
func (p *Practice) Pick(point int) bool {
	if !p.Working() || p.Question().Ask != Forbidding || point < 0 || point >= len(p.Exercise.Points.X) {
		return false
	}
	picked := slices.Clone(p.Attempt.Picked)
	if place, found := slices.BinarySearch(picked, point); found {
		p.Attempt.Picked = slices.Delete(picked, place, place+1)
	} else {
		p.Attempt.Picked = slices.Insert(picked, place, point)
	}
	p.tell(Feedback{})
	return true
}

func (p *Practice) checkPicked() {
	if len(p.Attempt.Picked) == 0 {
		p.tell(Feedback{Outcome: Missing, Question: p.Question()})
		return
	}
	result, err := p.Exercise.Points.MarkForbidding(p.Attempt.Picked)
	if p.App.Notices.Refuse(err) == nil {
		p.record(Feedback{Question: p.Question(), Result: result, Line: result.W})
	}
}

// ShowMe does the rest of the present row.
func (p *Practice) ShowMe() {
	e, q := p.Exercise, p.Question()
	p.Attempt.Shown = append(p.Attempt.Shown, q.Row)
	separator := e.Problem.Separation.Weights
	if q.Ask == Separator || q.Ask == Forbidding {
		p.Attempt.NoLine = separator == nil
		p.Attempt.Picked = e.Problem.Separation.Forbidding
	}
	for p.Working() && p.Question().Row == q.Row {
		p.advance()
	}
	p.keepSeparator(separator)
	p.tell(Feedback{Outcome: Shown, Question: q})
}

// record goes on after a right answer, and notes a wrong one.
func (p *Practice) record(f Feedback) {
	if f.Right {
		p.advance()
		if f.Ask == Separator {
			p.keepSeparator(f.Line)
		}
		p.tell(Feedback{Outcome: Right, Question: f.Question})
		return
	}
	if fault := (Fault{f.Question, f.Slip}); !slices.Contains(p.Attempt.Faults, fault) {
		p.Attempt.Faults = append(p.Attempt.Faults, fault)
	}
	f.Outcome = Wrong
	p.tell(f)
}

// keepSeparator makes weights the answer to a Separate problem and draws their line, unless they are nil.
func (p *Practice) keepSeparator(w []float64) {
	if w != nil {
		p.Attempt.Separator = w
		p.showPoints()
	}
}

func (p *Practice) tell(f Feedback) {
	p.Feedback = f
	if len(f.Cells) > 0 {
		p.Cell = f.Cells[0]
	}
	p.follow()
}

func (p *Practice) advance() {
	if next := p.Attempt.At + 1; next < len(p.Exercise.Questions) {
		p.moveTo(next)
	} else {
		p.finish()
	}
}

func (p *Practice) moveTo(question int) {
	p.Attempt.At = question
	p.Attempt.Typed = make([]string, p.Exercise.cells(p.Exercise.Questions[question].Ask))
	p.Cell = 0
}

func (p *Practice) finish() {
	p.Attempt.Finished = true
	if len(p.Attempt.Shown) == 0 && !slices.Contains(p.Solved, p.Attempt.Key) {
		p.Solved = append(p.Solved, p.Attempt.Key)
	}
}
