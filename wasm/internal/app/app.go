// Package app is the page's one state and the actions on it. Buttons, keys,
// pointer, links and scripts all call these actions; whoever draws only reads.
package app

import (
	"plaviz/engine"
	"plaviz/engine/table"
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
	// Losses add to the notice what the present work could not take over from the work before.
	Losses []table.Note

	Player  Player
	Lab     Lab
	Files   Files
	History History
	// An edit cancels an opening. Links and exports work on a copy, and go on.
	Opening, Linking, Exporting Tasks

	// Recent is the replaced work that the browser keeps, the newest first.
	Recent []RecentWork
	// BeforeReplacing, if set, gets work of the user's own just before something replaces it.
	BeforeReplacing func(Document)

	views    []View
	setAside *setAside
	edited   editWatch
	saving   job.Slot
	worked   int // counts the slices of work, other than saving

	sharedMoment *Document // of an embed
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
	Key    string
	Args   []any
	Err    error
	Notes  []table.Note // what was skipped in a file
	Offers []Offer
	// Holds, if set, reports whether the notice is still true.
	Holds func() bool
}

// SettingNames, as an argument of a notice, stands for the names that the controls give those settings.
type SettingNames []string

// An Offer is a button in a notice.
type Offer struct {
	Key    string // of its text
	Accept func()
}

// New returns the app as a newcomer finds it, with the given views in order of preference.
func New[V View](views []V) *App {
	a := &App{Display: Display{Hover: -1, Selected: -1, Tool: AddPositive}}
	a.Display.Tab = StepsTab
	for _, view := range views {
		a.views = append(a.views, view)
	}
	a.Player = Player{Speed: NormalSpeed, tell: a.Tell}
	a.Lab = Lab{Runs: DefaultRuns, SweepRuns: defaultSweepRuns, refuse: a.Refuse}
	a.Opening = Tasks{Key: "task.open", refuse: a.Refuse}
	a.Linking = Tasks{Key: "task.export", refuse: a.Refuse}
	a.Exporting = Tasks{Key: "task.export", refuse: a.Refuse}
	a.Files = Files{app: a}
	first, _ := ExampleDocument(firstExample, settings.Default())
	first.Step = openingStep
	a.Restore(first)
	return a
}

// State returns what is to be shown now.
func (a *App) State() State {
	s := State{Document: a.Doc, RunState: a.Player.RunState, Display: a.Display}
	if s.Narrow {
		s.Views = s.Views[len(s.Views)-1:]
	}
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
func (a *App) Tell(n Notice) {
	a.Notice = n
	if n.Key == "" && n.Err == nil {
		a.Losses = nil
	}
}

// ExpireNotice takes away a notice that is no longer true.
func (a *App) ExpireNotice() {
	if a.Notice.Holds != nil && !a.Notice.Holds() {
		a.Tell(Notice{})
	}
}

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
	if doc.Settings.Start.Weights != nil && len(doc.Settings.Start.Weights) != doc.Width() {
		doc.Settings.Start = engine.Start{}
		doc.lose(table.Note{Code: "start-dropped"})
	}
	d := &a.Display
	if doc.Points.Len() != a.Doc.Points.Len() {
		d.Hover, d.Selected = -1, -1
	}
	if !doc.HasView(PlaneView) {
		d.Cursor = nil
	}
	if len(d.Asked) != doc.Points.Dim() {
		d.Asked = nil
	}
	d.ChartHover = ChartHover{}
	d.FormulasErr = nil
	a.Notice = Notice{}
	a.Losses = doc.losses
	doc.losses = nil
	a.edited = editWatch{}
	a.Player.load(doc)
	doc.Step = 0
	a.Doc = doc
}

// Open replaces the work with that of a link or a saved file. It can be undone.
func (a *App) Open(doc Document) {
	doc.Source.Shared = true
	a.replace(doc, nil)
}

// Restore brings back the user's work from before, without a step to undo.
func (a *App) Restore(doc Document) {
	a.show(doc, nil)
	a.History = History{}
	if doc.isOpening() && a.setAside == nil {
		a.Display.Hint = GoalHint
	}
}

// replace puts other points on screen, and keeps the present ones for Undo and Recent.
// file is the one that they came from, if any.
func (a *App) replace(doc Document, file *Opened) {
	a.keepReplaced()
	a.History.push(a.snapshot(false), "")
	a.show(doc, file)
}

func (a *App) show(doc Document, file *Opened) {
	a.Opening.Cancel()
	a.Files.opened = file
	d := &a.Display
	d.Hover, d.Selected = -1, -1
	d.TableRow, d.TableColumn = 0, 0
	d.Asked = nil
	d.Hint = NoHint
	d.Why = false
	d.OwnFormulas = false
	a.adopt(doc)
}

// Shown returns the work with the step on screen.
func (a *App) Shown() Document {
	doc := a.Doc
	doc.Step = a.Player.shownStep()
	return doc
}
