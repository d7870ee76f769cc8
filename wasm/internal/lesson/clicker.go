package lesson

import (
	"math"
	"slices"

	"plaviz/wasm/internal/display"
)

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
	case !l.taskOver():
		player.Step()
	case l.Stop == len(Stops) && l.LastTask():
		// One press too many must not take the summary off the screen.
	default:
		l.Next()
	}
}

// taskOver reports whether the task has nothing more to show.
func (l *Lesson) taskOver() bool { return l.Solved && (!l.current().watched || l.App.Player.AtEnd()) }

// StopOver reports whether the stop has nothing more to show, so that [Lesson.Advance] would leave it.
func (l *Lesson) StopOver() bool {
	return l.LastTask() && l.taskOver() && !l.Moving() && (l.App.Player.Phase == 1 || !l.App.Player.AtEnd())
}

// StopBegun reports whether [Lesson.Retreat] has something to take back within the stop.
func (l *Lesson) StopBegun() bool {
	beginning := progress{0, 0, l.initial.Doc.Points.Len(), l.initial.Player.Now.T, 0}
	return l.Moving() || slices.Compare(l.progress(), beginning) > 0
}

// FinishStop plays the stop to its end at once.
func (l *Lesson) FinishStop() { l.pressesBefore(l.Stop, progress{math.MaxInt}) }

// Retreat takes back what one press of [Lesson.Advance] did, also where the learner did it by hand.
func (l *Lesson) Retreat() {
	if l.Stop == 0 {
		return
	}
	l.finishMotion()
	t, a, here := l.current(), l.App, l.progress()
	steppedThrough := t.watched || t.done != nil && t.show == nil || a.Doc.Picking
	if steppedThrough && a.Player.Goal > l.initial.Player.Now.T {
		a.Player.Back()
		return
	}
	stop := l.Stop
	presses := l.pressesBefore(stop, here)
	if presses < 0 && stop > 1 {
		stop--
		presses = l.pressesBefore(stop, progress{math.MaxInt})
	}
	l.Go(stop)
	for range presses {
		l.advanceAtOnce()
	}
}

// A progress says how far a stop has come. Of two, the one with the greater first differing number is further.
type progress []int

func (l *Lesson) progress() progress {
	doc, first := l.App.Doc, l.initial.Doc
	solved, edited := 0, 0
	if l.Solved {
		solved = 1
	}
	if !doc.Points.Same(first.Points) || !slices.Equal(doc.Carried, first.Carried) {
		edited = 1
	}
	return progress{l.task, solved, doc.Points.Len(), l.App.Player.Goal, edited}
}

// pressesBefore plays a stop from its beginning, and returns the most presses that leave it short of a goal.
// That is −1 if the stop begins there.
func (l *Lesson) pressesBefore(stop int, goal progress) int {
	l.Go(stop)
	presses := 0
	for ; slices.Compare(l.progress(), goal) < 0; presses++ {
		if l.taskOver() && l.LastTask() {
			return presses
		}
		l.advanceAtOnce()
	}
	return presses - 1
}

// advanceAtOnce is [Lesson.Advance] without the animations.
func (l *Lesson) advanceAtOnce() {
	l.Advance()
	l.finishMotion()
	l.App.Player.Seek(l.App.Player.Goal)
	l.settle()
	l.Check()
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
