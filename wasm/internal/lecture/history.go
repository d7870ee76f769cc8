package lecture

import (
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/save"
)

// A lecture has a history of its own, since each scene begins that of the plot anew.
// Undo and Redo serve both, and take whichever step was made last.

const maxUndoSteps = 200

type history struct {
	past, future []version
	gesture      string // the field that the newest step was typed in, or ""
}

func (h *history) push(step version, gesture string) {
	if gesture != "" && gesture == h.gesture {
		return
	}
	h.gesture = gesture
	h.future = nil
	h.past = append(h.past[max(0, len(h.past)-maxUndoSteps+1):], step)
}

// A version is one step to undo or to redo.
type version struct {
	content document.Lecture
	at      int
	stamp   int // see [app.App.Stamp]
}

func (l *Lecture) version() version {
	return version{content: l.Content, at: l.At, stamp: l.App.Stamp()}
}

// comesFirst reports whether the newest of some steps is newer than the plot's. No key changes a lecture in class.
func (l *Lecture) comesFirst(steps []version, plotStamp int) bool {
	return len(steps) > 0 && steps[len(steps)-1].stamp > plotStamp && !l.App.Display.Present
}

// UndoesNext reports whether Undo is about the lecture, rather than about the plot.
func (l *Lecture) UndoesNext() bool { return l.comesFirst(l.history.past, l.App.History.UndoStamp()) }

// RedoesNext is [Lecture.UndoesNext] for Redo.
func (l *Lecture) RedoesNext() bool { return l.comesFirst(l.history.future, l.App.History.RedoStamp()) }

// Undo takes back the last change of the lecture.
func (l *Lecture) Undo() { l.takeStep(&l.history.past, &l.history.future) }

// Redo takes back the last Undo.
func (l *Lecture) Redo() { l.takeStep(&l.history.future, &l.history.past) }

func (l *Lecture) takeStep(from, to *[]version) {
	if l.takeUpStored() || len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	step := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, l.version())
	l.history.gesture = ""
	text, _ := save.WriteLecture(step.content) // it was within the limits before
	l.adopt(step.content, step.at, text)
	l.App.Notices.Dismiss()
	l.showSelected()
	l.store()
}
