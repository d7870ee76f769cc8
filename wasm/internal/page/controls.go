//go:build js && wasm

package page

import (
	"strconv"
	"syscall/js"

	"plaviz/wasm/internal/control"
)

// The document names its commands:
//
//	data-do      on a click; data-from names a field whose text goes along
//	data-change  when a field is changed; data-input also while it is being changed
//	data-enter   on Enter in a field
//	data-toggle  when a details element is folded or unfolded
//	data-once    ignores the second click of a double click
//	data-drag    a number that is dragged sideways, or moved by the up and down keys
//	data-menu    holds a menu and its button; data-closes-menu is a menu that any click closes
//	data-point   while the pointer or the focus is on it
//	data-chart   a chart, to hover over and click
//
// data-arg is each one's argument.

func attribute(node js.Value, name string) string {
	value := node.Call("getAttribute", name)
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

func (p *page) do(node js.Value, kind, value string) {
	p.control.Do(control.Command{Name: attribute(node, kind), Arg: attribute(node, "data-arg"), Value: value})
}

// doAndReport updates the document without waiting for a frame. It is for a command whose value was read from
// the document, where a second Enter or click before that frame would read the old value again.
func (p *page) doAndReport(node js.Value, kind, value string) {
	p.do(node, kind, value)
	p.run(p.report) // this waits its turn, after the action has ended
}

func fieldValue(field js.Value) string {
	if attribute(field, "type") == "checkbox" {
		return strconv.FormatBool(field.Get("checked").Bool())
	}
	return field.Get("value").String()
}

func (p *page) listenToControls() {
	p.listenToFields()
	p.listenToPresses()
	p.listenToPointing()
	p.listenToMenus()
	p.listenToNumberDrags()
	p.keepCurrentRowInSight()
	p.on(document, "keydown", p.key)
}

// keepCurrentRowInSight follows the room of the run's table, which changes with the card above it.
func (p *page) keepCurrentRowInSight() {
	box := byID("steps-frame")
	frame.Get("ResizeObserver").New(p.callback(func(js.Value) { reveal(box) })).Call("observe", box)
}

func (p *page) listenToFields() {
	p.on(document, "change", func(event js.Value) {
		field := within(event, "[data-change]")
		if field.Truthy() {
			p.elements.forget(field.Get("id").String())
			p.do(field, "data-change", fieldValue(field))
		}
	})
	p.on(document, "input", func(event js.Value) {
		field := within(event, "[data-input]")
		if field.Truthy() {
			p.elements.forget(field.Get("id").String())
			p.do(field, "data-input", fieldValue(field))
		}
	})
	// The browser also unfolds by itself, as for a search in the page.
	p.on(document, "toggle", func(event js.Value) {
		details := event.Get("target")
		if attribute(details, "data-toggle") != "" {
			p.do(details, "data-toggle", strconv.FormatBool(details.Get("open").Bool()))
		}
	})
	p.on(document, "close", func(event js.Value) {
		// The event comes late, when the dialog may be open again.
		dialog := event.Get("target")
		if !dialog.Get("open").Truthy() {
			p.elements.forget(attribute(dialog, "id"))
			p.control.Do(control.Command{Name: "closed", Arg: attribute(dialog, "data-arg")})
		}
	})
}

func (p *page) listenToPresses() {
	p.on(document, "click", p.click)
	p.on(document, "pointerdown", func(event js.Value) {
		if within(event, "[data-do], [data-chart]").Truthy() && event.Get("button").Int() == 0 {
			p.elements.pressed = event.Get("target")
		}
		// The table of points works on the selected point.
		if event.Get("pointerType").String() == "touch" && within(event, "#panel-points").IsNull() {
			p.control.Do(control.Command{Name: "let-go"})
		}
	})
	for _, name := range []string{"pointerup", "pointercancel"} {
		p.on(document, name, func(js.Value) {
			p.elements.pressed = js.Null()
		})
	}
}

// listenToMenus closes a menu when the pointer or the focus goes elsewhere.
func (p *page) listenToMenus() {
	for _, name := range []string{"pointerdown", "focusin"} {
		p.on(document, name, func(event js.Value) {
			if within(event, "[data-menu]").IsNull() {
				p.control.Do(control.Command{Name: "menu"})
			}
		})
	}
}

func (p *page) listenToPointing() {
	p.onPointing(document.Get("documentElement"), "pointerleave", func(event js.Value) {
		if within(event, "body").IsNull() {
			p.stopPointing()
		}
	})
	for _, name := range []string{"pointerover", "focusin"} {
		p.onPointing(document, name, func(event js.Value) {
			node := within(event, "[data-point]")
			if node.Truthy() {
				p.do(node, "data-point", "")
			} else {
				p.control.Do(control.Command{Name: "point-at"})
			}
		})
	}
	p.onPointing(document, "pointermove", func(event js.Value) {
		share := chartShare(event)
		if event.Get("pointerType").String() == "touch" {
			share = ""
		}
		p.control.Do(control.Command{Name: "chart-hover", Value: share})
	})
}

// stopPointing is for a pointer that has gone where the document no longer sees it.
func (p *page) stopPointing() {
	p.control.Do(control.Command{Name: "point-at"})
	p.control.Do(control.Command{Name: "chart-hover"})
}

func (p *page) click(event js.Value) {
	// What lies under the second click may be another element by then.
	if event.Get("detail").Int() > 1 && p.clickedOnce {
		return
	}
	p.clickedOnce = within(event, "[data-once]").Truthy()
	share := chartShare(event)
	if share != "" {
		p.control.Do(control.Command{Name: "chart", Value: share})
	}
	heading := within(event, "[data-toggle] > summary")
	if heading.Truthy() {
		event.Call("preventDefault") // the browser would unfold the old content, and only then send its event
		details := heading.Get("parentElement")
		p.doAndReport(details, "data-toggle", strconv.FormatBool(!details.Get("open").Bool()))
	}
	node := within(event, "[data-do]")
	if node.IsNull() || node.Get("href").Truthy() && (event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()) {
		return
	}
	event.Call("preventDefault")
	if within(event, "[data-closes-menu]").Truthy() && p.app.Display.Menu != "" {
		byID("open-" + string(p.app.Display.Menu)).Call("focus") // a dialog gives the focus back to where it was
		p.control.Do(control.Command{Name: "menu"})
	}
	from := attribute(node, "data-from")
	if from == "" {
		p.do(node, "data-do", "")
	} else {
		p.doAndReport(node, "data-do", fieldValue(byID(from)))
	}
}

// chartShare returns how far across a chart the pointer is, or "" if it is on none.
func chartShare(event js.Value) string {
	chart := within(event, "[data-chart]")
	if chart.IsNull() {
		return ""
	}
	box := chart.Call("getBoundingClientRect")
	return strconv.FormatFloat((event.Get("clientX").Float()-box.Get("left").Float())/box.Get("width").Float(), 'f', 6, 64)
}

var focusKinds = []struct {
	selector string
	kind     control.Focus
}{
	{"dialog", control.InDialog},
	{"#plot, canvas", control.OnPlot},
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

func (p *page) key(event js.Value) {
	if !event.Get("key").Truthy() || composing(event) {
		return
	}
	key := control.Key{
		Name:    event.Get("key").String(),
		Shift:   event.Get("shiftKey").Bool(),
		Control: event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool(),
		Alt:     event.Get("altKey").Bool(),
		Focus:   focusOf(event),
	}
	key.Typing = key.Focus == control.OnText && p.isTyping(event.Get("target"))
	field := within(event, "[data-enter]")
	switch {
	case field.Truthy() && key.Name == "Enter":
		p.doAndReport(field, "data-enter", fieldValue(field))
	case p.nudgeByKey(event, key), p.control.Press(key):
		event.Call("preventDefault")
	}
}

// isTyping reports whether a field holds text that has not been entered.
func (p *page) isTyping(field js.Value) bool {
	if attribute(field, "data-input") != "" { // it keeps a draft
		return fieldValue(field) != ""
	}
	return fieldValue(field) != p.elements.given(field.Get("id").String())
}

// Focus moves the keyboard to an element, once the page shows it.
func (p *page) Focus(id string) {
	p.answers = append(p.answers, func() { byID(id).Call("focus") })
}
