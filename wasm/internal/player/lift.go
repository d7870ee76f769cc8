package player

import (
	"plaviz/engine"
	"plaviz/wasm/internal/document"
)

const (
	// mostLifted is the most values for which a transform is tried unasked.
	mostLifted = 1_000_000
	// liftSample is how many points are tried first. If no line separates these few, the rest need not be tried.
	liftSample = 200
)

// findLift looks for the simplest of [document.Lifts] that separates the points.
func (p *Player) findLift(progress engine.Progress) {
	s, points := p.doc.Settings, p.doc.Points
	s.Start = engine.Start{}
	separates := func(points engine.Points) bool {
		// A lift that cannot be made is not offered. Once the job is canceled, none can.
		problem, err := engine.NewProblem(points, s, progress)
		if err != nil {
			return false
		}
		verdict, err := engine.Separate(problem, nil, progress)
		return err == nil && verdict.Answer == engine.Separable
	}
	for _, lift := range document.Lifts {
		s.Transform = p.doc.FormulasWith(lift)
		if s.Transform == nil || len(s.Transform) > engine.MaxFormulas || points.Len()*len(s.Transform) > mostLifted {
			continue
		}
		if separates(evenSample(points, liftSample)) && (points.Len() <= liftSample || separates(points)) {
			p.Lift = lift.Name
			break
		}
	}
	if progress.Report(1) == nil {
		p.liftsTried = true
	}
}

// evenSample returns at most so many of the points.
func evenSample(points engine.Points, most int) engine.Points {
	var x []float64
	var y []int8
	for i := 0; i < points.Len(); i += (points.Len() + most - 1) / most {
		x = append(x, points.X(i)...)
		y = append(y, int8(points.Y(i)))
	}
	sample, _ := engine.NewPoints(points.Dim(), x, y) // they are valid
	return sample
}
