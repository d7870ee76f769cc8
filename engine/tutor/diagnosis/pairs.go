package diagnosis

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
	"plaviz/engine/tutor/printout"
)

// mostPairs bounds [Result.Pairs].
const mostPairs = 6

// A Pair is one row of the text beside the step of the run on screen that it should show.
type Pair struct {
	Row       int  // of the reading
	Pass      int  // of that step, if the text has a row for each pass, and else 0
	Text      Side // its T is not set
	Screen    Side // its W is nil if the run has ended before
	Differs   bool
	IsMistake bool // whether the text's point is a mistake of the run on screen at that turn, if they differ
	Weight    int  // first weight in which they differ, the bias being 0
}

// A Side is the weights after T corrections, and the point of the last of them, or −1 if that is not known.
type Side struct {
	T, Point int
	W        []float64
}

// compare finds where a trace parts from the run on screen, and the pairs that lead there.
func (s *search) compare(r *Result, t *trace) {
	if t.ownStart {
		t = s.traces[slices.IndexFunc(s.traces, func(plain *trace) bool { return plain.Reading == t.Reading })]
	}
	r.shown, r.x0 = t, s.settings.X0
	cadences := []Cadence{EachCorrection, EachPass}
	switch r.Cadence {
	case EachPass:
		cadences = []Cadence{EachPass, EachCorrection}
	case OnlyLast, Sometimes:
		cadences = []Cadence{r.Cadence}
	}
	f := follow(s.screenSteps, t, cadences, math.MaxInt)
	reached := step{point: none, w: s.start()}
	for k, shown := range f.steps {
		if k == 0 || shown.t > reached.t {
			r.Pairs = append(r.Pairs, f.pair(k, shown, shown.point))
			r.Pairs = r.Pairs[max(len(r.Pairs)-mostPairs+1, 0):]
		}
		reached = shown
	}
	if f.isComplete() {
		if r.Unmoved {
			r.Line = t.Line(0)
		}
		return
	}
	k := len(f.steps)
	r.Line = t.Line(k)
	pair := f.pair(k, s.stepAfter(reached, f.cadence), none)
	if r.trace != nil && r.trace.ownStart && k == 0 {
		pair = f.pair(k, reached, none)
	} else if f.cadence == EachCorrection {
		pair.Text.Point = s.pointOf(r.Explanation, t, k, reached)
		pair.IsMistake = pair.Text.Point != none && s.screen.Judge(reached.t, pair.Text.Point).Wrong
	}
	pair.Differs = true
	for j := len(pair.Screen.W) - 1; j >= 0; j-- {
		if !(math.Abs(pair.Screen.W[j]-pair.Text.W[j]) <= t.tolerance[k][j]) {
			pair.Weight = j
		}
	}
	r.Pairs = append(r.Pairs, pair)
}

// WeightsAt returns the text's weights that belong beside step t of the run on screen, for the x0 of that run.
// It is nil if they are not known, or cannot be written so.
func (r *Result) WeightsAt(t int) []float64 {
	if len(r.Pairs) == 0 {
		return nil
	}
	last := r.Pairs[len(r.Pairs)-1]
	k := last.Row
	for _, pair := range r.Pairs {
		if pair.Screen.T == t {
			k = pair.Row
		}
	}
	if (r.Cadence == EachCorrection || r.Cadence == EachVisit) && t != last.Screen.T {
		// Each change of the printed weights is one correction.
		rows := r.shown.distinct
		at := slices.Index(rows, last.Row) + t - last.Screen.T
		if at < 0 {
			return nil
		}
		k = rows[min(at, len(rows)-1)]
	}
	w, x0 := slices.Clone(r.shown.rows[k]), r.x0
	if r.Verdict != Unexplained {
		x0 = r.Settings.X0
	}
	if k < len(r.steps) {
		w = slices.Clone(r.steps[k].w) // with all digits, and with a bias that is not printed
	} else if r.Reading.Bias == printout.NoBias && x0 != 0 {
		return nil
	}
	if x0 != r.x0 {
		w[0] *= x0 / r.x0
	}
	if !(engine.Norm(w) <= engine.MaxValue) {
		return nil
	}
	return w
}

// pair sets row k, which corrects the given point, beside a step of the run on screen.
func (f *follower) pair(k int, s step, point int) Pair {
	pair := Pair{Row: k, Text: Side{Point: point, W: f.trace.rows[k]}, Screen: Side{T: s.t, Point: s.point, W: s.w}}
	if f.cadence == EachPass {
		pair.Pass = s.pass
	}
	if f.cadence != EachCorrection {
		pair.Text.Point, pair.Screen.Point = none, none
	}
	return pair
}

// stepAfter returns the step that the run on screen prints after another. It has no weights if there is none.
func (s *search) stepAfter(reached step, cadence Cadence) step {
	found := step{t: reached.t, pass: reached.pass + 1, point: none}
	for next := range s.screenSteps {
		if next.t <= reached.t {
			continue
		}
		if found.w != nil && cadence != OnlyLast && (cadence != EachPass || next.pass > found.pass) {
			break
		}
		found = next
	}
	return found
}

// pointOf returns the point that row k corrects, after the rows before it have agreed with the run on screen, or none.
func (s *search) pointOf(e Explanation, t *trace, k int, reached step) int {
	switch {
	case e.OwnOrder && e.Slip == "" && e.Cadence != EachPass && reached.t < len(e.Settings.Picks):
		return e.Settings.Picks[reached.t]
	case k < len(e.steps) && e.Cadence != EachPass:
		return e.steps[k].point
	}
	p := tutor.Program{Settings: s.settings, Slip: tutor.Always}
	s.useX0(s.settings.X0)
	for i := range s.mayLeadTo(t, k, p, reached.w) {
		if t.shows(k, p.Visit(reached.w, s.x[i], s.y[i]).W) {
			return i
		}
	}
	return none
}
