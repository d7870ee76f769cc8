//go:build js && wasm

package page

import (
	"image"
	"io"
	"path"
	"syscall/js"

	"plaviz/wasm/internal/refusal"
)

// mimeTypes are by the ending of a file's name.
var mimeTypes = map[string]string{
	".csv": "text/csv;charset=utf-8",
	".gif": "image/gif",
	// As text/plain, some browsers would add ".txt" to the name.
	".plaviz": "application/x-plaviz",
}

// Download saves what write writes, unless it fails.
func (p *page) Download(name string, write func(io.Writer) error) error {
	file := newBlobWriter()
	if err := write(file); err != nil {
		return err
	}
	options := map[string]any{"type": mimeTypes[path.Ext(name)]}
	saveBlob(name, frame.Get("Blob").New(file.finish(), options))
	return nil
}

// DownloadPNG has the browser encode the picture.
func (p *page) DownloadPNG(name string, picture *image.RGBA) {
	size := picture.Rect.Size()
	pixels := frame.Get("ImageData").New(size.X, size.Y)
	js.CopyBytesToJS(pixels.Get("data"), picture.Pix)
	p.await(host.Call("encodePNG", pixels), func(blob js.Value, ok bool) {
		if ok {
			saveBlob(name, blob)
		} else {
			p.app.Notices.Refuse(refusal.New("picture"))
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
func (p *page) Copy(text string, done func(copied bool)) {
	p.await(host.Call("copy", text), func(copied js.Value, ok bool) { done(ok && copied.Bool()) })
}
