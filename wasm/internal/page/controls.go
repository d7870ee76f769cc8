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
//	data-change  when a field is changed; data-input also while a slider moves
//	data-enter   on Enter in a field
//	data-point   while the pointer or the focus is on it
//	data-chart   a chart, to hover over and click
//
// data-arg is each one's argument.

func attribute(node js.Value, name string) string {
	if value := node.Call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

// within returns the event's target or its nearest ancestor that matches, or null.
func within(event js.Value, selector string) js.Value {
	if target := event.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return js.Null()
}

func (p *page) do(node js.Value, kind, value string) {
	p.control.Do(control.Command{Name: attribute(node, kind), Arg: attribute(node, "data-arg"), Value: value})
}

func fieldValue(field js.Value) string {
	if attribute(field, "type") == "checkbox" {
		return strconv.FormatBool(field.Get("checked").Bool())
	}
	return field.Get("value").String()
}

func (p *page) listenToControls() {
	p.on(document, "click", p.click)
	p.on(document, "change", func(event js.Value) {
		if field := within(event, "[data-change]"); field.Truthy() {
			p.elements.forget(field.Get("id").String())
			p.do(field, "data-change", fieldValue(field))
			p.stale = true
		}
	})
	p.on(document, "input", func(event js.Value) {
		if slider := within(event, "[data-input]"); slider.Truthy() {
			p.elements.forget(slider.Get("id").String())
			p.do(slider, "data-input", fieldValue(slider))
		}
	})
	p.on(document, "toggle", func(event js.Value) {
		if details := event.Get("target"); attribute(details, "data-toggle") != "" {
			p.do(details, "data-toggle", strconv.FormatBool(details.Get("open").Bool()))
		}
	})
	p.on(document, "close", func(event js.Value) {
		// The event comes late, when the dialog may be open again.
		if dialog := event.Get("target"); !dialog.Get("open").Truthy() {
			p.elements.forget(attribute(dialog, "id"))
			p.control.Do(control.Command{Name: "closed", Arg: attribute(dialog, "data-arg")})
		}
	})
	p.on(document, "pointerdown", func(event js.Value) {
		if within(event, "[data-do], [data-chart]").Truthy() && event.Get("button").Int() == 0 {
			p.elements.pressed = event.Get("target")
		}
	})
	for _, name := range []string{"pointerup", "pointercancel"} {
		p.on(document, name, func(js.Value) {
			if p.elements.pressed.Truthy() {
				p.elements.pressed = js.Null()
				p.stale = true
			}
		})
	}
	p.on(document.Get("documentElement"), "pointerleave", func(event js.Value) {
		if within(event, "body").IsNull() {
			p.stopPointing()
		}
	})
	for _, name := range []string{"pointerover", "focusin"} {
		p.on(document, name, func(event js.Value) {
			if node := within(event, "[data-point]"); node.Truthy() {
				p.do(node, "data-point", "")
			} else {
				p.control.Do(control.Command{Name: "point-at"})
			}
		})
	}
	p.on(document, "pointermove", func(event js.Value) {
		share := chartShare(event)
		if event.Get("pointerType").String() == "touch" {
			share = ""
		}
		p.control.Do(control.Command{Name: "chart-hover", Value: share})
	})
	p.on(document, "keydown", p.key)
}

// stopPointing is for a pointer that has gone where the document no longer sees it.
func (p *page) stopPointing() {
	p.control.Do(control.Command{Name: "point-at"})
	p.control.Do(control.Command{Name: "chart-hover"})
}

func (p *page) click(event js.Value) {
	if share := chartShare(event); share != "" {
		p.control.Do(control.Command{Name: "chart", Value: share})
	}
	node := within(event, "[data-do]")
	if node.IsNull() || node.Get("href").Truthy() && (event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()) {
		return
	}
	event.Call("preventDefault")
	value := ""
	if from := attribute(node, "data-from"); from != "" {
		value = fieldValue(byID(from))
	}
	p.do(node, "data-do", value)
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
	{"input", control.OnText},
}

func focusOf(event js.Value) control.Focus {
	for _, focus := range focusKinds {
		if within(event, focus.selector).Truthy() {
			return focus.kind
		}
	}
	return control.Elsewhere
}

func (p *page) key(event js.Value) {
	if !event.Get("key").Truthy() || event.Get("isComposing").Truthy() {
		return
	}
	if field := within(event, "[data-enter]"); field.Truthy() && event.Get("key").String() == "Enter" {
		p.do(field, "data-enter", fieldValue(field))
	} else if p.control.Press(control.Key{
		Name: event.Get("key").String(), Focus: focusOf(event), Shift: event.Get("shiftKey").Bool(), Alt: event.Get("altKey").Bool(),
		Control: event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool(),
	}) {
		event.Call("preventDefault")
	}
}

// Focus moves the keyboard to an element, once the page shows it.
func (p *page) Focus(id string) {
	p.answers = append(p.answers, func() { byID(id).Call("focus") })
}
