//go:build js && wasm

package page

import (
	"slices"
	"strings"
	"syscall/js"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// addressBar keeps the address and the app in step, in both directions.
type addressBar struct {
	page    *page
	stop    int           // the lesson's stop that the address names, or 0
	problem string        // the parameters of the problem that was open when the address was last in step, or ""
	panel   display.Panel // the panel that the address names
}

func address() js.Value { return parent.Get("URL").New(parent.Get("location").Get("href")) }

// parameter returns one of the address's parameters, or "".
func parameter(name string) string {
	return textOrEmpty(address().Get("searchParams").Call("get", name))
}

// namesWork reports whether the address says what to open.
func namesWork() bool {
	fragment := strings.TrimPrefix(address().Get("hash").String(), "#")
	return save.IsFragment(fragment) || parameter("lesson") != "" || parameter("practice") != ""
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

// followLink opens the work in the address, or else its stop or its problem, and then calls done.
func (bar *addressBar) followLink(done func()) {
	url := address()
	fragment := strings.TrimPrefix(url.Get("hash").String(), "#")
	if !save.IsFragment(fragment) {
		bar.settleEmbed()
		bar.followPlace()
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
	query := url.Get("searchParams").Call("toString").String()
	hasProblem := parameter("practice") != ""
	bar.page.control.OpenLink(fragment, func(err error) {
		bar.settleEmbed()
		if hasProblem && err == nil && !bar.page.control.Lecture.Showing {
			bar.openProblem(query)
		}
		done()
	})
}

// followPlace opens the problem or the stop that the address names, or else the user's own work.
func (bar *addressBar) followPlace() {
	if parameter("practice") != "" {
		bar.openProblem(address().Get("searchParams").Call("toString").String())
		return
	}
	if bar.page.app.Display.Embed {
		return
	}
	name := parameter("lesson")
	stop := lesson.Find(name)
	if stop != bar.page.control.Lesson.Stop || bar.page.control.Practice.On() {
		bar.page.control.OpenStop(stop)
	}
	bar.problem = ""
	bar.stop = stop
	if stop == 0 && name != "" {
		bar.page.app.Notices.Refuse(refusal.New("no-such-stop", name))
	}
}

// openProblem follows an address, and then writes out the seed and the conventions that it left open.
func (bar *addressBar) openProblem(query string) {
	bar.page.app.Notices.Refuse(bar.page.control.OpenProblem(query))
	bar.stop = bar.page.control.Lesson.Stop
	bar.nameProblem("replaceState")
}

// nameProblem makes the address that of the open problem, or of none. how is pushState or replaceState.
func (bar *addressBar) nameProblem(how string) {
	_, bar.problem = bar.place()
	url := address()
	others := url.Get("searchParams")
	for _, name := range practice.Parameters {
		others.Call("delete", name)
	}
	if bar.problem != "" {
		others.Call("delete", "lesson")
	}
	url.Set("search", strings.Trim(bar.problem+"&"+others.Call("toString").String(), "&"))
	if bar.page.app.Display.Embed {
		how = "replaceState" // the history is that of the page around it
	}
	parent.Get("history").Call(how, nil, "", url)
	linkToFullPage()
}

// place returns the stop and the problem that the address is to name. It names no scene, as the tab keeps that.
func (bar *addressBar) place() (stop int, problem string) {
	c := bar.page.control
	if c.Lecture.Showing {
		return 0, ""
	}
	return c.Lesson.Stop, c.Practice.Query()
}

// update gives each problem and each stop an entry in the browser's history, and keeps the panel for a reload.
func (bar *addressBar) update() {
	l, d := bar.page.control.Lesson, bar.page.app.Display
	stop, problem := bar.place()
	if bar.problem != problem {
		bar.nameProblem("pushState")
	}
	if bar.stop != stop {
		bar.stop = stop
		name := ""
		if stop > 0 {
			name = l.Here().Name
		}
		if name != parameter("lesson") {
			changeAddress("pushState", "lesson", name)
		}
	}
	if bar.panel != d.Panel && l.Stop == 0 && !d.Embed && !bar.page.control.Lecture.Showing {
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
	linkToFullPage()
}

// linkToFullPage points an embed's link at what the embed shows.
func linkToFullPage() {
	url := address()
	url.Get("searchParams").Call("delete", "embed")
	byID("full-page").Set("href", url.Get("href"))
}
