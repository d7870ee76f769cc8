package keep

import (
	"cmp"
	"hash/fnv"
	"io"

	"plaviz/wasm/internal/refusal"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/save"
)

// oldKey is where pages of format 1 have their autosave: one for all tabs and sites of an origin.
const oldKey = "plaviz.work"

// Restore shows the tab's work from before a reload or, in a new tab, a copy of the latest.
// rescued, unless it is "", is the text of the tab's work. done gets the error to show, if any.
func (k *Keeper) Restore(rescued string, done func(error)) {
	finish := func(err error) {
		k.startKeeping()
		if err != nil && err != errOutdated {
			err = errNotRestored
		}
		done(err)
	}
	own, reloaded := parseEntry(k.browser.Session.Get(k.browser.tabKey()))
	text := cmp.Or(rescued, k.browser.Session.Get(k.browser.unsavedKey()))
	if text != "" {
		k.restoreText(text, own, finish)
		return
	}
	if k.wasBusy && reloaded && own.Versions[0].Summary.Own {
		k.withhold(own)
		finish(nil)
		return
	}
	k.readOldAutosave(func(old *document.Document, oldErr error) {
		hasOwnWork := reloaded && own.Changed > 0
		if old != nil {
			k.moveOldAutosave(*old, !hasOwnWork)
		}
		source, found := own, reloaded
		if !reloaded {
			source, found = latest(k.browser.entries())
		}
		showsOld := old != nil && !hasOwnWork
		if !found || showsOld {
			finish(oldErr)
			return
		}
		k.restoreEntry(source, func(err error) { finish(cmp.Or(err, oldErr)) })
	})
}

// startKeeping starts to keep the work on screen.
func (k *Keeper) startKeeping() {
	k.restored = true
	k.app.BeforeReplacing(func(doc document.Document) { k.addRecent(k.now(), doc) })
	k.browser.Session.Remove(k.browser.unsavedKey())
	k.restorePlaces()
	k.restoreLab()
	k.doc = k.app.Own()
	k.store()
	k.tidy()
}

// restoreText shows work that is newer than the tab's entry.
func (k *Keeper) restoreText(text string, own entry, done func(error)) {
	k.app.Files.OpenSaved(save.Reader(text), func(doc document.Document) {
		k.app.Restore(doc)
		k.continueFrom(own)
		k.safe = own.Versions[max(0, len(own.Versions)-1):]
	}, done)
}

// restoreEntry shows an entry's work. An entry that cannot be opened stays in the storage as it is.
func (k *Keeper) restoreEntry(source entry, done func(error)) {
	k.browser.load(source, func(l loaded, err error) {
		if err != nil {
			done(err)
			return
		}
		show := func(doc document.Document) {
			k.app.Restore(doc)
			k.continueFrom(source)
			k.safe = []version{l.version}
			k.encoded = encoded{doc: k.app.Own(), head: &upload{part: l.version.Head}, rows: &upload{part: l.version.Rows}}
		}
		k.app.Files.OpenSaved(l.read, show, func(err error) {
			if err == nil && l.outdated {
				err = errOutdated
			}
			done(err)
		})
	})
}

// continueFrom lets this tab take over the entry of one that was closed or reloaded.
// If that tab is still open, this one stays a copy.
func (k *Keeper) continueFrom(source entry) {
	k.tab.Changed = source.Changed
	original, found := parseEntry(k.browser.Local.Get(k.browser.entryKey(source.ID)))
	if !found || original.State == closed {
		k.tab.Copy = source.Copy
		k.inherited = source.ID
	}
}

// readOldAutosave passes done the autosave of format 1, or nil. One that cannot be opened
// stays where it is, and is an error only the first time.
func (k *Keeper) readOldAutosave(done func(*document.Document, error)) {
	text := k.browser.Local.Get(oldKey)
	hash := fnv.New64a()
	io.WriteString(hash, text)
	refusedKey := k.browser.key("refused")
	if text == "" || k.browser.Local.Get(refusedKey) == hashID(hash) {
		done(nil, nil)
		return
	}
	var old *document.Document
	k.app.Files.OpenSaved(save.Reader(text), func(doc document.Document) { old = &doc }, func(err error) {
		if err != nil && err != engine.ErrCanceled {
			k.browser.Local.Set(refusedKey, hashID(hash))
		}
		done(old, err)
	})
}

// moveOldAutosave stores the autosave of format 1 as the work of a tab that has just closed, and shows a copy if asked to.
func (k *Keeper) moveOldAutosave(doc document.Document, show bool) {
	e := entry{ID: newID(), State: closed, Changed: k.now(), Written: k.now()}
	if show {
		k.app.Restore(doc)
		k.tab.Changed = e.Changed
	}
	local := k.browser.Local
	k.saveOther(doc, e, func(stored entry, err error) {
		if err != nil {
			return
		}
		// The old text may fill the storage, so it goes first, and comes back if the entry does not fit.
		text := local.Get(oldKey)
		local.Remove(oldKey)
		if k.browser.write(stored) != nil {
			local.Set(oldKey, text)
		}
	})
}

// errNotRestored says that the work in the storage could not be opened.
var errNotRestored = refusal.New("autosave")

// errOutdated says that the newest work was not stored in time, and that an earlier state is on screen.
var errOutdated = refusal.New("autosave-late")

// loaded is a version with the texts of its blobs.
type loaded struct {
	version    version
	head, rows string
	outdated   bool // a newer version never reached the storage
}

// load passes done the newest of an entry's versions that is whole.
func (b Browser) load(e entry, done func(loaded, error)) {
	if len(e.Versions) == 0 {
		done(loaded{}, errNotRestored)
		return
	}
	v := e.Versions[0]
	b.loadPart(v.Head, func(head string, headErr error) {
		b.loadPart(v.Rows, func(rows string, rowsErr error) {
			if headErr == nil && rowsErr == nil {
				done(loaded{version: v, head: head, rows: rows, outdated: e.Behind}, nil)
				return
			}
			b.load(entry{Versions: e.Versions[1:], Behind: true}, done)
		})
	})
}

func (b Browser) loadPart(p part, done func(text string, err error)) {
	if p.isBlob() {
		b.Blobs.Load(p.ID, done)
	} else {
		done(p.Text, nil)
	}
}

func (l loaded) read(progress engine.Progress) (document.Document, error) {
	work, err := save.ReadParts(l.head, l.rows, progress)
	if err != nil {
		return document.Document{}, err
	}
	viewing, err := save.Read(l.version.Viewing, nil)
	return withViewing(work, viewing), err
}
