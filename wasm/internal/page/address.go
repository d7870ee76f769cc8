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

// addressBar keeps the address and the app in step, in both directions.
type addressBar struct {
	page  *page
	stop  int           // the lesson's stop that the address names, or 0
	panel display.Panel // the panel that the address names
}

func address() js.Value { return parent.Get("URL").New(parent.Get("location").Get("href")) }

// parameter returns one of the address's parameters, or "".
func parameter(name string) string {
	return textOrEmpty(address().Get("searchParams").Call("get", name))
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

// followMode takes from the address whether the page is embedded or presented, and with which panel.
func (bar *addressBar) followMode() {
	d := &bar.page.app.Display
	if parameter("embed") == "1" {
		d.StartEmbed()
	} else if parameter("present") == "1" {
		d.SetPresent(true)
		changeAddress("replaceState", "present", "") // a reload after Exit must not bring it back
	}
	panel := display.Panel(parameter("panel"))
	if slices.Contains(display.RunPanels, panel) {
		d.ChoosePanel(panel)
		bar.panel = panel
	}
	if panel == display.ProofPanel {
		d.OpenTab(display.ProofTab)
	}
}

// refuseUnknownPanel says so if the address names a panel that there is not.
func (bar *addressBar) refuseUnknownPanel() {
	name := parameter("panel")
	if name != "" && !slices.Contains(display.RunPanels, display.Panel(name)) {
		bar.page.app.Notices.Refuse(refusal.New("no-such-panel", name))
	}
}

// followLink opens the work in the address, or else its lesson, and then calls done.
func (bar *addressBar) followLink(done func()) {
	url := address()
	fragment := strings.TrimPrefix(url.Get("hash").String(), "#")
	if !save.IsFragment(fragment) {
		bar.followLesson()
		bar.settleEmbed()
		done()
		return
	}
	if !bar.page.app.Display.Embed {
		// From here on the tab keeps the work, and a reload must not go back to the link.
		url.Set("hash", "")
		url.Get("searchParams").Call("delete", "lesson")
		parent.Get("history").Call("replaceState", nil, "", url)
		bar.stop = bar.page.control.Lesson.Stop
	}
	bar.page.control.Reading.Cancel()
	bar.page.control.OpenLink(fragment, func(error) {
		bar.settleEmbed()
		done()
	})
}

// followLesson opens the stop that the address names.
func (bar *addressBar) followLesson() {
	if bar.page.app.Display.Embed {
		return
	}
	name := parameter("lesson")
	stop := lesson.Find(name)
	if stop != bar.page.control.Lesson.Stop {
		bar.page.control.Lesson.Go(stop)
	}
	bar.stop = stop
	if stop == 0 && name != "" {
		bar.page.app.Notices.Refuse(refusal.New("no-such-stop", name))
	}
}

// update gives each stop an entry in the browser's history, and keeps the panel for a reload.
func (bar *addressBar) update() {
	l, d := bar.page.control.Lesson, bar.page.app.Display
	if bar.stop != l.Stop {
		bar.stop = l.Stop
		name := ""
		if l.Stop > 0 {
			name = l.Here().Name
		}
		if name != parameter("lesson") {
			changeAddress("pushState", "lesson", name)
		}
	}
	if bar.panel != d.Panel && l.Stop == 0 && !d.Embed {
		bar.panel = d.Panel
		changeAddress("replaceState", "panel", string(d.Panel))
	}
}

// settleEmbed makes what an embed has just opened the moment that it restores, and that its link opens in full.
func (bar *addressBar) settleEmbed() {
	if !bar.page.app.Display.Embed {
		return
	}
	bar.page.app.ShareMoment()
	url := address()
	url.Get("searchParams").Call("delete", "embed")
	byID("full-page").Set("href", url.Get("href"))
}
