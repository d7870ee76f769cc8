package engine

import (
	"math/big"
	"slices"
)

// A plainRun is PLA as a loop that visits point by point. It computes in fractions,
// and in float arithmetic rounds every product and sum.
type plainRun struct {
	problem *Problem
	s       Settings
	w, sum  []*big.Rat
	t, pass int
	visits  []Visit
	means   [][]*big.Rat // average after each visit
	end     End
}

func nearestTo(fractions ...*big.Rat) []float64 {
	values := make([]float64, len(fractions))
	for j, fraction := range fractions {
		values[j], _ = fraction.Float64()
	}
	return values
}

// plus returns sum + a·b.
func (p *plainRun) plus(sum, a *big.Rat, b float64) *big.Rat {
	if p.s.Arithmetic == Float {
		v := nearestTo(sum, a)
		return new(big.Rat).SetFloat64(v[0] + float64(v[1]*b))
	}
	return new(big.Rat).Add(sum, new(big.Rat).Mul(a, typed(b)))
}

func (p *plainRun) margin(w []*big.Rat, points *Problem, i int) float64 {
	sum := new(big.Rat)
	for j, v := range points.YX(i) {
		sum = p.plus(sum, w[j], v)
	}
	return nearestTo(sum)[0]
}

func (p *plainRun) mistakes(w []*big.Rat, points *Problem) (wrong []int) {
	for i := range points.Len() {
		if p.s.Zero.Wrong(p.margin(w, points, i), points.Points().Y(i)) {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

func newPlainRun(problem *Problem, s Settings) *plainRun {
	p := &plainRun{problem: problem, s: s, pass: 1}
	for j := range problem.Width() {
		p.w, p.sum = append(p.w, new(big.Rat)), append(p.sum, new(big.Rat))
		if s.Start.Weights != nil {
			p.w[j] = typed(s.Start.Weights[j])
		}
	}
	return p
}

// visit looks at point i, and reports whether it was a mistake.
func (p *plainRun) visit(i int) bool {
	margin, y := p.margin(p.w, p.problem, i), p.problem.Points().Y(i)
	wrong := p.s.Zero.Wrong(margin, y)
	if wrong {
		p.t++
		for j, v := range p.problem.YX(i) {
			if p.s.Update == Bipolar {
				v *= 2
			}
			if j > 0 || !p.s.FixedBias {
				p.w[j] = p.plus(p.w[j], typed(p.s.Eta), v)
			}
		}
	}
	p.visits = append(p.visits, Visit{T: p.t, Pass: p.pass, Row: i, Score: margin * float64(y), Wrong: wrong, W: nearestTo(p.w...)})
	var mean []*big.Rat
	for j, sum := range p.sum {
		sum.Add(sum, p.w[j])
		mean = append(mean, new(big.Rat).Quo(sum, big.NewRat(int64(len(p.visits)), 1)))
	}
	p.means = append(p.means, mean)
	if wrong && p.t == p.s.Limit && len(p.mistakes(p.w, p.problem)) > 0 {
		p.end = LimitReached
	}
	return wrong
}

// finish makes the whole run. A pass takes the points in the given order.
func (p *plainRun) finish(order []int32) {
	place := -1
	for _, i := range p.s.Picks {
		next := slices.Index(order, int32(i))
		repeated := p.s.Repeat && next == place
		if !repeated && (next <= place || p.s.Order == First && place >= 0) {
			if p.pass == p.s.Passes && p.s.Order != First {
				p.end = PassesOut
				return
			}
			p.pass++
		}
		place = next
		p.visit(i)
		if p.end != Unfinished {
			return
		}
	}
	corrected := place >= 0
	if corrected {
		p.repeat(int(order[place]))
	}
	for p.end == Unfinished {
		for place++; place < len(order) && p.end == Unfinished && !(corrected && p.s.Order == First); place++ {
			if p.visit(int(order[place])) {
				corrected = true
				p.repeat(int(order[place]))
			}
		}
		p.endPass(corrected)
		place, corrected = -1, false
	}
}

func (p *plainRun) repeat(i int) {
	for wrong := p.s.Repeat; wrong && p.end == Unfinished; {
		wrong = p.visit(i)
	}
}

func (p *plainRun) endPass(corrected bool) {
	limited := p.s.Passes > 0 && p.s.Order != First
	switch {
	case p.end != Unfinished:
		return
	case limited && p.pass == p.s.Passes && len(p.mistakes(p.w, p.problem)) > 0:
		p.end = PassesOut
	case limited && p.pass == p.s.Passes, !limited && !corrected:
		p.end = Halted
	default:
		p.pass++
	}
}
