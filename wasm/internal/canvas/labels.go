//go:build js && wasm

package canvas

import (
	"fmt"
	"image/color"
	"math"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"plaviz/wasm/internal/scene"
)

// mostLabels bounds the caches, which a playing run fills with w₁, w₂, w₃ …
const mostLabels = 300

// labels has the browser rasterise text, which costs no font and shows every script.
type labels struct {
	pen    js.Value // a 2D context
	images map[labelKey]*ebiten.Image
	widths map[scene.Text]float64
}

type labelKey struct {
	text  scene.Text
	ink   scene.Ink
	ratio float64
}

// A run is a piece of a label in one font.
type run struct {
	text, font string
	drop       float64
}

func runs(t scene.Text) []run {
	const serif, sans = `"STIX Two Text", STIXGeneral, "Times New Roman", serif`, "system-ui, sans-serif"
	subStyle := "italic"
	if t.Sub < "a" {
		subStyle = "normal"
	}
	wordsSize := t.Size
	if t.Symbol != "" {
		wordsSize *= 0.8
	}
	return []run{
		{t.Symbol, fmt.Sprintf("italic %.1fpx %s", t.Size, serif), 0},
		{t.Sub, fmt.Sprintf("%s %.1fpx %s", subStyle, 0.7*t.Size, serif), 0.2 * t.Size},
		{t.Words, fmt.Sprintf("%.1fpx %s", wordsSize, sans), 0},
	}
}

// write calls the pen's method, unless it is "", for each run, and returns their width.
func (l *labels) write(t scene.Text, method string) (width float64) {
	if l.pen.IsUndefined() {
		l.pen = js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	for _, r := range runs(t) {
		if r.text == "" {
			continue
		}
		l.pen.Set("font", r.font)
		if method != "" {
			l.pen.Call(method, r.text, width, r.drop)
		}
		width += l.pen.Call("measureText", r.text).Get("width").Float()
	}
	return width
}

// Width measures a label in CSS pixels.
func (c *Canvas) Width(t scene.Text) float64 { return c.labels.width(t) }

func (l *labels) width(t scene.Text) float64 {
	width, known := l.widths[t]
	if !known {
		if l.widths == nil || len(l.widths) > mostLabels {
			l.widths = map[scene.Text]float64{}
		}
		width = l.write(t, "")
		l.widths[t] = width
	}
	return width
}

func (l *labels) forget() {
	for _, img := range l.images {
		img.Deallocate()
	}
	l.images = map[labelKey]*ebiten.Image{}
}

func css(c color.RGBA, alpha float64) string {
	return fmt.Sprintf("rgb(%d %d %d/%.1f)", c.R, c.G, c.B, alpha)
}

func (l *labels) rasterise(key labelKey, inks *Inks) *ebiten.Image {
	const margin = 4
	size := key.text.Size
	width, height := int(math.Ceil((l.width(key.text)+2*margin)*key.ratio)), int(math.Ceil(1.8*size*key.ratio))
	board := l.pen.Get("canvas")
	board.Set("width", width)
	board.Set("height", height)
	l.pen.Call("setTransform", key.ratio, 0, 0, key.ratio, margin*key.ratio, math.Round(1.18*size*key.ratio))
	// A rim in the paper's colour keeps the text legible over lines and clouds.
	l.pen.Set("lineJoin", "round")
	l.pen.Set("lineWidth", 4)
	l.pen.Set("strokeStyle", css(inks[scene.Paper], 0.8))
	l.pen.Set("fillStyle", css(inks[key.ink], 1))
	l.write(key.text, "strokeText")
	l.write(key.text, "fillText")

	pixels := make([]byte, 4*width*height)
	js.CopyBytesToGo(pixels, l.pen.Call("getImageData", 0, 0, width, height).Get("data"))
	for i, v := range pixels {
		if i%4 != 3 {
			pixels[i] = byte(int(v) * int(pixels[i|3]) / 255)
		}
	}
	img := ebiten.NewImage(width, height)
	img.WritePixels(pixels)
	return img
}

func (l *labels) draw(dst surface, frame scene.Frame, inks *Inks) {
	if len(l.images) > mostLabels {
		l.forget()
	}
	for _, label := range frame.Labels {
		key := labelKey{label.Text, label.Ink, frame.Ratio}
		img := l.images[key]
		if img == nil {
			img = l.rasterise(key, inks)
			l.images[key] = img
		}
		var options ebiten.DrawImageOptions
		size := img.Bounds().Size()
		options.GeoM.Translate(math.Round(label.At.X*frame.Ratio-float64(size.X)/2), math.Round(label.At.Y*frame.Ratio-float64(size.Y)/2))
		dst.DrawImage(img, &options)
	}
}
