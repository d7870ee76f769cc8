package keep

import (
	"slices"
	"time"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
)

// silentTime is how long after its last write a tab's work is listed though the tab never
// said that it closed. Phones end tabs without telling them, and so does a crash.
const silentTime = 10 * time.Minute

// isRecent reports whether the entry holds work of the user's own that no tab has any more.
func (e entry) isRecent() bool {
	return e.State == replaced || e.State == closed && e.isOwnWork()
}

func (e entry) isOwnWork() bool { return !e.Copy && e.Versions[0].Summary.Own }

// listed returns the entries that Recent shows, with their duplicates.
func (k *Keeper) listed(entries []entry) []entry {
	now := k.browser.Now()
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		thisTab := e.ID == k.tab.ID || e.ID == k.inherited
		silent := e.isOwnWork() && e.age(now) > silentTime
		return thisTab || !(e.isRecent() || silent)
	})
}

// List fills the app's list of recent work from the storage.
func (k *Keeper) List() {
	if !k.restored {
		return
	}
	var recent []document.RecentWork
	seen := map[string]bool{}
	for _, e := range k.listed(k.browser.entries()) {
		if seen[e.workID()] || len(recent) == mostEntries {
			continue
		}
		seen[e.workID()] = true
		s := e.Versions[0].Summary
		recent = append(recent, document.RecentWork{
			ID:        e.workID(),
			Source:    s.source(),
			Points:    s.Points,
			When:      k.browser.FormatTime(time.UnixMilli(e.Written)),
			Thumbnail: s.thumbnail(),
		})
	}
	k.app.ListRecent(recent)
}

// addRecent puts work into Recent, which is sorted by the time written.
func (k *Keeper) addRecent(written int64, doc document.Document) {
	k.saveOther(doc, entry{ID: newID(), State: replaced, Written: written}, func(stored entry, err error) {
		if err == nil {
			err = k.browser.write(stored)
		}
		if err != nil {
			k.warnings.notKept = true
		}
		k.tidy()
	})
}

// A Reader returns work that has been loaded from the storage.
type Reader = func(engine.Progress) (document.Document, error)

// LoadRecent passes done the reader of one of [app.App.Recent], or nil if that work is gone.
func (k *Keeper) LoadRecent(id string, done func(Reader)) {
	k.browser.load(k.browser.find(id), func(l loaded, err error) {
		if err == nil {
			done(l.read)
			return
		}
		k.List()
		k.app.Notices.Tell(notice.Notice{Key: "recent.gone"})
		done(nil)
	})
}

// find returns the newest entry with the given work ID, or an empty one.
func (b Browser) find(id string) entry {
	for _, e := range b.entries() {
		if e.workID() == id {
			return e
		}
	}
	return entry{}
}

// DeleteRecent forgets one of [app.App.Recent]. The notice that says so holds its text, and offers to put it back.
func (k *Keeper) DeleteRecent(id string) {
	if !k.restored {
		return
	}
	found := k.browser.find(id)
	k.browser.load(found, func(l loaded, err error) {
		k.forget(id)
		if err != nil {
			return
		}
		undo := func() {
			k.app.Files.OpenSaved(l.read, func(doc document.Document) { k.addRecent(found.Written, doc) }, nil)
		}
		k.app.Notices.Tell(notice.Notice{Key: "recent.deleted", Offers: []notice.Offer{{Key: "offer.undo", Accept: undo, Anytime: true}}})
	})
}

// forget removes the entries with the given work ID. A tab that has the same work open keeps its own.
func (k *Keeper) forget(id string) {
	entries := k.browser.entries()
	closedTabs := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.State != closed })
	for _, e := range slices.Concat(k.listed(entries), closedTabs) {
		if e.workID() == id {
			k.browser.remove(e)
		}
	}
	k.tidy()
	k.storeAgain()
}
