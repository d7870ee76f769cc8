//go:build js && wasm

package page

import (
	"slices"
	"strings"
	"syscall/js"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// addressed is what the address says of the page.
type addressed struct {
	stop  int
	panel display.Panel
}

func address() js.Value { return parent.Get("URL").New(parent.Get("location").Get("href")) }

// parameter returns one of the address's parameters, or "".
func parameter(name string) string {
	value := address().Get("searchParams").Call("get", name)
	if value.IsNull() {
		return ""
	}
	return value.String()
}

// changeAddress gives a parameter a value, or drops it for "". how is pushState or replaceState.
func changeAddress(how, name, value string) {
	url := address()
	if value == "" {
		url.Get("searchParams").Call("delete", name)
	} else {
		url.Get("searchParams").Call("set", name, value)
	}
	parent.Get("history").Call(how, nil, "", url)
}

// Address returns a link to this page with the given fragment. The reader gets their own language.
func (p *page) Address(fragment string) string {
	url := address()
	url.Set("search", "")
	url.Set("hash", fragment)
	return url.Get("href").String()
}

// followMode takes from the address whether the page is embedded or presented, and with which panel.
func (p *page) followMode() {
	d := &p.app.Display
	if parameter("embed") == "1" {
		d.StartEmbed()
	} else if parameter("present") == "1" {
		d.SetPresent(true)
		changeAddress("replaceState", "present", "") // a reload after Exit must not bring it back
	}
	panel := display.Panel(parameter("panel"))
	if slices.Contains(display.RunPanels, panel) {
		d.ChoosePanel(panel)
		p.named.panel = panel
	}
	if panel == display.ProofPanel {
		d.OpenTab(display.ProofTab)
	}
}

// refuseUnknownPanel says so if the address names a panel that there is not.
func (p *page) refuseUnknownPanel() {
	name := parameter("panel")
	if name != "" && !slices.Contains(display.RunPanels, display.Panel(name)) {
		p.app.Notices.Refuse(refusal.New("no-such-panel", name))
	}
}

// followLink opens the work in the address, or else its lesson, and then calls done.
func (p *page) followLink(done func()) {
	url := address()
	fragment := strings.TrimPrefix(url.Get("hash").String(), "#")
	if !save.IsFragment(fragment) {
		p.followLesson(done)
		return
	}
	if !p.app.Display.Embed {
		// From here on the tab keeps the work, and a reload must not go back to the link.
		url.Set("hash", "")
		url.Get("searchParams").Call("delete", "lesson")
		parent.Get("history").Call("replaceState", nil, "", url)
		p.named.stop = p.control.Lesson.Stop
	}
	p.script.Reading.Cancel()
	p.control.OpenLink(fragment, func(error) {
		p.settleEmbed()
		done()
	})
}

// followLesson opens the stop that the address names, and then calls done.
func (p *page) followLesson(done func()) {
	defer done()
	if p.app.Display.Embed {
		p.settleEmbed()
		return
	}
	name := parameter("lesson")
	stop := lesson.Find(name)
	if stop != p.control.Lesson.Stop {
		p.control.Lesson.Go(stop)
	}
	p.named.stop = stop
	if stop == 0 && name != "" {
		p.app.Notices.Refuse(refusal.New("no-such-stop", name))
	}
}

// goBack follows the browser's Back and Forward.
func (p *page) goBack(js.Value) {
	if !p.app.Display.Embed {
		p.followLesson(func() {})
	}
}

// updateAddress gives each stop an entry in the browser's history, and keeps the panel for a reload.
func (p *page) updateAddress() {
	l, d := p.control.Lesson, p.app.Display
	if p.named.stop != l.Stop {
		p.named.stop = l.Stop
		name := ""
		if l.Stop > 0 {
			name = l.Here().Name
		}
		if name != parameter("lesson") {
			changeAddress("pushState", "lesson", name)
		}
	}
	if p.named.panel != d.Panel && l.Stop == 0 && !d.Embed {
		p.named.panel = d.Panel
		changeAddress("replaceState", "panel", string(d.Panel))
	}
}
