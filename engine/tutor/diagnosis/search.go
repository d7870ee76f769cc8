package diagnosis

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/internal/work"
	"plaviz/engine/tutor"
	"plaviz/engine/tutor/printout"
)

const (
	// budget is the work that one kind of explanation may spend on programs that do not fit, on small data.
	budget = 20_000_000
	// reportCost is the work that the engine does between two reports.
	reportCost = work.ReportEvery
	// mostSlipChanges is how many conventions a program may differ in, besides having a slip.
	mostSlipChanges = 3
	// fewestMoves is how often the weights must change before a loose fit is more than chance.
	fewestMoves = 3
)

// wholeCadences leave no step of their kind out.
var wholeCadences = []Cadence{EachCorrection, EachPass, OnlyLast}

// A search tries programs on the readings of one text.
type search struct {
	settings engine.Settings
	screen   *engine.Run // a run of its own with those settings, worked out as far as it has been needed
	x        [][]float64 // the points, with the x0 of the program that is being tried
	y        []int
	traces   []*trace
	suspects []Explanation // slips that fit a text which shows too little

	meter *work.Meter
	spent int
}

func newSearch(readings []*printout.Reading, problem *engine.Problem, settings engine.Settings, separable bool, progress engine.Progress) (*search, error) {
	screen, err := engine.NewRun(problem, settings, separable, progress)
	if err != nil {
		return nil, err
	}
	s := &search{settings: settings, screen: screen, meter: work.NewMeter(progress)}
	s.x, s.y = tutor.Inputs(problem)
	for _, reading := range readings {
		t := newTrace(reading, s.meter)
		if reading.Bias == printout.Threshold && settings.Bias == engine.Threshold {
			t.divideBias(settings.X0)
		}
		s.traces = append(s.traces, t)
	}
	if s.meter.Stopped() {
		return nil, engine.ErrCanceled
	}
	return s, nil
}

// explain returns the explanations of the text, the best first. A right program goes before a slip.
func (s *search) explain() []Explanation {
	if fits := s.onScreen(s.traces, wholeCadences); fits != nil && !s.isCutShort(fits[0]) && fits[0].Cadence != OnlyLast {
		return fits
	}
	own := derive(s.traces, (*trace).fromFirstRow)
	if fits := s.explainFrom(s.traces); fits != nil {
		if fits[0].Slip != "" && own != nil {
			fits = append(fits, s.programs(own, atMost(0, s.conventions(own)), wholeCadences)...)
		}
		return fits
	}
	if own = keep(own, s.mayStartAnywhere); own == nil {
		return nil
	}
	return s.explainFrom(own)
}

// mayStartAnywhere reports whether a trace's first row may be a random start. It is none if it and the next are
// corrections from the page's start; the leeway of a rounded start would then only hide a fault further on.
func (s *search) mayStartAnywhere(t *trace) bool {
	return t.shows(0, s.start()) || t.stray.row <= t.distinct[1]
}

// explainFrom is explain for traces that all begin at the page's start, or all at their first rows.
func (s *search) explainFrom(traces []*trace) []Explanation {
	conventions := s.conventions(traces)
	right := s.right(traces, conventions)
	if right != nil && !s.isUnmoved(right[0].trace) && !s.isStuck(right[0]) {
		if len(right[0].Changes) == 0 && !right[0].OwnOrder {
			return right
		}
		return append(right, s.slips(traces, atMost(min(len(right[0].Changes), mostSlipChanges), conventions))...)
	}
	if right != nil {
		if round := s.goingRound(traces, conventions); round != nil {
			return round
		}
		if s.isUnmoved(right[0].trace) {
			return nil // too many faults look like this
		}
	}
	changes := mostSlipChanges
	if right == nil && traces[0].moves(s.start()) <= 1 {
		changes = 0
	}
	slips := s.slips(traces, atMost(changes, conventions))
	if right != nil {
		if stuck := keep(slips, s.printsEachRow); stuck != nil && right[0].trace.lastRepeats() > 1 {
			return stuck
		}
		return append(right, slips...)
	}
	right = s.lessLikelyRight(traces, conventions, slips)
	// One move proves nothing: a right program in a random order may end at the same weights.
	sure := keep(slips, func(e Explanation) bool { return e.trace.moves(e.start) > 1 })
	switch {
	case sure != nil && isPlain(sure[0]):
		return append(sure, right...)
	case right != nil:
		return append(right, slips...)
	case sure == nil && !traces[0].ownStart:
		s.suspects = slips
	}
	return sure
}

