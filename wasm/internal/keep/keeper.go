package keep

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

const (
	// mostLeavingValues is how many values a page that unloads still encodes, which takes some seconds.
	// It is a size and not a time, so that a slow or busy machine keeps as much as a fast one.
	mostLeavingValues = 4_000_000
	// mostSessionValues is about how many short numbers fit into session storage.
	mostSessionValues = 1_000_000
)

// A Keeper stores the work of one tab, and fills its list of recent work.
// It stores nothing before [Keeper.Restore] has finished.
type Keeper struct {
	app      *app.App
	browser  Browser
	warnings warnings

	restored  bool                // Restore has finished
	tab       entry               // this tab's entry
	inherited string              // ID of the closed tab's entry that this tab's entry replaces, or ""
	doc       document.Document   // the tab's work when Save last saw it
	encoded   encoded             // the tab's work when it was last encoded, which may lag behind doc
	safe      []version           // the last version known to be in the storage, if any
	places    []*keptPlace        // what the tab keeps besides its work
	lab       experiment.Controls // the lab's controls when they were last stored

	wasBusy bool               // the page before the reload ended in the middle of a task
	frozeOn *document.Document // the work on which a task of this page froze it, or nil

	unencoded  []*pendingSave // saves that wait for the encoding job
	unfinished []*pendingSave // saves that wait for their blobs to be stored
	encoding   bool           // the encoding job is running
}

// New returns the keeper of an app's work. It offers saveFile to a user whose work cannot be kept.
func New(a *app.App, browser Browser, saveFile func()) *Keeper {
	// The ID is new with each load, since a duplicated tab has its original's session storage.
	tab := entry{ID: newID(), State: open, Copy: true}
	k := &Keeper{app: a, browser: browser, tab: tab, warnings: warnings{app: a, saveFile: saveFile}}
	k.wasBusy = browser.Session.Get(browser.busyKey()) != ""
	k.KeepPlace("draft", draft{&a.Display})
	return k
}

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

func (k *Keeper) now() int64 { return k.browser.Now().UnixMilli() }

// Save stores the tab's work if it has changed. Many new points are left to a job of the app's.
func (k *Keeper) Save() {
	k.warnings.tellIfNotKept()
	k.savePlaces()
	k.saveLab()
	doc := k.app.Own()
	if !k.restored || doc.Equal(k.doc) {
		return
	}
	if !sameWork(doc, k.doc) {
		k.tab.Changed = k.now()
		k.tab.Copy = false
		if k.encoded.head != nil && refusal.Code(k.encoded.err()) == "storage-blocked" {
			k.encoded = encoded{} // the storage may answer by now
		}
	}
	k.doc = doc
	k.store()
}

// store writes the tab's entry, and encodes its work: at once if that is quick, and else in a job.
func (k *Keeper) store() {
	if k.quickToEncode(k.doc) {
		k.encoded, _ = k.encode(k.doc, nil)
	} else {
		k.startEncoding()
	}
	k.writeTab()
}

func (k *Keeper) startEncoding() {
	if !k.encoding {
		k.encoding = true
		k.app.StartSaving(k.encodeAll)
	}
}

// encodeAll encodes all that waits for it, unless it is canceled.
func (k *Keeper) encodeAll(progress engine.Progress) {
	defer func() { k.encoding = false }()
	for progress.Report(0) == nil {
		switch {
		case len(k.unencoded) > 0:
			k.encodePending(progress)
		case !k.encoded.holds(k.doc):
			k.encodeOwn(progress)
		default:
			return
		}
	}
}

// valuesToEncode returns how many values wait for [Keeper.encodeAll].
func (k *Keeper) valuesToEncode() int {
	values := 0
	if !k.encoded.holdsRows(k.doc) {
		values = countValues(k.doc)
	}
	for _, pending := range k.unencoded {
		values += countValues(pending.doc)
	}
	return values
}

