package app

import (
	"slices"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/opening"
)

// The history keeps at most so many steps and, beyond the newest, so many bytes of points and files.
const (
	maxUndoSteps = 200
	maxUndoBytes = 64 << 20
)

// History is the steps to undo and to redo.
type History struct {
	past, future []snapshot
	gesture      string // the drag or slide that the newest step belongs to
}

// A snapshot is one step to undo or to redo.
type snapshot struct {
	doc  document.Document
	file *opening.Opened
	// inPlace marks a change to the same work, which must not move the view when undone.
	inPlace bool
	stamp   int // see [App.Stamp]
}

// push adds a step to undo. Calls in a row with the same gesture, unless it is "", make one step.
func (h *History) push(step snapshot, gesture string) {
	if h.continues(gesture) {
		return
	}
	h.gesture = gesture
	h.future = nil
	h.past = append(h.past, step)
	h.past = slices.Delete(h.past, 0, len(h.past)-h.stepsThatFit())
}

func (h *History) continues(gesture string) bool { return gesture != "" && gesture == h.gesture }

// stepsThatFit returns how many of the newest steps fit within the limits.
func (h *History) stepsThatFit() int {
	bytes := 0
	most := min(len(h.past), maxUndoSteps)
	for kept := 1; kept < most; kept++ {
		bytes += h.past[len(h.past)-kept-1].bytesBeside(h.past[len(h.past)-kept])
		if bytes > maxUndoBytes {
			return kept
		}
	}
	return most
}

// bytesBeside returns about how much memory s holds that the next step does not.
func (s snapshot) bytesBeside(next snapshot) int {
	bytes := s.doc.Points.BytesBeside(next.doc.Points) + s.doc.Test.BytesBeside(next.doc.Test)
	if s.file != next.file {
		bytes += s.file.Size()
	}
	return bytes
}

// EndGesture closes the step of a drag or slide.
func (h *History) EndGesture() { h.gesture = "" }

// Forget drops all steps.
func (h *History) Forget() { *h = History{} }

// CanUndo reports whether there is a step to undo.
func (h *History) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether there is an undone step.
func (h *History) CanRedo() bool { return len(h.future) > 0 }

func (a *App) snapshot(inPlace bool) snapshot {
	return snapshot{doc: a.Shown(), file: a.file, inPlace: inPlace, stamp: a.Stamp()}
}

// Stamp returns a number greater than any before it. Steps to undo carry one, so that those of two histories can be put in order.
func (a *App) Stamp() int {
	a.stamps++
	return a.stamps
}

// UndoStamp returns the stamp of the step to undo, or 0 if there is none.
func (h *History) UndoStamp() int { return newestStamp(h.past) }

// RedoStamp returns the stamp of the step to redo, or 0 if there is none.
func (h *History) RedoStamp() int { return newestStamp(h.future) }

func newestStamp(steps []snapshot) int {
	if len(steps) == 0 {
		return 0
	}
	return steps[len(steps)-1].stamp
}

// Undo takes back the last change of points or settings.
func (a *App) Undo() { a.takeStep(&a.History.past, &a.History.future) }

// Redo takes back the last Undo.
func (a *App) Redo() { a.takeStep(&a.History.future, &a.History.past) }

// takeStep opens the newest step of one list, and puts the present work on the other.
func (a *App) takeStep(from, to *[]snapshot) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	a.Opening.Cancel()
	a.History.EndGesture()
	step := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	*to = append(*to, a.snapshot(step.inPlace))
	if step.inPlace {
		step.doc = step.doc.SeenAs(a.Doc)
	}
	a.file = step.file
	a.adopt(step.doc)
}
