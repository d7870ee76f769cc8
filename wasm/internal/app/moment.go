package app

import (
	"math"

	"plaviz/engine"
)

// A Moment is the run after T corrections.
type Moment struct {
	T   int
	Row int // the point corrected in step T; -1 at T = 0
	// The weights after T, T−1 and T−2 corrections, or after none where there are too few.
	W, Before, Earlier []float64
	Mistakes           int
	Theta, ThetaBefore float64 // the angle to w_f; NaN without one, and for w = 0
	Pocket             engine.Pocket
	PocketW            []float64 // nil when the pocket is off

	run      *engine.Run
	margins  [2][]float64
	foremost bool // no later step was worked out when it was made
}

func (s State) moment(t int) *Moment {
	run := s.Run
	m := &Moment{
		T: t, Row: run.Row(t), Mistakes: run.Mistakes(t), run: run, foremost: t == run.Len(),
		W: run.Weights(t), Before: run.Weights(t - 1), Earlier: run.Weights(t - 2),
		Theta: math.NaN(), ThetaBefore: math.NaN(),
	}
	if wf := s.WF(); wf != nil {
		m.Theta, m.ThetaBefore = engine.Angle(wf, m.W), engine.Angle(wf, m.Before)
	}
	if pocket, on := run.Pocket(t); on {
		m.Pocket, m.PocketW = pocket, run.Weights(pocket.T)
	}
	return m
}

// Margin returns y·w·x of point i for the weights the share s of the way from Before to W.
func (m *Moment) Margin(i int, s float64) float64 {
	if s >= 1 {
		return m.marginsAt(0)[i]
	}
	return (1-s)*m.marginsAt(1)[i] + s*m.marginsAt(0)[i]
}

func (m *Moment) marginsAt(back int) []float64 {
	if m.margins[back] == nil {
		m.margins[back] = m.run.Margins(nil, max(0, m.T-back))
	}
	return m.margins[back]
}

// Between returns the weights the share s of the way from Before to W.
func (m *Moment) Between(s float64) []float64 {
	if s >= 1 {
		return m.W
	}
	w := make([]float64, len(m.W))
	for j := range w {
		w[j] = m.Before[j] + s*(m.W[j]-m.Before[j])
	}
	return w
}

// At returns the state as it would be in step t, which is worked out, at the given phase.
func (s State) At(t int, phase float64) State {
	s.Now, s.Phase = s.moment(t), phase
	return s
}

// End says how the run ended if its last step is on screen, and is Unfinished otherwise.
func (s State) End() engine.End {
	if s.Now == nil || s.Now.T < s.Run.Len() {
		return engine.Unfinished
	}
	return s.Run.End()
}

// Failed reports whether a failure keeps any step from following the one on screen.
func (s State) Failed() bool {
	return s.Failure != nil && (s.Now == nil || s.Now.T == s.Run.Len())
}

// TestError returns the error rate of w on the test set or, without one, P[f ≠ g].
// It is NaN if neither exists.
func (s State) TestError(w []float64) float64 {
	switch {
	case s.TestProblem != nil:
		return float64(s.TestProblem.Mistakes(w, s.Settings.Zero)) / float64(s.Test.Len())
	case s.Target != nil:
		return s.Target.Disagreement(s.Problem.Space().Rule(w))
	}
	return math.NaN()
}

// PrecisionRecall returns, for the weights after t corrections, the share of
// points called +1 that are +1, and the share of +1 points that are called so.
// Each is NaN where it would divide by zero.
func (s State) PrecisionRecall(t int) (precision, recall float64) {
	var found, called, positive float64
	for i, margin := range s.Run.Margins(nil, t) {
		y := s.Points.Y(i)
		calledPositive := !s.Settings.Zero.Wrong(margin*float64(y), 1)
		if calledPositive {
			called++
		}
		if y > 0 {
			positive++
			if calledPositive {
				found++
			}
		}
	}
	return found / called, found / positive
}
