package app

import (
	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/opening"
)

// OpenFiles is [opening.Files.Open] for the points on screen, or for their test set.
func (a *App) OpenFiles(files []opening.File, texts []string, purpose opening.Purpose) {
	var training *document.Document
	if purpose == opening.ForTest {
		training = new(a.Doc)
	}
	a.Files.Open(files, texts, training)
}

// CanChoose reports whether the opened file's columns can be chosen again.
func (a *App) CanChoose() bool { return a.file != nil && a.Doc.Reading != nil }

// StartChoosing opens the column dialog on the file of the points on screen.
func (a *App) StartChoosing() {
	if a.CanChoose() {
		a.Files.StartChoosing(*a.file, a.Doc)
	}
}

// receive acts on what has come of opening a file.
func (a *App) receive(outcome opening.Outcome) {
	switch outcome := outcome.(type) {
	case opening.Question:
		a.Player.Stop()
		a.Display.CloseDialog()
		a.Notices.Dismiss()
	case opening.Points:
		a.showPoints(outcome)
	case opening.TestSet:
		name, points := outcome.File.File.Name, outcome.Selection.Points
		a.SetTest(points, &outcome.File)
		notes := append(opening.NotOpened(outcome.Ignored), outcome.Selection.Reading.Notes...)
		a.Notices.Tell(notice.Notice{Key: "test.opened", Args: []any{name, points.Len()}, Notes: notes})
	case opening.WaysOut:
		a.Notices.Offer(outcome)
	}
}

// showPoints opens a file's points, and tells what was skipped. It offers to
// drop the settings that an example set, which would change the file's result unasked.
func (a *App) showPoints(opened opening.Points) {
	before, file, points := a.Doc, opened.File, opened.Selection.Points
	doc := before.WithPoints(opened.Selection.Data, document.Source{File: file.File.Name})
	doc.Reading = opened.Selection.Reading
	told := notice.Notice{Key: "summary.size", Args: []any{points.Len(), points.Dim()}, Notes: opening.NotOpened(opened.Ignored)}
	switch {
	case opened.Test.Len() > 0:
		doc.Test = opened.Test
		doc.TestFile = file.Test.File.Name
	case before.Test.Len() == 0:
	case !file.File.Pasted && doc.ReadLike(before):
		doc.Test = before.Test
		doc.TestFile = before.TestFile
		if a.file != nil {
			file.Test = a.file.Test
		}
	default:
		told.Notes = append(told.Notes, table.Note{Code: "test-dropped", Args: []any{before.TestFile}})
		told.Offers = append(told.Offers, notice.Offer{Key: "offer.undo", Accept: a.Undo})
		file.Test = nil
	}
	a.Replace(doc, "")
	a.file = &file

	if len(opened.Ignored) == 1 {
		told.Offers = append(told.Offers, notice.Offer{Key: "offer.asTest", Accept: func() { a.openAsTest(opened.Ignored[0]) }})
	}
	leftovers, stillOn := a.leftoversOf(before)
	if stillOn {
		told.Key = leftovers.Key
		told.Args = leftovers.Args
		told.Notes = append(told.Notes, doc.Reading.Notes...)
		told.Offers = append(told.Offers, leftovers.Offers...)
	} else if len(doc.Reading.Notes) > 0 && a.Display.Drawer != display.DataDrawer { // the drawer lists them too
		told.Notes = append(told.Notes, doc.Reading.Notes...)
		told.Offers = append(told.Offers, notice.Offer{Key: "offer.choose", Accept: a.StartChoosing})
	}
	if told.Notes != nil || told.Offers != nil {
		a.Notices.Tell(told)
	}
}

// openAsTest opens a file that came with the points as their test set, unless they change while it is read.
func (a *App) openAsTest(file opening.File) {
	points := a.Doc.Points
	file.Read(a.Doc.TestOptions().Encoding, func(text string, err error) {
		if a.Doc.Points.Same(points) && a.Notices.Refuse(err) == nil {
			a.OpenFiles([]opening.File{file}, []string{text}, opening.ForTest)
		}
	})
}

// SetTest makes the points of a file the test set. No points and a nil file remove it.
func (a *App) SetTest(points engine.Points, file *opening.Opened) {
	a.History.push(a.snapshot(true), "")
	if a.file != nil {
		training := *a.file
		training.Test = file
		a.file = &training
	}
	doc := a.Shown()
	doc.Test = points
	doc.TestFile = ""
	if file != nil {
		doc.TestFile = file.File.Name
	}
	a.adopt(doc)
}