// encodeOwn encodes the tab's work, and gives up once that has other points.
func (k *Keeper) encodeOwn(progress engine.Progress) {
	doc := k.doc
	stillWanted := func(done float64) bool { return progress.Report(done) == nil && sameRows(doc, k.doc) }
	result, err := k.encode(doc, stillWanted)
	if err == nil {
		k.encoded = result
		k.store()
	}
}

// uploaded is called whenever a blob is stored or has failed.
func (k *Keeper) uploaded() {
	k.finishSaves()
	k.warnings.tellIfNotKept()
	k.writeTab()
	k.tidy()
}

// writeTab writes the tab's entry to both storages, and says so if a reload would not bring the work back.
func (k *Keeper) writeTab() {
	if !k.restored {
		return
	}
	err := k.updateTab()
	if len(k.tab.Versions) > 0 {
		localErr := k.browser.write(k.tab)
		sessionErr := k.browser.Session.Set(k.browser.tabKey(), k.tab.text())
		if localErr == nil {
			k.removeInherited()
		}
		err = cmp.Or(err, sessionErr, localErr)
	}
	if err != nil {
		k.warnings.tellFailure(err, k.doc)
	} else if k.isSafe() {
		k.warnings.withdrawFailure()
	}
}

// updateTab puts the present versions into the tab's entry. It returns why the newest could not be stored.
func (k *Keeper) updateTab() error {
	k.tab.Written = k.now()
	k.tab.Behind = true
	k.tab.Versions = k.safe
	if !k.encoded.holds(k.doc) {
		return nil
	}
	if err := k.encoded.err(); err != nil {
		return err
	}
	k.tab.Behind = false
	k.tab.Versions = []version{k.encoded.version()}
	if k.encoded.pending() {
		k.tab.Versions = append(k.tab.Versions, k.safe...)
	} else {
		k.safe = k.tab.Versions
	}
	return nil
}

// isSafe reports whether the texts of the tab's present work are in the storage.
func (k *Keeper) isSafe() bool {
	return k.encoded.holds(k.doc) && !k.encoded.pending() && k.encoded.err() == nil
}

// removeInherited removes the entry that this tab goes on from, unless its own tab has come back.
func (k *Keeper) removeInherited() {
	if k.inherited == "" || k.tab.Behind {
		return
	}
	key := k.browser.entryKey(k.inherited)
	k.inherited = ""
	old, _ := parseEntry(k.browser.Local.Get(key))
	if old.State == closed {
		k.browser.Local.Remove(key)
	}
}

// Storing reports whether some work is still on its way to the storage, and so might be lost if the page unloaded now.
func (k *Keeper) Storing() bool {
	return k.encoding || len(k.unfinished) > 0 || k.encoded.holds(k.doc) && k.encoded.pending()
}

// Leave stores what it can at once, as the page is unloading.
func (k *Keeper) Leave() {
	if !k.restored {
		return
	}
	k.tab.State = closed
	k.Save()
	k.app.StartSaving(func(engine.Progress) {}) // this cancels the job, which will get no more time
	if k.valuesToEncode() <= mostLeavingValues {
		k.encodeAll(nil)
	}
	k.writeTab()
	if !k.isSafe() && countValues(k.doc) <= mostSessionValues {
		// A browser may drop a blob that is still on its way when the page unloads.
		k.browser.Session.Set(k.browser.unsavedKey(), save.Private(k.doc))
	}
}

// Return catches up with the other tabs when this one comes to the front, or back from the browser's history.
func (k *Keeper) Return() {
	if !k.restored {
		return
	}
	k.tab.State = open
	k.browser.Session.Remove(k.browser.unsavedKey())
	k.storeAgain()
	k.tidy()
}

// storeAgain is [Keeper.store] with another attempt at blobs that failed, as the storage may have space by now.
func (k *Keeper) storeAgain() {
	if k.encoded.holds(k.doc) && k.encoded.err() != nil {
		k.encoded = encoded{}
	}
	k.store()
}
