package lecture

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/notice"
)

// A clicker's two buttons carry a whole lecture, and each press of one takes back a press of the other.

// FewCorrections is how many a class will sit through. A clicker makes no more of a run that may never halt.
const FewCorrections = 20

// lastStep returns the step after which the clicker makes no more corrections of a moment.
func (l *Lecture) lastStep() int {
	switch {
	case l.Content.Scenes[l.At].Straight:
		return l.from
	case l.App.Player.Proof == nil:
		return l.from + FewCorrections
	}
	return engine.MaxLimit
}

// worksRows reports whether the clicker works the problem on screen. It does not for a student who only pages through.
func (l *Lecture) worksRows() bool {
	return l.problem && !l.Content.Scenes[l.At].Straight && l.App.Display.Present
}

// Advance makes the scene's next correction, or else reveals what it hides, or else goes on to the next scene.
// In a stop it does what the lesson's clicker does, and before a class it works a problem row by row.
func (l *Lecture) Advance() {
	scene, player := l.Content.Scenes[l.At], &l.App.Player
	switch {
	case l.stop > 0 && !l.Lesson.StopOver():
		l.Lesson.Advance()
	case l.worksRows() && l.Practice.Working():
		l.Practice.ShowMe()
	case scene.IsMoment() && !scene.Straight && !player.AtEnd() && player.Goal < l.lastStep():
		player.Step()
	case l.Hidden() != 0 && !l.Revealed:
		player.Stop()
		l.Revealed = true
	case l.Has(l.At + 1):
		l.Go(l.At + 1)
	case !l.Content.IsQuestion():
		l.App.Notices.Tell(notice.Notice{Key: "lecture.ended"})
	}
}

// Retreat takes back one press of [Lecture.Advance].
func (l *Lecture) Retreat() {
	scene, player := l.Content.Scenes[l.At], &l.App.Player
	l.App.Notices.Dismiss()
	switch {
	case l.stop > 0 && l.Lesson.StopBegun():
		l.Lesson.Retreat()
	case l.worksRows() && len(l.Practice.Attempt.Shown) > 0:
		rows := len(l.Practice.Attempt.Shown) - 1
		l.Go(l.At)
		l.work(rows)
	case l.Hidden() != 0 && l.Revealed:
		l.Revealed = false
	case scene.IsMoment() && !scene.Straight && player.Goal > l.from:
		player.Back()
	case l.Has(l.At - 1):
		l.Go(l.At - 1)
		l.finish()
	}
}

// finish brings a scene that has just opened to where the clicker leaves it.
func (l *Lecture) finish() {
	switch scene := l.Content.Scenes[l.At]; {
	case !l.Showing:
	case l.stop > 0:
		l.Lesson.FinishStop()
	case l.worksRows():
		l.work(math.MaxInt)
	case scene.IsMoment():
		l.Revealed = true
		l.toEnd = true
	}
}

// work presses Show me so many times, or until the problem is done.
func (l *Lecture) work(rows int) {
	for len(l.Practice.Attempt.Shown) < rows && l.Practice.Working() {
		l.Practice.ShowMe()
	}
	l.App.Player.Stop()
}
