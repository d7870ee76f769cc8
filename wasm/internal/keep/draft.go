package keep

import "plaviz/wasm/internal/display"

// The draft is the text in Type… that the user has not applied yet. It is no
// part of the document, and belongs to its tab, so session storage has it.

func (b Browser) draftKey() string { return b.key("draft") }

func (k *Keeper) saveDraft() {
	text := ""
	if draft := k.app.Display.PointsDraft; draft != nil {
		text = draft.Text
	}
	if !k.restored || text == k.draft {
		return
	}
	k.draft = text
	k.browser.Session.Remove(k.browser.draftKey()) // an older draft must not come back if this one does not fit
	if text == "" {
		return
	}
	if err := k.browser.Session.Set(k.browser.draftKey(), text); err != nil {
		k.warnings.tellFailure(err, k.doc)
	}
}

func (k *Keeper) restoreDraft() {
	k.draft = k.browser.Session.Get(k.browser.draftKey())
	if k.draft != "" {
		k.app.Display.KeepPointsDraft(&display.Draft{Text: k.draft})
		k.app.Display.Set(display.Typing, true)
	}
}
