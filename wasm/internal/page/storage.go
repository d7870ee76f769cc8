//go:build js && wasm

package page

import (
	"syscall/js"

	"plaviz/wasm/internal/keep"
	"plaviz/wasm/internal/refusal"
)

// storageError returns the error for the loader's word: "full", "blocked", or "" for none.
func storageError(failure js.Value) error {
	switch failure.String() {
	case "":
		return nil
	case "full":
		return refusal.New("storage-full")
	}
	return refusal.New("storage-blocked")
}

// textStorage is local or session storage.
type textStorage struct{ storage js.Value }

func (s textStorage) Keys() []string { return textsOf(s.storage.Call("keys")) }

// textsOf returns the strings of an array.
func textsOf(list js.Value) []string {
	texts := make([]string, list.Length())
	for i := range texts {
		texts[i] = list.Index(i).String()
	}
	return texts
}

func (s textStorage) Get(key string) string { return s.storage.Call("get", key).String() }

func (s textStorage) Set(key, text string) error {
	return storageError(s.storage.Call("set", key, text))
}

func (s textStorage) Remove(key string) { s.storage.Call("remove", key) }

// blobStorage is IndexedDB.
type blobStorage struct{ page *page }

func (s blobStorage) New() keep.Blob { return storedBlob{text: newBlobWriter(), page: s.page} }

func (s blobStorage) Load(id string, done func(text string, err error)) {
	s.page.awaitText(host.Get("blobs").Call("get", id), done)
}

func (s blobStorage) KeepOnly(ids []string, done func(stored []string)) {
	list := make([]any, len(ids))
	for i, id := range ids {
		list[i] = id
	}
	s.page.await(host.Get("blobs").Call("keepOnly", list), func(stored js.Value, ok bool) {
		if ok { // else the next call tries again
			done(textsOf(stored))
		}
	})
}

type storedBlob struct {
	text *blobWriter
	page *page
}

func (b storedBlob) Write(data []byte) (int, error) { return b.text.Write(data) }

func (b storedBlob) Store(id string, done func(error)) {
	b.page.await(host.Get("blobs").Call("put", id, b.text.finish()), func(failure js.Value, ok bool) {
		if ok {
			done(nil)
		} else {
			done(storageError(failure))
		}
	})
}
