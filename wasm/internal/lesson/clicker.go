package lesson

import "plaviz/wasm/internal/display"

// A presenter's clicker has two buttons, and they must carry the whole lesson.

// Advance does the next thing that a lecturer would: it reveals the answer, does
// the challenge or a part of it, makes a correction that is to be watched, or goes on.
func (l *Lesson) Advance() {
	if l.Stop == 0 {
		return
	}
	player := &l.App.Player
	switch {
	case l.Moving():
		l.finishMotion()
	case l.Asking():
		l.reveal(NoAnswer)
	case player.Phase < 1 && player.AtEnd():
		player.Seek(player.Goal) // the last correction ends before anything is said about it
	case !l.Solved:
		l.Show()
	case l.current().watched && !player.AtEnd():
		player.Step()
	case l.Stop == len(Stops) && l.LastTask():
		// One press too many must not take the summary off the screen.
	default:
		l.Next()
	}
}

// Retreat takes back a correction, or else goes to the beginning of the stop, or else to the stop before.
func (l *Lesson) Retreat() {
	if l.Stop == 0 {
		return
	}
	t, a := l.current(), l.App
	moved := a.Player.Goal > l.initial.Player.Now.T
	steppedThrough := t.watched || t.done != nil && t.show == nil
	edited := a.History.CanUndo() || !a.Doc.Points.Same(l.initial.Doc.Points)
	switch {
	case moved && steppedThrough:
		a.Player.Back()
	case moved || l.Solved || l.task > 0 || edited:
		l.Go(l.Stop)
	default:
		l.Go(max(l.Stop-1, 1))
	}
}

// CanShow reports whether there is a challenge to do that takes more than the button Step.
func (l *Lesson) CanShow() bool {
	return l.Stop > 0 && !l.Solved && l.current().done != nil && l.current().show != nil
}

// Show does the challenge, or its next part, for the learner.
func (l *Lesson) Show() {
	l.finishMotion()
	switch {
	case l.Stop == 0 || l.Solved || l.Asking():
	case l.CanShow():
		l.current().show(l)
	default:
		l.App.Player.Step()
	}
}

// Offers reports whether the task gives an ability, be it only after the answer.
func (l *Lesson) Offers(ability display.Ability) bool { return l.current().offers&ability != 0 }

// A motion is a challenge that the lesson does slowly enough to be followed.
type motion struct {
	to    func(share float64) // shows that share of the way; nil at rest
	share float64             // the part of motionTime that has passed
}

// motionTime is how many seconds a motion takes.
const motionTime = 1.6

// move calls to with shares of the way, up to 1, as time passes.
func (l *Lesson) move(to func(share float64)) {
	l.motion = motion{to: to}
	if l.App.Player.ReducedMotion {
		l.finishMotion()
	}
}

// Moving reports whether [Lesson.Tick] would change the picture.
func (l *Lesson) Moving() bool { return l.motion.to != nil }

// Tick lets the given time pass.
func (l *Lesson) Tick(seconds float64) {
	if !l.Moving() {
		return
	}
	l.motion.share = min(1, l.motion.share+seconds/motionTime)
	s := l.motion.share
	l.motion.to(s * s * (3 - 2*s)) // slowly at both ends
	l.settle()
	if s == 1 {
		l.motion = motion{}
		l.App.History.EndGesture()
		l.Check()
	}
}

func (l *Lesson) finishMotion() { l.Tick(motionTime) }