// goingRound returns the right programs that look stuck because pass after pass ends at the same weights, as on XOR.
func (s *search) goingRound(traces []*trace, conventions []candidate) []Explanation {
	return s.tryAll(traces, conventions, func(t *trace, c candidate) (Explanation, bool) {
		// A program that never corrects prints only its start. Some other convention often comes back to that by chance.
		if s.isUnmoved(t) && c.cost() > 0 {
			return Explanation{}, false
		}
		e, fits := s.followProgram(t, c, []Cadence{EachPass})
		return e, fits && t.lastRepeats() > 1 && s.printsEachRow(e)
	})
}

// comesBack reports whether one more pass ends at an explanation's last weights, and not just at some that print alike.
func (s *search) comesBack(e Explanation) bool {
	if e.steps == nil || s.isEndless(e.Program, EachPass) {
		return false
	}
	last := e.steps[len(e.steps)-1].w
	w := last
	for v := range s.visits(e.Program, last) {
		if v.Pass > 1 {
			break
		}
		w = v.W
	}
	return slices.EqualFunc(w, last, isNear)
}

// isPlain reports whether an explanation needs no other setting, and has enough single corrections to bear it out.
func isPlain(e Explanation) bool {
	return len(e.Changes) == 0 && e.Cadence != EachPass && e.trace.moves(e.start) >= fewestMoves
}

// right returns the right programs that print every correction, every pass or the last weights.
func (s *search) right(traces []*trace, conventions []candidate) []Explanation {
	fits := s.onScreen(traces, wholeCadences)
	if fits == nil {
		fits = s.programs(traces, conventions, wholeCadences)
	}
	if fits == nil {
		return s.ownOrders(traces, conventions, s.walkCorrections)
	}
	best := fits[0]
	if best.Mistakes == 0 && best.Cadence != OnlyLast {
		return fits
	}
	// With one more change, a program may end just where the text does.
	cost := candidate{best.Program, best.Changes}.cost()
	others := keep(conventions, func(c candidate) bool {
		isVariant := len(best.Changes) > 0 && len(keep(best.Changes, c.hasChange)) == len(best.Changes)
		isOneMore := c.cost() == cost+1 || c.cost() == cost+2 && c.BiasLast
		return isOneMore && (best.Mistakes > 0 || !isVariant)
	})
	ending := s.tryAll(traces, others, func(t *trace, c candidate) (Explanation, bool) {
		e, fits := s.followProgram(t, c, wholeCadences)
		return e, fits && (e.Mistakes == 0 || e.Cadence == OnlyLast && best.Cadence == OnlyLast && len(best.Changes) == 0)
	})
	if ending != nil && s.isStalled(best) {
		return ending
	}
	return append(fits, ending...)
}

// lessLikelyRight returns the right programs whose text shows less, and so fits more easily by chance.
func (s *search) lessLikelyRight(traces []*trace, conventions []candidate, slips []Explanation) []Explanation {
	if fits := s.onScreen(traces, []Cadence{Sometimes}); fits != nil {
		return fits
	}
	if fits := s.programs(s.long(traces), atMost(1, conventions), []Cadence{Sometimes}); fits != nil {
		return fits
	}
	// Before a slip is named, the same program without it gets every chance.
	likely := atMost(1, conventions)
	for _, e := range slips {
		e.Slip = ""
		likely = append(likely, candidate{e.Program, changesTo(e.Program, s.settings)})
	}
	if fits := s.ownOrders(traces, likely, s.walkPasses); fits != nil {
		return fits
	}
	rounded := derive(traces, (*trace).roundedToWhole)
	if rounded == nil || slips == nil && traces[0].moves(s.start()) < fewestMoves {
		return nil
	}
	if fits := s.onScreen(rounded, wholeCadences); fits != nil {
		return fits
	}
	if slices.ContainsFunc(slips, func(e Explanation) bool { return len(e.Changes) > 0 }) {
		likely = conventions
	}
	return s.programs(rounded, likely, wholeCadences)
}

