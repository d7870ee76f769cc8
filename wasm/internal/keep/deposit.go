package keep

import (
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
)

// A deposit is work other than the tab's own, on its way to an entry.
type deposit struct {
	doc     document.Document
	entry   entry
	encoded encoded
	// done is called once the blobs are stored or have failed. The entry may not be written yet.
	done func(entry, error)
}

// deposit stores doc in an entry that lacks only its version.
func (k *Keeper) deposit(doc document.Document, e entry, done func(entry, error)) {
	d := &deposit{doc: doc, entry: e, done: done}
	if !k.quickToEncode(doc) {
		k.unwritten = append(k.unwritten, d)
		k.startWriting()
		return
	}
	d.encoded, _ = k.encode(doc, nil)
	k.enter(d)
}

// writeDeposit encodes the first of those that wait, unless it is canceled.
func (k *Keeper) writeDeposit(progress engine.Progress) {
	d := k.unwritten[0]
	var err error
	d.encoded, err = k.encode(d.doc, progress)
	if err == nil {
		k.unwritten = slices.Delete(k.unwritten, 0, 1)
		k.enter(d)
	}
}

// enter writes a deposit's entry ahead of its blobs, so that no tab takes them for unused.
func (k *Keeper) enter(d *deposit) {
	d.entry.Versions = []version{d.encoded.version()}
	if d.encoded.pending() {
		k.browser.write(d.entry)
	}
	k.unfinished = append(k.unfinished, d)
	k.finishDeposits()
}

func (k *Keeper) finishDeposits() {
	waiting := k.unfinished
	k.unfinished = nil
	var finished []*deposit
	for _, d := range waiting {
		if d.encoded.pending() {
			k.unfinished = append(k.unfinished, d)
		} else {
			finished = append(finished, d)
		}
	}
	for _, d := range finished {
		if d.encoded.err() != nil {
			k.browser.remove(d.entry)
		}
		d.done(d.entry, d.encoded.err())
	}
}
