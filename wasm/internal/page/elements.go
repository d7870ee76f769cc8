//go:build js && wasm

package page

import (
	"slices"
	"strings"
	"syscall/js"

	"plaviz/wasm/internal/report/sheet"
)

// elements remembers what each element was last given, so that only changes reach the browser.
type elements struct {
	known map[string]*element // by ID
	// pressed is the control under a pointer that is down. Replacing it would swallow the click.
	pressed js.Value
	// toReveal waits for the next frame, as measuring a box any earlier would lay out the page twice.
	toReveal []js.Value
	toShow   js.Value // the element to bring in sight after those, or undefined
}

type element struct {
	node   js.Value
	values map[string]string // what each property was last given
}

func byID(id string) js.Value {
	if id == sheet.FrameRoot {
		return frame.Get("document").Get("documentElement")
	}
	return document.Call("getElementById", id)
}

func (all *elements) apply(patches []sheet.Patch) {
	for _, patch := range patches {
		e := all.known[patch.ID]
		if e == nil {
			e = &element{node: byID(patch.ID), values: map[string]string{}}
			if e.node.IsNull() && all.pressed.Truthy() {
				continue // it is part of content that waits for the click
			}
			all.known[patch.ID] = e
		}
		old, known := e.values[patch.Property]
		if known && old == patch.Value {
			continue
		}
		if patch.Property == sheet.HTML && all.holdsPressed(e) {
			continue
		}
		e.values[patch.Property] = patch.Value
		switch {
		case patch.Property == sheet.Reveal:
			all.toReveal = append(slices.DeleteFunc(all.toReveal, e.node.Equal), e.node)
		case patch.Property == sheet.InSight && patch.Value != "":
			all.toShow = e.node
		case patch.Property == sheet.HTML && strings.Contains(old, ` id="`):
			all.replaceControls(e, patch.Value)
		default:
			e.set(patch.Property, patch.Value)
		}
	}
}

// holdsPressed reports whether the pressed control is part of an element's content.
func (all *elements) holdsPressed(e *element) bool {
	return all.pressed.Truthy() && !e.node.Equal(all.pressed) && e.node.Call("contains", all.pressed).Bool()
}

// replaceControls changes content that holds known elements, and keeps the focus on the one with its id.
func (all *elements) replaceControls(e *element, html string) {
	focused := document.Get("activeElement")
	e.set(sheet.HTML, html)
	for id, other := range all.known {
		if !other.node.Get("isConnected").Bool() {
			delete(all.known, id)
		}
	}
	if focused.Truthy() && !focused.Get("isConnected").Bool() {
		successor := byID(focused.Get("id").String())
		if successor.IsNull() {
			successor = e.node.Call("closest", "[tabindex]")
		}
		if successor.Truthy() {
			successor.Call("focus")
		}
	}
}

// forget makes the next patch reach a field or dialog that the user has changed, also if the change was refused.
func (all *elements) forget(id string) {
	e := all.known[id]
	if e != nil {
		delete(e.values, sheet.Modal)
		delete(e.values, sheet.Value)
		delete(e.values, sheet.Checked)
	}
}

// given returns the value that a field was last given.
func (all *elements) given(id string) string {
	e := all.known[id]
	if e == nil {
		return ""
	}
	return e.values[sheet.Value]
}

func (e *element) set(property, value string) {
	switch property {
	case sheet.HTML:
		e.node.Set(property, value)
		delete(e.values, sheet.Value) // new options drop a menu's choice
	case sheet.Text:
		e.node.Set(property, value)
	case sheet.Value:
		if e.node.Get(property).String() != value { // setting it would move the caret
			e.node.Set(property, value)
		}
	case sheet.Checked:
		e.node.Set(property, value != "")
	case sheet.Place:
		e.node.Get("style").Set(property, value)
	case sheet.Modal:
		open := e.node.Get("open").Bool()
		if value != "" && !open {
			e.node.Call("showModal")
			// A long dialog starts at its heading. The autofocus attribute is an error in an embedded page.
			heading := e.node.Call("querySelector", "h2[tabindex]")
			if heading.Truthy() {
				heading.Call("focus")
			}
		} else if value == "" && open {
			e.node.Call("close")
		}
	default:
		if value == "" {
			e.node.Call("removeAttribute", property)
		} else {
			e.node.Call("setAttribute", property, value)
		}
	}
}

func (all *elements) revealWaiting() {
	for _, box := range all.toReveal {
		reveal(box)
	}
	all.toReveal = nil
	if all.toShow.Truthy() {
		bringInSight(all.toShow)
		all.toShow = js.Undefined()
	}
}

// reveal scrolls a box, and not the page around it, until its current row is in sight. Without one it goes to the top.
func reveal(box js.Value) {
	const margin = 26 // pixels, so that what follows the row shows too
	top := 0.0
	current := box.Call("querySelector", "[aria-current]")
	if current.Truthy() {
		top = current.Get("offsetTop").Float() + current.Get("offsetHeight").Float() + margin - box.Get("clientHeight").Float()
		revealSideways(box, current, margin)
	}
	box.Set("scrollTop", top)
}

// revealSideways moves a strip no further than it must, so that a click on it is not followed by a jump.
func revealSideways(box, current js.Value, margin float64) {
	if !current.Call("hasAttribute", "data-scene").Bool() {
		return
	}
	left := current.Get("offsetLeft").Float()
	least := left + current.Get("offsetWidth").Float() + margin - box.Get("clientWidth").Float()
	box.Set("scrollLeft", max(least, min(box.Get("scrollLeft").Float(), left-margin)))
}

// bringInSight scrolls to an element, but not away from a field that has the keyboard.
func bringInSight(node js.Value) {
	nearest := map[string]any{"block": "nearest"}
	node.Call("scrollIntoView", nearest)
	if focused := document.Get("activeElement"); focused.Truthy() && focused.Call("matches", "input").Bool() {
		focused.Call("scrollIntoView", nearest)
	}
}
