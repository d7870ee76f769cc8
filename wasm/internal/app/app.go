// Package app holds the parts of the page's state, and the actions that involve more than one of them.
// Buttons, keys, the pointer, links and scripts change the state only by calling actions: those of
// [App], of its parts, and of package edit. Views and reports only read it, mostly as a [State].
//
// Start with [App], and then see [App.Change] and [App.Replace], through which every new document passes.
package app

import (
	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/checking"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/worksheet"
)

// App is the state of the page.
type App struct {
	Doc     document.Document
	Player  player.Player
	Display display.Display
	Notices notice.Board
	Lab     experiment.Lab
	Files   opening.Files
	Check   checking.Check
	Sheets  worksheet.Form
	History History
	// An edit cancels an opening. Links and exports work on a copy, and go on.
	Opening, Linking, Exporting job.Tasks
	// Recent is the replaced work that the browser keeps, the newest first.
	Recent []document.RecentWork

	views        []View
	file         *opening.Opened         // the file of the points on screen, until a reload; or nil
	setAside     *setAside               // the user's own work during the lesson, Practice or a scene, or nil
	sharedMoment *document.Document      // what an embed's Restore goes back to, or nil
	keep         func(document.Document) // gets the user's work just before it is replaced, or is nil
	watched      *engine.Points          // the points of a lecture's scene as they are saved, or nil
	stamps       int                     // the last result of [App.Stamp]
	lastEdit     editWatch
	saving       job.Slot
}

// New returns the app as a newcomer finds it, with the given views in order of preference.
func New[V View](views []V) *App {
	a := &App{Display: display.New()}
	for _, view := range views {
		a.views = append(a.views, view)
	}
	a.Player = player.New(&a.Notices)
	a.Lab = experiment.NewLab(&a.Notices)
	a.Sheets = worksheet.NewForm()
	a.Opening = job.NewTasks("task.open", a.Notices.Refuse)
	a.Linking = job.NewTasks("task.export", a.Notices.Refuse)
	a.Exporting = job.NewTasks("task.export", a.Notices.Refuse)
	a.Files = opening.NewFiles(&a.Opening, a.receive)
	first, _ := document.Example(document.FirstExample, settings.Default())
	first.Step = document.OpeningStep
	a.Restore(first)
	return a
}

// Shown returns the document with the step on screen.
func (a *App) Shown() document.Document {
	doc := a.Doc
	doc.Step = a.Player.ShownStep()
	return doc
}

// Change goes on with an edited document, as a step to undo. Changes in
// a row with the same gesture, unless that is "", are undone as one.
func (a *App) Change(doc document.Document, gesture string) {
	a.Opening.Cancel()
	watch := editWatch{}
	if !doc.Points.Same(a.Doc.Points) {
		watch = a.watchEdit(gesture)
	}
	a.History.push(a.snapshot(true), gesture)
	a.adopt(doc)
	a.lastEdit = watch
}

// Replace is [App.Change] for other work. Unless that has the same points, the present work also goes to Recent.
func (a *App) Replace(doc document.Document, gesture string) {
	samePoints := doc.Points.Same(a.Doc.Points)
	// Neither a scene of the lesson nor what a slider passes on its way is the user's own work.
	isOwn := a.setAside == nil && !a.History.continues(gesture)
	if a.keep != nil && isOwn && !samePoints && a.Doc.WorthKeeping() {
		a.keep(a.Shown())
	}
	a.History.push(a.snapshot(false), gesture)
	if !samePoints {
		a.file = nil
	}
	a.show(doc)
}

// StartExercise replaces the work with points that the user has typed, or with none, under the same settings.
func (a *App) StartExercise(points engine.Points) {
	before := a.Doc
	a.Replace(before.WithDrawn(dataset.Data{Points: points}, document.Source{}), "")
	leftovers, stillOn := a.leftoversOf(before)
	if stillOn {
		a.Notices.Tell(leftovers)
	}
}

// Open replaces the work with that of a link, a saved file or Recent.
func (a *App) Open(doc document.Document) {
	doc.Source.Shared = true
	a.Replace(doc, "")
}

// Restore brings back the user's work from before, without a step to undo.
func (a *App) Restore(doc document.Document) {
	a.file = nil
	a.show(doc)
	a.History = History{}
	if doc.IsOpening() && a.setAside == nil {
		a.Display.ShowHint(display.GoalHint)
	}
}

// show puts other work on screen.
func (a *App) show(doc document.Document) {
	a.Opening.Cancel()
	a.Display.BeginDocument()
	a.adopt(doc)
}

// adopt makes doc the present document, and works out again what it changes.
func (a *App) adopt(doc document.Document) {
	doc.Views = suitedViews(a.views, doc)
	if doc.Settings.Start.Weights != nil && len(doc.Settings.Start.Weights) != doc.Width() {
		doc.Settings.Start = engine.Start{}
		doc.Lose(table.Note{Code: "start-dropped"})
	}
	a.Display.Follow(a.Doc, doc)
	a.Notices.Begin(doc.Losses)
	doc.Losses = nil
	a.lastEdit = editWatch{}
	a.Check.BeginDocument()
	a.Player.Load(doc)
	doc.Step = 0
	a.Doc = doc
}

// BeforeReplacing sets what gets the user's work just before something replaces it.
func (a *App) BeforeReplacing(keep func(document.Document)) { a.keep = keep }

// ListRecent sets the work that the browser keeps.
func (a *App) ListRecent(recent []document.RecentWork) { a.Recent = recent }

// RunLab repeats setup over many seeds. finished, if not nil, learns the outcome.
func (a *App) RunLab(setup document.Document, runs int, fresh bool, finished func(*experiment.Experiment, error)) {
	var verdict *engine.Verdict
	if setup.SameProblem(a.Doc) {
		verdict = a.Player.Verdict
	}
	a.Lab.Run(setup, verdict, runs, fresh, finished)
}
