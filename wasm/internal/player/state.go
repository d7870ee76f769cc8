package player

import (
	"math"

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
	Gauge       *dataset.Gauge // measures P[f ≠ g]; nil without a target
	Verdict     *engine.Verdict
	Run         *engine.Run
	Start       []float64      // the run's weights at t = 0
	Support     engine.Support // places at which the run's weights, its rows, w_f or the axis can be other than 0
	Proof       *engine.Proof  // nil without a w_f, and with a fixed bias
	Axis        *Axis
	Best        *engine.Best // the line with the fewest mistakes; nil without the pocket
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
func (s *State) WF() []float64 {
	if s.Verdict == nil {
		return nil
	}
	return s.Verdict.WF
}

// IsZero reports whether weights of the run are all 0.
func (s *State) IsZero(w []float64) bool { return engine.IsZero(s.Support.Pack(w)) }

// Theta returns the angle from w_f to weights of the run. It is NaN without a w_f, and for w = 0.
func (s *State) Theta(w []float64) float64 {
	if s.WF() == nil {
		return math.NaN()
	}
	return engine.Angle(s.Support.Pack(s.WF()), s.Support.Pack(w))
}

// ProofValues returns w_f·w, ‖w‖² and cos θ for weights of the run. It needs a w_f.
func (s *State) ProofValues(w []float64) (align, square, cos float64) {
	return engine.ProofValues(s.Support.Pack(s.WF()), s.Support.Pack(w))
}

// rowValues returns how many values a point stores on average, which is what a correction costs. It is at least 1.
func (s *State) rowValues() int { return 1 + s.Problem.Stored()/max(s.Problem.Len(), 1) }

// AffordableSteps returns how many of so many steps there is time to replay for one frame.
// They are fewer only where a point has tens of thousands of values.
func (s *State) AffordableSteps(wanted int) int {
	const mostValues = 2_500_000
	return max(1, min(wanted, mostValues/s.rowValues()))
}

// Answered reports whether the verdict is known and is the given one.
func (s *State) Answered(answer engine.Answer) bool {
	return s.Verdict != nil && s.Verdict.Answer == answer
}

// End says how the run ended if its last step is on screen, and is Unfinished otherwise.
func (s *State) End() engine.End {
	if s.Now == nil || s.Now.T < s.Run.Len() {
		return engine.Unfinished
	}
	return s.Run.End()
}

// Failed reports whether a failure keeps any step from following the one on screen.
func (s *State) Failed() bool {
	return s.Failure != nil && (s.Now == nil || s.Now.T == s.Run.Len())
}

// RaisedLimit returns the limit with which a stopped run would carry on.
func (s *State) RaisedLimit() int { return min(10*s.Run.Limit(), engine.MaxLimit) }

// NewRun returns the run of doc, with no step worked out. doc must have this state's problem, and the verdict must be known.
func (s *State) NewRun(doc document.Document, progress engine.Progress) (*engine.Run, error) {
	return engine.NewRun(s.Problem, doc.RunSettings(s.Problem), s.Answered(engine.Separable), progress)
}

// TestError returns the error rate of w_t on the test set or, without one, P[f ≠ g]. It is NaN if neither exists.
func (s *State) TestError(t int) float64 { return lab.TestError(s.Run, t, s.TestProblem, s.Gauge) }

// Unpicked returns after how many corrections PLA halts without the user's picks, or 0 if that is not known.
func (s *State) Unpicked(doc document.Document) int {
	if len(doc.Settings.Picks) == 0 && s.Run != nil && s.Run.End() == engine.Halted {
		return s.Run.Len()
	}
	return s.unpicked
}
