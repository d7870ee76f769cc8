// Package keep has the browser keep each tab's work, and the recent work that was replaced.
//
// Each tab and each piece of recent work has one entry in local storage, so that no two
// tabs write the same key. A tab has its entry in session storage too, which tells it after
// a reload which work is its own. Both are written at once, even while the page unloads.
// A text too long for them is a blob, named after its content and written only once.
// web/docs/format.md has the rules.
//
// Start with [Keeper.Restore] and [Keeper.Save]. A [Browser] is the storage that they use.
package keep

import (
	"io"
	"time"
)

// A Browser is what a [Keeper] needs of the page. Failures to store are the
// errors "storage-full" and "storage-blocked".
type Browser struct {
	// Site tells this copy of the site from others on its origin. It holds no space.
	Site           string
	Local, Session Storage
	Blobs          Blobs
	Now            func() time.Time
	// FormatTime writes a time in the page's language.
	FormatTime func(time.Time) string
}

// Storage holds short texts by key.
type Storage interface {
	Keys() []string
	// Get returns "" for a key that it lacks.
	Get(key string) string
	Set(key, text string) error
	Remove(key string)
}

// Blobs holds long texts by ID. It does what is asked in order, and calls done only later.
type Blobs interface {
	New() Blob
	Load(id string, done func(text string, err error))
	// KeepOnly deletes all others, except those that another tab has only just stored, whose entry
	// the caller may not have seen. Unless it fails, it passes done the IDs of the blobs that are left.
	KeepOnly(ids []string, done func(stored []string))
}

// A Blob collects a text outside Go's memory, and then stores it.
type Blob interface {
	io.Writer
	Store(id string, done func(error))
}
