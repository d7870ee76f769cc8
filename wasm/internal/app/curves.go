package app

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/trace"
)

// Curves are what the charts draw, over the steps worked out so far.
type Curves struct {
	Align, Square, Cos trace.Curve // w_f·w_t, ‖w_t‖² and cos θ
	Mistakes, Pocket   trace.Curve
	// ProofSteps and MistakeSteps count the steps covered, t = 0 included.
	ProofSteps, MistakeSteps int
	Sampled                  bool // Mistakes leaves steps out
}

const (
	// countingBudget is the most multiplications spent on the mistakes of a run without a pocket.
	countingBudget = 4e8
	// replayCost is about the number of corrections replayed to reach a step from its checkpoint.
	replayCost = 1000
	sliceWork  = 1 << 18
)

// ProofValues returns w_f·w, ‖w‖² and cos θ, which is NaN for w = 0.
func ProofValues(wf, w []float64) (align, square, cos float64) {
	for j, v := range w {
		align += wf[j] * v
		square += v * v
	}
	if square < 1e-290 { // the squares may have underflowed
		return align, square, align / engine.Norm(w)
	}
	return align, square, align / math.Sqrt(square)
}

// wantCurves starts on the curves of the open tab if the run has outgrown them.
func (a *App) wantCurves() {
	if a.Run == nil || a.Embed || a.slots[curveSlot].Busy() {
		return
	}
	if a.Tab == ProofTab && a.Proof != nil && a.Curves.ProofSteps <= a.Run.Len() {
		a.slots[curveSlot].Start(a.traceProof)
	} else if a.Tab == MistakesTab && a.Curves.MistakeSteps <= a.Run.Len() {
		a.slots[curveSlot].Start(a.traceMistakes)
	}
}

func (a *App) traceProof(progress engine.Progress) {
	c, wf := a.Curves, a.WF()
	to := min(a.Run.Len(), c.ProofSteps+sliceWork/(len(wf)+40))
	for t, w := range a.Run.Walk(c.ProofSteps, to) {
		align, square, cos := ProofValues(wf, w)
		c.Align.Add(t, align)
		c.Square.Add(t, square)
		c.Cos.Add(t, cos)
	}
	c.ProofSteps = to + 1
}

// countsDirectly is false where the run has counted already, or must because η·w can round a tie away.
func (s *State) countsDirectly() bool { return s.Settings.Eta == 1 && !s.Settings.Pocket }

// MistakesAt counts the mistakes of step t, whose weights are w, without a replay where it can.
func (s *State) MistakesAt(t int, w []float64) int {
	if s.countsDirectly() {
		return s.Problem.Mistakes(w, s.Settings.Zero)
	}
	return s.Run.Mistakes(t)
}

func (a *App) traceMistakes(progress engine.Progress) {
	c, run, last := a.Curves, a.Run, a.Run.Len()
	width := a.Points.Dim() + 1
	cost := 20
	if a.countsDirectly() {
		cost += a.Points.Len() * width
	} else if !a.Settings.Pocket {
		cost += (a.Points.Len() + replayCost) * width
	}
	stride := 1 + int(float64(last)*float64(cost)/countingBudget)
	c.Sampled = c.Sampled || stride > 1
	work := 0
	for t, w := range run.Walk(c.MistakeSteps, last) {
		if t%stride == 0 || t == last {
			c.Mistakes.Add(t, float64(a.MistakesAt(t, w)))
			if pocket, on := run.Pocket(t); on {
				c.Pocket.Add(t, float64(pocket.Mistakes))
			}
			work += cost
		}
		c.MistakeSteps = t + 1
		if work += width; work > sliceWork {
			return
		}
	}
}
