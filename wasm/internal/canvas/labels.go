//go:build js && wasm

package canvas

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"syscall/js"

	"plaviz/wasm/internal/scene"
)

const (
	serif = `"STIX Two Text", STIXGeneral, "Times New Roman", "Liberation Serif", "Nimbus Roman", serif`
	sans  = `-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Helvetica Neue", "Noto Sans", "Liberation Sans", "Nimbus Sans", Arial, sans-serif`
)

// mostLayouts bounds the cache, which panning fills with ticks.
const mostLayouts = 500

// labels has the browser draw text, which costs no font and shows every script. It
// draws on a canvas of its own above Ebiten's. Making textures instead would mean
// reading pixels back, for which a browser that resists fingerprinting returns noise.
type labels struct {
	overlay js.Value // the 2D context on screen
	scratch js.Value // one for measuring and for exports
	layouts map[scene.Text][]piece
	shown   *scene.Frame // whose labels the overlay holds, or nil
}

// A piece is the part of a label that is in one font.
type piece struct {
	text, font  string
	drop, width float64
}

func newLabels() labels {
	document := js.Global().Get("document")
	overlay := document.Call("createElement", "canvas")
	overlay.Set("id", "labels")
	document.Get("body").Call("append", overlay)
	return labels{
		overlay: overlay.Call("getContext", "2d"),
		scratch: document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true}),
		layouts: map[scene.Text][]piece{},
	}
}

// layout returns the measured pieces of a text.
func (l *labels) layout(t scene.Text) []piece {
	pieces, known := l.layouts[t]
	if known {
		return pieces
	}
	subStyle := "italic"
	if t.Sub < "a" { // digits stand upright
		subStyle = "normal"
	}
	wordsSize := t.Size
	if t.Symbol != "" {
		wordsSize *= 0.75
	}
	pieces = []piece{
		{text: t.Symbol, font: fmt.Sprintf("italic %.1fpx %s", t.Size, serif)},
		{text: t.Sub, font: fmt.Sprintf("%s %.1fpx %s", subStyle, 0.7*t.Size, serif), drop: 0.2 * t.Size},
		{text: t.Words, font: fmt.Sprintf("%.1fpx %s", wordsSize, sans)},
	}
	pieces = slices.DeleteFunc(pieces, func(p piece) bool { return p.text == "" })
	for i, p := range pieces {
		l.scratch.Set("font", p.font)
		pieces[i].width = l.scratch.Call("measureText", p.text).Get("width").Float()
	}
	if len(l.layouts) > mostLayouts {
		clear(l.layouts)
	}
	l.layouts[t] = pieces
	return pieces
}

// Width measures a label in CSS pixels.
func (c *Canvas) Width(t scene.Text) float64 { return totalWidth(c.labels.layout(t)) }

func totalWidth(pieces []piece) (width float64) {
	for _, p := range pieces {
		width += p.width
	}
	return width
}

// show puts a frame's labels on screen, unless they are there already.
func (l *labels) show(frame scene.Frame, inks *Inks) {
	old := l.shown
	if old == nil || old.Size != frame.Size || old.Ratio != frame.Ratio || !slices.Equal(old.Labels, frame.Labels) {
		l.write(l.overlay, frame, inks)
	}
	l.shown = &frame
}

// printOn adds a frame's labels to its exported picture.
func (l *labels) printOn(picture *image.RGBA, frame scene.Frame, inks *Inks) {
	l.write(l.scratch, frame, inks)
	text := image.NewNRGBA(picture.Rect)
	js.CopyBytesToGo(text.Pix, l.scratch.Call("getImageData", 0, 0, text.Rect.Dx(), text.Rect.Dy()).Get("data"))
	draw.Draw(picture, picture.Rect, text, image.Point{}, draw.Over)
}

// write replaces what a 2D context holds with a frame's labels.
func (l *labels) write(context js.Value, frame scene.Frame, inks *Inks) {
	// Setting a canvas's size also clears it.
	size := pixels(frame.Size, frame.Ratio)
	context.Get("canvas").Set("width", size.X)
	context.Get("canvas").Set("height", size.Y)
	context.Call("scale", frame.Ratio, frame.Ratio)
	// A rim in the paper's colour keeps the text legible over lines and clouds.
	context.Set("lineJoin", "round")
	context.Set("lineWidth", 3.5)
	context.Set("strokeStyle", css(inks[scene.Paper], 0.8))
	for _, label := range frame.Labels {
		pieces := l.layout(label.Text)
		x := label.At.X - totalWidth(pieces)/2
		baseline := math.Round((label.At.Y+0.3*label.Size)*frame.Ratio) / frame.Ratio
		context.Set("fillStyle", css(inks[label.Ink], 1))
		// All rims come first, so that none covers the piece before it.
		for _, method := range []string{"strokeText", "fillText"} {
			left := x
			for _, p := range pieces {
				context.Set("font", p.font)
				context.Call(method, p.text, left, baseline+p.drop)
				left += p.width
			}
		}
	}
}

func css(c color.RGBA, alpha float64) string {
	return fmt.Sprintf("rgb(%d %d %d/%.1f)", c.R, c.G, c.B, alpha)
}
