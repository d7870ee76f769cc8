//go:build js && wasm

package page

import (
	"strings"
	"syscall/js"

	"plaviz/wasm/internal/refusal"
)

// pieceBytes is about how much passes between Go and the browser at a time. Go's memory never
// shrinks, so it holds no second copy of a long text; and storage.js wants pieces under 64 KiB.
const pieceBytes = 56 << 10

// A blobWriter collects bytes outside Go's memory.
type blobWriter struct {
	pieces js.Value // an array of Uint8Array
	buffer []byte
}

func newBlobWriter() *blobWriter { return &blobWriter{pieces: js.ValueOf([]any{})} }

func (w *blobWriter) Write(data []byte) (int, error) {
	w.buffer = append(w.buffer, data...)
	if len(w.buffer) >= pieceBytes {
		w.flush()
	}
	return len(data), nil
}

func (w *blobWriter) flush() {
	piece := frame.Get("Uint8Array").New(len(w.buffer))
	js.CopyBytesToJS(piece, w.buffer)
	w.pieces.Call("push", piece)
	w.buffer = w.buffer[:0]
}

// finish returns all that was written, in pieces.
func (w *blobWriter) finish() js.Value {
	w.flush()
	return w.pieces
}

// awaitText passes on the bytes of a promised buffer.
func (p *page) awaitText(promise js.Value, then func(text string, err error)) {
	p.await(promise, func(buffer js.Value, ok bool) {
		if ok {
			then(textOf(buffer), nil)
		} else {
			then("", refusal.New("unreadable"))
		}
	})
}

func textOf(buffer js.Value) string {
	size := buffer.Get("byteLength").Int()
	var text strings.Builder
	text.Grow(size)
	piece := make([]byte, min(size, pieceBytes))
	for text.Len() < size {
		rest := frame.Get("Uint8Array").New(buffer, text.Len())
		copied := js.CopyBytesToGo(piece, rest)
		text.Write(piece[:copied])
	}
	return text.String()
}
