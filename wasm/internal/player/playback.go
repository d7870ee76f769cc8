package player

import (
	"plaviz/engine"
	"plaviz/wasm/internal/notice"
)

// Speeds are in steps a second. Those up to FastestAnimated show each step's three beats.
var Speeds = []float64{0.3, 0.6, 2.4, 10, 100}

// Two indices into [Speeds].
const (
	NormalSpeed     = 1
	FastestAnimated = 2
)

// animatedShare of a step's time is movement; the rest is a pause to look.
const animatedShare = 0.8

// Seeking reports whether the step asked for, or what follows it, is still being worked out.
func (p *Player) Seeking() bool { return p.steps.Busy() && p.Run.Len() <= p.Goal }

// SeeksFar reports whether the user waits for a step beyond the next.
func (p *Player) SeeksFar() bool { return p.Seeking() && !p.Playing && p.Goal > p.Now.T+1 }

// SeeksNextStep reports whether only one step is missing.
func (p *Player) SeeksNextStep() bool { return p.Seeking() && p.Run.Len() == p.Goal }

// ShownStep returns the goal, or the step on screen while the end is still being sought.
func (p *Player) ShownStep() int {
	if p.Now != nil && p.Goal == engine.MaxLimit {
		return p.Now.T
	}
	return p.Goal
}

// follow moves the playhead to the goal once the run has come that far.
func (p *Player) follow() {
	if p.Run == nil {
		return
	}
	if p.stopAtPocket {
		p.aimAtPocket()
	}
	if !p.steps.Busy() {
		p.Goal = min(p.Goal, p.Run.Len())
	}
	switch {
	case p.Goal > p.Run.Len():
		if p.Now == nil {
			p.Now = p.moment(0)
		}
	case p.Now == nil || p.Now.T != p.Goal:
		p.Now = p.moment(p.Goal)
		p.Phase = 1
		if p.animate && !p.ReducedMotion {
			p.Phase = 0
		}
		p.Furthest = max(p.Furthest, p.Goal)
		if p.Goal == 0 {
			p.Furthest = 0
		}
	}
}

// aimAtPocket makes the pocket's next replacement the goal, once the run has come to one.
func (p *Player) aimAtPocket() {
	next, found := p.Run.NextPocket(p.Now.T)
	switch {
	case found:
		p.Goal = next.T
		p.animate = true
		p.stopAtPocket = false
	case !p.steps.Busy():
		p.Goal = p.Now.T
		p.stopAtPocket = false
		p.notices.Tell(notice.Notice{Key: "pocket.noNext", Holds: p.StaysAtThisStep()})
	}
}

func (p *Player) moveTo(t int, animate bool) {
	if !animate {
		p.Phase = 1
	}
	p.Goal = max(0, min(t, engine.MaxLimit))
	p.animate = animate
	p.stopAtPocket = false
	p.follow()
}

// StepTo animates the correction that leads to step t.
func (p *Player) StepTo(t int) { p.moveTo(t, true) }

// Seek shows step t, or the last one, without animation.
func (p *Player) Seek(t int) {
	p.Playing = false
	p.moveTo(t, false)
}

// Step makes one correction. One that is still being animated is finished at once.
func (p *Player) Step() {
	p.Playing = false
	if p.stopAtPocket {
		p.Goal = p.Now.T
	}
	p.moveTo(p.Goal+1, true)
}

// Back takes back one correction.
func (p *Player) Back() {
	if p.Seeking() {
		p.Goal = p.Now.T
	} else if p.Now == nil && p.Goal == engine.MaxLimit {
		p.Goal = 0
	}
	p.Seek(p.Goal - 1)
}

// AtEnd reports whether no step follows the one on screen, because the run has ended or failed.
func (p *Player) AtEnd() bool { return p.End() != engine.Unfinished || p.Failed() }

// TogglePlay pauses or plays; at the end it plays from the beginning.
func (p *Player) TogglePlay() {
	switch {
	case p.Playing:
		p.Stop()
		return
	case p.Phase < 1 && !p.SeeksFar(): // the swing goes on, and the next step follows in its time
		p.stepsDue = p.Phase * animatedShare
	default:
		p.Stop()
		if p.AtEnd() {
			p.Seek(0)
		}
		p.stepsDue = 1
	}
	p.Playing = true
}

// Stop ends playing, and gives up a long seek at the last step that is worked out. It finishes
// a correction that is under way, as the line in mid-swing belongs to no step.
func (p *Player) Stop() {
	p.Playing = false
	p.Phase = 1
	p.animate = false
	if p.Seeking() {
		p.lookAhead = 0
		p.Seek(max(p.Run.Len()-1, p.Now.T))
	} else if p.Now == nil && p.Goal == engine.MaxLimit {
		p.Seek(0)
	}
}

// StaysAtThisStep returns a test of whether the playhead is still where it is now.
func (p *Player) StaysAtThisStep() func() bool {
	t := p.Goal
	return func() bool { return p.Goal == t }
}

// SetSpeed chooses one of [Speeds].
func (p *Player) SetSpeed(index int) { p.Speed = max(0, min(index, len(Speeds)-1)) }

// NextImprovement goes to the next step that replaces the pocket.
func (p *Player) NextImprovement() {
	if p.Now != nil && p.doc.Settings.Pocket {
		p.Playing = false
		p.Goal = engine.MaxLimit
		p.stopAtPocket = true
		p.follow()
	}
}

// Moving reports whether [Player.Tick] would change the picture.
func (p *Player) Moving() bool { return p.Playing || p.Phase < 1 }

// Tick lets the given time pass.
func (p *Player) Tick(seconds float64) {
	if !p.Moving() {
		return
	}
	p.Phase = min(1, p.Phase+seconds*Speeds[min(p.Speed, FastestAnimated)]/animatedShare)
	if p.Playing && p.AtEnd() && p.Phase == 1 {
		p.Stop()
	}
	if !p.Playing || p.AtEnd() || p.Now == nil || p.Goal > p.Now.T {
		return
	}
	p.stepsDue += seconds * Speeds[p.Speed]
	if p.stepsDue < 1 {
		return
	}
	if p.Speed <= FastestAnimated {
		p.stepsDue = 0
		p.moveTo(p.Goal+1, true)
		return
	}
	steps := int(p.stepsDue)
	p.stepsDue -= float64(steps)
	p.moveTo(p.Goal+steps, false)
}
