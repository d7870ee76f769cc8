package app

import "plaviz/engine"

// Playback is the clock that moves the playhead.
type Playback struct {
	Playing bool
	Speed   int // an index into Speeds

	animate bool    // the step on its way is to be animated
	owed    float64 // steps that the clock has earned but not yet taken
	hunting bool    // stop at the pocket's next replacement
}

// Speeds are in steps a second. Those up to FastestAnimated show each step's three beats.
var Speeds = []float64{0.15, 0.3, 0.6, 1.2, 2.4, 10, 100, 1000, 5000}

const (
	NormalSpeed     = 2
	FastestAnimated = 4
	// animatedShare of a step's time is movement; the rest is a pause to look.
	animatedShare = 0.8
)

// Seeking reports whether the step asked for, or what follows it, is still being worked out.
func (a *App) Seeking() bool {
	return a.slots[runSlot].Busy() && a.Run.Len() <= a.Goal
}

// follow moves the playhead to the goal once the run has come that far.
func (a *App) follow() {
	if a.Run == nil {
		return
	}
	if a.Now != nil && a.Now.foremost && a.Run.Len() > a.Now.T {
		a.Now = a.moment(a.Now.T) // a picture may depend on the next step, and is redrawn for a new moment
	}
	if a.hunting {
		if next, found := a.Run.NextPocket(a.Now.T); found {
			a.Goal, a.hunting, a.animate = next.T, false, true
		} else if !a.slots[runSlot].Busy() {
			a.Goal, a.hunting = a.Now.T, false
			a.Tell(Notice{Key: "pocket.noNext"})
		}
	}
	if !a.slots[runSlot].Busy() {
		a.Goal = min(a.Goal, a.Run.Len())
	}
	if a.Goal > a.Run.Len() {
		if a.Now == nil {
			a.Now = a.moment(0)
		}
		return
	}
	if a.Now == nil || a.Now.T != a.Goal {
		a.Now, a.Phase = a.moment(a.Goal), 1
		if a.animate && !a.Calm {
			a.Phase = 0
		}
		a.Version++
	}
}

func (a *App) moveTo(t int, animate bool) {
	t = max(0, min(t, engine.MaxLimit))
	if !animate {
		a.Phase = 1
	}
	a.Goal, a.animate, a.hunting, a.Hint = t, animate, false, false
	a.follow()
	a.Version++
}

// Seek shows step t, or the last one, without animation.
func (a *App) Seek(t int) {
	a.Playing = false
	a.moveTo(t, false)
}

// Step makes one correction. One that is still being animated is finished at once.
func (a *App) Step() {
	a.Playing = false
	if a.hunting {
		a.Goal = a.Now.T
	}
	a.moveTo(a.Goal+1, true)
}

// Back takes back one correction.
func (a *App) Back() {
	if a.Seeking() {
		a.Goal = a.Now.T
	} else if a.Now == nil && a.Goal == engine.MaxLimit {
		a.Goal = 0
	}
	a.Seek(a.Goal - 1)
}

// Reset goes to t = 0 of a run from the start in the controls.
func (a *App) Reset() {
	if a.Carried != nil {
		a.remember("", true)
		a.adopt(a.restarted())
	}
	a.Seek(0)
}

func (a *App) restarted() Document {
	doc := a.Document
	doc.Carried, doc.Goal = nil, 0
	return doc
}

// atEnd reports whether no step follows the one on screen, be it through a failure.
func (a *App) atEnd() bool {
	return a.End() != engine.Unfinished || a.Failed()
}

// TogglePlay pauses or plays; at the end it plays from the beginning.
func (a *App) TogglePlay() {
	if a.Playing {
		a.Stop()
		return
	}
	a.Stop()
	if a.atEnd() {
		a.Seek(0)
	}
	a.Playing, a.owed, a.Hint = true, 1, false
	a.Version++
}

// Stop pauses, and gives up a long seek at the last step that is worked out.
func (a *App) Stop() {
	a.Playing = false
	if a.Seeking() {
		a.lookAhead = 0
		a.Seek(max(a.Run.Len()-1, a.Now.T))
	} else if a.Now == nil && a.Goal == engine.MaxLimit {
		a.Seek(0)
	}
	a.Version++
}

// SetSpeed picks one of Speeds.
func (a *App) SetSpeed(index int) {
	a.Speed = max(0, min(index, len(Speeds)-1))
	a.Version++
}

// NextImprovement goes to the next step that replaces the pocket.
func (a *App) NextImprovement() {
	if a.Now != nil && a.Settings.Pocket {
		a.Playing, a.Goal, a.hunting = false, engine.MaxLimit, true
		a.follow()
		a.Version++
	}
}

// Moving reports whether [App.Tick] would change the picture.
func (a *App) Moving() bool { return a.Playing || a.Phase < 1 }

// Tick lets the given time pass.
func (a *App) Tick(seconds float64) {
	a.Phase = min(1, a.Phase+seconds*Speeds[min(a.Speed, FastestAnimated)]/animatedShare)
	if a.Playing && a.atEnd() && a.Phase == 1 {
		a.Stop()
	}
	if !a.Playing || a.atEnd() || a.Now == nil || a.Goal > a.Now.T {
		return
	}
	a.owed += seconds * Speeds[a.Speed]
	if a.owed < 1 {
		return
	}
	if a.Speed <= FastestAnimated {
		a.owed = 0
		a.moveTo(a.Goal+1, true)
		return
	}
	steps := int(a.owed)
	a.owed -= float64(steps)
	a.moveTo(a.Goal+steps, false)
}