// slips returns the programs with one slip that fit, each with the fewest changes.
func (s *search) slips(traces []*trace, conventions []candidate) []Explanation {
	var slipped []candidate
	for _, c := range conventions {
		if c.startsFromOnes() {
			continue
		}
		for _, c.Slip = range tutor.ProgramSlips {
			// With another x0, a slip in the bias could stand for any other. With Repeat, most slips never leave a point.
			if (!c.hasChange("x0") || c.Settings.X0 == 0 || c.Settings.X0 == 1) && !(c.hasChange("repeat") && c.Settings.Repeat) {
				slipped = append(slipped, c)
			}
		}
	}
	if fits := s.programs(traces, slipped, wholeCadences); fits != nil {
		return fits
	}
	// These slips show in each step by itself, and so in any order.
	inEachStep := []tutor.Slip{tutor.Sign, tutor.BiasSign, tutor.BiasRate}
	return s.ownOrders(s.long(traces), keep(slipped, func(c candidate) bool { return slices.Contains(inEachStep, c.Slip) }), s.walkCorrections)
}

// long returns the traces whose weights change often enough for a loose fit.
func (s *search) long(traces []*trace) []*trace {
	return keep(traces, func(t *trace) bool { return t.moves(s.startOf(t, s.settings)) >= fewestMoves })
}

// onScreen returns the run on screen as the one explanation, if it fits.
func (s *search) onScreen(traces []*trace, cadences []Cadence) []Explanation {
	for _, t := range traces {
		if t.ownStart {
			continue
		}
		if f := follow(s.screenSteps, t, cadences, math.MaxInt); f.isComplete() {
			e := f.explanation(candidate{Program: tutor.Program{Settings: s.settings}}, s.start())
			e.Mistakes = s.screen.Mistakes(e.Steps)
			return []Explanation{e}
		}
	}
	return nil
}

// programs returns the candidates that fit in their own set order.
func (s *search) programs(traces []*trace, candidates []candidate, cadences []Cadence) []Explanation {
	return s.tryAll(traces, candidates, func(t *trace, c candidate) (Explanation, bool) { return s.followProgram(t, c, cadences) })
}

func (s *search) followProgram(t *trace, c candidate, cadences []Cadence) (e Explanation, fits bool) {
	start := s.startOf(t, c.Settings)
	patience := max(engine.NoisyLimit, 4*len(s.x), 2*s.screen.Len())
	f := follow(s.programSteps(c.Program, start, t.moves(start) <= 1), t, cadences, patience)
	if !f.isComplete() {
		return e, false
	}
	e = f.explanation(c, start)
	e.Mistakes = s.mistakes(c.Program, f.steps[len(f.steps)-1].w)
	return e, true
}

// explanation describes a candidate that the follower has followed to the end of its trace.
func (f *follower) explanation(c candidate, start []float64) Explanation {
	last := f.steps[len(f.steps)-1]
	e := Explanation{Program: c.Program, Changes: c.changes, Cadence: f.cadence, Steps: last.t, trace: f.trace, start: start, steps: f.steps}
	// The start and the end may be printed besides.
	if f.cadence == EachCorrection && len(f.steps) > last.t+2 && len(f.steps) >= last.visits {
		e.Cadence = EachVisit
	}
	return e
}

