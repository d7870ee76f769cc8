package keep

import (
	"time"

	"plaviz/wasm/internal/notice"
)

// Work that froze or killed the page would do so again at each reload. So session storage has
// a mark while a task runs, and a page that finds the mark leaves the tab's work in Recent.

// freezeTime is how long a task may take before it counts as a freeze, even though it has ended.
const freezeTime = 10 * time.Second

func (b Browser) busyKey() string { return b.key("busy") }

// Guard runs one task of the page. If that never ends, or freezes the page, a reload does not open the present work.
func (k *Keeper) Guard(task func()) {
	k.browser.Session.Set(k.browser.busyKey(), "yes")
	begin := k.browser.Now()
	task()
	// The task that unloads the page stores all work at once. However long that takes, the work is safe to open again.
	left := k.tab.State == closed
	if !left && k.browser.Now().Sub(begin) > freezeTime {
		doc := k.app.Own()
		k.frozeOn = &doc
	}
	if k.frozeOn == nil || !sameWork(*k.frozeOn, k.app.Own()) {
		k.frozeOn = nil
		k.browser.Session.Remove(k.browser.busyKey())
	}
}

// withhold moves the entry of the tab before the reload to Recent without reading its work, and offers to open that.
func (k *Keeper) withhold(own entry) {
	own.State = replaced
	k.browser.write(own) // if this fails, the entry of the tab is still there
	open := func() {
		k.LoadRecent(own.workID(), func(read Reader) {
			if read != nil {
				k.app.Files.OpenSaved(read, k.app.Open, nil)
			}
		})
	}
	k.app.Notices.Tell(notice.Notice{Key: "recent.withheld", Offers: []notice.Offer{{Key: "offer.openAnyway", Accept: open}}})
}
