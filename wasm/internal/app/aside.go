package app

// setAside is the user's own work while the lesson has the page.
type setAside struct {
	snapshot
	history History
	tab     Tab
	tool    Tool
	panel   Panel
	// The lab's last two results.
	result, previous *Experiment
}

// ShowInstead shows doc with a history of its own, and sets the user's work aside.
func (a *App) ShowInstead(doc Document) {
	if a.setAside == nil {
		a.setAside = &setAside{
			snapshot: a.snapshot(false),
			history:  a.History,
			tab:      a.Display.Tab,
			tool:     a.Display.Tool,
			panel:    a.Display.Panel,
			result:   a.Lab.Result,
			previous: a.Lab.Previous,
		}
	}
	a.Restore(doc)
}

// ShowOwn returns to the work that [App.ShowInstead] set aside.
func (a *App) ShowOwn() {
	own := a.setAside
	if own == nil {
		return
	}
	a.Restore(own.doc)
	a.setAside = nil
	a.History = own.history
	a.Files.opened = own.file
	a.Display.Tab = own.tab
	a.Display.Tool = own.tool
	a.Display.Panel = own.panel
	if a.Lab.Result != own.result { // a script has run the lab on a scene
		a.Lab.Stop()
		a.Lab.Result = own.result
		a.Lab.Previous = own.previous
	}
}

// Own returns the user's work, also while it is set aside.
func (a *App) Own() Document {
	if a.setAside != nil {
		return a.setAside.doc
	}
	return a.Shown()
}
