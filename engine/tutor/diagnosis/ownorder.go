package diagnosis

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

// A path is corrections that lead from the start to some weights.
type path struct {
	step
	before *path // nil at the start
}

func (p *path) then(point int, w []float64) *path {
	return &path{step{t: p.t + 1, point: point, w: w}, p}
}

// picks returns the corrected points in their order.
func (p *path) picks() []int {
	picks := make([]int, p.t)
	for ; p.t > 0; p = p.before {
		picks[p.t-1] = p.point
	}
	return picks
}

// A walker returns corrections with which a program prints a whole trace, or nil, and when it prints.
type walker func(t *trace, p tutor.Program, start *path) (*path, Cadence)

// ownOrders returns the first candidate that fits if it may correct any mistake next.
func (s *search) ownOrders(traces []*trace, candidates []candidate, walk walker) []Explanation {
	var unordered []candidate
	for _, c := range candidates {
		settings := &c.Settings
		isUsual := settings.X0 == s.settings.X0 || slices.Contains(usualX0, settings.X0)
		if isUsual && settings.Order == engine.Cycle && settings.Repeat == s.settings.Repeat && !c.BiasLast && !c.startsFromOnes() {
			settings.Order = s.settings.Order
			unordered = append(unordered, candidate{c.Program, changesTo(c.Program, s.settings)})
		}
	}
	fits := s.tryAll(traces, unordered, func(t *trace, c candidate) (Explanation, bool) {
		start := s.startOf(t, c.Settings)
		s.useX0(c.Settings.X0)
		end, cadence := walk(t, c.Program, &path{step: step{point: none, w: start}})
		if end == nil {
			return Explanation{}, false
		}
		e := Explanation{Program: c.Program, Changes: c.changes, Cadence: cadence, OwnOrder: true, Steps: end.t, trace: t, start: start}
		e.Settings.Picks = end.picks()
		e.Mistakes = s.mistakes(c.Program, end.w)
		e.Cyclic = t.ownStart && s.isCyclic(c.Program, end)
		return e, true
	})
	return fits[:min(len(fits), 1)]
}

// walkCorrections finds, for each row, a mistake whose correction prints as it. Few digits may leave several, so it keeps some paths open.
func (s *search) walkCorrections(t *trace, p tutor.Program, start *path) (*path, Cadence) {
	const mostPaths = 32
	paths := []*path{start}
	for k := range t.rows {
		next := keep(paths, func(from *path) bool { return t.shows(k, from.w) })
		for _, from := range paths {
			for i := range s.mayLeadTo(t, k, p, from.w) {
				w, isMistake := s.correct(t, p, from.w, i)
				isKnown := func(other *path) bool { return areClose(other.w, w) }
				if isMistake && t.shows(k, w) && len(next) < mostPaths && !slices.ContainsFunc(next, isKnown) {
					next = append(next, from.then(i, w))
				}
			}
		}
		if next == nil {
			s.noteStray(t, k, p, paths[0].w)
			return nil, ""
		}
		paths = next
	}
	if t.Len() > paths[0].t+2 {
		return paths[0], EachVisit
	}
	return paths[0], EachCorrection
}

// mayLeadTo yields the points whose features are as large as the change from w to row k, which is quick to test.
func (s *search) mayLeadTo(t *trace, k int, p tutor.Program, w []float64) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		if !s.spend(4 * len(s.x)) {
			return
		}
		rate, row, tolerance := p.Settings.Rate(), t.rows[k], t.tolerance[k]
		for i, x := range s.x {
			j := 1
			for j < len(x) && math.Abs(math.Abs(row[j]-w[j])-rate*math.Abs(x[j])) <= tolerance[j] {
				j++
			}
			if j == len(x) && !(s.spend(2*s.visitCost()) && yield(i)) {
				return
			}
		}
	}
}

// correct returns w corrected by point i, and whether that point is a mistake.
// After a start that printing has rounded, so is any point that may have been one.
func (s *search) correct(t *trace, p tutor.Program, w []float64, i int) (corrected []float64, isMistake bool) {
	visit := p.Visit(w, s.x[i], s.y[i])
	if visit.Wrong {
		return visit.W, true
	}
	doubt := 0.0
	for j, v := range s.x[i] {
		if t.ownStart && v != 0 {
			doubt += math.Abs(v) * t.tolerance[0][j] / 2
		}
	}
	p.Slip = tutor.Always
	return p.Visit(w, s.x[i], s.y[i]).W, math.Abs(visit.Score) < doubt
}

