package engine

import (
	"math"

	"plaviz/engine/internal/hull"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// An Answer says whether a line separates the points, with none of them on it.
type Answer int

const (
	Undecided   Answer = iota // too close to call, or too large to decide
	Separable                 // WF is such a line
	Inseparable               // Witness shows that there is none
)

// A Verdict is an [Answer] with its evidence, in the problem's space.
type Verdict struct {
	Answer Answer
	// WF is w_f, of unit length. It is nil unless there are points and they are Separable.
	WF []float64
	// IsTarget says that WF is the given target, rather than the separator of largest ρ.
	IsTarget bool
	// R is max ‖x‖. Rho is min y·w_f·x, or 0 without a w_f.
	R, Rho float64
	// Farthest and Nearest are the points that set R and ρ, or −1.
	Farthest, Nearest int
	// Witness lists, ascending, at most d+2 points that are Inseparable, but would not be without any one of them.
	Witness []int
	// Shares are the witnesses' convex weights: positive, of sum 1, and with Σ share·y·x = 0.
	Shares []float64
	// TooLarge says that the search used up its budget. The answer is then Undecided, or WF is not the widest separator.
	TooLarge bool
}

const (
	// clearGap is the ρ/R above which a separator is never put down to rounding.
	clearGap = 1e-7
	// minRho is the smallest ρ of a separator. A run's margins can be as small as ρ², and
	// if they underflow to 0 it never halts, whatever the proof says.
	minRho = 1e-150
	// verdictBudget is the most multiplications for one verdict.
	verdictBudget = 2e10
	// relaxShare divides that budget for relaxation, the first search among many wide sparse points.
	relaxShare = 50
	// slowWolfe is a number of multiplications. If Wolfe's method may take more, relaxation is tried first.
	slowWolfe = 2e9
	// maxHardestValues is the most values, zeros included, of the points among which a witness is then sought.
	maxHardestValues = 400_000
)

// Separate decides whether a line separates the points, and checks the evidence
// against them. target is nil, or a rule in real units (see [Space.Rule]) that
// becomes w_f if it separates them.
//
// Values count as the decimals that they print as, so typed decimals on one line are on
// one line. If ρ/R is below 1e-7, the answer may be Undecided, or WF a separator other
// than the widest. It is also Undecided if ρ is below 1e-150, and after 2e10
// multiplications, which takes thousands of points in about a thousand dimensions.
// Wide sparse points beyond [MaxDense] get a shorter search, in little memory.
func Separate(p *Problem, target []float64, progress Progress) (Verdict, error) {
	return separateWithin(p, target, verdictBudget, progress)
}

// separateWithin is Separate with a budget of so many multiplications.
func separateWithin(p *Problem, target []float64, budget float64, progress Progress) (Verdict, error) {
	var err error
	spent := 0.0
	meter := work.NewMeter(func(done float64) bool {
		err = progress.Report(done)
		spent += work.ReportEvery
		return err == nil && spent < budget
	})
	v := separate(p, target, budget, meter)
	if err != nil {
		return Verdict{Farthest: none, Nearest: none}, err
	}
	v.TooLarge = v.TooLarge || v.Answer == Undecided && meter.Stopped()
	return v, nil
}

// separate tries the target, then the widest separator, and then looks for a witness.
func separate(p *Problem, target []float64, budget float64, meter *work.Meter) Verdict {
	v := Verdict{Farthest: none, Nearest: none}
	if p.Len() == 0 {
		v.Answer = Separable
		return v
	}
	v.R, v.Farthest = p.rows.Longest(meter)
	if len(target) == p.Width() {
		w, fits := p.space.Weights(target)
		v.IsTarget = fits && v.accept(p, w, meter)
		if v.IsTarget {
			return v
		}
	}
	if !p.suitsWolfe() {
		v.decideLarge(p, int(budget/relaxShare), meter)
		return v
	}
	if p.rows.Sparse() && p.wolfeWork() > slowWolfe {
		relaxed := p.hullSet().Relax(int(budget/relaxShare), meter)
		if relaxed.Settled && v.accept(p, relaxed.W, meter) {
			return v
		}
	}
	w, nearest := p.hullSet().WidestOfAll(v.R, meter)
	if v.accept(p, w, meter) {
		return v
	}
	all := make([]int, p.Len())
	for i := range all {
		all[i] = i
	}
	v.refute(p, all, nearest, meter)
	return v
}

// suitsWolfe reports whether Wolfe's method fits in memory. It keeps up to Width dense
// vectors, and centering the points may give every row as many values as the fullest has.
func (p *Problem) suitsWolfe() bool {
	const maxWidth = 1000
	return p.features.FitsDense() || p.Width() <= maxWidth && fitsDense(p.Len(), p.rows.Terms())
}

// wolfeWork returns about how many multiplications Wolfe's method takes if
// as many points as possible touch the margin, as they tend to among sparse ones.
func (p *Problem) wolfeWork() float64 {
	touching := float64(min(p.Len(), p.Width()))
	return touching * touching * float64(p.Width())
}

// decideLarge looks for a separator by relaxation and, failing that, for a witness among the points that resisted most.
func (v *Verdict) decideLarge(p *Problem, relaxBudget int, meter *work.Meter) {
	relaxed := p.hullSet().Relax(relaxBudget, meter)
	if v.accept(p, relaxed.W, meter) {
		v.TooLarge = !relaxed.Settled
		return
	}
	hardest := relaxed.Hardest(maxHardestValues)
	w, nearest := p.hullSet().Widest(hardest, v.R, meter)
	if w == nil {
		v.refute(p, hardest, nearest, meter)
	}
	v.TooLarge = v.Answer == Undecided
}

// refute makes the answer Inseparable if there is a witness among the points. The search begins with the candidates.
func (v *Verdict) refute(p *Problem, points, candidates []int, meter *work.Meter) {
	v.Witness, v.Shares = findWitness(p, points, candidates, meter)
	if v.Witness != nil {
		v.Answer = Inseparable
	}
}

// hullSet returns the problem as package hull takes it.
func (p *Problem) hullSet() hull.Set {
	var shifts []float64
	for j := 0; j < p.Width() && p.space.Mean != nil; j++ {
		shifts = append(shifts, p.space.shift(j))
	}
	return hull.Set{Rows: p.rows, HasBias: p.space.X0 != 0, Shifts: shifts}
}

// accept makes w the verdict's w_f if every margin is positive, and by more than rounding explains.
func (v *Verdict) accept(p *Problem, w []float64, meter *work.Meter) bool {
	w = Unit(w)
	if w == nil {
		return false
	}
	shifted := 0.0 // size of what standardizing took from each margin, whose rounding remains
	for j, weight := range w {
		shifted += float64(math.Abs(weight) * p.space.shift(j))
	}
	rho, nearest := math.Inf(1), none
	// Only a new least margin, or one that rounding might explain, needs a closer look.
	next := func(i int) int { return p.rows.NextAtMost(i, w, max(rho, clearGap/2*v.R), meter) }
	for i := next(0); i < p.Len(); i = next(i + 1) {
		margin := p.rows.Dot(i, w)
		if margin < minRho {
			return false
		}
		if margin < rho {
			rho, nearest = margin, i
		}
		if margin > clearGap/2*v.R {
			continue
		}
		terms := 0.0 // size of the margin before its terms cancel
		for j, value := range p.rows.Values(i) {
			terms += math.Abs(w[j] * value)
		}
		if margin <= float64(hull.Touching/4*terms)+float64(4*vector.Epsilon*shifted) {
			return false
		}
	}
	if nearest == none || meter.Stopped() {
		return false
	}
	v.Answer = Separable
	v.WF = w
	v.Rho = rho
	v.Nearest = nearest
	return true
}
