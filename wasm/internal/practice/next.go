package practice

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
	"plaviz/engine/tutor/mark"
	"plaviz/engine/tutor/problem"
)

// ToExercise returns the fault that the next problem is to give another chance at: the first of those
// with the commonest slip.
func (p *Practice) ToExercise() (fault Fault, found bool) {
	if p.Exercise.Kind == Own {
		return Fault{}, false
	}
	times := map[tutor.Slip]int{}
	for _, f := range p.Attempt.Faults {
		times[f.Slip]++
	}
	for _, f := range p.Attempt.Faults {
		if f.Slip != "" && (!found || times[f.Slip] > times[fault.Slip]) {
			fault, found = f, true
		}
	}
	return fault, found
}

// Another opens a new problem of the same kind, in which the student's slip would show again.
// The user's own run begins anew instead.
func (p *Practice) Another() error {
	next := p.Exercise.Choice
	for next.Seed == p.Exercise.Seed {
		next.Seed = RandomSeed()
	}
	switch fault, found := p.ToExercise(); {
	case next.Kind == problem.Separate && p.Attempt.Faults != nil:
		next.Seed = firstSeed(next, func(e *Exercise) bool { return e.separatesLike(p.Exercise, fault.Slip) })
	case found && slices.Contains(tutor.HandSlips, fault.Slip):
		next.Seed = problem.Exercising(next.Kind, next.Seed, next.Conventions.Settings, fault.Slip)
	case found:
		next.Seed = firstSeed(next, func(e *Exercise) bool { return e.testsFor(fault.Slip) })
	}
	return p.Open(next)
}

// firstSeed returns a seed from that of a choice on, whose problem suits. If none near it does, it returns that of the choice.
func firstSeed(from Choice, suits func(*Exercise) bool) uint64 {
	const mostSeeds = 100
	for seed := from.Seed; seed < from.Seed+mostSeeds; seed++ {
		candidate := from
		candidate.Seed = seed
		if e, err := seededExercise(candidate); err == nil && suits(e) {
			return seed
		}
	}
	return from.Seed
}

// testsFor reports whether a slip that is no change to the loop would give a wrong answer. Most do in every problem.
func (e *Exercise) testsFor(slip tutor.Slip) bool {
	switch slip {
	case mark.KeptEqual:
		counts := e.Counts()
		return slices.Contains(counts[e.InPocket()+1:], counts[e.InPocket()])
	case mark.GaveMargin:
		return slices.ContainsFunc(e.Visits, func(v mark.Visit) bool { return v.Y < 0 && v.Score != 0 })
	case mark.Rounded:
		m := e.Problem.Measures
		return math.Mod(10*m.LeastMargin, m.Length) != 0 && m.Bound != math.Floor(m.Bound)
	case mark.ShortNorm:
		return e.Problem.WF[0] != 0
	}
	return true
}

// separatesLike reports whether a Separate problem asks for what went wrong in the last one. The slip may be "".
func (e *Exercise) separatesLike(last *Exercise, slip tutor.Slip) bool {
	switch slip {
	case mark.OneClass, mark.TooMany:
		return !e.isSeparable()
	case tutor.BiasSign, mark.BiasLast, mark.Shifted:
		return e.isSeparable() && e.needsBias()
	case tutor.Tie, mark.Swapped, mark.NoLine:
		return e.isSeparable()
	}
	return e.isSeparable() == last.isSeparable()
}

func (e *Exercise) isSeparable() bool { return e.Problem.Separation.Weights != nil }

// needsBias reports whether no line through the origin separates the points.
func (e *Exercise) needsBias() bool {
	s := engine.DefaultSettings()
	s.X0 = 0
	throughOrigin, err := engine.NewProblem(e.Problem.Points, s, nil)
	if err != nil {
		return false
	}
	verdict, err := engine.Separate(throughOrigin, nil, nil)
	return err == nil && verdict.Answer == engine.Inseparable
}
