package keep

import (
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
)

// warnings tells the user when work cannot be stored. It never covers an error that is on screen.
type warnings struct {
	app      *app.App
	saveFile func()  // downloads the work, as the way out
	told     failure // the last failure told, so that further edits do not repeat it
	notKept  bool    // replaced work has failed to reach Recent, and the user is yet to be told
}

// A failure is the code of an error, and the file whose points could not be stored.
type failure struct{ code, file string }

func (w *warnings) tellFailure(err error, doc document.Document) {
	failed := failure{code: refusal.Code(err), file: doc.Source.File}
	// Before anything is tried there is nothing to lose, and the first click would sweep the notice away.
	tooEarly := w.app.Display.Hint == display.GoalHint
	if failed == w.told || tooEarly || w.app.Notices.Shown.Err != nil {
		return
	}
	w.told = failed
	offer := notice.Offer{Key: "export.work", Accept: w.saveFile, Anytime: true}
	w.app.Notices.Tell(notice.Notice{Key: "error." + failed.code, Offers: []notice.Offer{offer}})
}

// withdrawFailure takes back a notice that is no longer true.
func (w *warnings) withdrawFailure() {
	if w.app.Notices.Shown.Key == "error."+w.told.code {
		w.app.Notices.Dismiss()
	}
	w.told = failure{}
}

// tellIfNotKept is called some time after the failure, since the work that replaces the old clears the notice.
func (w *warnings) tellIfNotKept() {
	if w.notKept && w.app.Notices.Shown.Err == nil {
		w.notKept = false
		w.app.Notices.Tell(notice.Notice{Key: "recent.notKept"})
	}
}
