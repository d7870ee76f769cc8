package player

import (
	"errors"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/document"
)

// State is what follows from the points and settings, and the moment on screen.
// Each part is nil until it is worked out.
type State struct {
	Problem     *engine.Problem
	TestProblem *engine.Problem
	Gauge       *dataset.Gauge // only with a target
	Verdict     *engine.Verdict
	Run         *engine.Run
	Proof       *engine.Proof // only with a w_f
	Axis        *Axis
	Best        *engine.Best // only with the pocket
	Curves      *Curves
	Lift        string // the simplest of [document.Lifts] that separates these inseparable points, or ""
	Failure     error  // why the run cannot go on
	// Parting is where a run by hand and a program's first differ, or nil if they do not.
	Parting *engine.Parting

	Now   *Moment // the step on screen, or the one that a correction under way leads to
	Phase float64 // how far that correction has come; 1 at rest

	unpicked   int  // corrections until PLA halts without the user's picks, or 0
	liftsTried bool // Lift is known, even if it is ""
}

// Axis is the direction that the angle view holds still.
type Axis struct {
	Unit []float64
	Kind AxisKind
}

// AxisKind says what stands in for w_f.
type AxisKind int

const (
	AlongWF AxisKind = iota
	AlongLeastSquares
	AlongFeature // x1, where even the least-squares weights are zero
	AlongMean    // the mean of y·x, where least squares would take too long
)

// WF returns w_f, or nil if there is none or it is not known yet.
func (r *State) WF() []float64 {
	if r.Verdict == nil {
		return nil
	}
	return r.Verdict.WF
}

// Answered reports whether the verdict is known and is the given one.
func (r *State) Answered(answer engine.Answer) bool {
	return r.Verdict != nil && r.Verdict.Answer == answer
}

// End says how the run ended if its last step is on screen, and is Unfinished otherwise.
func (r *State) End() engine.End {
	if r.Now == nil || r.Now.T < r.Run.Len() {
		return engine.Unfinished
	}
	return r.Run.End()
}

// Failed reports whether a failure keeps any step from following the one on screen.
func (r *State) Failed() bool {
	return r.Failure != nil && (r.Now == nil || r.Now.T == r.Run.Len())
}

// RaisedLimit returns the limit with which a stopped run would carry on.
func (r *State) RaisedLimit() int { return min(10*r.Run.Limit(), engine.MaxLimit) }

// Load starts on the run of doc, and keeps what is as true of it as of the work before.
func (p *Player) Load(doc document.Document) {
	for _, slot := range p.jobs() {
		slot.Cancel()
	}
	next := State{Phase: 1, Gauge: p.Gauge} // the next gauge may take over its sample
	if doc.SameProblem(p.doc) {
		next.Problem, next.Verdict, next.Axis = p.Problem, p.Verdict, p.Axis
		next.Lift, next.liftsTried = p.Lift, p.liftsTried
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
	p.Curves = &Curves{}
	p.lookAhead = lookAheadTime
	if p.WF() != nil {
		proof := engine.NewProof(*p.Verdict, run.Weights(0), p.doc.Settings.Eta)
		p.Proof = &proof
		p.Axis = &Axis{Unit: p.WF(), Kind: AlongWF}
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

// NewRun returns the run of doc, with no step worked out. doc must have this state's problem, and the verdict must be known.
func (r *State) NewRun(doc document.Document, progress engine.Progress) (*engine.Run, error) {
	return engine.NewRun(r.Problem, doc.RunSettings(r.Problem), r.Answered(engine.Separable), progress)
}

// TestError returns the error rate of w_t on the test set or, without one, P[f ≠ g]. It is NaN if neither exists.
func (r *State) TestError(t int) float64 { return lab.TestError(r.Run, t, r.TestProblem, r.Gauge) }

// Unpicked returns after how many corrections PLA halts without the user's picks, or 0 if that is not known.
func (r *State) Unpicked(doc document.Document) int {
	if len(doc.Settings.Picks) == 0 && r.Run != nil && r.Run.End() == engine.Halted {
		return r.Run.Len()
	}
	return r.unpicked
}
