package practice

import (
	"encoding/json"
	"iter"
	"slices"

	"plaviz/engine/tutor"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/document"
)

// An Attempt is how far the student has come in one exercise. It outlasts a reload.
type Attempt struct {
	Key      string   // that of its exercise
	At       int      // index of the question that is asked
	Typed    []string // text of each of that question's fields
	Finished bool
	Shown    []int   // rows that Show me did
	Faults   []Fault // wrong answers, each once

	// In separating points, the student says which of two answers it is, and gives it.
	NoLine    bool
	Picked    []int     // points that are to forbid a line, ascending
	Separator []float64 // weights that were found right, or nil
}

// A Fault is a wrong answer.
type Fault struct {
	Question
	Slip tutor.Slip // "" if none reproduces it
}

// fits reports whether the attempt is one at this exercise. What comes from the browser's storage may be anything.
func (a Attempt) fits(e *Exercise) bool {
	if a.At < 0 || a.At >= len(e.Questions) {
		return false
	}
	isNoPoint := func(i int) bool { return i < 0 || i >= len(e.Points.X) }
	isUnknown := func(f Fault) bool { return !slices.Contains(asks, f.Ask) }
	separatorFits := a.Separator == nil || len(a.Separator) == len(e.Points.X[0]) && document.InRange(a.Separator)
	listsFit := !slices.ContainsFunc(a.Picked, isNoPoint) && !slices.ContainsFunc(a.Faults, isUnknown)
	hasResult := e.Questions[a.At].Row > 0 || !e.Halts && e.IsRun() || a.NoLine || a.Separator != nil
	return len(a.Typed) == e.cells(e.Questions[a.At].Ask) && separatorFits && listsFit && (hasResult || !a.Finished)
}

// mostEarlier is how many attempts are kept besides the present one.
const mostEarlier = 20

// attempts lists those that are kept, the latest first.
func (p *Practice) attempts() []Attempt {
	if p.Attempt.Key == "" {
		return nil
	}
	return slices.Concat([]Attempt{p.Attempt}, p.earlier)
}

// takeUp puts the present attempt among the earlier ones, and takes out that with the key, if there is one.
func (p *Practice) takeUp(key string) {
	all := p.attempts()
	p.Attempt = Attempt{Key: key}
	if i := slices.IndexFunc(all, func(a Attempt) bool { return a.Key == key }); i >= 0 {
		p.Attempt = all[i]
		all = slices.Delete(all, i, i+1)
	} else {
		p.moveTo(0)
	}
	p.earlier = all[:min(len(all), mostEarlier)]
}

// choices yields the attempts at problems with a seed, the latest first. The key of such a problem is its address.
func (p *Practice) choices() iter.Seq2[Choice, Attempt] {
	return func(yield func(Choice, Attempt) bool) {
		for _, attempt := range p.attempts() {
			choice, err := ParseQuery(attempt.Key, document.Document{})
			if err == nil && slices.Contains(problem.Kinds, choice.Kind) && !yield(choice, attempt) {
				return
			}
		}
	}
}

var asks = []Ask{Score, Verdict, Weights, Halt, Separator, Forbidding, Radius, Rho, Ratio, Count, Pocket}

// Question returns the one that is asked or, once the attempt is finished, the one that was asked last.
func (p *Practice) Question() Question {
	q := p.Exercise.Questions[p.Attempt.At]
	if q.Ask == Separator && p.Attempt.NoLine {
		q.Ask = Forbidding
	}
	return q
}

// DoneRows returns how many rows have their answers.
func (p *Practice) DoneRows() int {
	q := p.Question()
	saidHalted := p.Exercise.IsRun() && p.Exercise.Halts // that leaves its row empty
	if p.Attempt.Finished && !saidHalted {
		return q.Row + 1
	}
	return q.Row
}

// Working reports whether a question waits for its answer.
func (p *Practice) Working() bool { return p.On() && !p.Attempt.Finished }

// saved is what a tab keeps of Practice.
type saved struct {
	Attempts []Attempt // the latest first
	Solved   []string
	Own      string
}

// Saved returns the text that [Practice.Restore] takes, or "" before the first problem.
func (p *Practice) Saved() string {
	if p.Attempt.Key == "" {
		return ""
	}
	text, _ := json.Marshal(saved{p.attempts(), p.Solved, p.ownBefore}) // its numbers are finite
	return string(text)
}

// Restore brings back the attempts, for [Practice.Resume] to go on with. It ignores a text that it cannot read.
func (p *Practice) Restore(text string) {
	var s saved
	if !p.On() && json.Unmarshal([]byte(text), &s) == nil && len(s.Attempts) > 0 {
		p.Attempt = s.Attempts[0]
		p.earlier = s.Attempts[1:]
		p.Solved = s.Solved
		p.ownBefore = s.Own
	}
}
