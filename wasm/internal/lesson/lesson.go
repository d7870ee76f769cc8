// Package lesson is the lecture: chapters of stops, each with a scene and with
// tasks that are checked against the real state. A task is a question, which the learner answers
// before the page shows what happens, or a challenge, which the learner carries out in the plot.
//
// Start with [Stops] and type task. Each chapter has a file, and [Lesson] walks through them.
package lesson

import (
	"time"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
)

// A task is a question if it has options, and otherwise a challenge.
type task struct {
	key string // "lesson."+key begins the keys of the task's texts
	// scene is nil for a task that goes on from the one before it.
	scene  func() scene
	offers display.Ability // what the learner may do; in a question, only after the answer
	// figures returns the numbers in the task's texts.
	figures func(*Lesson) []any
	// show carries out a challenge or its next part, or shows what follows a question.
	show func(*Lesson)

	// A question has these.
	options int          // number of answers to choose from
	veil    display.Veil // what is hidden until the answer
	// truth returns the right option. Wherever the run can say, it is worked out from the run.
	truth func(*Lesson) int
	// watched says that the rest of the run belongs to the answer.
	watched bool

	// A challenge has these.
	done func(*Lesson) bool // reports whether the challenge is met
	// lasting keeps a challenge done whatever follows. Others are done only while the picture says so.
	lasting bool
	// conclusion marks a challenge whose answer the rest of the lesson builds on. Skip does it for the learner.
	conclusion bool
	// astray returns the key of a text on how to get back, or "" if the challenge can be done from here.
	astray func(*Lesson) string
}

// NoAnswer is the Answer to a question that was revealed without a choice.
const NoAnswer = -1

// A Lesson is the learner's place in the lecture.
type Lesson struct {
	App  *app.App
	Stop int // place in [Stops], from 1; 0 outside the lesson
	// Solved is set once the task is done or answered.
	Solved bool
	// Answer is the option that was chosen, and Truth the right one. Both are set once a question is answered.
	Answer, Truth int
	// Astray is the key of a text on how to get back to the task, or "".
	Astray string

	task    int        // index of the present task in its stop
	truth   int        // the right option, which Truth shows only after the answer
	figures []any      // the numbers in the task's texts
	initial *app.State // the state in which the scene opened
	motion  motion     // the demonstration that is playing, if any
}

// Go opens stop n, or leaves the lesson and restores the user's work if there is no such stop.
func (l *Lesson) Go(n int) {
	a := l.App
	if n < 1 || n > len(Stops) {
		if l.Stop > 0 {
			a.Display.Stage(display.Staging{}, "")
			a.ShowOwn()
		}
		*l = Lesson{App: a}
		return
	}
	l.Stop = n
	l.begin(0)
}

// Here returns the present stop. The lesson must be open.
func (l *Lesson) Here() *Stop { return &Stops[l.Stop-1] }

func (l *Lesson) current() *task { return &l.Here().tasks[l.task] }

func (l *Lesson) begin(task int) {
	*l = Lesson{App: l.App, Stop: l.Stop, task: task, initial: l.initial}
	t, d := l.current(), &l.App.Display
	if t.scene != nil {
		l.open(t.scene())
	}
	d.ChoosePanel(display.LessonPanel)
	d.SetVeil(t.veil)
	d.Withhold(^t.offers)
	if t.options > 0 {
		l.truth = t.truth(l)
	}
	l.updateFigures()
}

// open works out a scene's whole run at once, so that questions can quote it. The scenes are small.
func (l *Lesson) open(s scene) {
	a := l.App
	a.ShowInstead(s.doc)
	a.Display.Stage(s.staging, s.pinned)
	a.Display.Withhold(^l.current().offers)
	a.Display.OpenTab(display.StepsTab)
	if s.proof {
		a.Display.OpenTab(display.ProofTab)
	}
	a.Display.ChooseTool(display.AddPositive)
	a.Player.Seek(engine.MaxLimit)
	l.settle()
	a.Player.Seek(0) // so that the table forgets how far it has been
	a.Player.Seek(s.doc.Step)
	initial := a.State()
	l.initial = &initial
}

// settle finishes all jobs at once.
func (l *Lesson) settle() {
	for !l.App.Settled() {
		l.App.Work(time.Millisecond)
	}
}

// RestoreView undoes any panning and zooming.
func (l *Lesson) RestoreView() {
	if l.Stop == 0 {
		return
	}
	l.App.Fit()
	for _, view := range l.initial.Doc.Views {
		l.App.SetWindow(view, l.initial.Doc.Windows[view])
	}
}

// Next goes to the stop's next task, or after its last to the next stop.
func (l *Lesson) Next() {
	if l.Stop == 0 {
		return
	}
	l.finishMotion()
	switch {
	case !l.Solved && l.current().conclusion:
		l.Show()
	case l.LastTask():
		l.Go(l.Stop + 1)
	default:
		l.begin(l.task + 1)
	}
}

// FirstTask reports whether the task is the one that the stop opens with.
func (l *Lesson) FirstTask() bool { return l.task == 0 }

// LastTask reports whether the stop has no further task.
func (l *Lesson) LastTask() bool { return l.task == len(l.Here().tasks)-1 }

// Task returns the key of the task's texts, how many options it has, and its figures.
func (l *Lesson) Task() (key string, options int, figures []any) {
	t := l.current()
	return "lesson." + t.key, t.options, l.figures
}

// Asking reports whether a question waits for its answer.
func (l *Lesson) Asking() bool { return l.Stop > 0 && l.current().options > 0 && !l.Solved }

// Choose answers a question, and shows what happens.
func (l *Lesson) Choose(option int) {
	if l.Asking() && 0 <= option && option < l.current().options {
		l.reveal(option)
	}
}

func (l *Lesson) reveal(answer int) {
	l.Answer = answer
	l.Truth = l.truth
	l.Solved = true
	l.App.Display.SetVeil(display.NoVeil)
	show := l.current().show
	if show != nil {
		show(l)
	}
}

// Check notices when the learner has done what the task asks, or has gone where it cannot be done.
func (l *Lesson) Check() {
	if l.Stop == 0 || l.App.Player.Now == nil || l.Moving() {
		return
	}
	t := l.current()
	if t.done == nil || l.Solved && t.lasting {
		return
	}
	if t.astray != nil {
		l.Astray = t.astray(l)
	}
	l.Solved = l.Astray == "" && t.done(l)
	l.updateFigures()
}

func (l *Lesson) updateFigures() {
	t := l.current()
	if t.figures != nil {
		l.figures = t.figures(l)
	}
}
