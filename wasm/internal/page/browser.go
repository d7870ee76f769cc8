//go:build js && wasm

package page

import (
	"image"
	"image/color"
	"io"
	"path"
	"syscall/js"

	"plaviz/engine"
	work "plaviz/wasm/internal/document"
	"plaviz/wasm/internal/keep"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/scene"
)

// browser is the [control.Browser]: what commands can have done only by the page.
type browser struct{ page *page }

func (b browser) Inks() [scene.InkCount]color.RGBA { return b.page.canvas.Inks() }

func (b browser) Render(picture scene.Frame, wait engine.Progress) (*image.RGBA, error) {
	return b.page.canvas.Render(picture, wait)
}

// Address returns a link to this page with the given fragment. The reader gets their own language.
func (b browser) Address(fragment string) string {
	url := address()
	url.Set("search", "")
	url.Set("hash", fragment)
	return url.Get("href").String()
}

// Focus moves the keyboard to an element, once the page shows it. A wrong answer is selected, to be typed over.
func (b browser) Focus(id string) {
	b.page.answers = append(b.page.answers, func() {
		node := byID(id)
		if node.IsNull() { // it is part of content that waits for a click
			return
		}
		node.Call("focus")
		if node.Call("matches", "[data-enter][aria-invalid]").Bool() {
			node.Call("select")
		}
	})
}

// Print opens the browser's print dialog, once the page holds the printout.
func (b browser) Print() {
	b.page.stale = true
	// The dialog blocks its caller, which must not be the program.
	b.page.answers = append(b.page.answers, func() { parent.Call("setTimeout", parent.Get("print").Call("bind", parent)) })
}

// BrowseForFile opens the browser's file chooser.
func (b browser) BrowseForFile(purpose opening.Purpose) { byID(fileInputs[purpose]).Call("click") }

// SetFullscreen asks for the whole screen. Present mode works without it where the browser refuses.
func (b browser) SetFullscreen(on bool) {
	ignore := func(js.Value, bool) {}
	full := document.Get("fullscreenElement").Truthy()
	if on && !full && document.Get("fullscreenEnabled").Truthy() {
		b.page.await(document.Get("documentElement").Call("requestFullscreen"), ignore)
	} else if !on && full {
		b.page.await(document.Call("exitFullscreen"), ignore)
	}
}

// SetLanguage switches to one of the texts' languages.
func (b browser) SetLanguage(tag string) {
	b.page.await(host.Call("chooseLanguage", tag), func(_ js.Value, ok bool) {
		if ok {
			b.page.useTexts()
			b.page.autosave.keeper.List() // its times are in the old language
		} else {
			b.page.app.Notices.Refuse(refusal.New("language"))
		}
	})
}

// OpenRecent opens work that was replaced, as it would a file.
func (b browser) OpenRecent(id string) {
	arrived := b.page.control.Reading.Start(b.page.app, nil)
	b.page.autosave.keeper.LoadRecent(id, func(read keep.Reader) {
		wanted := arrived()
		if wanted && read != nil {
			b.page.app.Files.OpenSaved(read, b.page.app.Open, nil)
		}
	})
}

// Lectures returns their part of local storage.
func (b browser) Lectures() work.Shelf { return b.page.storage().Shelf("lecture") }

// DeleteRecent forgets work that was replaced.
func (b browser) DeleteRecent(id string) { b.page.autosave.keeper.DeleteRecent(id) }

// mimeTypes gives a file's type by the ending of its name.
var mimeTypes = map[string]string{
	".csv": "text/csv;charset=utf-8",
	".gif": "image/gif",
	".svg": "image/svg+xml",
	// As text/plain, some browsers would add ".txt" to the name.
	".plaviz": "application/x-plaviz",
}

// Download saves what write writes, unless it fails.
func (b browser) Download(name string, write func(io.Writer) error) error {
	file := newBlobWriter()
	if err := write(file); err != nil {
		return err
	}
	options := map[string]any{"type": mimeTypes[path.Ext(name)]}
	saveBlob(name, frame.Get("Blob").New(file.finish(), options))
	return nil
}

// DownloadPNG has the browser encode the picture.
func (b browser) DownloadPNG(name string, picture *image.RGBA) {
	size := picture.Rect.Size()
	pixels := frame.Get("ImageData").New(size.X, size.Y)
	js.CopyBytesToJS(pixels.Get("data"), picture.Pix)
	b.page.await(host.Call("encodePNG", pixels), func(blob js.Value, ok bool) {
		if ok {
			saveBlob(name, blob)
		} else {
			b.page.app.Notices.Refuse(refusal.New("picture"))
		}
	})
}

// saveBlob keeps one download's address alive, as the browser may still be reading it.
func saveBlob(name string, blob js.Value) {
	link, urls := byID("download"), frame.Get("URL")
	urls.Call("revokeObjectURL", link.Get("href"))
	link.Set("href", urls.Call("createObjectURL", blob))
	link.Set("download", name)
	link.Call("click")
}

// Copy puts text on the clipboard, where the browser allows it.
func (b browser) Copy(text string, done func(copied bool)) {
	b.page.await(host.Call("copy", text), func(copied js.Value, ok bool) { done(ok && copied.Bool()) })
}
