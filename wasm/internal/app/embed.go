package app

// Embed makes the page part of another, whose reader must ask before anything can be edited.
func (a *App) Embed() {
	a.Display.Embed = true
	a.Display.Withheld = Editing
}

// ShareMoment makes the work on screen the one that an embed goes back to.
func (a *App) ShareMoment() {
	doc := a.Shown()
	a.sharedMoment = &doc
	a.History = History{} // Undo must not lead behind it
}

// RestoreMoment goes back to the shared moment, and ends editing.
func (a *App) RestoreMoment() {
	if a.sharedMoment != nil {
		a.Restore(*a.sharedMoment)
		a.Display.Withheld = Editing
	}
}
