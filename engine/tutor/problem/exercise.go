package problem

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

// Exercising returns the first seed after the given one whose problem a student with this slip would get wrong.
// Where the slip cannot matter, as one about the bias does not through the origin, it returns the very next seed.
func Exercising(kind Kind, after uint64, chosen engine.Settings, slip tutor.Slip) uint64 {
	const mostSeeds = 100
	for ahead := uint64(1); ahead <= mostSeeds; ahead++ {
		p, err := New(kind, after+ahead, chosen)
		if err != nil {
			break
		}
		if p.exercises(slip) {
			return p.Seed
		}
	}
	return after + 1
}

// exercises reports whether the slip changes some row. The first row does not
// count for a tie, since w = 0 makes that one a tie in every problem.
func (p Problem) exercises(slip tutor.Slip) bool {
	slipping := tutor.Program{Settings: p.Settings, Slip: slip}
	switch p.Kind {
	case Run:
		if slip == tutor.Tie {
			return slices.ContainsFunc(p.Visits, isLaterTie)
		}
		return p.changesRun(slipping)
	case Pocket:
		return slices.ContainsFunc(p.Steps[1:], func(step Step) bool { return p.mistakes(slipping, step.W) != len(step.Wrong) })
	case Bound:
		return slip != tutor.NoBias || p.WF[0] != 0
	}
	return true
}

// isLaterTie reports whether a visit finds a score of 0 after the first correction.
func isLaterTie(v engine.Visit) bool {
	correctionsBefore := v.T
	if v.Wrong {
		correctionsBefore--
	}
	return v.Score == 0 && correctionsBefore > 0
}

// changesRun reports whether a program's visits differ from the right ones.
func (p Problem) changesRun(program tutor.Program) bool {
	var x [][]float64
	var y []int
	for i := range p.Points.Len() {
		x = append(x, p.X(i))
		y = append(y, p.Points.Y(i))
	}
	rest := p.Visits
	for got := range program.Run(p.Start(), x, y) {
		if len(rest) == 0 || got.Score != rest[0].Score || !slices.Equal(got.W, rest[0].W) {
			return true
		}
		rest = rest[1:]
	}
	return len(rest) > 0
}

// mistakes returns the number of points that a program takes for mistakes of w.
func (p Problem) mistakes(program tutor.Program, w []float64) (count int) {
	for i := range p.Points.Len() {
		if program.Visit(w, p.X(i), p.Points.Y(i)).Wrong {
			count++
		}
	}
	return count
}
