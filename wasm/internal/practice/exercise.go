package practice

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor/mark"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/typed"
	"plaviz/wasm/internal/words"
)

// An Exercise is a problem as a list of questions. It does not change while it is worked.
type Exercise struct {
	Choice
	// Problem is what the seed gives. For the user's own points it has only their run.
	Problem   problem.Problem
	Points    mark.Points
	Questions []Question

	// A run has these.
	Visits     []mark.Visit
	Halts      bool              // the last of the Visits ends a pass without a mistake
	Repetition engine.Repetition // why the run never halts, or the zero value

	doc document.Document // what the plot shows
	key string            // the same for the same exercise, and only for that
}

// A Question asks for one part of a row of the table.
type Question struct {
	Ask Ask
	Row int // counted from 0
}

// Ask is what a question asks for. Its value is part of the keys of its texts.
type Ask string

const (
	Score   Ask = "score"
	Verdict Ask = "verdict" // whether the point is a mistake
	Weights Ask = "weights"
	// Halt follows the last visit. It looks like the next Score, as the student is to notice that there is none.
	Halt Ask = "halt"

	Separator  Ask = "separator" // weights that separate the points; the student may answer Forbidding instead
	Forbidding Ask = "forbidding"

	Radius Ask = "radius"
	Rho    Ask = "rho"
	Ratio  Ask = "ratio"

	Count  Ask = "count"  // the mistakes of one step
	Pocket Ask = "pocket" // the step whose weights are in the pocket
)

// The most that the user's own work may have to be worked by hand.
const (
	MostPoints      = 20
	MostWeights     = 5
	mostCorrections = 100
)

// newExercise returns the exercise of a choice. own is the user's work.
func newExercise(choice Choice, own document.Document) (*Exercise, error) {
	if choice.Kind == Own {
		return ownExercise(own)
	}
	return seededExercise(choice)
}

func seededExercise(choice Choice) (*Exercise, error) {
	choice.Conventions = conventionsOf(choice.Conventions)
	p, err := problem.New(choice.Kind, choice.Seed, choice.Conventions.Settings)
	if err != nil {
		return nil, err
	}
	seen, err := engine.NewProblem(p.Points, p.Settings, nil)
	if err != nil {
		return nil, err
	}
	e := &Exercise{Choice: choice, Problem: p, Points: mark.NewPoints(seen, p.Settings), key: choice.Query()}
	e.doc = document.Document{Settings: p.Settings, CourseName: choice.Conventions.CourseName}
	e.doc.Points = p.Points
	switch p.Kind {
	case problem.Run:
		e.Halts = true
		e.askVisits()
	case problem.Separate:
		e.Questions = []Question{{Ask: Separator}}
	case problem.Bound:
		e.Questions = []Question{{Radius, 0}, {Rho, 1}, {Ratio, 2}}
		e.Points.Settings.Update = engine.ByLabel // the theorem needs labels of ±1
		e.doc.Settings.Start.Weights = p.WF       // so that its line is drawn
	case problem.Pocket:
		for t := range p.Steps {
			e.Questions = append(e.Questions, Question{Count, t})
		}
		e.Questions = append(e.Questions, Question{Pocket, len(p.Steps)})
	}
	return e, nil
}

func (e *Exercise) askVisits() {
	e.Visits = e.Points.Visits(e.Problem.Start(), e.Problem.Visits)
	for row, visit := range e.Visits {
		e.Questions = append(e.Questions, Question{Score, row}, Question{Verdict, row})
		if visit.Wrong {
			e.Questions = append(e.Questions, Question{Weights, row})
		}
	}
	if e.Halts {
		e.Questions = append(e.Questions, Question{Halt, len(e.Visits)})
	}
}

// ownExercise returns the run of the user's own work, up to its end or to where it begins to repeat itself.
func ownExercise(own document.Document) (*Exercise, error) {
	if own.Points.Len() == 0 {
		return nil, refusal.New("practice-empty")
	}
	if own.Points.Len() > MostPoints || own.Width() > MostWeights {
		return nil, refusal.New("practice-size", MostPoints, MostWeights, own.Points.Len(), own.Width())
	}
	seen, err := engine.NewProblem(own.Points, own.Settings, nil)
	if err != nil {
		return nil, err
	}
	s := byHand(own.RunSettings(seen))
	run, err := engine.NewRun(seen, s, false, nil)
	if err == nil {
		err = run.Extend(mostCorrections, nil)
	}
	if err != nil {
		return nil, err
	}
	s.Start = engine.Start{Weights: run.Weights(0)}

	e := &Exercise{Choice: Choice{Kind: Own}, Points: mark.NewPoints(seen, s), Halts: run.End() == engine.Halted}
	e.Repetition, _ = run.Repetition(run.Len())
	e.Problem = problem.Problem{Kind: problem.Run, Points: own.Points, Settings: s}
	for visit := range run.Visits(0, run.VisitCount(run.Len())) {
		if visit.Pass == e.Repetition.Again {
			break
		}
		e.Problem.Visits = append(e.Problem.Visits, visit)
	}
	e.askVisits()
	if slices.ContainsFunc(e.Visits, hasLongNumber) {
		return nil, refusal.New("practice-digits")
	}
	e.doc = document.Document{Data: own.Data, Source: own.Source, Settings: s}
	digest := fnv.New64a()
	fmt.Fprint(digest, e.Points.X, e.Points.Y, settings.All(s))
	e.key = fmt.Sprint(Own, digest.Sum64())
	return e, nil
}

