package keep

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// An entry is the work of one tab, or one piece of work that was replaced.
type entry struct {
	ID    string `json:"id"`
	State state  `json:"state"`
	// Versions has the newest first. While its blobs are being stored, the last one that is safe follows.
	Versions []version `json:"versions"`
	// Behind says that the tab had still newer work, which was not yet written.
	Behind bool `json:"behind,omitempty"`
	// Copy says that the tab has only looked at the work that it started with.
	Copy bool `json:"copy,omitempty"`
	// Changed is when the work last changed, in this tab or before it was copied,
	// and Written when the entry did. Both are milliseconds since 1970.
	Changed int64 `json:"changed"`
	Written int64 `json:"written"`
}

type state string

const (
	open     state = "open"     // a tab has the work
	closed   state = "closed"   // the tab was closed, or is reloading
	replaced state = "replaced" // other work took its place in the tab
)

// A version is a document as it is stored.
type version struct {
	// Head and Rows make up the saved text of the work, without the fields of [withViewing].
	Head part `json:"head"`
	Rows part `json:"rows"`
	// Viewing is the saved text of a document that has only those fields.
	Viewing string  `json:"viewing"`
	Summary summary `json:"summary"`
}

// A part is a text that stands in its entry if it is short, and else is a blob.
type part struct {
	ID    string `json:"id"` // a hash of the text
	Bytes int    `json:"bytes"`
	Text  string `json:"text,omitempty"`
}

func (p part) isBlob() bool { return p.Text == "" }

// workID is the same for entries that differ only in how the work is viewed.
func (e entry) workID() string { return e.Versions[0].Head.ID + "-" + e.Versions[0].Rows.ID }

// blobs returns the parts of some versions that are blobs.
func blobs(versions ...version) []part {
	var parts []part
	for _, v := range versions {
		parts = append(parts, v.Head, v.Rows)
	}
	return slices.DeleteFunc(parts, func(p part) bool { return !p.isBlob() })
}

// age returns how long ago the entry was written.
func (e entry) age(now time.Time) time.Duration { return now.Sub(time.UnixMilli(e.Written)) }

func parseEntry(text string) (entry, bool) {
	var e entry
	err := json.Unmarshal([]byte(text), &e)
	return e, err == nil && len(e.Versions) > 0
}

func (e entry) text() string {
	text, _ := json.Marshal(e) // it holds only texts and whole numbers
	return string(text)
}

// key returns the key of one of this site's items in local or session storage.
func (b Browser) key(name string) string { return "plaviz " + b.Site + " " + name }

func (b Browser) entryKey(id string) string { return b.key("work " + id) }

func (b Browser) tabKey() string { return b.key("tab") }

// unsavedKey is where session storage has the text of work whose blobs were not stored in time.
func (b Browser) unsavedKey() string { return b.key("unsaved") }

// entries returns all of this site's, the one written last first.
func (b Browser) entries() []entry {
	var entries []entry
	for _, key := range b.Local.Keys() {
		if !strings.HasPrefix(key, b.entryKey("")) {
			continue
		}
		e, ok := parseEntry(b.Local.Get(key))
		if ok {
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(b.Written, a.Written), cmp.Compare(a.ID, b.ID))
	})
	return entries
}

// latest returns the tab whose work changed last. Of several with that work, it is the first in the list.
func latest(entries []entry) (entry, bool) {
	tabs := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.State == replaced })
	if len(tabs) == 0 {
		return entry{}, false
	}
	return slices.MaxFunc(tabs, func(a, b entry) int { return cmp.Compare(a.Changed, b.Changed) }), true
}

func (b Browser) write(e entry) error { return b.Local.Set(b.entryKey(e.ID), e.text()) }

func (b Browser) remove(e entry) { b.Local.Remove(b.entryKey(e.ID)) }
