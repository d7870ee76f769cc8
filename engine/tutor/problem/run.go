package problem

import (
	"math"
	"slices"

	"plaviz/engine"
)

const (
	fewestCorrections = 3
	mostCorrections   = 6
	// MostPasses is the most passes of a Run problem, the clean one included. A run that
	// searches from the top has no passes, and makes no more visits than so many would.
	MostPasses = 4
)

// drawRun draws a Run problem. It is fair if it halts after a few corrections and passes.
func (p *Problem) drawRun(random *source, count int) (fair bool) {
	points, _, ok := random.separablePoints(count, p.Settings.X0)
	if !ok {
		return false
	}
	p.Points = points
	p.drawStart(random)
	run, err := p.runUpTo(mostCorrections)
	if err != nil || run.End() != engine.Halted || run.Len() < fewestCorrections {
		return false
	}
	visits := run.VisitCount(run.Len())
	p.Visits = slices.Collect(run.Visits(0, visits))
	return run.Passes() <= MostPasses && visits <= MostPasses*count
}

// drawStart gives a fixed bias its value, which is that of a positive threshold.
func (p *Problem) drawStart(random *source) {
	if p.Settings.FixedBias {
		bias := math.Copysign(float64(random.between(1, Reach)), -p.Settings.X0)
		p.Settings.Start.Weights = []float64{bias, 0, 0}
	}
}

// Train returns the whole run of a Run or a Pocket problem.
func (p Problem) Train() (*engine.Run, error) { return p.runUpTo(mostCorrections) }

// runUpTo returns the problem's run, worked out to its end or to so many corrections.
func (p *Problem) runUpTo(corrections int) (*engine.Run, error) {
	problem, err := engine.NewProblem(p.Points, p.Settings, nil)
	if err != nil {
		return nil, err
	}
	run, err := engine.NewRun(problem, p.Settings, false, nil)
	if err != nil {
		return nil, err
	}
	return run, run.Extend(corrections, nil)
}
