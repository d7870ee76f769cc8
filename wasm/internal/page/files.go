//go:build js && wasm

package page

import (
	"syscall/js"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/refusal"
)

func (p *page) listenForFiles() {
	for _, id := range []string{"file", "test-file"} {
		input := byID(id)
		p.on(input, "change", func(js.Value) {
			file := input.Get("files").Index(0)
			if file.Truthy() {
				p.open(file, file.Get("name").String(), id == "test-file")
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
	droppedFile := event.Get("type").String() == "drop" && file.Truthy()
	focus := focusOf(event)
	if !droppedFile && (focus == control.OnText || focus == control.InDialog) {
		return
	}
	event.Call("preventDefault")
	if text.Truthy() && !droppedFile {
		p.open(text, p.stage.Words.Plain("example.pasted"), false)
	} else if file.Truthy() {
		p.open(file, file.Get("name").String(), false)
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

// open opens a string or a File as the work or as its test set, unless another comes after it.
func (p *page) open(source js.Value, name string, test bool) {
	arrived := p.script.Reading.Start(p.app, nil)
	p.read(source, func(text string, err error) {
		wanted := arrived()
		switch {
		case !wanted:
		case err != nil:
			p.app.Refuse(err)
		case test:
			p.app.Files.OpenTest(name, text, false)
		default:
			p.control.Open(name, text, nil)
		}
	})
}

// read passes on the text of a string or a File, or why it cannot.
func (p *page) read(source js.Value, then func(text string, err error)) {
	if host.Call("sizeOf", source).Int() > dataset.MaxBytes {
		then("", refusal.New("too-big", dataset.MaxBytes/1_000_000))
		return
	}
	p.awaitText(host.Call("readText", source), then)
}
