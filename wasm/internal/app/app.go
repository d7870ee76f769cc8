// Package app is the page's one state and the actions on it. Buttons, keys,
// pointer, links and scripts all call these actions; whoever draws only reads.
package app

import (
	"time"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/settings"
)

// App is the user's work, the parts that act on it, and what is on display.
//
// A copy of an App is a snapshot. The page compares two to learn whether anything
// has changed, so a slice or map in it is replaced, never changed in place. Jobs
// may do so, as each slice of their work changes a counter.
type App struct {
	Doc     Document
	Display Display
	Notice  Notice

	Player  Player
	Lab     Lab
	Tasks   Tasks
	Files   Files
	History History

	views    []View
	setAside *setAside
	saving   job.Slot
	worked   int // counts the slices of work, other than saving
}

// State is all that a picture is made from.
type State struct {
	Document
	RunState
	Display
	Shows Layers
}

// A Notice is a message to the user: an error, or a text's key with its arguments.
type Notice struct {
	Key   string
	Args  []any
	Err   error
	Notes []dataset.Note // what was skipped in a file
	Offer string         // the key of a button's text
	// Accept does what Offer says.
	Accept func()
}

// New returns the app as a newcomer finds it, with the given views in order of preference.
func New[V View](views []V) *App {
	a := &App{Display: Display{Hover: -1, Selected: -1, Tab: ProofTab, Tool: AddPositive}}
	for _, view := range views {
		a.views = append(a.views, view)
	}
	a.Player = Player{Speed: NormalSpeed, tell: a.Tell}
	a.Lab = Lab{Runs: DefaultRuns, refuse: a.Refuse}
	a.Tasks = Tasks{refuse: a.Refuse}
	a.Files = Files{app: a}
	first, _ := ExampleDocument(firstExample, settings.Default())
	a.Restore(first)
	return a
}

// State returns what is to be shown now.
func (a *App) State() State {
	s := State{Document: a.Doc, RunState: a.Player.RunState, Display: a.Display}
	s.Hint = s.Hint && a.Player.Goal == 0 && !a.Player.Playing
	s.Shows = s.layers()
	return s
}

// WithoutClock returns a snapshot that stays the same all through one beat of an animation.
func (a *App) WithoutClock() App {
	snapshot := *a
	snapshot.Player.Phase = float64(a.Player.Beat())
	snapshot.Player.stepsDue = 0
	snapshot.saving = job.Slot{}
	return snapshot
}

// Tell shows a notice in place of the last one.
func (a *App) Tell(n Notice) { a.Notice = n }

// Refuse shows err, if there is one, and returns it.
func (a *App) Refuse(err error) error {
	if err != nil {
		a.Tell(Notice{Err: err})
	}
	return err
}

// adopt makes doc the present work, and works out again what it changes.
func (a *App) adopt(doc Document) {
	doc.Views = a.suitedViews(doc)
	if doc.Settings.Start.Weights != nil && doc.Settings.Check(doc.Points.Dim()) != nil {
		doc.Settings.Start = engine.Start{} // it was for another number of features
	}
	d := &a.Display
	if doc.Points.Len() != a.Doc.Points.Len() {
		d.Hover, d.Selected = -1, -1
	}
	if !doc.HasView(PlaneView) {
		d.Cursor = nil
	}
	d.Hint = false
	d.ChartHover = ChartHover{}
	a.Notice = Notice{}
	a.Player.load(doc)
	doc.Step = 0
	a.Doc = doc
}

// Open replaces the work with doc, as a link or a saved file does. It can be undone.
func (a *App) Open(doc Document) { a.replace(doc, nil) }

// Restore brings back saved work without a step to undo.
func (a *App) Restore(doc Document) {
	a.Open(doc)
	a.History = History{}
	a.Display.Hint = doc.Source.Example == firstExample && !doc.Source.Edited && doc.Step == 0 && a.setAside == nil
}

// replace puts other points on screen; table is the file they came from, if any.
func (a *App) replace(doc Document, table *dataset.Table) {
	a.Tasks.Cancel()
	a.History.push(a.snapshot(false), "")
	a.Files.table = table
	d := &a.Display
	d.Hover, d.Selected = -1, -1
	d.TableRow, d.TableColumn = 0, 0
	a.adopt(doc)
}

// Shown returns the work with the step on screen.
func (a *App) Shown() Document {
	doc := a.Doc
	doc.Step = a.Player.shownStep()
	return doc
}

// nextJob returns the most urgent job that has work to do, or nil.
func (a *App) nextJob() *job.Slot {
	if a.Player.setUp.Busy() {
		return &a.Player.setUp
	}
	for _, slot := range []*job.Slot{&a.Tasks.slot, &a.saving} {
		if slot.Busy() {
			return slot
		}
	}
	slot := a.Player.nextJob(a.Display.chart())
	if slot == nil && a.Lab.Running() { // last, so that the run on screen stays live meanwhile
		return &a.Lab.slot
	}
	return slot
}

// Busy reports whether [App.Work] has anything to do.
func (a *App) Busy() bool { return a.nextJob() != nil }

// Work goes on with unfinished work for about the given time.
func (a *App) Work(budget time.Duration) {
	begin := time.Now()
	last := begin
	for slot := a.nextJob(); slot != nil && last.Sub(begin) < budget; slot = a.nextJob() {
		slot.Resume()
		now := time.Now()
		showFirst := a.Player.resumed(slot, now.Sub(last))
		last = now
		if slot != &a.saving {
			a.worked++
		}
		a.fitMissingWindows()
		if showFirst {
			return
		}
	}
}

// Settled reports whether the step asked for, and every figure about it, is worked out.
func (a *App) Settled() bool { return a.Tasks.Name == "" && a.Player.settled() }

// StartSaving does work that the user does not wait for, in place of the last such work.
func (a *App) StartSaving(work func(engine.Progress)) { a.saving.Start(work) }
