package practice

import (
	"slices"

	"plaviz/engine/tutor"
	"plaviz/engine/tutor/mark"
	"plaviz/engine/tutor/problem"
)

// ToExercise returns the fault that the next problem is to give another chance at: the first of those
// with the commonest slip. There is none for separating points, where it would give the answer away.
func (p *Practice) ToExercise() (fault Fault, found bool) {
	if kind := p.Exercise.Kind; kind == Own || kind == problem.Separate {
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
	if fault, found := p.ToExercise(); found {
		next.Seed = exercising(next, fault.Slip)
	}
	return p.Open(next)
}

// exercising returns a seed from that of a choice on, whose problem tests for a slip.
func exercising(from Choice, slip tutor.Slip) uint64 {
	if slices.Contains(tutor.HandSlips, slip) {
		return problem.Exercising(from.Kind, from.Seed, from.Conventions.Settings, slip)
	}
	const mostSeeds = 100
	for seed := from.Seed; seed < from.Seed+mostSeeds; seed++ {
		candidate := from
		candidate.Seed = seed
		if e, err := seededExercise(candidate); err == nil && e.testsFor(slip) {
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
	case mark.ShortNorm:
		return e.Problem.WF[0] != 0
	}
	return true
}
