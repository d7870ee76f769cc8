// Package player works out the run of a document, and plays it. Start with [Player], which has the
// playhead and the jobs, and then [State], which is all that it has worked out for others to read.
//
// [State.OnScreen] is the one moment that the page is at.
package player

import (
	"time"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/notice"
)

// A Player is the run on screen: its problem, verdict and curves, the jobs that
// work them out, and the playhead with its clock.
type Player struct {
	State
	Goal          int  // the step to show, once it is worked out
	Furthest      int  // the latest step shown since the playhead was at the start
	Playing       bool // the clock makes the steps
	Speed         int  // an index into Speeds
	ReducedMotion bool // steps are not animated

	doc     document.Document // the document whose run this is
	notices *notice.Board

	setUp, steps, axis, fewest, curves, lifting, comparison job.Slot
	// lookAhead is the time left for working out steps that nobody has asked for yet.
	lookAhead time.Duration

	animate      bool    // the step on its way is to be animated
	stepsDue     float64 // steps that the clock has called for, and that are not made yet
	stopAtPocket bool    // the goal is the pocket's next replacement
}

// New returns a player without a run, which tells the user what it must on the given board.
func New(notices *notice.Board) Player { return Player{Speed: NormalSpeed, notices: notices} }

// ReduceMotion turns the animation of steps off or on.
func (p *Player) ReduceMotion(on bool) { p.ReducedMotion = on }

// lookAheadTime finishes a classroom's runs unasked, so that the scrubber knows
// their length, and leaves a million-step run until someone wants it.
const lookAheadTime = 250 * time.Millisecond

// longRun is the length from which a run's result is shown before its charts are traced.
const longRun = 10_000

// jobs lists the player's jobs, the most urgent first.
func (p *Player) jobs() []*job.Slot {
	return []*job.Slot{&p.setUp, &p.steps, &p.axis, &p.fewest, &p.curves, &p.lifting, &p.comparison}
}

// NextJob returns the most urgent job that has something to do while the given chart is open, or nil.
func (p *Player) NextJob(open Chart) *job.Slot {
	p.startCurves(open)
	for _, slot := range p.jobs() {
		if slot.Busy() && (slot != &p.steps || p.lookAhead > 0 || p.Seeking()) {
			return slot
		}
	}
	return nil
}

// IsChartJob reports whether a job only traces the curves of a chart.
func (p *Player) IsChartJob(slot *job.Slot) bool { return slot == &p.curves }

// Resumed follows up on a slice of any job. It reports whether the page
// should show the result before any job goes on.
func (p *Player) Resumed(slot *job.Slot, spent time.Duration) bool {
	p.follow()
	if slot != &p.steps {
		return false
	}
	p.lookAhead -= spent
	return !p.steps.Busy() && p.Run.Len() > longRun
}

// SettingUp reports whether the problem, its verdict or the start of its run is still being worked out.
func (p *Player) SettingUp() bool { return p.setUp.Busy() }

// Settled reports whether the step asked for, and every figure about it, is worked out.
func (p *Player) Settled() bool { return !p.setUp.Busy() && !p.Seeking() && !p.fewest.Busy() }
