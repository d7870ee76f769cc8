package player

import (
	"sync"

	"plaviz/engine"
)

// A Moment is the run after T corrections. Its slices, and those that its methods return, are shared and must not be changed.
type Moment struct {
	T   int
	Row int // the point corrected in step T; -1 at T = 0
	// The weights after T, T−1 and T−2 corrections, or after none where there are too few.
	W, Before, Earlier []float64
	Mistakes           int
	Theta, ThetaBefore float64 // the angle to w_f; NaN without one, and for w = 0
	Pocket             engine.Pocket
	PocketW            []float64 // nil when the pocket is off

	Average *engine.Averaged // nil when averaging is off

	run     *engine.Run
	support engine.Support
	// The rest is worked out when it is first asked for.
	alphas          []int
	largestAlpha    int
	averageMistakes func() int
	correction      []float64
	margins         [2][]float64 // every point's margin under W, and under Before
	previous        *Moment      // the step before
	between         []float64    // the last result of Between
	share           float64      // the argument for it
}

func (s *State) moment(t int) *Moment {
	run := s.Run
	// In this order each replay goes on from the one before.
	m := &Moment{T: t, Row: run.Row(t), Earlier: s.weights(t - 2), Before: s.weights(t - 1), W: s.weights(t), run: run, support: s.Support}
	m.Mistakes = run.Mistakes(t)
	m.Theta = s.Theta(m.W)
	m.ThetaBefore = s.Theta(m.Before)
	if s.Now != nil && s.Now.T == t-1 {
		previous := *s.Now
		previous.previous = nil // or a playing run would keep all its moments
		m.previous = &previous
		m.margins[1] = s.Now.margins[0]
	}
	pocket, on := run.Pocket(t)
	if on {
		m.Pocket = pocket
		m.PocketW = s.weights(pocket.T)
	}
	average, on := run.Average(t)
	if on {
		m.Average = &average
		m.averageMistakes = sync.OnceValue(average.Mistakes)
	}
	return m
}

// weights returns w_t. It takes them from the present moment if it can, as a replay copies every weight.
func (s *State) weights(t int) []float64 {
	switch now := s.Now; {
	case t <= 0:
		return s.Start
	case now == nil:
	case t == now.T:
		return now.W
	case t == now.T-1:
		return now.Before
	case t == now.T-2:
		return now.Earlier
	case t == now.Pocket.T:
		return now.PocketW
	}
	return s.Run.Weights(t)
}

// OnScreen returns the step that the page is at. While the correction of Now is under way, that is still the step before.
// Whatever tells of the present weights, or goes on from them, reads this.
func (s *State) OnScreen() *Moment {
	if s.Now == nil || s.Phase == 1 || s.Now.T == 0 {
		return s.Now
	}
	if s.Now.previous == nil {
		s.Now.previous = s.moment(s.Now.T - 1)
	}
	return s.Now.previous
}

// AverageMistakes returns how many points the averaged weights get wrong, if they are on.
func (m *Moment) AverageMistakes() int { return m.averageMistakes() }

// Alphas returns how often each point has been corrected.
func (m *Moment) Alphas() []int {
	if m.alphas == nil {
		m.alphas = m.run.Alphas(m.T)
		for _, alpha := range m.alphas {
			m.largestAlpha = max(m.largestAlpha, alpha)
		}
	}
	return m.alphas
}

// LargestAlpha returns the most corrections of any one point.
func (m *Moment) LargestAlpha() int {
	m.Alphas()
	return m.largestAlpha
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

// Correction returns what step T added to the weights, which is 0 at T = 0.
func (m *Moment) Correction() []float64 {
	if m.correction == nil {
		m.correction = m.run.Correction(m.T)
	}
	return m.correction
}

// Between returns the weights the share s of the way from Before to W.
func (m *Moment) Between(s float64) []float64 {
	switch {
	case s <= 0:
		return m.Before
	case s >= 1:
		return m.W
	case s != m.share:
		before, after := m.support.Pack(m.Before), m.support.Pack(m.W)
		w := make([]float64, len(after))
		for j := range w {
			w[j] = before[j] + s*(after[j]-before[j])
		}
		m.between, m.share = m.support.Unpack(w), s
	}
	return m.between
}

// The three beats of a correction end at these phases, and at 1.
const (
	FoundPhase = 0.22 // the mistake is singled out
	AddedPhase = 0.52 // y·x is laid on the tip of w; then the line swings
)

// A Beat is one part of a correction's animation.
type Beat int

const (
	Finding Beat = iota
	Adding
	Swinging
	AtRest
)

// Beat returns the part of the animation that is on screen.
func (s *State) Beat() Beat {
	switch {
	case s.Phase < FoundPhase:
		return Finding
	case s.Phase < AddedPhase:
		return Adding
	case s.Phase < 1:
		return Swinging
	}
	return AtRest
}

// Rule returns the classifier on screen in real units, the bias first, or nil while there is none.
func (s *State) Rule() []float64 {
	if s.Now == nil {
		return nil
	}
	return s.Problem.Space().Rule(s.OnScreen().W)
}

// At returns the state as it would be in step t, which is worked out, at the given phase.
func (s State) At(t int, phase float64) State {
	s.Now = s.moment(t)
	s.Phase = phase
	return s
}
