//go:build js && wasm

package canvas

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"syscall/js"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/scene"
)

const (
	serif = `"STIX Two Text", STIXGeneral, "Times New Roman", "Liberation Serif", "Nimbus Roman", serif`
	sans  = `-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Helvetica Neue", "Noto Sans", "Liberation Sans", "Nimbus Sans", Arial, sans-serif`
)

// mostLayouts bounds the cache, which panning fills with ticks.
const mostLayouts = 500

// labels has the browser draw text, which costs no font and shows every script. Each
// label on screen is a small canvas above Ebiten's. Making textures instead would mean
// reading pixels back, for which a browser that resists fingerprinting returns noise.
type labels struct {
	layer   js.Value // the element that holds the tags
	tags    []tag
	scratch js.Value // a 2D context for measuring and for exports
	layouts map[scene.Text][]piece
}

// A tag is one of those canvases, with what it shows. A single canvas as large
// as the plot would slow every frame where there is no graphics card.
type tag struct {
	canvas js.Value
	label  scene.Label
	ratio  float64
}

// A piece is a [scene.Piece] as the browser takes it, and its width.
type piece struct {
	text, font  string
	drop, width float64
}

func newElement(name string) js.Value { return js.Global().Get("document").Call("createElement", name) }

// context2D returns a canvas's context, which draws on the processor: quicker for a few letters, and to read back.
func context2D(canvas js.Value) js.Value {
	return canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
}

func newLabels() labels {
	layer := newElement("div")
	layer.Set("id", "labels")
	js.Global().Get("document").Get("body").Call("append", layer)
	return labels{layer: layer, scratch: context2D(newElement("canvas")), layouts: map[scene.Text][]piece{}}
}

// layout returns the measured pieces of a text.
func (l *labels) layout(t scene.Text) []piece {
	pieces, known := l.layouts[t]
	if known {
		return pieces
	}
	for _, p := range t.Pieces() {
		style, family := "normal", sans
		if p.Italic {
			style = "italic"
		}
		if p.Serif {
			family = serif
		}
		font := fmt.Sprintf("%s %.1fpx %s", style, p.Size, family)
		l.scratch.Set("font", font)
		width := l.scratch.Call("measureText", p.Text).Get("width").Float()
		pieces = append(pieces, piece{text: p.Text, font: font, drop: p.Drop, width: width})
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

// show puts a frame's labels on screen.
func (l *labels) show(frame scene.Frame, inks *Inks) {
	l.truncate(len(frame.Labels))
	for i, label := range frame.Labels {
		if i == len(l.tags) {
			l.tags = append(l.tags, tag{canvas: newElement("canvas")})
			l.layer.Call("append", l.tags[i].canvas)
		}
		l.update(&l.tags[i], label, frame.Ratio, inks)
	}
}

// truncate removes all but the first so many tags.
func (l *labels) truncate(count int) {
	for len(l.tags) > count {
		last := len(l.tags) - 1
		l.tags[last].canvas.Call("remove")
		l.tags = l.tags[:last]
	}
}

// update redraws and moves a tag, as far as its label has changed.
func (l *labels) update(t *tag, label scene.Label, ratio float64, inks *Inks) {
	if t.label == label && t.ratio == ratio {
		return
	}
	const margin = 4
	extent := geom.Vec2{X: totalWidth(l.layout(label.Text)) + 2*margin, Y: 1.8 * label.Size}
	size := pixels(extent, ratio)
	// Whole device pixels truncate the text sharp.
	length := func(devicePixels float64) string { return fmt.Sprintf("%.4fpx", math.Round(devicePixels)/ratio) }
	style := t.canvas.Get("style")
	if t.label.Text != label.Text || t.label.Ink != label.Ink || t.ratio != ratio {
		centred := scene.Label{Text: label.Text, At: extent.Times(0.5), Ink: label.Ink}
		l.write(context2D(t.canvas), scene.Frame{Size: extent, Ratio: ratio, Labels: []scene.Label{centred}}, inks)
		style.Set("width", length(float64(size.X)))
		style.Set("height", length(float64(size.Y)))
	}
	corner := label.At.Sub(extent.Times(0.5)).Times(ratio)
	style.Set("left", length(corner.X))
	style.Set("top", length(corner.Y))
	t.label = label
	t.ratio = ratio
}

// printOn adds a frame's labels to its exported picture. It fails if the browser gives noise in place of pixels.
func (l *labels) printOn(picture *image.RGBA, frame scene.Frame, inks *Inks) error {
	const blankPixels = 8
	l.write(l.scratch, frame, inks)
	l.scratch.Call("resetTransform")
	l.scratch.Call("clearRect", 0, 0, blankPixels, 1)
	text := image.NewNRGBA(picture.Rect)
	js.CopyBytesToGo(text.Pix, l.scratch.Call("getImageData", 0, 0, text.Rect.Dx(), text.Rect.Dy()).Get("data"))
	for x := range blankPixels {
		if text.NRGBAAt(x, 0).A > 16 { // some browsers only add a little noise, which does no harm
			return refusal.New("picture")
		}
	}
	draw.Draw(picture, picture.Rect, text, image.Point{}, draw.Over)
	return nil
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
