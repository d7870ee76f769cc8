//go:build js && wasm

package page

import (
	"syscall/js"
	"time"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/gesture"
)

func place(event js.Value) geom.Vec2 {
	return geom.Vec2{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float()}
}

func pointer(event js.Value) gesture.Event {
	const middle, right = 1, 2
	button := event.Get("button").Int()
	return gesture.Event{
		ID:    event.Get("pointerId").Int(),
		At:    place(event),
		Time:  time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond)),
		Touch: event.Get("pointerType").String() == "touch",
		Other: button == right || event.Get("shiftKey").Bool(),
		Pan:   button == middle || event.Get("altKey").Bool(),
	}
}

// listenToPlot takes input from DOM events: Ebiten's polling would lose quick clicks.
func (p *page) listenToPlot() {
	plot, input := byID("plot"), p.control.Input
	// Ebiten's canvas would take the focus and cancel every key.
	canvasNode().Call("removeAttribute", "tabindex")
	for _, name := range []string{"keydown", "keyup", "mousedown", "wheel", "drop"} {
		listen(frame, name, func(event js.Value) { event.Call("stopPropagation") })
	}
	listen(frame, "mousedown", preventDefault)
	p.on(frame, "keydown", p.controls.key)
	p.letSwipesScroll()

	pressing := false
	holdTimer := js.Undefined()
	hold := p.callback(func(js.Value) { p.act(input.Hold) })
	p.on(frame, "pointerdown", func(event js.Value) {
		pressing = true
		plot.Call("focus", map[string]any{"preventScroll": true, "focusVisible": false})
		p.run(func() { pressing = false }) // after the focus event, which waits its turn
		if event.Get("isTrusted").Bool() {
			event.Get("target").Call("setPointerCapture", event.Get("pointerId"))
		}
		input.Down(pointer(event))
		frame.Call("clearTimeout", holdTimer)
		holdTimer = frame.Call("setTimeout", hold, gesture.HoldTime.Milliseconds())
	})
	listen(frame, "pointermove", func(event js.Value) {
		if p.isForReading() && pointer(event).Touch {
			return // the swipe belongs to the page around
		}
		move := func() {
			p.controls.stopPointing()
			input.Move(pointer(event))
		}
		if input.Pressed() {
			p.act(move)
		} else {
			p.hover(move)
		}
	})
	p.on(frame, "pointerup", func(event js.Value) { input.Up(pointer(event)) })
	p.on(frame, "pointercancel", func(event js.Value) { input.Cancel(pointer(event)) })
	p.onPointing(frame, "pointerout", func(event js.Value) { input.Leave(pointer(event)) })
	p.on(frame, "wheel", func(event js.Value) {
		if p.app.Display.Embed && !event.Get("ctrlKey").Bool() {
			return // the page around it must still scroll
		}
		event.Call("preventDefault")
		input.Wheel(place(event), event.Get("deltaY").Float())
	})
	p.on(plot, "focus", func(js.Value) {
		byKeyboard := !pressing && plot.Call("matches", ":focus-visible").Bool()
		input.ShowCursor(byKeyboard)
	})
	p.on(plot, "keyup", func(js.Value) { input.RestoreCursor() })
	p.on(plot, "blur", func(js.Value) { input.ShowCursor(false) })
}

// isForReading reports whether the page is an embed whose reader has not asked to edit.
func (p *page) isForReading() bool { return p.app.Display.Embed && !p.app.Display.May(display.Editing) }

// letSwipesScroll keeps touches from Ebiten, which would cancel the scrolling that they start.
func (p *page) letSwipesScroll() {
	for _, name := range []string{"touchstart", "touchmove", "touchend"} {
		listen(frame, name, func(event js.Value) {
			if p.isForReading() {
				event.Call("stopPropagation")
			}
		})
	}
}