// hasLongNumber reports whether a row gives a number that the table would round. Right work on that could be refused.
func hasLongNumber(v mark.Visit) bool {
	return slices.ContainsFunc(slices.Concat(v.X, v.Settings.Written(v.Before)), func(number float64) bool {
		shown, _ := typed.Number(words.Short(number))
		return math.Abs(shown-number) > 1e-11*math.Abs(number)
	})
}

// byHand returns the user's settings without what nobody can follow by hand: random draws, picks and rounding errors.
func byHand(s engine.Settings) engine.Settings {
	if s.Order != engine.First {
		s.Order = engine.Cycle
	}
	s.Picks = nil
	s.Patience = 0
	s.Arithmetic = engine.Exact
	s.Pocket = false
	s.Average = false
	return s
}

// IsRun reports whether the rows are visits.
func (e *Exercise) IsRun() bool { return e.Problem.Kind == problem.Run }

// Visit returns that of a row. The row after the last is the first of a pass that is not needed.
func (e *Exercise) Visit(row int) mark.Visit {
	if row < len(e.Visits) {
		return e.Visits[row]
	}
	next := e.Visits[len(e.Visits)-len(e.Points.X)]
	next.Pass++
	return next
}

// Notation returns how the table is written. It leaves out a bias that has no effect, and a fixed one that a run's task gives.
func (e *Exercise) Notation() steps.Notation {
	n := steps.NotationOf(e.Points.Settings)
	n.FixedBias = n.FixedBias && e.IsRun() || n.X0 == 0
	return n
}

// Columns lists the weights that the student works out, in the order in which they are written.
func (e *Exercise) Columns() []int { return e.Notation().Order(len(e.Points.X[0])) }

// Written returns the weights of the Columns, as they are written.
func (e *Exercise) Written(w []float64) []float64 { return e.Notation().List(w, len(w)) }

// Unfollowed lists the chosen settings that a problem by hand cannot have. Those of a run do not concern the other kinds.
func (e *Exercise) Unfollowed() []string {
	if e.Kind == Own {
		return nil
	}
	runs := e.Kind == problem.Run || e.Kind == problem.Pocket
	return slices.DeleteFunc(settings.Changed(e.Conventions.Settings, e.Problem.Settings), func(key string) bool {
		return !slices.Contains(conventionKeys, key) || !runs && key != settings.X0
	})
}

// fromWritten is the inverse of [Exercise.Written]. A bias that is in no column is that of the start.
func (e *Exercise) fromWritten(written []float64) []float64 {
	if start := e.Problem.Start(); len(written) < len(start) {
		return slices.Concat(start[:1], written)
	}
	return e.Points.Settings.FromWritten(written)
}

// cells returns how many numbers answer a question.
func (e *Exercise) cells(ask Ask) int {
	switch ask {
	case Verdict, Pocket:
		return 0
	case Weights, Separator:
		return len(e.Columns())
	}
	return 1
}

// Bound returns the figures of a Bound problem.
func (e *Exercise) Bound() mark.Bound { return mark.Bound{Points: e.Points, WF: e.Problem.WF} }

// Counts returns the mistakes of each step of a Pocket problem.
func (e *Exercise) Counts() []int {
	var counts []int
	for _, step := range e.Problem.Steps {
		counts = append(counts, len(step.Wrong))
	}
	return counts
}

// InPocket returns the step whose weights end in the pocket.
func (e *Exercise) InPocket() int { return e.Problem.Steps[len(e.Problem.Steps)-1].Pocket }

// Verdicts returns, for each of a row's two buttons, whether it takes the point for a mistake.
// They are yes and no, or else the lower and the higher output.
func (e *Exercise) Verdicts(row int) [2]bool {
	if e.Points.Settings.Update.HasOutputs() && e.Visit(row).Y < 0 {
		return [2]bool{false, true}
	}
	return [2]bool{true, false}
}
