package app

import (
	"time"

	"plaviz/wasm/internal/job"
)

// A Player is the run on screen: its problem, verdict and curves, the jobs that
// work them out, and the playhead with its clock.
type Player struct {
	RunState
	Goal          int // the step to show, once it is worked out
	Playing       bool
	Speed         int  // an index into Speeds
	ReducedMotion bool // steps are not animated

	doc  Document // that the run is of
	tell func(Notice)

	setUp, steps, axis, fewest, curves, lifting, comparison job.Slot
	// lookAhead is the time left for working out steps that nobody has asked for yet.
	lookAhead time.Duration

	furthest     int     // the latest step shown since the playhead was at the start
	animate      bool    // the step on its way is to be animated
	stepsDue     float64 // by the clock, but not yet taken
	stopAtPocket bool    // the goal is the pocket's next replacement
}

// lookAheadTime finishes a classroom's runs unasked, so that the scrubber knows
// their length, and leaves a million-step run until someone wants it.
const lookAheadTime = 250 * time.Millisecond

// longRun is the length from which a run's result is shown before its charts are traced.
const longRun = 10_000

// jobs lists the player's jobs, the most urgent first.
func (p *Player) jobs() []*job.Slot {
	return []*job.Slot{&p.setUp, &p.steps, &p.axis, &p.fewest, &p.curves, &p.lifting, &p.comparison}
}

// nextJob returns the most urgent job that has work to do while the given chart is open, or nil.
func (p *Player) nextJob(open chart) *job.Slot {
	p.startCurves(open)
	for _, slot := range p.jobs() {
		if slot.Busy() && (slot != &p.steps || p.lookAhead > 0 || p.Seeking()) {
			return slot
		}
	}
	return nil
}

// resumed follows up on a slice of any job's work. It reports whether the page
// should show the result before more work is done.
func (p *Player) resumed(slot *job.Slot, spent time.Duration) bool {
	p.follow()
	if slot != &p.steps {
		return false
	}
	p.lookAhead -= spent
	return !p.steps.Busy() && p.Run.Len() > longRun
}

// SettingUp reports whether the problem, its verdict or the start of its run is still being worked out.
func (p *Player) SettingUp() bool { return p.setUp.Busy() }

func (p *Player) settled() bool { return !p.setUp.Busy() && !p.Seeking() && !p.fewest.Busy() }
