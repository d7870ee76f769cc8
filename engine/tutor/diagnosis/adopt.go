package diagnosis

import (
	"iter"
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

// adoptable returns an explanation with its Adopted and its Set.
func (s *search) adoptable(e Explanation) Explanation {
	isScreen := len(e.Changes) == 0 && !e.OwnOrder && !e.BiasLast && !e.trace.ownStart && e.Steps <= s.screen.Len()
	if e.trace.ownStart {
		e.Settings.Start = engine.Start{Weights: e.start}
		e.Changes = changesTo(e.Program, s.settings)
	}
	e.Adopted = e.Settings
	if e.Slip != "" {
		e.Adopted.Picks = nil
	} else if !isScreen {
		s.makeRoom(&e)
	}
	e.Set = changesTo(tutor.Program{Settings: e.Adopted}, s.settings)
	return e
}

// makeRoom lifts the limits that would stop the page before the text ends, and gives it the picks that it needs.
func (s *search) makeRoom(e *Explanation) {
	settings := &e.Adopted
	if e.Steps > engine.NoisyLimit && settings.Limit == 0 && e.Mistakes > 0 || 0 < settings.Limit && settings.Limit < e.Steps {
		settings.Limit = min(e.Steps, engine.MaxLimit)
	}
	if e.OwnOrder || settings.Order != engine.First && e.steps[len(e.steps)-1].pass > settings.Passes {
		settings.Passes = 0
	}
	if e.BiasLast {
		// The page adds the bias first, so it has to be told each point and where to stop.
		for step := range s.stepsOf(*e) {
			if step.t > e.Steps || step.isEnd {
				break
			}
			if step.t > 0 {
				settings.Picks = append(settings.Picks, step.point)
			}
		}
		if e.Mistakes == 0 {
			settings.Limit = e.Steps
		}
	}
	settings.Picks = settings.Picks[:min(len(settings.Picks), engine.MaxPicks)]
	if count := s.acceptedPicks(*settings); count < len(settings.Picks) {
		// Rounding only decides ties, and these settings take every tie for a mistake.
		lenient := tutor.Program{Settings: *settings}
		lenient.Settings.Zero, lenient.Settings.Arithmetic = engine.ZeroMistake, engine.Exact
		setRate(&lenient, settings.Rate())
		if more := s.acceptedPicks(lenient.Settings); more > count {
			*settings, count = lenient.Settings, more
		}
		settings.Picks = settings.Picks[:count]
	}
}

// acceptedPicks returns how many of the picks are mistakes at their turns, as the engine sees it.
func (s *search) acceptedPicks(settings engine.Settings) int {
	if len(settings.Picks) == 0 {
		return 0
	}
	progress := func(float64) bool { return s.spend(reportCost) }
	problem, err := s.screen.Problem(), error(nil)
	if settings.X0 != s.settings.X0 {
		problem, err = engine.NewProblem(problem.Points(), settings, progress)
	}
	if err == nil {
		_, err = engine.NewRun(problem, settings, false, progress)
	}
	if err == nil {
		return len(settings.Picks)
	}
	count, _ := engine.PicksBefore(err)
	return count
}

// stepsOf yields the steps of an explanation that has a set order.
func (s *search) stepsOf(e Explanation) iter.Seq[step] {
	if len(e.Changes) == 0 && e.Slip == "" && !e.BiasLast && !e.trace.ownStart {
		return s.screenSteps
	}
	return s.programSteps(e.Program, e.start, false)
}

// apart returns the first correction at which two explanations print other weights, or 0 if none is found soon.
func (s *search) apart(a, b Explanation) int {
	if a.OwnOrder || b.OwnOrder || a.trace != b.trace {
		return 0
	}
	first := func(e Explanation) (weights [][]float64) {
		for step := range s.stepsOf(e) {
			if step.isEnd || step.t > min(a.Steps, engine.MaxPicks)+engine.NoisyLimit {
				break
			}
			weights = append(weights, step.w)
		}
		return weights
	}
	ours, theirs := first(a), first(b)
	for t := range max(len(ours), len(theirs)) {
		if t >= min(len(ours), len(theirs)) || !slices.EqualFunc(ours[t], theirs[t], isNear) {
			return t
		}
	}
	return 0
}

// isNear reports whether two weights differ by no more than the rounding of float64.
func isNear(a, b float64) bool { return max(a-b, b-a) <= 1e-9*max(a, -a, b, -b, 1e-3) }
