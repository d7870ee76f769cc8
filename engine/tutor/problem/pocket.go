package problem

import (
	"slices"

	"plaviz/engine"
)

// A Step is one row of a Pocket problem. W is given, and the rest is asked for.
type Step struct {
	W      []float64 // weights after so many corrections
	Wrong  []int     // points that W gets wrong, counted from 0
	Pocket int       // step whose weights are in the pocket after this one
}

// drawPocket draws a Pocket problem. It is fair if no weights come twice, and
// the pocket ends with better weights than both the first and the last.
func (p *Problem) drawPocket(random *source, count int) (fair bool) {
	points, _, ok := random.inseparablePoints(count, p.Settings)
	if !ok {
		return false
	}
	p.Points = points
	p.drawStart(random)
	p.Settings.Pocket = true
	p.Settings.Limit = random.between(4, 5)
	run, err := p.runUpTo(p.Settings.Limit)
	// Where a tie reads as a class, even inseparable points can halt a run.
	if err != nil || run.End() != engine.LimitReached {
		return false
	}
	for t := range run.Len() + 1 {
		step := stepOf(run, t)
		if slices.ContainsFunc(p.Steps, func(earlier Step) bool { return slices.Equal(earlier.W, step.W) }) {
			return false
		}
		p.Steps = append(p.Steps, step)
	}
	last := p.Steps[run.Len()]
	return last.Pocket > 0 && len(p.Steps[last.Pocket].Wrong) < len(last.Wrong)
}

func stepOf(run *engine.Run, t int) Step {
	pocket, _ := run.Pocket(t)
	step := Step{W: run.Weights(t), Pocket: pocket.T}
	for i := range run.Problem().Len() {
		if run.Judge(t, i).Wrong {
			step.Wrong = append(step.Wrong, i)
		}
	}
	return step
}
