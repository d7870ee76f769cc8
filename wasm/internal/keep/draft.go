package keep

// The draft is the text in Type… that the user has not applied yet. It is no
// part of the work, and belongs to its tab, so session storage has it.

func (b Browser) draftKey() string { return b.key("draft") }

func (k *Keeper) saveDraft() {
	draft := k.app.Display.Draft
	if !k.restored || draft == k.draft {
		return
	}
	k.draft = draft
	k.browser.Session.Remove(k.browser.draftKey()) // an older draft must not come back if this one has no room
	if draft == nil {
		return
	}
	if err := k.browser.Session.Set(k.browser.draftKey(), *draft); err != nil {
		k.tellFailure(err)
	}
}

func (k *Keeper) restoreDraft() {
	text := k.browser.Session.Get(k.browser.draftKey())
	if text != "" {
		k.draft = &text
		k.app.ShowDraft(k.draft)
	}
}
