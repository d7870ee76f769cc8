package engine

// HasPasses reports whether the run goes through the points in passes, as [Cycle] and [Shuffled] do.
func (r *Run) HasPasses() bool { return r.settings.Order.hasPasses() }

// Pass returns the pass of correction t, counted from 1. It is 0 at t = 0 or without passes.
func (r *Run) Pass(t int) int {
	t = r.clamp(t)
	if t == 0 || !r.HasPasses() {
		return 0
	}
	return r.positionAt(t).pass
}

// Passes returns the last pass of a run that has ended. That is the pass in which the limit stopped
// it, or else pass [Settings.Passes] if that is set, or else the first pass without a mistake.
// It is 0 for an unfinished run or without passes.
func (r *Run) Passes() int {
	if r.end == Unfinished || !r.HasPasses() {
		return 0
	}
	return r.lastPass()
}

// lastPass is Passes for a run that has ended. With [First] it is the last search.
func (r *Run) lastPass() int {
	last := r.route.last
	switch {
	case r.end == LimitReached:
		return last.pass
	case r.route.maxPasses > 0:
		return r.route.maxPasses
	case last.t == 0:
		return 1
	}
	return last.pass + 1
}
