package mark

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

// The slips of a row that are no change to the loop of a program. Package tutor has the others.
const (
	GaveMargin tutor.Slip = "gave-margin" // gives y·w·x for the score
	GaveNet    tutor.Slip = "gave-net"    // takes the threshold off the sum
	BiasKept   tutor.Slip = "bias-kept"   // leaves the bias as it was
	NoRate     tutor.Slip = "no-rate"     // leaves η out
	HalfStep   tutor.Slip = "half-step"   // takes target − output for ±1 where it is ±2
	Replaced   tutor.Slip = "replaced"    // gives the correction, and does not add it to w
	Early      tutor.Slip = "early"       // says that the run has halted before it has
	Late       tutor.Slip = "late"        // goes on after a whole pass without a mistake
)

// A Visit is one row of a run: the right answer, and what the student has to go by.
type Visit struct {
	engine.Visit
	Settings engine.Settings
	X        []float64
	Y        int
	Before   []float64 // weights before the visit

	// outdated has the weights before the last correction, and those at the start of the pass.
	outdated [2][]float64
}

// Visits returns the rows of a run that starts from the given weights.
func (p Points) Visits(start []float64, visits []engine.Visit) []Visit {
	var rows []Visit
	before, previous, atPassStart := start, start, start
	for k, visit := range visits {
		if k > 0 && visit.Pass != visits[k-1].Pass {
			atPassStart = before
		}
		rows = append(rows, Visit{
			Visit:    visit,
			Settings: p.Settings,
			X:        p.X[visit.Row],
			Y:        p.Y[visit.Row],
			Before:   before,
			outdated: [2][]float64{previous, atPassStart},
		})
		if visit.Wrong {
			previous = before
		}
		before = visit.W
	}
	return rows
}

func (v Visit) with(slip tutor.Slip) tutor.Visit {
	return tutor.Program{Settings: v.Settings, Slip: slip}.Visit(v.Before, v.X, v.Y)
}

// WrittenScore returns the score as the textbook has it: w·x, or the sum that must reach the threshold.
func (v Visit) WrittenScore() float64 { return WrittenScore(v.Settings, v.Before, v.X) }

// WrittenScore returns w·x or, where the bias is written as a threshold, the sum without it.
func WrittenScore(s engine.Settings, w, x []float64) float64 {
	program := tutor.Program{Settings: s}
	if s.Bias == engine.Threshold {
		program.Slip = tutor.NoBias
	}
	return program.Visit(w, x, +1).Score
}

// MarkScore marks a [Visit.WrittenScore]. For [tutor.Stale], the result's W is the weights that were used.
func (v Visit) MarkScore(typed float64) Result {
	return markNumber(typed, v.WrittenScore(), v.scoreGuesses()...)
}

func (v Visit) scoreGuesses() []guess {
	guesses := []guess{
		{slip: tutor.NoBias, value: v.with(tutor.NoBias).Score},
		{slip: GaveMargin, value: float64(v.Y) * v.Score},
	}
	if v.Settings.Bias == engine.Threshold {
		guesses = []guess{{slip: GaveNet, value: v.Score}}
	}
	for _, w := range v.outdated {
		guesses = append(guesses, guess{slip: tutor.Stale, value: WrittenScore(v.Settings, w, v.X), w: w})
	}
	return guesses
}

// MarkVerdict marks whether the point was taken for a mistake, once its score is right.
func (v Visit) MarkVerdict(mistake bool) Result {
	hasThreshold := v.Settings.Bias == engine.Threshold
	switch {
	case mistake == v.Wrong:
		return Result{Right: true}
	case v.with(tutor.Tie).Wrong == mistake:
		return Result{Slip: tutor.Tie}
	case hasThreshold && v.with(tutor.NoBias).Wrong == mistake:
		return Result{Slip: tutor.NoBias}
	case mistake && !v.Settings.Update.HasOutputs(): // with outputs, the student has misread one, and decided nothing
		return Result{Slip: tutor.Always}
	}
	return Result{}
}

// MarkWeights marks the weights after a correction. The bias is first, however it is written.
func (v Visit) MarkWeights(typed []float64) Result {
	if v.weightsAgree(typed, v.W) {
		return Result{Right: true}
	}
	for _, g := range v.weightGuesses() {
		if v.weightsAgree(typed, g.w) {
			return Result{Slip: g.slip}
		}
	}
	return Result{}
}

// weightsAgree compares weights as they are written, since that is how they are rounded.
func (v Visit) weightsAgree(typed, w []float64) bool {
	return allAgree(v.Settings.Written(typed), v.Settings.Written(w))
}

// weightGuesses lists the likelier of two slips first, as both may give the same weights.
func (v Visit) weightGuesses() []guess {
	var guesses []guess
	slips := []tutor.Slip{tutor.Added, tutor.Sign, tutor.ZeroLabel, tutor.BiasSign, tutor.BiasRate}
	if v.Settings.Update.HasOutputs() {
		slips = slips[1:] // there, adding x to a × point comes from output − target
	}
	for _, slip := range slips {
		guesses = append(guesses, guess{slip: slip, w: v.with(slip).W})
	}
	guesses = append(guesses, guess{slip: BiasKept, w: slices.Concat(v.Before[:1], v.W[1:])})

	withoutRate, halved := v, v
	withoutRate.Settings.Eta = 1
	guesses = append(guesses, guess{slip: NoRate, w: withoutRate.with("").W})
	if v.Settings.Update == engine.Bipolar {
		halved.Settings.Eta /= 2
		guesses = append(guesses, guess{slip: HalfStep, w: halved.with("").W})
	}

	correction := v.Correction()
	if v.Settings.FixedBias {
		correction[0] = v.Before[0]
	}
	rescoring := tutor.Program{Settings: v.Settings, Slip: tutor.Rescored, BiasLast: !v.Settings.Bias.InFront()}
	return append(guesses,
		guess{slip: Replaced, w: correction},
		guess{slip: tutor.Rescored, w: rescoring.Visit(v.Before, v.X, v.Y).W},
	)
}

// Correction returns what a correction of this point adds to the weights.
func (v Visit) Correction() []float64 {
	yx := make([]float64, len(v.X))
	for j, x := range v.X {
		yx[j] = float64(v.Y)*x + 0 // adding 0 turns −0 into 0
	}
	return v.Settings.Correction(yx)
}

// MarkHalt marks the claim that the run has halted after some visits. That is true as soon as every point has
// been found right since the last correction, even within a pass. The result's Points are those that have not.
func (p Points) MarkHalt(done []Visit) Result {
	foundRight := make([]bool, len(p.X))
	for _, visit := range done {
		if visit.Wrong {
			clear(foundRight)
		} else {
			foundRight[visit.Row] = true
		}
	}
	unchecked := p.where(func(i int) bool { return !foundRight[i] })
	if unchecked == nil {
		return Result{Right: true}
	}
	return Result{Slip: Early, Points: unchecked}
}
