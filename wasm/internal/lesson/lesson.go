// Package lesson is the guided tour: stops that set a scene, and tasks that are
// checked against the real state.
package lesson

import (
	"time"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
)

// A task asks for a prediction if it has options, and otherwise for something to be done.
type task struct {
	key     string // of its texts
	options int
	veil    app.Veil
	// truth returns the right option, worked out from the run; reveal then shows it.
	truth  func(*app.App) int
	reveal func(*app.App)
	done   func(*Lesson) bool
	// args are the figures in the task's texts.
	args func(*Lesson) []any
}

type stop struct {
	scene func(*app.App)
	tasks []task
}

// A Lesson is the learner's place in the tour.
type Lesson struct {
	App  *app.App
	Stop int // from 1; 0 outside the lesson
	// Solved is set once the task is done or answered.
	Solved        bool
	Answer, Truth int

	task       int
	truth      int     // kept from Truth until the learner has answered
	figures    []any   // as they were when the question was put or the task solved
	firstBound float64 // of the stop's scene
}

// Stops is their number.
const Stops = len(stops)

// Go opens stop n, or leaves the lesson and restores the user's work if there is no such stop.
func (l *Lesson) Go(n int) {
	a := l.App
	*l = Lesson{App: a}
	d := &a.Display
	d.Veil = app.NoVeil
	d.Probe = nil
	d.Pinned = ""
	d.Cursor = nil
	if n < 1 || n > Stops {
		a.ShowOwn()
		return
	}
	l.Stop = n
	stops[n-1].scene(a)
	// The scenes are small, and worked out at once so that questions can quote them.
	a.Player.Seek(engine.MaxLimit)
	for !a.Settled() {
		a.Work(time.Millisecond)
	}
	a.Player.Seek(0)
	if a.Player.Proof != nil {
		l.firstBound = a.Player.Proof.Bound()
	}
	l.begin(0)
}

// Early reports whether the stop comes before the terms that the analysis uses.
func (l *Lesson) Early() bool { return 1 <= l.Stop && l.Stop <= 3 }

func (l *Lesson) current() task { return stops[l.Stop-1].tasks[l.task] }

func (l *Lesson) begin(task int) {
	l.task, l.Solved = task, false
	l.App.Display.Veil = l.current().veil
	t := l.current()
	if t.options > 0 {
		l.App.Player.Seek(task) // a stop's second question is about its second step
		l.truth = t.truth(l.App)
		if t.args != nil {
			l.figures = t.args(l)
		}
	}
}

// Next goes to the stop's next task if this one is solved, and else to the next stop.
func (l *Lesson) Next() {
	if l.Stop > 0 && l.Solved && !l.LastTask() {
		l.Go(l.Stop) // the learner may have played with the scene meanwhile
		l.begin(1)
	} else if l.Stop > 0 {
		l.Go(l.Stop + 1)
	}
}

// LastTask reports whether the stop has no further task.
func (l *Lesson) LastTask() bool { return l.task == len(stops[l.Stop-1].tasks)-1 }

// Task returns the key of the task's texts, how many options it has, and its figures.
func (l *Lesson) Task() (key string, options int, figures []any) {
	t := l.current()
	figures = l.figures
	if !l.Solved && t.options == 0 && t.args != nil {
		figures = t.args(l)
	}
	return "lesson." + t.key, t.options, figures
}

// Choose answers a prediction, and shows what happens.
func (l *Lesson) Choose(option int) {
	if l.Stop == 0 || l.Solved || option < 0 || option >= l.current().options {
		return
	}
	l.Answer, l.Truth = option, l.truth
	l.solve()
	l.App.Display.Veil = app.NoVeil
	l.current().reveal(l.App)
}

// Check notices when the learner has done what the task asks.
func (l *Lesson) Check() {
	if l.Stop > 0 && !l.Solved && l.current().done != nil && l.App.Player.Now != nil && l.current().done(l) {
		l.solve()
	}
}

func (l *Lesson) solve() {
	_, _, l.figures = l.Task()
	l.Solved = true
}
