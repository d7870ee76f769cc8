package player

import (
	"plaviz/engine"
	"plaviz/wasm/internal/trace"
)

// Curves are what the charts draw, over the steps worked out so far.
type Curves struct {
	Align, Square, Cos        trace.Curve // w_f·w_t, ‖w_t‖² and cos θ
	Mistakes, Pocket, Average trace.Curve
	// ProofSteps and MistakeSteps count the steps covered, t = 0 included.
	ProofSteps, MistakeSteps int
	Sampled                  bool // Mistakes leaves steps out
}

// Chart names the curves that are on screen. Only those are traced.
type Chart int

const (
	NoChart Chart = iota
	ProofChart
	MistakesChart
)

const (
	// countingBudget is the most multiplications spent on the mistakes of a run without a pocket.
	countingBudget = 4e8
	// sliceCost is about the number of multiplications in one slice of tracing.
	sliceCost = 1 << 18
	// With wideWeights weights or more, the proof's curves sample about one step for each of the chart's pixels.
	wideWeights, chartPixels = 5000, 300
)

// startCurves starts on the curves of the open chart if the run has outgrown them.
func (p *Player) startCurves(open Chart) {
	switch {
	case p.Run == nil || p.curves.Busy():
	case open == ProofChart && p.Proof != nil && p.Curves.ProofSteps <= p.Run.Len():
		p.curves.Start(p.traceProof)
	case open == MistakesChart && p.Curves.MistakeSteps <= p.Run.Len():
		p.curves.Start(p.traceMistakes)
	}
}

// traceProof extends the proof's curves by one slice of steps.
func (p *Player) traceProof(engine.Progress) {
	const stepCost = 40
	c, width := p.Curves, len(p.Support.Pack(p.WF()))
	from, last := c.ProofSteps, p.Run.Len()
	to := min(last, from+sliceCost/(width+stepCost))
	if width >= wideWeights && from > 0 {
		from = min(last, from+last/chartPixels)
		to = from
	}
	for t, w := range p.Run.Walk(from, to) {
		align, square, cos := p.ProofValues(w)
		c.Align.Add(t, align)
		c.Square.Add(t, square)
		c.Cos.Add(t, cos)
	}
	c.ProofSteps = to + 1
}

// traceMistakes extends the curves of mistakes by one slice of steps. Where counting
// at every step would cost more than the budget, it counts at evenly spaced ones.
func (p *Player) traceMistakes(progress engine.Progress) {
	if p.Run.ExpectCounts(p.Run.Len(), progress) != nil {
		return
	}
	c, last, stepCost := p.Curves, p.Run.Len(), p.rowValues()
	cost := 20 + p.Run.CountCost()
	if p.doc.Settings.Average {
		cost += p.Problem.Stored() + p.Problem.Width()
	}
	budgeted := cost
	if p.doc.Settings.Pocket { // its counts are quick, and its chart is read for every one of them
		budgeted -= p.Run.CountCost()
	}
	stride := 1 + int(float64(last)*float64(budgeted)/countingBudget)
	c.Sampled = c.Sampled || stride > 1
	spent := 0
	for step := range p.Run.Steps(c.MistakeSteps, last) {
		if step.T%stride == 0 || step.T == last {
			c.Mistakes.Add(step.T, float64(step.Mistakes()))
			pocket, on := p.Run.Pocket(step.T)
			if on {
				c.Pocket.Add(step.T, float64(pocket.Mistakes))
			}
			average, on := step.Average()
			if on {
				c.Average.Add(step.T, float64(average.Mistakes()))
			}
			spent += cost
		}
		c.MistakeSteps = step.T + 1
		spent += stepCost
		if spent > sliceCost {
			return
		}
	}
}
