package keep

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

const (
	// leavingTime is how long a page that unloads may go on writing.
	leavingTime = 2 * time.Second
	// mostSessionValues is about what session storage holds of short numbers.
	mostSessionValues = 1_000_000
)

// A Keeper stores the work of one tab, and fills its list of recent work.
// It stores nothing before [Keeper.Restore] has finished.
type Keeper struct {
	app      *app.App
	browser  Browser
	saveFile func() // the way out when the work cannot be kept

	restored  bool
	tab       entry             // this tab's
	inherited string            // the ID of a closed tab's entry, in whose place this one is written
	doc       document.Document // the tab's work when it was last looked at
	encoded   encoded           // that work or, until it is written, the work before
	safe      []version         // the last version known to be in the storage, if any

	unwritten  []*deposit // each waits for its text to be written
	unfinished []*deposit // each waits for its blobs to be stored
	writing    bool       // the app has a job of ours

	draft string // the text in Type… when it was last stored

	told    string // the last failure and the name of its file, so that edits do not repeat it
	notKept bool   // replaced work has failed to reach Recent, and the user is yet to be told
}

// New returns the keeper of an app's work. It offers saveFile to a user whose work cannot be kept.
func New(a *app.App, browser Browser, saveFile func()) *Keeper {
	// The ID is new with each load, since a duplicated tab has its original's session storage.
	return &Keeper{app: a, browser: browser, saveFile: saveFile, tab: entry{ID: newID(), State: open, Copy: true}}
}

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

func (k *Keeper) now() int64 { return k.browser.Now().UnixMilli() }

// Save stores the tab's work if it has changed. Many new points are left to a job of the app's.
func (k *Keeper) Save() {
	k.tellIfNotKept()
	k.saveDraft()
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

// store writes the tab's entry, and sees to it that the text of its work is written.
func (k *Keeper) store() {
	if k.quickToEncode(k.doc) {
		k.encoded, _ = k.encode(k.doc, nil)
	} else {
		k.startWriting()
	}
	k.writeTab()
}

func (k *Keeper) startWriting() {
	if !k.writing {
		k.writing = true
		k.app.StartSaving(k.writeTexts)
	}
}

// writeTexts encodes all that waits for it, unless it is canceled.
func (k *Keeper) writeTexts(progress engine.Progress) {
	defer func() { k.writing = false }()
	for progress.Report(0) == nil {
		switch {
		case len(k.unwritten) > 0:
			k.writeDeposit(progress)
		case !k.encoded.holds(k.doc):
			k.writeOwn(progress)
		default:
			return
		}
	}
}

// writeOwn encodes the tab's work, and gives up once that has other points.
func (k *Keeper) writeOwn(progress engine.Progress) {
	doc := k.doc
	result, err := k.encode(doc, func(done float64) bool { return progress.Report(done) == nil && sameRows(doc, k.doc) })
	if err == nil {
		k.encoded = result
		k.store()
	}
}

// uploaded follows the end of each attempt to store a blob.
func (k *Keeper) uploaded() {
	k.finishDeposits()
	k.tellIfNotKept()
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
		k.tellFailure(err)
	} else if k.isSafe() {
		k.withdrawFailure()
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

func (k *Keeper) tellFailure(err error) {
	code := refusal.Code(err)
	failure := code + " " + k.doc.Source.File
	// Before anything is tried there is nothing to lose, and the first click would sweep the notice away.
	tooEarly := k.app.Display.Hint == display.GoalHint
	if failure == k.told || tooEarly || k.app.Notices.Shown.Err != nil {
		return
	}
	k.told = failure
	k.app.Notices.Tell(notice.Notice{Key: "error." + code, Offers: []notice.Offer{{Key: "export.work", Accept: k.saveFile}}})
}

// withdrawFailure takes back a notice that is no longer true.
func (k *Keeper) withdrawFailure() {
	code, _, _ := strings.Cut(k.told, " ")
	if k.app.Notices.Shown.Key == "error."+code {
		k.app.Notices.Dismiss()
	}
	k.told = ""
}

// Leave stores what it can at once, as the page is unloading.
func (k *Keeper) Leave() {
	if !k.restored {
		return
	}
	k.tab.State = closed
	k.Save()
	k.app.StartSaving(func(engine.Progress) {}) // this cancels the job, whose time is up
	deadline := k.browser.Now().Add(leavingTime)
	k.writeTexts(func(float64) bool { return k.browser.Now().Before(deadline) })
	k.writeTab()
	if !k.isSafe() && countValues(k.doc) <= mostSessionValues {
		k.leaveInSession()
	}
}

// leaveInSession puts the whole work into session storage if it fits, since a browser
// may drop a blob that is still on its way when the page unloads.
func (k *Keeper) leaveInSession() {
	k.browser.Session.Set(k.browser.unsavedKey(), save.Private(k.doc))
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

// storeAgain is [Keeper.store] with another attempt at blobs that failed, for which there may be room by now.
func (k *Keeper) storeAgain() {
	if k.encoded.holds(k.doc) && k.encoded.err() != nil {
		k.encoded = encoded{}
	}
	k.store()
}
