package app

import (
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/notice"
)

// The lesson, Practice, a lecture and an embed each have a document to come back to.

// setAside is the user's own work while the lesson, Practice or a lecture's scene has the page.
type setAside struct {
	work             snapshot
	history          History
	tab              display.Tab
	tool             display.Tool
	panel            display.Panel
	result, previous *experiment.Experiment // the lab's last two, as a script may run it on a scene
}

// ShowInstead shows doc with a history of its own, and sets the user's work aside.
func (a *App) ShowInstead(doc document.Document) {
	if a.setAside == nil {
		a.setAside = &setAside{
			work:     a.snapshot(false),
			history:  a.History,
			tab:      a.Display.Tab,
			tool:     a.Display.Tool,
			panel:    a.Display.Panel,
			result:   a.Lab.Result,
			previous: a.Lab.Previous,
		}
		a.Display.OpenTab(display.StepsTab)
	}
	a.leaveFor(doc)
}

// leaveFor shows doc in place of a document that is not the user's own, and says so if that went to Recent.
func (a *App) leaveFor(doc document.Document) {
	kept := a.KeepChanges()
	a.watched = nil
	a.Restore(doc)
	if kept {
		a.Notices.Tell(notice.Notice{Key: "scene.changesKept"})
	}
}

// WatchForChanges takes the points on screen to be those of a saved scene; see [App.KeepChanges].
func (a *App) WatchForChanges() { a.watched = new(a.Doc.Points) }

// KeepChanges hands Recent a scene whose points the user has changed, other than in class, and reports whether it did.
func (a *App) KeepChanges() bool {
	changed := a.watched != nil && !a.Doc.Points.Same(*a.watched)
	if !changed || a.keep == nil || a.Display.Present || !a.Doc.WorthKeeping() {
		return false
	}
	a.keep(a.Shown())
	a.WatchForChanges()
	return true
}

// ShowOwn returns to the work that [App.ShowInstead] set aside.
func (a *App) ShowOwn() {
	own := a.setAside
	if own == nil {
		return
	}
	a.leaveFor(own.work.doc)
	a.setAside = nil
	a.History = own.history
	a.file = own.work.file
	a.Display.OpenTab(own.tab)
	a.Display.ChooseTool(own.tool)
	a.Display.ChoosePanel(own.panel)
	a.Lab.RestoreResults(own.result, own.previous)
}

// Own returns the user's work, also while it is set aside.
func (a *App) Own() document.Document {
	if a.setAside != nil {
		return a.setAside.work.doc
	}
	return a.Shown()
}

// ShareMoment makes the document on screen the one that an embed goes back to.
func (a *App) ShareMoment() {
	a.sharedMoment = new(a.Shown())
	a.History.Forget() // Undo must not lead behind it
}

// RestoreMoment goes back to the shared moment, and ends editing.
func (a *App) RestoreMoment() {
	if a.sharedMoment != nil {
		a.Restore(*a.sharedMoment)
		a.Display.Withhold(display.Editing)
	}
}
