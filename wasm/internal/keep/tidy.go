package keep

import (
	"slices"
	"time"
)

// These limits hold for recent work, and separately for the work of the tabs.
const (
	mostEntries = 20
	mostBytes   = 256 << 20
)

// returnTime is how long the entry of a closed tab is kept though Recent does not list it.
// The tab may be reloading, or come back with the browser's session.
const returnTime = 24 * time.Hour

// tidy removes the entries beyond the limits and the blobs that none needs, and lists the rest.
func (k *Keeper) tidy() {
	if !k.restored {
		return
	}
	entries := k.browser.entries()
	wanted := k.worthKeeping(entries)
	for _, e := range entries {
		if !wanted[e.ID] {
			k.browser.remove(e)
		}
	}
	entries = slices.DeleteFunc(entries, func(e entry) bool { return !wanted[e.ID] })
	k.List()

	// This tab's entries count even if local storage had no space for them.
	entries = append(entries, k.tab)
	for _, pending := range k.unfinished {
		entries = append(entries, pending.entry)
	}
	var ids []string
	for _, e := range entries {
		for _, blob := range blobs(e.Versions...) {
			ids = append(ids, blob.ID)
		}
	}
	if k.encoded.rows != nil {
		ids = append(ids, k.encoded.head.part.ID, k.encoded.rows.part.ID)
	}
	k.browser.Blobs.KeepOnly(ids, k.replaceMissing)
}

// replaceMissing stores the tab's work again if one of its blobs is gone. Another tab may
// have swept it away before it could see this tab's entry, or after it removed that entry.
func (k *Keeper) replaceMissing(stored []string) {
	isMissing := func(blob part) bool { return !slices.Contains(stored, blob.ID) }
	if k.isSafe() && slices.ContainsFunc(blobs(k.encoded.version()), isMissing) {
		k.encoded = encoded{}
		k.store()
	}
}

// worthKeeping returns the IDs of the entries to keep.
func (k *Keeper) worthKeeping(entries []entry) map[string]bool {
	newest, _ := latest(entries)
	wanted := map[string]bool{k.tab.ID: true, newest.ID: true}
	var recent, editing, looking, gone []entry
	seen := map[string]bool{}
	for _, e := range entries {
		switch {
		case e.isRecent():
			// A closed tab's entry may be taken over and changed, so it does not stand in for a replaced one.
			duplicate := string(e.State) + e.workID()
			if !seen[duplicate] {
				recent = append(recent, e)
			}
			seen[duplicate] = true
		case e.State == open && e.isOwnWork():
			editing = append(editing, e)
		case e.State == open:
			looking = append(looking, e)
		case e.age(k.browser.Now()) < returnTime:
			gone = append(gone, e)
		}
	}
	tabs := slices.Concat(editing, looking, gone)
	for _, e := range withinLimits(withSurplusLast(recent), entry.workID) {
		wanted[e.ID] = true
	}
	for _, e := range withinLimits(tabs, func(e entry) string { return e.ID }) {
		wanted[e.ID] = true
	}
	return wanted
}

// withSurplusLast keeps the newest few entries of each family in place, and moves the rest to the end.
// So those use the space that is free, but push out no other work.
func withSurplusLast(entries []entry) []entry {
	const fairShare = 3
	var within, surplus []entry
	members := map[string]int{}
	for _, e := range entries {
		family := e.Versions[0].Summary.Family
		members[family]++
		if family != "" && members[family] > fairShare {
			surplus = append(surplus, e)
		} else {
			within = append(within, e)
		}
	}
	return append(within, surplus...)
}

// withinLimits returns the first entries that fit; those with one name count as one. It passes
// over an entry that is too large, other than the first, so that large files do not push out small work.
func withinLimits(entries []entry, name func(entry) string) []entry {
	var fitting []entry
	names := map[string]bool{}
	counted := map[string]bool{} // by the ID of a blob
	total := 0
	for _, e := range entries {
		added := 0
		for _, blob := range blobs(e.Versions...) {
			if !counted[blob.ID] {
				added += blob.Bytes
			}
		}
		tooMany := len(names) == mostEntries && !names[name(e)]
		tooLarge := len(fitting) > 0 && added > 0 && total+added > mostBytes
		if tooMany || tooLarge {
			continue
		}
		fitting = append(fitting, e)
		names[name(e)] = true
		total += added
		for _, blob := range blobs(e.Versions...) {
			counted[blob.ID] = true
		}
	}
	return fitting
}