// tryAll returns the explanations with the fewest changes. The candidates have the fewest first.
// Once the budget is spent, it tries only those without any.
func (s *search) tryAll(traces []*trace, candidates []candidate, try func(*trace, candidate) (Explanation, bool)) (fits []Explanation) {
	const fewestPasses = 60
	end := s.spent + max(budget, fewestPasses*len(s.x)*s.visitCost())
	fewest := math.MaxInt
	for _, c := range candidates {
		if c.cost() > fewest || s.meter.Stopped() || s.spent > end && c.cost() > 1 || len(fits) > mostOthers {
			break
		}
		if c.Slip != "" && slices.ContainsFunc(fits, func(e Explanation) bool { return e.Slip == c.Slip }) {
			continue
		}
		for _, t := range traces {
			if e, ok := try(t, c); ok {
				fits = append(fits, e)
				fewest = c.cost()
				break
			}
		}
	}
	slices.SortStableFunc(fits, func(a, b Explanation) int { return a.doubt() - b.doubt() })
	return fits
}

// doubt ranks explanations with equally many changes. A program that ends where the text does is likelier than
// one that goes on, and then one whose last weights have the very digits printed, such as 0.30000000000000004.
func (e Explanation) doubt() int {
	doubt := 2 * min(e.Mistakes, 1)
	if e.steps == nil || !slices.Equal(e.steps[len(e.steps)-1].w, e.trace.last()) {
		doubt++
	}
	return doubt
}

// isCutShort reports whether a text ends before the run on screen does.
func (s *search) isCutShort(e Explanation) bool {
	return e.Steps < s.screen.Len() || s.screen.End() == engine.Unfinished || s.isStalled(e)
}

// isStalled reports whether the text prints its last weights again, where the program would have corrected them.
func (s *search) isStalled(e Explanation) bool {
	isLimit := len(e.Changes) == 0 && !e.OwnOrder && e.Steps == s.screen.Len() && s.screen.End() != engine.Unfinished
	return e.Mistakes > 0 && e.trace.lastRepeats() > 0 && !isLimit && (e.OwnOrder || !s.printsEachRow(e))
}

// isStuck is isStalled for a text that does so more than once, which a last line that sums up does not explain.
func (s *search) isStuck(e Explanation) bool { return e.trace.lastRepeats() > 1 && s.isStalled(e) }

// isUnmoved reports whether all rows are the page's start, although that has mistakes.
func (s *search) isUnmoved(t *trace) bool {
	return t.moves(s.start()) == 0 && s.screen.Mistakes(0) > 0
}

// start returns the weights from which the run on screen starts.
func (s *search) start() []float64 { return s.screen.Weights(0) }

// startOf returns the weights from which a program with some settings starts on a trace.
func (s *search) startOf(t *trace, settings engine.Settings) []float64 {
	switch {
	case t.ownStart:
		return t.rows[0]
	case settings.Start.LeastSquares:
		return s.start()
	case settings.Start.Weights != nil:
		return settings.Start.Weights
	}
	return make([]float64, t.Width())
}

// mistakes counts the points that w gets wrong, under a program's conventions.
func (s *search) mistakes(p tutor.Program, w []float64) (count int) {
	p.Slip = ""
	s.useX0(p.Settings.X0)
	for i := 0; i < len(s.x) && s.spend(s.visitCost()); i++ {
		if p.Visit(w, s.x[i], s.y[i]).Wrong {
			count++
		}
	}
	return count
}

func (s *search) useX0(x0 float64) {
	if len(s.x) > 0 && s.x[0][0] != x0 {
		for _, x := range s.x {
			x[0] = x0
		}
		s.spend(len(s.x))
	}
}

// visitCost returns the work of one visit.
func (s *search) visitCost() int { return 24 + 2*s.screen.Problem().Width() }

// spend counts work, and reports whether to go on. How much is left is not known, so the share done only nears 1.
func (s *search) spend(cost int) bool {
	s.spent += cost
	s.meter.Done = float64(s.spent) / float64(s.spent+4*budget)
	return s.meter.Spend(cost)
}

// atMost returns the candidates with at most so many changes, in a new slice.
func atMost(changes int, candidates []candidate) []candidate {
	return keep(candidates, func(c candidate) bool { return c.cost() <= changes })
}

// keep returns the wanted items in a new slice, or nil if there are none.
func keep[T any](items []T, isWanted func(T) bool) (kept []T) {
	for _, item := range items {
		if isWanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
