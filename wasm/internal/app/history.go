package app

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

// The history keeps at most so many steps and, beyond the newest, so many features' values.
const (
	maxUndoSteps  = 200
	maxUndoValues = 8 << 20
)

type history struct {
	past, future []snapshot
	gesture      string // the drag or slide that the newest step belongs to
}

type snapshot struct {
	doc   Document
	table *dataset.Table
	// inPlace marks a change to the same cloud, which must not move the view when undone.
	inPlace bool
}

// remember makes the present work a step to undo. Calls in a row with the same
// gesture, unless it is "", make one step.
func (a *App) remember(gesture string, inPlace bool) {
	h := &a.history
	if gesture != "" && gesture == h.gesture {
		return
	}
	h.gesture, h.future = gesture, nil
	h.past = append(h.past, snapshot{a.Shown(), a.table, inPlace})
	values, keep := 0, 1
	for ; keep < min(len(h.past), maxUndoSteps); keep++ {
		older, newer := h.past[len(h.past)-keep-1].doc, h.past[len(h.past)-keep].doc
		if !older.Points.Same(newer.Points) {
			values += older.Points.Len() * older.Points.Dim()
		}
		if !older.Test.Same(newer.Test) {
			values += older.Test.Len() * older.Test.Dim()
		}
		if values > maxUndoValues {
			break
		}
	}
	h.past = slices.Delete(h.past, 0, len(h.past)-keep)
}

// EndGesture closes the step of a drag or slide.
func (a *App) EndGesture() { a.history.gesture = "" }

// CanUndo reports whether there is a step to undo.
func (a *App) CanUndo() bool { return len(a.history.past) > 0 }

// CanRedo reports whether there is an undone step.
func (a *App) CanRedo() bool { return len(a.history.future) > 0 }

// Undo takes back the last change of points or settings.
func (a *App) Undo() { a.travel(&a.history.past, &a.history.future) }

// Redo takes back the last Undo.
func (a *App) Redo() { a.travel(&a.history.future, &a.history.past) }

func (a *App) travel(from, to *[]snapshot) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	a.CancelTask()
	a.EndGesture()
	step := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	*to = append(*to, snapshot{a.Shown(), a.table, step.inPlace})
	if step.inPlace {
		step.doc.View, step.doc.Windows = a.View, a.Windows
	}
	a.table = step.table
	a.adopt(step.doc)
}

// Shown returns the work at the step on screen, rather than at an end that is still being sought.
func (a *App) Shown() Document {
	doc := a.Document
	if a.Now != nil && a.Goal == engine.MaxLimit {
		doc.Goal = a.Now.T
	}
	return doc
}

// A loan is the user's own work while the lesson has the page.
type loan struct {
	snapshot
	history history
	tab     Tab
	tool    Tool
}

// Borrow shows doc with a history of its own, and sets the user's work aside.
func (a *App) Borrow(doc Document) {
	if a.borrowed == nil {
		a.borrowed = &loan{snapshot{doc: a.Shown(), table: a.table}, a.history, a.Tab, a.Tool}
	}
	a.history = history{}
	a.Restore(doc)
}

// GiveBack returns to the work that Borrow set aside.
func (a *App) GiveBack() {
	if own := a.borrowed; own != nil {
		a.Restore(own.doc)
		a.borrowed, a.history, a.table, a.Tab, a.Tool = nil, own.history, own.table, own.tab, own.tool
	}
}

// Own returns the user's work, also while it is set aside.
func (a *App) Own() Document {
	if a.borrowed != nil {
		return a.borrowed.doc
	}
	return a.Shown()
}
