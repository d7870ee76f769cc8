//go:build js && wasm

package page

import (
	"strconv"
	"syscall/js"

	"plaviz/wasm/internal/control"
)

// notchPixels is how far the pointer moves for one notch of a dragged number.
const notchPixels = 6

// A numberDrag is a press on a field with data-drag.
type numberDrag struct {
	field js.Value
	x     float64 // where the last notch was
	moved bool
}

// listenToNumberDrags lets a number be dragged sideways. A press that does not move selects it for typing.
func (c *controls) listenToNumberDrags() {
	var drag *numberDrag
	onNumber := func(event js.Value) bool { return within(event, "[data-drag]").Truthy() }
	dragging := func(js.Value) bool { return drag != nil }
	listen(document, "pointerdown", func(js.Value) { drag = nil })
	c.page.onIf(document, "pointerdown", onNumber, func(event js.Value) {
		field := within(event, "[data-drag]")
		if event.Get("button").Int() == 0 && event.Get("isTrusted").Bool() {
			c.send("release") // keys may have moved another number
			drag = &numberDrag{field: field, x: event.Get("clientX").Float()}
			field.Call("setPointerCapture", event.Get("pointerId"))
		}
	})
	listen(document, "mousedown", func(event js.Value) {
		if drag != nil && !drag.field.Equal(document.Get("activeElement")) {
			event.Call("preventDefault") // it would begin a selection of text
		}
	})
	listen(document, "pointermove", func(event js.Value) {
		if drag == nil {
			return
		}
		notches := int((event.Get("clientX").Float() - drag.x) / notchPixels)
		if notches != 0 {
			drag.x += float64(notches * notchPixels)
			drag.moved = true
			field := drag.field
			c.page.act(func() { c.do(field, "data-drag", strconv.Itoa(notches)) })
		}
	})
	for _, name := range []string{"pointerup", "pointercancel"} {
		c.page.onIf(document, name, dragging, func(js.Value) {
			if name == "pointerup" && !drag.moved && !drag.field.Equal(document.Get("activeElement")) {
				drag.field.Call("focus")
				drag.field.Call("select")
			}
			drag = nil
			c.send("release")
		})
	}
	c.page.onIf(document, "focusout", onNumber, func(js.Value) { c.send("release") })
}

// nudgeByKey moves a number by a notch, or by ten with Shift, and reports whether the key was for that.
func (c *controls) nudgeByKey(event js.Value, key control.Key) bool {
	field := within(event, "[data-drag]")
	if field.IsNull() || key.Name != "ArrowUp" && key.Name != "ArrowDown" {
		return false
	}
	notches := 1
	if key.Shift {
		notches = 10
	}
	if key.Name == "ArrowDown" {
		notches = -notches
	}
	c.do(field, "data-drag", strconv.Itoa(notches))
	return true
}
