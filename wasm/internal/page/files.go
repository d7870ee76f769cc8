//go:build js && wasm

package page

import (
	"bufio"
	"image"
	"io"
	"syscall/js"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/refusal"
)

func (p *page) listenForFiles() {
	for _, id := range []string{"file", "test-file"} {
		input := byID(id)
		p.on(input, "change", func(js.Value) {
			if file := input.Get("files").Index(0); file.Truthy() {
				p.openFile(file, id == "test-file")
			}
			input.Set("value", "") // so that the same file can be picked again
		})
	}
	for _, target := range []js.Value{document, frame} {
		p.on(target, "dragover", func(event js.Value) { event.Call("preventDefault") })
		p.on(target, "drop", func(event js.Value) { p.openTransfer(event, event.Get("dataTransfer")) })
		p.on(target, "paste", func(event js.Value) { p.openTransfer(event, event.Get("clipboardData")) })
	}
}

// openTransfer opens what was dropped or pasted. Text comes first: a spreadsheet also offers a picture of its cells.
func (p *page) openTransfer(event, data js.Value) {
	if !data.Truthy() {
		return
	}
	text, file := data.Call("getData", "text/plain"), data.Get("files").Index(0)
	dropped := event.Get("type").String() == "drop" && file.Truthy()
	if focus := focusOf(event); !dropped && (focus == control.OnText || focus == control.InDialog) {
		return
	}
	event.Call("preventDefault")
	if text.Truthy() && !dropped {
		p.read(text, func(text string, err error) {
			if err == nil {
				p.control.Open(p.stage.Words.Plain("example.pasted"), text, nil)
			}
		})
	} else if file.Truthy() {
		p.openFile(file, false)
	}
}

// PickFile opens the browser's file chooser.
func (p *page) PickFile(test bool) {
	if test {
		byID("test-file").Call("click")
	} else {
		byID("file").Call("click")
	}
}

func (p *page) openFile(file js.Value, test bool) {
	name := file.Get("name").String()
	p.read(file, func(text string, err error) {
		if err == nil && test {
			p.app.Files.OpenTest(name, text, false)
		} else if err == nil {
			p.control.Open(name, text, nil)
		}
	})
}

// read passes on the text of a string or a File, or shows and passes on why it cannot.
func (p *page) read(source js.Value, then func(text string, err error)) {
	if host.Call("sizeOf", source).Int() > dataset.MaxBytes {
		then("", p.app.Refuse(refusal.New("too-big", dataset.MaxBytes/1_000_000)))
		return
	}
	p.await(host.Call("readText", source), func(text js.Value, ok bool) {
		if ok {
			then(text.String(), nil)
		} else {
			then("", p.app.Refuse(refusal.New("unreadable")))
		}
	})
}

func toJS(data []byte) js.Value {
	array := frame.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// blobParts collects a download outside Go's memory, which would never shrink again.
type blobParts struct{ array js.Value }

func (b blobParts) Write(data []byte) (int, error) {
	b.array.Call("push", toJS(data))
	return len(data), nil
}

// Download saves what write writes, unless it fails.
func (p *page) Download(name string, write func(io.Writer) error) error {
	parts := blobParts{js.ValueOf([]any{})}
	out := bufio.NewWriterSize(parts, 1<<16)
	err := write(out)
	if err == nil {
		out.Flush()
		p.saveBlob(name, frame.Get("Blob").New(parts.array))
	}
	return err
}

// DownloadPNG has the browser encode the picture.
func (p *page) DownloadPNG(name string, picture *image.RGBA) {
	size := picture.Rect.Size()
	board := frame.Get("OffscreenCanvas").New(size.X, size.Y)
	pixels := frame.Get("ImageData").New(size.X, size.Y)
	js.CopyBytesToJS(pixels.Get("data"), picture.Pix)
	board.Call("getContext", "2d").Call("putImageData", pixels, 0, 0)
	p.await(board.Call("convertToBlob"), func(blob js.Value, ok bool) {
		if ok {
			p.saveBlob(name, blob)
		} else {
			p.app.Refuse(refusal.New("picture"))
		}
	})
}

// saveBlob keeps one download's address alive, as the browser may still be reading it.
func (p *page) saveBlob(name string, blob js.Value) {
	link, urls := byID("download"), frame.Get("URL")
	urls.Call("revokeObjectURL", link.Get("href"))
	link.Set("href", urls.Call("createObjectURL", blob))
	link.Set("download", name)
	link.Call("click")
}

// Copy puts text on the clipboard, where the browser allows it.
func (p *page) Copy(text string) {
	if clipboard := parent.Get("navigator").Get("clipboard"); clipboard.Truthy() {
		p.await(clipboard.Call("writeText", text), func(_ js.Value, ok bool) { p.app.Display.Copied = ok })
	}
}
