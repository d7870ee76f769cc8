package player

import (
	"errors"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/document"
)

// The jobs that work out a [State].

// Load starts on the run of doc, and keeps the problem and its verdict if they are those of the document before.
func (p *Player) Load(doc document.Document) {
	for _, slot := range p.jobs() {
		slot.Cancel()
	}
	next := State{Phase: 1, Gauge: p.Gauge} // the next gauge may take over its sample
	if doc.SameProblem(p.doc) {
		next.Problem = p.Problem
		next.Verdict = p.Verdict
		next.Axis = p.Axis
		next.Lift = p.Lift
		next.liftsTried = p.liftsTried
		if doc.Settings.Pocket {
			next.Best = p.Best
		}
	}
	*p = Player{State: next, Goal: doc.Step, Speed: p.Speed, ReducedMotion: p.ReducedMotion, doc: doc, notices: p.notices}
	p.setUp.Start(func(progress engine.Progress) { p.fail(p.setUpRun(progress)) })
}

func (p *Player) fail(err error) {
	if err != nil && !errors.Is(err, engine.ErrCanceled) {
		p.Failure = err
	}
}

func (p *Player) setUpRun(progress engine.Progress) error {
	err := p.setUpProblems(progress)
	if err != nil {
		return err
	}
	run, err := p.NewRun(p.doc, progress)
	if err != nil {
		return err
	}
	p.Run = run
	p.Start = run.Weights(0)
	p.Support = run.Support().With(p.WF())
	p.Curves = &Curves{}
	p.lookAhead = lookAheadTime
	if p.WF() != nil {
		p.Axis = &Axis{Unit: p.WF(), Kind: AlongWF}
	}
	if p.WF() != nil && !p.doc.Settings.FixedBias {
		p.Proof = new(engine.NewProof(*p.Verdict, p.Start, p.doc.Settings.Rate()))
	}
	p.steps.Start(func(progress engine.Progress) { p.fail(run.Extend(engine.MaxLimit, progress)) })
	if p.Axis == nil {
		p.axis.Start(p.findAxis)
	}
	if p.doc.Settings.Pocket && p.Best == nil && p.Problem.Len() <= engine.MaxFewest {
		p.fewest.Start(p.findBest)
	}
	if p.Answered(engine.Inseparable) && !p.liftsTried {
		p.lifting.Start(p.findLift)
	}
	p.comparison.Start(p.compare)
	return nil
}

// mostCompared is the number of values up to which the exact and the float run are compared.
// Nobody checks a larger one by hand.
const mostCompared = 10_000

// compare works out the other runs that the card sets beside this one.
func (p *Player) compare(progress engine.Progress) {
	s, separable := p.doc.RunSettings(p.Problem), p.Answered(engine.Separable)
	if len(s.Picks) > 0 && separable {
		p.countUnpicked(progress)
	}
	if p.Problem.Len()*p.Problem.Width() <= mostCompared {
		parting, err := engine.FindParting(p.Problem, s, separable, progress)
		if err == nil {
			p.Parting = parting
		}
	}
}

// setUpProblems works out the problem and its verdict, unless they were kept, and what measures test errors.
func (p *Player) setUpProblems(progress engine.Progress) error {
	if p.Problem == nil {
		problem, err := engine.NewProblem(p.doc.Points, p.doc.Settings, progress)
		if err != nil {
			return err
		}
		p.Problem = problem
	}
	if p.Verdict == nil {
		target, err := p.doc.Target.RuleIn(p.Problem.Space(), progress)
		if err != nil {
			return err
		}
		verdict, err := engine.Separate(p.Problem, target, progress)
		if err != nil {
			return err
		}
		p.Verdict = &verdict
	}
	gauge, err := dataset.NewGauge(p.doc.Target, p.doc.Settings.Transform, p.Gauge, progress)
	if err != nil {
		return err
	}
	p.Gauge = gauge
	if p.doc.Test.Len() == 0 {
		return nil
	}
	test, err := p.Problem.Space().Problem(p.doc.Test, progress)
	p.TestProblem = test
	return err
}

func (p *Player) findAxis(progress engine.Progress) {
	if p.Problem.Features().FitsDense() {
		w, err := engine.LeastSquares(p.Problem, progress)
		if errors.Is(err, engine.ErrCanceled) {
			return
		}
		p.Axis = &Axis{Unit: engine.Unit(w), Kind: AlongLeastSquares}
	} else {
		p.Axis = &Axis{Unit: engine.Unit(p.Problem.Mean()), Kind: AlongMean}
	}
	if p.Axis.Unit == nil {
		p.Axis = &Axis{Unit: make([]float64, p.Problem.Width()), Kind: AlongFeature}
		p.Axis.Unit[1] = 1
	}
}

func (p *Player) findBest(progress engine.Progress) {
	best, found, err := engine.Fewest(p.Problem, progress)
	if found && err == nil {
		p.Best = &best
	}
}

// mostUnpicked bounds the run that the user's own is compared with.
const mostUnpicked = 100_000

// countUnpicked finds how many corrections the run takes without the picks.
func (p *Player) countUnpicked(progress engine.Progress) {
	doc := p.doc
	doc.Settings.Picks = nil
	run, err := p.NewRun(doc, progress)
	if err == nil {
		err = run.Extend(mostUnpicked, progress)
	}
	if err == nil && run.End() == engine.Halted {
		p.unpicked = run.Len()
	}
}
