//go:build js && wasm

package page

import (
	"strconv"
	"syscall/js"

	"plaviz/wasm/internal/control"
)

// controls turns the document's events into commands, which the elements name in attributes:
//
//	data-do      on a click; data-from names a field whose text goes along
//	data-change  when a field is changed; data-input also while it is being changed
//	data-enter   on Enter in a field
//	data-toggle  when a details element is folded or unfolded
//	data-once    ignores the second click of a double click
//	data-helps   a button that leaves the focus in the field, and so a phone's keyboard open
//	data-drag    a number that is dragged sideways, or moved by the up and down keys
//	data-menu    holds a menu and its button; data-closes-menu is a menu that any click closes
//	data-point   while the pointer or the focus is on it
//	data-chart   a chart, to hover over and click
//
// data-arg is each one's argument.
type controls struct {
	page        *page
	clickedOnce bool // the last click was on an element with data-once
}

func attribute(node js.Value, name string) string {
	return textOrEmpty(node.Call("getAttribute", name))
}

// textOrEmpty returns a string that may be null.
func textOrEmpty(value js.Value) string {
	if value.Truthy() {
		return value.String()
	}
	return ""
}

// within returns the event's target or its nearest ancestor that matches, or null.
func within(event js.Value, selector string) js.Value {
	target := event.Get("target")
	if target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return js.Null()
}

// send carries out a command that takes nothing.
func (c *controls) send(name string) { c.page.control.Do(control.Command{Name: name}) }

// do carries out the command that a node names in the attribute kind.
func (c *controls) do(node js.Value, kind, value string) {
	c.page.control.Do(control.Command{Name: attribute(node, kind), Arg: attribute(node, "data-arg"), Value: value})
}

// doAndReport updates the document without waiting for a frame. It is for a command whose value was read from
// the document, where a second Enter or click before that frame would read the old value again.
func (c *controls) doAndReport(node js.Value, kind, value string) {
	c.do(node, kind, value)
	c.page.run(c.page.report) // this waits its turn, after the action has ended
}

func fieldValue(field js.Value) string {
	if attribute(field, "type") == "checkbox" {
		return strconv.FormatBool(field.Get("checked").Bool())
	}
	return field.Get("value").String()
}

func (c *controls) listen() {
	c.listenToFields()
	c.listenToPresses()
	c.listenToPointing()
	c.listenToMenus()
	c.followKeyboard()
	c.listenToNumberDrags()
	c.keepInSight()
	c.page.on(document, "keydown", c.key)
}

