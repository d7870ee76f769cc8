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

// awaitText passes on the bytes of a promised Blob.
func (p *page) awaitText(promise js.Value, then func(text string, err error)) {
	p.await(promise, func(blob js.Value, ok bool) {
		if ok {
			p.readBlob(blob, then)
		} else {
			then("", refusal.New("unreadable"))
		}
	})
}

// readBlob passes on the bytes of a Blob. It reads a long one in slices, between which the page goes on.
func (p *page) readBlob(blob js.Value, then func(text string, err error)) {
	const sliceBytes = 4 << 20
	size := blob.Get("size").Int()
	var text strings.Builder
	text.Grow(size)
	var readFrom func(from int)
	readFrom = func(from int) {
		to := from + sliceBytes
		p.await(blob.Call("slice", from, to).Call("arrayBuffer"), func(buffer js.Value, ok bool) {
			if !ok {
				then("", refusal.New("unreadable"))
				return
			}
			appendBuffer(&text, buffer)
			if to < size {
				readFrom(to)
			} else {
				then(text.String(), nil)
			}
		})
	}
	readFrom(0)
}

func appendBuffer(text *strings.Builder, buffer js.Value) {
	size := buffer.Get("byteLength").Int()
	piece := make([]byte, min(size, pieceBytes))
	for done := 0; done < size; {
		copied := js.CopyBytesToGo(piece, frame.Get("Uint8Array").New(buffer, done))
		text.Write(piece[:copied])
		done += copied
	}
}
