package engine

import (
	"math"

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

// Fewest finds the best line in the plane, in N² log N steps. ok is false unless
// d = 2, x0 ≠ 0 and N ≤ [MaxFewest].
//
// As in [Separate], points that coincide or share a line but for rounding count
// as doing so exactly. The count is a floor under every [Zero] rule, since a
// slight shift of a line moves all the points on it to the class they read as.
func Fewest(p *Problem, progress Progress) (best Best, ok bool, err error) {
	if p.points.Dim() != 2 || p.space.X0 == 0 || p.Len() > MaxFewest {
		return Best{}, false, nil
	}
	m := work.NewMeter(progress)
	best = fewest(p, m)
	if m.Stopped() {
		return Best{}, false, ErrCanceled
	}
	return best, true, nil
}

func fewest(p *Problem, m *work.Meter) Best {
	verdict := separate(p, nil, m)
	if verdict.WF != nil {
		return Best{0, verdict.WF}
	}
	positives := 0
	for _, y := range p.points.y {
		positives += int(y+1) / 2
	}
	oneClass := Best{positives, []float64{-math.Copysign(1, p.space.X0), 0, 0}}
	if negatives := p.Len() - positives; negatives < positives {
		oneClass.Mistakes, oneClass.W[0] = negatives, -oneClass.W[0]
	}
	// Any other line can be turned a little and slid until it meets points at just
	// one place, so it is enough to turn a line about each point.
	s := sweep{points: p.points, best: cut{mistakes: oneClass.Mistakes, room: math.Inf(1)}}
	if verdict.Answer == Inseparable {
		s.floor = 1
	}
	for i := 0; i < p.Len() && m.Spend(64*p.Len()); i++ {
		m.Done = float64(i) / float64(p.Len())
		s.turnAbout(i)
	}
	if s.best.mistakes == oneClass.Mistakes {
		return oneClass
	}
	return Best{s.best.mistakes, s.best.weights(p, m)}
}

// weights returns a line that classifies as the cut does, or nil.
func (c cut) weights(p *Problem, m *work.Meter) []float64 {
	right := Points{dim: 2} // the points that the cut gets right
	pivot, gap := p.points.X(c.pivot), math.Inf(1)
	for i, y := range p.points.y {
		x, class := p.points.X(i), c.pivotClass
		if d := offsetOf(x, pivot); !d.coincides() {
			height := d.y - float64(c.slope*d.x)
			class = c.above * math.Copysign(1, height)
			if class != c.pivotClass {
				gap = min(gap, math.Abs(height))
			}
		}
		if class == float64(y) {
			right.x, right.y = append(right.x, x...), append(right.y, y)
		}
	}
	// The widest separator of those points keeps clear of them, which reads best.
	if sub, err := p.space.Problem(right, nil); err == nil {
		if w := separate(sub, nil, m).WF; makesExactly(p, w, c.mistakes) {
			return w
		}
	}
	bias := float64(c.above*(float64(c.slope*pivot[0])-pivot[1])) + float64(c.pivotClass*gap/2)
	w, _ := p.space.Weights([]float64{bias, -c.above * c.slope, c.above})
	if w = Unit(w); makesExactly(p, w, c.mistakes) {
		return w
	}
	return nil
}

// makesExactly reports whether w makes so many mistakes, with no point on its line.
func makesExactly(p *Problem, w []float64, mistakes int) bool {
	if w == nil {
		return false
	}
	for _, margin := range p.Margins(nil, w) {
		if margin < 0 {
			mistakes--
		} else if !(margin > 0) {
			return false
		}
	}
	return mistakes == 0
}