// keepInSight scrolls the run's current row, and the field that is being typed in,
// back into view when a message under the panels takes some of their height.
func (c *controls) keepInSight() {
	onResize := func(box js.Value, scroll func()) {
		frame.Get("ResizeObserver").New(c.page.callback(func(js.Value) { scroll() })).Call("observe", box)
	}
	table, panels := byID("steps-frame"), byID("panels")
	onResize(table, func() { reveal(table) })
	onResize(panels, func() {
		if field := panels.Call("querySelector", "input:focus"); field.Truthy() {
			field.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}

func (c *controls) listenToFields() {
	for _, name := range []string{"change", "input"} {
		c.page.on(document, name, func(event js.Value) {
			field := within(event, "[data-"+name+"]")
			if field.Truthy() {
				c.page.elements.forget(field.Get("id").String())
				c.do(field, "data-"+name, fieldValue(field))
			}
		})
	}
	// The browser also unfolds by itself, as for a search in the page.
	c.page.on(document, "toggle", func(event js.Value) {
		details := event.Get("target")
		if attribute(details, "data-toggle") != "" {
			c.do(details, "data-toggle", strconv.FormatBool(details.Get("open").Bool()))
		}
	})
	c.page.on(document, "close", func(event js.Value) {
		// The event comes late, when the dialog may be open again.
		dialog := event.Get("target")
		if !dialog.Get("open").Truthy() {
			c.page.elements.forget(attribute(dialog, "id"))
			c.page.control.Do(control.Command{Name: "closed", Arg: attribute(dialog, "data-arg")})
		}
	})
}

func (c *controls) listenToPresses() {
	c.page.on(document, "click", c.click)
	listen(document, "pointerdown", func(event js.Value) {
		if within(event, "[data-do], [data-chart]").Truthy() && event.Get("button").Int() == 0 {
			c.page.elements.pressed = event.Get("target")
		}
	})
	listen(document, "mousedown", func(event js.Value) {
		if within(event, "[data-helps]").Truthy() {
			event.Call("preventDefault")
		}
	})
	// The table of points works on the selected point.
	tapsElsewhere := func(event js.Value) bool {
		return event.Get("pointerType").String() == "touch" && within(event, "#panel-points").IsNull()
	}
	c.page.onIf(document, "pointerdown", tapsElsewhere, func(js.Value) { c.send("let-go") })
	for _, name := range []string{"pointerup", "pointercancel"} {
		listen(document, name, func(js.Value) {
			c.page.elements.pressed = js.Null()
			c.page.stale = true // content may have waited for the release
			c.page.askFrame()
		})
	}
}

// listenToMenus closes a menu when the pointer or the focus goes elsewhere.
func (c *controls) listenToMenus() {
	leavesMenu := func(event js.Value) bool {
		return c.page.app.Display.Menu != "" && within(event, "[data-menu]").IsNull()
	}
	for _, name := range []string{"pointerdown", "focusin"} {
		c.page.onIf(document, name, leavesMenu, func(js.Value) { c.send("menu") })
	}
}

// followKeyboard notes whether the user finds their way with keys or with a pointer.
func (c *controls) followKeyboard() {
	shown := &c.page.app.Display
	isKey := func(event js.Value) bool { return !shown.Keyboard && focusOf(event) != control.OnText }
	c.page.onIf(document, "keydown", isKey, func(js.Value) { c.page.control.Do(control.Command{Name: "keyboard", Value: "true"}) })
	for _, target := range []js.Value{document, frame} {
		c.page.onIf(target, "pointerdown", func(js.Value) bool { return shown.Keyboard }, func(js.Value) {
			c.page.control.Do(control.Command{Name: "keyboard", Value: "false"})
		})
	}
}

func (c *controls) listenToPointing() {
	c.page.onPointing(document.Get("documentElement"), "pointerleave", func(event js.Value) {
		if within(event, "body").IsNull() {
			c.stopPointing()
		}
	})
	for _, name := range []string{"pointerover", "focusin"} {
		c.page.onPointing(document, name, func(event js.Value) {
			node := within(event, "[data-point]")
			if node.Truthy() {
				c.do(node, "data-point", "")
			} else {
				c.send("point-at")
			}
		})
	}
	c.page.onPointing(document, "pointermove", func(event js.Value) {
		share := chartShare(event)
		if event.Get("pointerType").String() == "touch" {
			share = ""
		}
		c.page.control.Do(control.Command{Name: "chart-hover", Value: share})
	})
}

// stopPointing is for a pointer that has gone where the document no longer sees it.
func (c *controls) stopPointing() {
	c.send("point-at")
	c.send("chart-hover")
}

func (c *controls) click(event js.Value) {
	// What lies under the second click may be another element by then.
	if event.Get("detail").Int() > 1 && c.clickedOnce {
		return
	}
	c.clickedOnce = within(event, "[data-once]").Truthy()
	share := chartShare(event)
	if share != "" {
		c.page.control.Do(control.Command{Name: "chart", Value: share})
	}
	heading := within(event, "[data-toggle] > summary")
	if heading.Truthy() {
		event.Call("preventDefault") // the browser would unfold the old content, and only then send its event
		details := heading.Get("parentElement")
		c.doAndReport(details, "data-toggle", strconv.FormatBool(!details.Get("open").Bool()))
	}
	node := within(event, "[data-do]")
	if node.IsNull() || node.Get("href").Truthy() && controlHeld(event) {
		return // such a click on a link opens a new tab
	}
	event.Call("preventDefault")
	if within(event, "[data-closes-menu]").Truthy() && c.page.app.Display.Menu != "" {
		byID("open-" + string(c.page.app.Display.Menu)).Call("focus") // a dialog gives the focus back to where it was
		c.send("menu")
	}
	from := attribute(node, "data-from")
	if from == "" {
		c.do(node, "data-do", "")
	} else {
		c.doAndReport(node, "data-do", fieldValue(byID(from)))
	}
}

// controlHeld reports whether Ctrl or ⌘ is down.
func controlHeld(event js.Value) bool {
	return event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()
}

// chartShare returns how far across a chart the pointer is, or "" if it is on none.
func chartShare(event js.Value) string {
	chart := within(event, "[data-chart]")
	if chart.IsNull() {
		return ""
	}
	box := chart.Call("getBoundingClientRect")
	share := (event.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	return strconv.FormatFloat(share, 'f', 6, 64)
}

// focusKinds sorts elements by the keys that they need. The first match counts.
var focusKinds = []struct {
	selector string
	kind     control.Focus
}{
	{"dialog", control.InDialog},
	{"#plot, canvas", control.OnPlot},
	{"[data-scene]", control.OnScene},
	{"[role=tab]", control.OnTab},
	{"[type=range]", control.OnSlider},
	{"button, summary, [type=checkbox]", control.OnButton},
	{"select", control.OnMenu},
	{"input, textarea", control.OnText},
}

func focusOf(event js.Value) control.Focus {
	for _, focus := range focusKinds {
		if within(event, focus.selector).Truthy() {
			return focus.kind
		}
	}
	return control.Elsewhere
}

// composing reports whether a key belongs to an input method. Safari sends the Enter
// that commits Chinese input after the composition has ended, with this key code.
func composing(event js.Value) bool {
	const inputMethodKey = 229
	return event.Get("isComposing").Truthy() || event.Get("keyCode").Equal(js.ValueOf(inputMethodKey))
}

func (c *controls) key(event js.Value) {
	if !event.Get("key").Truthy() || composing(event) {
		return
	}
	key := control.Key{
		Name:    event.Get("key").String(),
		Shift:   event.Get("shiftKey").Bool(),
		Control: controlHeld(event),
		Alt:     event.Get("altKey").Bool(),
		Focus:   focusOf(event),
	}
	key.Typing = key.Focus == control.OnText && c.isTyping(event.Get("target"))
	field := within(event, "[data-enter]")
	switch {
	case field.Truthy() && key.Name == "Enter":
		event.Call("preventDefault") // else the key would also press a button that gets the focus
		c.doAndReport(field, "data-enter", fieldValue(field))
	case c.nudgeByKey(event, key), c.page.control.Press(key):
		event.Call("preventDefault")
	}
}

// isTyping reports whether a field holds text that has not been entered.
func (c *controls) isTyping(field js.Value) bool {
	if attribute(field, "data-input") != "" { // it keeps a draft
		return fieldValue(field) != ""
	}
	return fieldValue(field) != c.page.elements.given(field.Get("id").String())
}
