package engine

import (
	"math"
	"slices"

	"plaviz/engine/internal/sweep"
	"plaviz/engine/internal/work"
)

// MaxFewest is the most points that [Fewest] takes.
const MaxFewest = 2000

// Best is the fewest mistakes that any line makes.
type Best struct {
	Mistakes int
	// W makes that many, in the problem's space, with no point on its line. It may
	// put every point in one class, and is nil only if float64 cannot hold such a line.
	W []float64
}

// Fewest finds the best line in the plane, in N² log N steps. ok is false unless d = 2,
// there is no transform, x0 ≠ 0 and N ≤ [MaxFewest]. It is also false if the count is too close to call.
//
// The count is exact for decimals of up to 15 digits, and so for the points of every exact
// run. Longer values count as coinciding or sharing a line if they do so but for rounding.
// It is a floor under every [Zero] rule, since a slight shift of a line moves all the
// points on it to the class that they read as.
func Fewest(p *Problem, progress Progress) (best Best, ok bool, err error) {
	if p.points.Dim() != 2 || p.space.Transform != nil || p.space.X0 == 0 || p.Len() > MaxFewest {
		return Best{}, false, nil
	}
	meter := work.NewMeter(progress)
	best, ok = fewest(p, meter)
	if meter.Stopped() {
		return Best{}, false, ErrCanceled
	}
	return best, ok, nil
}

// fewest is Fewest for a problem that it applies to.
func fewest(p *Problem, meter *work.Meter) (best Best, ok bool) {
	verdict := separate(p, nil, verdictBudget, meter)
	if verdict.WF != nil {
		return Best{W: verdict.WF}, true
	}
	plane := sweep.NewPlane(p.points.x.dense, p.points.y)
	floor := 0
	if verdict.Answer == Inseparable {
		floor = 1
	}
	oneClass := bestConstant(p)
	cut, ok := plane.Best(floor, oneClass.Mistakes, meter)
	switch {
	case !ok:
		return Best{}, false
	case cut.Mistakes > 0 && verdict.Answer == Undecided && !plane.Exact():
		// The count may rest on points that only seem to touch.
		return Best{}, false
	case cut.Mistakes == oneClass.Mistakes:
		return oneClass, true
	}
	return Best{Mistakes: cut.Mistakes, W: weightsOfCut(p, plane, cut, meter)}, true
}

// bestConstant returns the classifier that puts every point in the larger class.
func bestConstant(p *Problem) Best {
	positives := 0
	for _, y := range p.points.y {
		if y > 0 {
			positives++
		}
	}
	allPositive := math.Copysign(1, p.space.X0)
	if negatives := p.Len() - positives; negatives < positives {
		return Best{Mistakes: negatives, W: []float64{allPositive, 0, 0}}
	}
	return Best{Mistakes: positives, W: []float64{-allPositive, 0, 0}}
}

// weightsOfCut returns a line that classifies as the cut does, or nil.
func weightsOfCut(p *Problem, plane sweep.Plane, cut sweep.Cut, meter *work.Meter) []float64 {
	correct, rule := plane.Classify(cut)
	var x []float64
	var y []int8
	for _, i := range correct {
		x = append(x, p.points.X(i)...)
		y = append(y, p.points.y[i])
	}
	// The widest separator of the points that the cut gets right keeps clear of them, which reads best.
	keptProblem, err := p.space.Problem(densePoints(2, x, y), nil)
	if err != nil {
		return nil
	}
	widest := separate(keptProblem, nil, verdictBudget, meter).WF
	w, _ := p.space.Weights(rule)
	for _, candidate := range [][]float64{widest, Unit(w)} {
		if makesExactly(p, candidate, cut.Mistakes) {
			return candidate
		}
	}
	return nil
}

// makesExactly reports whether w makes so many mistakes, with no point on its line.
func makesExactly(p *Problem, w []float64, mistakes int) bool {
	if w == nil {
		return false
	}
	offTheLine := !slices.ContainsFunc(p.Margins(nil, w), func(margin float64) bool { return margin == 0 || math.IsNaN(margin) })
	return offTheLine && p.Mistakes(w, ZeroMistake) == mistakes
}
