package keep

import (
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
)

// A pendingSave is work other than the tab's own, on its way to an entry: replaced work, or an old autosave.
type pendingSave struct {
	doc     document.Document
	entry   entry
	encoded encoded
	// done is called once the blobs are stored or have failed. The entry may not be written yet.
	done func(entry, error)
}

// saveOther stores doc, which is not the tab's own work, as the only version of e.
func (k *Keeper) saveOther(doc document.Document, e entry, done func(entry, error)) {
	s := &pendingSave{doc: doc, entry: e, done: done}
	if !k.quickToEncode(doc) {
		k.unencoded = append(k.unencoded, s)
		k.startEncoding()
		return
	}
	s.encoded, _ = k.encode(doc, nil)
	k.enter(s)
}

// encodePending encodes the first save that waits for it, unless it is canceled.
func (k *Keeper) encodePending(progress engine.Progress) {
	s := k.unencoded[0]
	var err error
	s.encoded, err = k.encode(s.doc, progress)
	if err == nil {
		k.unencoded = slices.Delete(k.unencoded, 0, 1)
		k.enter(s)
	}
}

// enter writes a save's entry ahead of its blobs, so that no tab takes them for unused.
func (k *Keeper) enter(s *pendingSave) {
	s.entry.Versions = []version{s.encoded.version()}
	if s.encoded.pending() {
		k.browser.write(s.entry)
	}
	k.unfinished = append(k.unfinished, s)
	k.finishSaves()
}

// finishSaves reports the outcome of each save whose blobs are stored or have failed. It updates
// the list before it calls anyone, as a callback may tidy up or start another save.
func (k *Keeper) finishSaves() {
	waiting := k.unfinished
	k.unfinished = nil
	var finished []*pendingSave
	for _, s := range waiting {
		if s.encoded.pending() {
			k.unfinished = append(k.unfinished, s)
		} else {
			finished = append(finished, s)
		}
	}
	for _, s := range finished {
		if s.encoded.err() != nil {
			k.browser.remove(s.entry)
		}
		s.done(s.entry, s.encoded.err())
	}
}
