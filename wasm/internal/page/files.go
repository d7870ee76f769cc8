//go:build js && wasm

package page

import (
	"strings"
	"syscall/js"

	"plaviz/engine/table"
	"plaviz/engine/tutor/printout"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/report/checkpanel"
	"plaviz/wasm/internal/save"
)

// fileInputs are the IDs of the browser's file choosers.
var fileInputs = [...]string{opening.ForPoints: "file", opening.ForTest: "test-file", opening.ForLabels: "labels-file"}

func (p *page) listenForFiles() {
	for purpose, id := range fileInputs {
		input := byID(id)
		p.on(input, "change", func(js.Value) {
			p.control.OpenFiles(p.filesOf(input.Get("files")), opening.Purpose(purpose))
			input.Set("value", "") // so that the same file can be chosen again
		})
	}
	for _, target := range []js.Value{document, frame} {
		listen(target, "dragover", preventDefault)
		p.on(target, "drop", func(event js.Value) { p.openTransfer(event, event.Get("dataTransfer")) })
		p.on(target, "paste", func(event js.Value) { p.openTransfer(event, event.Get("clipboardData")) })
	}
	p.on(byID("dialog-choose"), "keydown", acceptOnEnter)
}

// acceptOnEnter presses the column dialog's Open. Moving the focus first enters what is typed in a field.
func acceptOnEnter(event js.Value) {
	isEnter := event.Get("key").String() == "Enter" && !event.Get("repeat").Truthy() && !composing(event)
	if !isEnter || within(event, "button").Truthy() {
		return
	}
	event.Call("preventDefault")
	button := byID("choose-done")
	button.Call("focus")
	button.Call("click")
}

// openTransfer opens what was dropped or pasted. Text comes first: a spreadsheet also offers a picture of its cells.
func (p *page) openTransfer(event, data js.Value) {
	if !data.Truthy() {
		return
	}
	text, files := data.Call("getData", "text/plain"), p.filesOf(data.Get("files"))
	droppedFile := event.Get("type").String() == "drop" && files != nil
	focus := focusOf(event)
	forCheck := p.isForCheck(event, text, files)
	if !forCheck && !droppedFile && (focus == control.OnText || focus == control.InDialog) {
		return
	}
	event.Call("preventDefault")
	if p.isForReading() {
		p.app.Notices.Tell(notice.Notice{Key: "embed.locked"})
		return
	}
	source := data.Get("files").Index(0)
	if text.Truthy() && !droppedFile {
		source = text
		files = []opening.File{{Name: p.stage.Words.Plain("example.pasted"), Pasted: true, Read: p.reader(text)}}
	}
	switch {
	case !forCheck:
		p.control.OpenFiles(files, opening.ForPoints)
	case host.Call("sizeOf", source).Int() > printout.MaxBytes: // reading it would take seconds
		p.app.Notices.Refuse(refusal.New("printout-size", printout.MaxBytes/1_000_000))
	default:
		p.control.CheckFile(files[0])
	}
}

// isForCheck reports whether a drop or a paste is to replace the text of Check my run.
// A short line is left to the panel's field, where it may be a part of the text.
func (p *page) isForCheck(event, text js.Value, files []opening.File) bool {
	switch focus := focusOf(event); {
	case !p.app.Display.Checking() || !text.Truthy() && files == nil:
		return false
	case event.Get("type").String() == "drop":
		return within(event, "#check").Truthy()
	case within(event, "#check-text").Truthy():
		return !text.Truthy() || host.Call("sizeOf", text).Int() > checkpanel.MostBytes || strings.Contains(strings.TrimSpace(text.String()), "\n")
	default:
		return focus != control.OnText && focus != control.InDialog && within(event, ".drawer").IsNull()
	}
}

// filesOf returns the files of a FileList.
func (p *page) filesOf(list js.Value) (files []opening.File) {
	for i := range list.Length() {
		file := list.Index(i)
		files = append(files, opening.File{Name: file.Get("name").String(), Read: p.reader(file)})
	}
	return files
}

// reader returns the [opening.File.Read] of a string or a File.
func (p *page) reader(source js.Value) func(string, func(string, error)) {
	return func(encoding string, then func(text string, err error)) {
		read := func(start string) {
			size, isWork := host.Call("sizeOf", source).Int(), save.Is(start)
			limit := table.MaxBytes
			if isWork {
				limit = save.MaxBytes
			}
			switch {
			case size > limit:
				then("", refusal.New("too-big", limit/1_000_000))
			case isWork || table.IsArchive(start):
				p.readBlob(source, then)
			default:
				p.awaitText(host.Call("readText", source, encoding), then)
			}
		}
		if source.Type() == js.TypeString {
			read("")
			return
		}
		const startBytes = 40
		p.readBlob(source.Call("slice", 0, startBytes), func(start string, _ error) { read(start) })
	}
}
