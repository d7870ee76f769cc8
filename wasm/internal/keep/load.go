package keep

import (
	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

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
