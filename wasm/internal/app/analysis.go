package app

import (
	"errors"
	"math"
	"slices"

	"plaviz/engine"
)

// Analysis is what follows from the points and settings. Each part is nil until
// it is worked out.
type Analysis struct {
	Problem     *engine.Problem
	TestProblem *engine.Problem
	Verdict     *engine.Verdict
	Run         *engine.Run
	Proof       *engine.Proof // only with a w_f
	Axis        *Axis
	Best        *engine.Best // only with the pocket
	Curves      *Curves
	Failure     error // why the run cannot go on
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
)

// WF returns w_f, or nil if there is none, or it is not known or shown yet.
func (s State) WF() []float64 {
	if s.Verdict == nil || s.NoTarget {
		return nil
	}
	return s.Verdict.WF
}

// Answered reports whether the verdict is known and is the given one.
func (an Analysis) Answered(answer engine.Answer) bool {
	return an.Verdict != nil && an.Verdict.Answer == answer
}

// analyse starts the run afresh, keeping what is as true now as it was for old.
func (a *App) analyse(old Document) {
	for _, slot := range []int{analysisSlot, runSlot, axisSlot, fewestSlot, curveSlot} {
		a.slots[slot].Cancel()
	}
	kept := a.Analysis
	a.Analysis, a.Now = Analysis{}, nil
	if a.sameVerdict(old) {
		a.Problem, a.Verdict, a.Axis = kept.Problem, kept.Verdict, kept.Axis
		if a.Settings.Pocket {
			a.Best = kept.Best
		}
	}
	a.slots[analysisSlot].Start(func(progress engine.Progress) { a.fail(a.setUpRun(progress)) })
}

func (d Document) sameVerdict(other Document) bool {
	return d.Points.Same(other.Points) && d.Target == other.Target &&
		d.Settings.X0 == other.Settings.X0 && d.Settings.Standardize == other.Settings.Standardize
}

func (a *App) fail(err error) {
	if err != nil && !errors.Is(err, engine.ErrCanceled) {
		a.Failure = err
	}
}

func (a *App) setUpRun(progress engine.Progress) (err error) {
	if a.Problem == nil {
		if a.Problem, err = engine.NewProblem(a.Points, a.Settings, progress); err != nil {
			return err
		}
	}
	a.fitMissingWindows()
	if a.Verdict == nil {
		var target []float64
		if a.Target != nil {
			target = a.Target.Rule
		}
		verdict, err := engine.Separate(a.Problem, target, progress)
		if err != nil {
			return err
		}
		a.Verdict = &verdict
	}
	if a.Test.Len() > 0 {
		if a.TestProblem, err = a.Problem.Space().Problem(a.Test, progress); err != nil {
			return err
		}
	}
	run, err := a.NewRun(progress)
	if err != nil {
		return err
	}
	a.Run, a.Curves, a.lookAhead = run, &Curves{}, lookAheadTime
	if a.WF() != nil {
		proof := engine.NewProof(*a.Verdict, run.Weights(0), a.Settings.Eta)
		a.Proof, a.Axis = &proof, &Axis{a.WF(), AlongWF}
	}
	a.slots[runSlot].Start(func(progress engine.Progress) { a.fail(run.Extend(engine.MaxLimit, progress)) })
	if a.Axis == nil {
		a.slots[axisSlot].Start(a.findAxis)
	}
	if a.Settings.Pocket && a.Best == nil {
		a.slots[fewestSlot].Start(a.findBest)
	}
	return nil
}

// NewRun returns the run on screen anew, with no step worked out. It needs the verdict.
func (s State) NewRun(progress engine.Progress) (*engine.Run, error) {
	settings := s.Settings
	if w := s.Carried; w != nil {
		if settings.Standardize {
			w, _ = s.Problem.Space().Weights(w)
		}
		settings.Start = engine.Start{Weights: w}
	}
	return engine.NewRun(s.Problem, settings, s.Answered(engine.Separable), progress)
}

// FarFromOrigin reports whether R is large because of where the points lie,
// rather than how they spread. It looks at a sample.
func (s State) FarFromOrigin() bool {
	const mostValues = 4000
	n, dim := s.Points.Len(), s.Points.Dim()
	if s.Settings.Standardize || n == 0 {
		return false
	}
	mean := make([]float64, dim)
	var count, squares float64
	for i := 0; i < n; i += 1 + n*dim/mostValues {
		x := s.Points.X(i)
		for j, v := range x {
			mean[j] += v
		}
		squares += engine.Dot(x, x)
		count++
	}
	centre := engine.Norm(mean) / count
	spread := math.Sqrt(max(0, squares/count-centre*centre))
	return centre > 5*spread || s.Settings.X0 != 0 && centre > max(spread, 10*math.Abs(s.Settings.X0))
}

func (a *App) findAxis(progress engine.Progress) {
	w, err := engine.LeastSquares(a.Problem, progress)
	if errors.Is(err, engine.ErrCanceled) {
		return
	}
	a.Axis = &Axis{engine.Unit(w), AlongLeastSquares}
	if a.Axis.Unit == nil {
		a.Axis = &Axis{make([]float64, a.Points.Dim()+1), AlongFeature}
		a.Axis.Unit[1] = 1
	}
}

func (a *App) findBest(progress engine.Progress) {
	if best, ok, err := engine.Fewest(a.Problem, progress); ok && err == nil {
		a.Best = &best
	}
}

// InRange reports whether all values are numbers that the engine takes.
func InRange(values []float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return !(math.Abs(v) <= engine.MaxValue) })
}

// IsZero reports whether all weights are zero.
func IsZero(w []float64) bool {
	return !slices.ContainsFunc(w, func(v float64) bool { return v != 0 })
}
