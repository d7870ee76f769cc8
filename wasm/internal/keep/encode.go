package keep

import (
	"bytes"
	"cmp"
	"hash"
	"hash/fnv"
	"io"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/settings"
)

const (
	// maxInlineBytes keeps all entries together well within local storage's five million characters.
	maxInlineBytes = 16 << 10
	// fewValues is how many values are encoded in about a millisecond, and so need no job.
	fewValues = 5000
)

// withViewing returns work with the viewing of another document. The viewing is the fields that stepping,
// zooming or opening the same work again may change. They are stored apart, as they do not make it other work.
func withViewing(work, other document.Document) document.Document {
	work.Step = other.Step
	work.Views = other.Views
	work.Windows = other.Windows
	work.Switched = other.Switched
	work.Chosen = other.Chosen
	work.Source.Shared = other.Source.Shared
	return work
}

func withoutViewing(doc document.Document) document.Document {
	return withViewing(doc, document.Document{})
}

// viewingText returns the saved text of a document without points that is viewed as doc is.
func viewingText(doc document.Document) string {
	empty := document.Document{Settings: settings.Default()}
	empty.Points, _ = engine.NewPoints(1, nil, nil)
	return save.Private(withViewing(empty, doc))
}

func sameWork(a, b document.Document) bool { return withoutViewing(a).Equal(withoutViewing(b)) }

func sameRows(a, b document.Document) bool { return a.Points.Same(b.Points) && a.Test.Same(b.Test) }

// countValues counts the labels too, as a sparse row may store nothing else.
func countValues(doc document.Document) int {
	return doc.Points.Stored() + doc.Test.Stored() + doc.Points.Len() + doc.Test.Len()
}

// An upload is a part on its way to the storage. Only a blob is ever pending.
type upload struct {
	part    part
	pending bool
	err     error
}

// encoded is a document and the two parts of its text. The zero value holds no document.
type encoded struct {
	doc        document.Document
	head, rows *upload
}

func (e encoded) holds(doc document.Document) bool { return e.head != nil && sameWork(e.doc, doc) }

func (e encoded) holdsRows(doc document.Document) bool { return e.rows != nil && sameRows(e.doc, doc) }

func (e encoded) pending() bool { return e.head.pending || e.rows.pending }

func (e encoded) err() error { return cmp.Or(e.head.err, e.rows.err) }

func (e encoded) version() version {
	return version{Head: e.head.part, Rows: e.rows.part, Viewing: viewingText(e.doc), Summary: summarize(e.doc)}
}

// quickToEncode reports whether doc has few values, or rows that are encoded already.
func (k *Keeper) quickToEncode(doc document.Document) bool {
	return countValues(doc) <= fewValues || k.encoded.holdsRows(doc)
}

// encode writes what doc does not share with the tab's last encoded work. It fails only if canceled.
func (k *Keeper) encode(doc document.Document, progress engine.Progress) (encoded, error) {
	last := k.encoded
	result := encoded{doc: doc, head: last.head, rows: last.rows}
	if !last.holdsRows(doc) {
		rows := newPartWriter(k.browser.Blobs)
		if err := save.WriteRows(rows, doc, progress); err != nil {
			return encoded{}, err
		}
		result.rows = rows.upload(k.uploaded)
	}
	if !last.holds(doc) {
		head := newPartWriter(k.browser.Blobs)
		io.WriteString(head, save.Head(withoutViewing(doc)))
		result.head = head.upload(k.uploaded)
	}
	return result, nil
}

// A partWriter holds a short text itself, and passes a long one on to a blob.
type partWriter struct {
	blobs Blobs
	hash  hash.Hash64
	bytes int
	short bytes.Buffer
	blob  Blob
}

func newPartWriter(blobs Blobs) *partWriter { return &partWriter{blobs: blobs, hash: fnv.New64a()} }

func (w *partWriter) Write(text []byte) (int, error) {
	w.hash.Write(text)
	w.bytes += len(text)
	if w.bytes <= maxInlineBytes {
		return w.short.Write(text)
	}
	if w.blob == nil {
		w.blob = w.blobs.New()
		w.short.WriteTo(w.blob)
	}
	return w.blob.Write(text)
}

// upload ends the text. If it is a blob, done is called once that is stored or has failed.
func (w *partWriter) upload(done func()) *upload {
	u := &upload{part: part{ID: hashID(w.hash), Bytes: w.bytes, Text: w.short.String()}}
	if w.blob != nil {
		u.pending = true
		w.blob.Store(u.part.ID, func(err error) {
			u.pending = false
			u.err = err
			done()
		})
	}
	return u
}

func hashID(h hash.Hash64) string { return strconv.FormatUint(h.Sum64(), 36) }