// noteStray notes that a right program got to w and not on to row k, unless another got further.
func (s *search) noteStray(t *trace, k int, p tutor.Program, w []float64) {
	// That the first row is where a program starts is no progress.
	if p.Slip != "" || k <= t.stray.row || t.ownStart && k <= t.distinct[1] {
		return
	}
	// Nor is one step from there, which some rate may suit, if that row is a correction from the page's start.
	if t.ownStart && t.stray.row > 0 && len(t.distinct) > 2 && k <= t.distinct[2] {
		return
	}
	// From a rounded start, a bias of another kind passes for a few rows by chance.
	if t.ownStart && (p.Settings.X0 != s.settings.X0 || p.Settings.FixedBias != s.settings.FixedBias) {
		return
	}
	*t.stray = stray{row: k, point: none}
	for i := range s.mayLeadTo(t, k, p, w) {
		if corrected, _ := s.correct(t, p, w, i); t.shows(k, corrected) {
			t.stray.point = i
			return
		}
	}
	for i := 0; i < len(s.x) && s.spend(s.visitCost()); i++ {
		multiple, found := t.multiple(k, w, s.x[i])
		hasBias := math.Abs(w[0]+multiple*s.x[i][0]-t.rows[k][0]) <= t.tolerance[k][0]+math.Abs(multiple)*biasSlack
		if rate := multiple * float64(s.y[i]); found && hasBias && rate > 0 {
			*t.stray = stray{row: k, point: i, rate: rate}
			return
		}
	}
}

// biasSlack is the share by which a multiple, found from rounded weights, may miss the change of the bias.
const biasSlack = 0.01

func areClose(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(u, v float64) bool { return math.Abs(u-v) <= 1e-12*(math.Abs(u)+math.Abs(v)) })
}

// isCyclic reports whether each correction of a path but the first takes the next mistake after the one before.
func (s *search) isCyclic(p tutor.Program, end *path) bool {
	for at := end; at.t > 1; at = at.before {
		for i := (at.before.point + 1) % len(s.x); i != at.point; i = (i + 1) % len(s.x) {
			if !s.spend(s.visitCost()) || p.Visit(at.before.w, s.x[i], s.y[i]).Wrong {
				return false
			}
		}
	}
	return end.t > 2
}

// mostShuffled is the most points whose orders are searched. With more, a slip hardly fits a shuffled run by chance.
const mostShuffled = 10

// walkPasses finds, for each row, an order of the points in which one pass ends at it.
func (s *search) walkPasses(t *trace, p tutor.Program, start *path) (*path, Cadence) {
	if len(s.x) > mostShuffled || t.moves(start.w) < 2 {
		return nil, ""
	}
	at := start
	for _, k := range t.distinct {
		if !t.shows(k, at.w) {
			at = s.walkPass(t, k, p, at, pass{}, map[pass]bool{})
		}
		if at == nil {
			return nil, ""
		}
	}
	return at, EachPass
}

// A pass is the points that one pass has dealt with so far, as sets of bits.
type pass struct {
	corrected uint
	right     uint // points that were right at some time, and so may have been visited then
}

func (s *search) walkPass(t *trace, k int, p tutor.Program, at *path, done pass, tried map[pass]bool) *path {
	if tried[done] || !s.spend(len(s.x)*s.visitCost()) {
		return nil
	}
	tried[done] = true
	var next []*path
	for i := range s.x {
		visit := p.Visit(at.w, s.x[i], s.y[i])
		if !visit.Wrong {
			done.right |= 1 << i
		} else if done.corrected&(1<<i) == 0 {
			next = append(next, at.then(i, visit.W))
		}
	}
	if done.corrected|done.right == 1<<len(s.x)-1 && t.shows(k, at.w) {
		return at
	}
	for _, to := range next {
		corrected := done.corrected | 1<<to.point
		if end := s.walkPass(t, k, p, to, pass{corrected, done.right &^ corrected}, tried); end != nil {
			return end
		}
	}
	return nil
}
