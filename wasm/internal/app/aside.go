package app

// setAside is the user's own work while the lesson has the page.
type setAside struct {
	snapshot
	history History
	tab     Tab
	tool    Tool
}

// ShowInstead shows doc with a history of its own, and sets the user's work aside.
func (a *App) ShowInstead(doc Document) {
	if a.setAside == nil {
		a.setAside = &setAside{snapshot: a.snapshot(false), history: a.History, tab: a.Display.Tab, tool: a.Display.Tool}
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
}

// Own returns the user's work, also while it is set aside.
func (a *App) Own() Document {
	if a.setAside != nil {
		return a.setAside.doc
	}
	return a.Shown()
}
