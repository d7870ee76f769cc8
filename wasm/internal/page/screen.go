//go:build js && wasm

package page

import (
	"image/color"
	"math"
	"strconv"
	"strings"
	"syscall/js"

	"plaviz/wasm/internal/canvas"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// watchScreen follows the plot's size and pixel ratio, the theme and the preference for less motion.
func (p *page) watchScreen() {
	watch := func(query string, changed func(matches bool)) {
		media := parent.Call("matchMedia", query)
		p.on(media, "change", func(js.Value) { changed(media.Get("matches").Bool()) })
		changed(media.Get("matches").Bool())
	}
	watch("(prefers-color-scheme: dark)", func(bool) { p.readInks() })
	watch("(prefers-reduced-motion: reduce)", func(reduced bool) { p.app.Player.ReduceMotion(reduced) })
	p.on(frame, "resize", func(js.Value) {
		p.readInks() // Firefox computes no style for a page in a frame that is not displayed
		p.measure()
	})
	p.on(document, "fullscreenchange", func(js.Value) {
		if !document.Get("fullscreenElement").Truthy() {
			p.control.Do(control.Command{Name: "present", Arg: "off"})
		}
	})
	// Ebiten wipes its canvas by setting its width, at several moments of one resize.
	wiped := frame.Get("MutationObserver").New(p.callback(func(js.Value) { p.canvas.Resized() }))
	wiped.Call("observe", canvasNode(), map[string]any{"attributeFilter": []any{"width"}})
	p.watchRatio()
	p.canvas.OnReady(func(largestImage int) {
		p.run(func() {
			p.stage.LargestImage = largestImage
			p.measure()
		})
	})
}

func canvasNode() js.Value { return frame.Get("document").Call("querySelector", "canvas") }

// watchRatio measures again when the window moves to another monitor, which resizes nothing.
func (p *page) watchRatio() {
	p.measure()
	media := frame.Call("matchMedia", "(resolution: "+strconv.FormatFloat(frame.Get("devicePixelRatio").Float(), 'f', -1, 64)+"dppx)")
	p.on(media, "change", func(js.Value) {
		if !media.IsNull() {
			media = js.Null() // a later query takes over
			p.watchRatio()
		}
	})
}

const (
	narrowWidth = 600 // a narrower plot has no space for two views
	smallSide   = 400 // a plot with a shorter side has smaller marks and labels
)

// measure gives the stage and the canvas the size of the frame.
func (p *page) measure() {
	size := geom.Vec2{X: frame.Get("innerWidth").Float(), Y: frame.Get("innerHeight").Float()}
	p.stage.Size = size
	// On a large screen with a small GPU, the canvas has fewer pixels and is stretched.
	p.stage.Ratio = p.stage.LimitRatio(frame.Get("devicePixelRatio").Float())
	p.stage.Scale = 1
	if min(size.X, size.Y) < smallSide {
		p.stage.Scale = 0.9
	}
	p.presenting = p.app.Display.Present
	if p.presenting {
		p.stage.Scale = max(p.stage.Scale, backRowScale())
	}
	p.app.Display.SetScreen(size.X < narrowWidth, parent.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool())
	// Ebiten gives its canvas as many pixels as the body has; the style sheet fits it into the frame.
	style := byID(sheet.FrameRoot).Get("style")
	width, height := int(math.Round(size.X*p.stage.Ratio)), int(math.Round(size.Y*p.stage.Ratio))
	style.Call("setProperty", "--width", strconv.Itoa(width)+"px")
	style.Call("setProperty", "--height", strconv.Itoa(height)+"px")
	style.Call("setProperty", "--ratio", p.stage.Ratio)
	// Ebiten sizes its canvas anew only when that changes in CSS pixels, which a new ratio need not do.
	// Setting a size waits for the GPU and wipes the canvas, even if the size is the same.
	if node := canvasNode(); node.Get("width").Int() != width || node.Get("height").Int() != height {
		node.Set("width", width)
		node.Set("height", height)
	}
	p.outdate()
}

// backRowScale makes the plot's smallest label as large as the style sheet makes the text in present mode.
func backRowScale() float64 {
	const share = 0.0255 // of the screen's shorter side
	return share * min(parent.Get("innerWidth").Float(), parent.Get("innerHeight").Float()) / scene.SmallestText
}

func (p *page) readInks() {
	style := parent.Call("getComputedStyle", document.Get("documentElement"))
	var inks canvas.Inks
	for ink, name := range scene.InkNames {
		hex := style.Call("getPropertyValue", "--"+name).String()
		rgb, _ := strconv.ParseUint(strings.Trim(hex, " #"), 16, 32)
		inks[ink] = color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
	}
	if inks != p.canvas.Inks() {
		p.canvas.SetInks(inks)
	}
}

// useTexts takes the loader's language, and fills the fixed texts that hold mathematics.
func (p *page) useTexts() {
	catalog, err := words.Parse(host.Get("texts").String())
	if err != nil {
		panic(err) // the loader has parsed the same text
	}
	p.stage.Words = catalog
	p.reporter.Words = catalog
	clear(p.elements.known) // the loader has written over some of them
	nodes := document.Call("querySelectorAll", "[data-rich]")
	for i := range nodes.Length() {
		nodes.Index(i).Set("innerHTML", catalog.Rich(attribute(nodes.Index(i), "data-rich")))
	}
}
