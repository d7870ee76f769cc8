package app

import (
	"maps"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/settings"
)

// What the page says unasked: the hints for a newcomer, that an edit has spoiled the points,
// and that an example has left settings on.

// MovingLine is the gesture of a drag of the line, or of a number in its rule.
const MovingLine = "line"

// Review puts away what is no longer true, and goes on to the next hint once the user has followed the present one.
func (a *App) Review() {
	a.Notices.Expire()
	a.followCheck()
	a.Display.ShowHint(a.nextHint())
	if a.Display.Dialog == display.ShareDialog && !a.Display.Sharing.Moment.Equal(a.Shown()) {
		a.Display.CloseDialog()
	}
}

func (a *App) nextHint() display.Hint {
	p, hint := &a.Player, a.Display.Hint
	// Someone who edits or drags first has still to try Step, on a line that is still wrong.
	untouched := p.Goal == document.OpeningStep && a.Doc.Carried == nil || p.Goal == 0 && a.Doc.Carried != nil
	if hint == display.GoalHint && (!untouched || p.Playing) {
		hint = display.GoOnHint
	}
	// Each of the next three is followed until the line makes no mistake again.
	if p.End() == engine.Halted && p.Phase == 1 {
		switch {
		case (hint == display.GoalHint || hint == display.GoOnHint) && p.Now.T > 0:
			hint = display.PointHint
		case hint == display.PointHint && a.Doc.Source.Edited:
			hint = display.LineHint
		case hint == display.LineHint && a.Doc.ByHand && !a.History.continues(MovingLine):
			hint = display.ProofHint
		}
	}
	if hint == display.ProofHint && a.Display.Tab == display.ProofTab {
		return display.NoHint
	}
	return hint
}

// An editWatch follows an edit of the points until their verdict is known.
type editWatch struct {
	wasSeparable bool // they were separable before the edit or, in a drag, before the drag
	waiting      bool // the new verdict is not known yet
}

// watchEdit returns the watch for an edit that is about to be made.
func (a *App) watchEdit(gesture string) editWatch {
	goesOn := a.lastEdit.waiting || a.History.continues(gesture)
	return editWatch{wasSeparable: a.Player.Answered(engine.Separable) || a.lastEdit.wasSeparable && goesOn, waiting: true}
}

// tellIfSpoiled says so when an edit has made the points inseparable, and offers the two ways on.
func (a *App) tellIfSpoiled() {
	if !a.lastEdit.waiting || a.Player.Verdict == nil {
		return
	}
	a.lastEdit.waiting = false
	if !a.lastEdit.wasSeparable || !a.Player.Answered(engine.Inseparable) || a.setAside != nil {
		return // in the lesson, that may be the very task
	}
	offers := []notice.Offer{{Key: "offer.undo", Accept: a.Undo}}
	if !a.Doc.Settings.Pocket {
		offers = append(offers, notice.Offer{Key: "offer.pocket", Accept: func() { a.SetKeepingStep(settings.Values{settings.Pocket: true}) }})
	}
	a.Notices.Tell(notice.Notice{Key: "verdict.spoiled", Offers: offers})
}

// leftoversOf returns a notice that names the settings which the example of the document before
// has left on, and offers to turn them off. They would change the result for the user's own points.
func (a *App) leftoversOf(before document.Document) (told notice.Notice, stillOn bool) {
	leftovers := before.Leftovers()
	maps.DeleteFunc(leftovers, func(key string, _ any) bool {
		return settings.Text(a.Doc.Settings, key) != settings.Text(before.Settings, key)
	})
	return notice.Notice{
		Key:    "example.leftovers",
		Args:   []any{notice.SettingNames(slices.Sorted(maps.Keys(leftovers)))},
		Offers: []notice.Offer{{Key: "offer.usual", Accept: func() { a.Set(leftovers) }}},
	}, len(leftovers) > 0
}
