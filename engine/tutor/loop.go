// Package tutor is PLA as a student works it, with or without a slip.
//
// Start with [Program.Run], the one plain loop. Each [Slip] in slips.go is a small change to it. The packages
// below this one mark a row worked by hand with it, and explain what a student's program printed.
package tutor

import (
	"iter"
	"math"
	"slices"

	"plaviz/engine"
)

// A Program is one way to work PLA. Without a slip it makes the corrections of an [engine.Run].
type Program struct {
	// Settings give Zero, Eta, Update, FixedBias, Repeat and Arithmetic. The order is [engine.First] or else a cycle.
	Settings engine.Settings
	// BiasLast adds the bias to a score last, which may round differently, and corrects it last.
	BiasLast bool
	Slip     Slip
}

// A Visit is one look at one point.
type Visit struct {
	Pass  int       // counted from 1
	Point int       // counted from 0
	Score float64   // w·x before the visit
	Wrong bool      // whether the program took the point for a mistake
	W     []float64 // weights after the visit, the bias first; the caller must not change them
}

// Run yields the visits from the weights w until a pass finds no mistake, which may be never.
// Each x has x0 in front, and each y is +1 or −1.
func (p Program) Run(w []float64, x [][]float64, y []int) iter.Seq[Visit] {
	return func(yield func(Visit) bool) {
		r, w := p.rules(), w
		for pass, corrected := 1, true; corrected; pass++ {
			corrected = false
			atPassStart := w
			for i := 0; i < len(x); i++ {
				scoring := w
				if r.stale {
					scoring = atPassStart
				}
				visit := p.visit(r, scoring, w, x[i], y[i])
				visit.Pass, visit.Point = pass, i
				if !yield(visit) {
					return
				}
				w = visit.W
				corrected = corrected || visit.Wrong
				if visit.Wrong && p.Settings.Repeat && !r.stale {
					i--
				} else if corrected && p.Settings.Order == engine.First {
					break
				}
			}
		}
	}
}

// Visit returns what the program makes of one point, without a Pass or a Point.
func (p Program) Visit(w, x []float64, y int) Visit { return p.visit(p.rules(), w, w, x, y) }

// visit scores the point with the weights scoring, and corrects w if it is a mistake.
func (p Program) visit(r rules, scoring, w, x []float64, y int) Visit {
	score := p.score(r, scoring, x)
	if !r.wrong(score, y) {
		return Visit{Score: score, W: w}
	}
	w = slices.Clone(w)
	for j := range p.indices(len(w)) {
		rate := r.rate
		if j == 0 {
			rate = r.biasRate
		}
		step := float64(rate * r.factor(y) * x[j])
		w[j] = r.store(p.round(w[j]+step, math.Abs(w[j])+math.Abs(step)))
		if r.rescored && !r.wrong(p.score(r, w, x), y) {
			break
		}
	}
	return Visit{Score: score, Wrong: true, W: w}
}

func (p Program) score(r rules, w, x []float64) float64 {
	var sum, size float64
	for j := range p.indices(len(w)) {
		if j > 0 || r.scoresBias {
			sum += float64(w[j] * x[j])
			size += math.Abs(w[j] * x[j])
		}
	}
	return p.round(sum, size)
}

// indices yields the indices of so many weights in the order in which the program takes them.
func (p Program) indices(width int) iter.Seq[int] {
	first := 0
	if p.BiasLast {
		first = 1
	}
	return func(yield func(int) bool) {
		for k := range width {
			if !yield((first + k) % width) {
				return
			}
		}
	}
}

// round takes the error of float64 out of a sum whose terms had the given size in all, if the arithmetic is exact.
// It keeps 13 or 14 digits, which is more than the decimals of an exercise or a homework file come to.
func (p Program) round(sum, size float64) float64 {
	const digits = 14
	if p.Settings.Arithmetic != engine.Exact || size == 0 {
		return sum + 0 // adding 0 turns −0 into 0
	}
	_, exponent := math.Frexp(size) // a logarithm would take longer than the sum
	scale := math.Pow10(min(digits-int(math.Ceil(float64(exponent)*math.Ln2/math.Ln10)), 300))
	return math.Round(sum*scale)/scale + 0
}

// Inputs returns the points of a problem as [Program.Run] takes them.
func Inputs(problem *engine.Problem) (x [][]float64, y []int) {
	for i := range problem.Len() {
		label := problem.Points().Y(i)
		row := slices.Clone(problem.YX(i))
		for j := range row {
			row[j] = float64(label)*row[j] + 0
		}
		x = append(x, row)
		y = append(y, label)
	}
	return x, y
}
