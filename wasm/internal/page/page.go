//go:build js && wasm

// Package page joins the app to the browser: it hands events to the controller,
// runs the clock and the long jobs, and applies what the reporter describes.
// It runs in the plot's iframe and drives the parent's document.
//
// Start with [Start]. Then see page.act, through which all that the user does passes, and page.tick, which shows it.
package page

import (
	"syscall/js"
	"time"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/canvas"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/report"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view"
)

const (
	// An action computes at once for promptTime, so that a small run never shows half done.
	promptTime = 8 * time.Millisecond
	// On the way to a far step it goes on for up to seekTime, as a frame in between would take about as long.
	seekTime = 35 * time.Millisecond
	// Long jobs go on in slices of sliceTime, between which the browser handles events.
	sliceTime = 12 * time.Millisecond
	// The frame after an action waits for up to setUpTime, so that the line and its mistakes come with the new points.
	setUpTime = 100 * time.Millisecond
	// progressEvery is how often the progress of long jobs is shown.
	progressEvery = 200 * time.Millisecond
)

var (
	frame    = js.Global() // the window of the plot's iframe
	parent   = frame.Get("parent")
	document = parent.Get("document")
	// host is the loader's side of the page; host.d.ts describes it.
	host = parent.Get("plavizHost")
)

// page holds the parts, and decides when to compute, describe and draw.
type page struct {
	canvas   *canvas.Canvas
	app      *app.App
	control  *control.Controller
	script   control.Script
	reporter report.Reporter
	stage    *scene.Stage
	elements elements
	controls controls
	autosave autosave
	address  addressBar

	queue   []func() // actions, the first of which is running
	answers []func() // to call once the document is up to date

	onFrame    js.Func   // calls tick
	frameAsked bool      // onFrame waits for the next frame
	port       js.Value  // a message to it calls for a slice of the jobs
	sliceAsked bool      // such a message is on its way
	lastFrame  float64   // time of the last frame in ms; 0 while nothing moves
	paintDue   time.Time // when a slice of the jobs is next to ask for a frame

	// Nothing tracks what an action has changed. Whatever happens outdates both the document and the
	// plot, and only the few frequent events that are known to change less are exempt: see hover and advance.
	stale      bool // the document must be described anew; only what differs then reaches the browser
	redraw     bool // the plot must be drawn anew
	presenting bool // the plot was last measured in present mode
}

// Start brings the page to life.
func Start(screen *canvas.Canvas) {
	p := &page{canvas: screen, stage: &scene.Stage{Views: view.All, Width: screen.Width, LargestImage: canvas.SafeImageSize}}
	p.elements.known = map[string]*element{}
	p.controls.page = p
	p.autosave.page = p
	p.address.page = p
	p.control = control.New(p.stage, browser{p})
	p.app = p.control.App
	p.script.Control = p.control
	p.reporter = report.Reporter{App: p.app, Lesson: p.control.Lesson, Practice: p.control.Practice, Lecture: p.control.Lecture, Stage: p.stage}
	p.onFrame = function(func(now js.Value) {
		p.frameAsked = false
		p.run(func() { p.tick(now.Float()) })
	})
	channel := frame.Get("MessageChannel").New()
	p.port = channel.Get("port2")
	channel.Get("port1").Set("onmessage", p.callback(func(js.Value) {
		p.sliceAsked = false
		p.workSlice()
	}))
	p.autosave.start()
	p.act(func() {
		p.useTexts()
		p.watchScreen()
		p.controls.listen()
		p.listenToPlot()
		p.listenForFiles()
		p.autosave.restore(p.attachScript)
	})
}

// run does f and what must follow any change. The browser may call back in the
// middle, as when a focused field is replaced; that call waits its turn.
func (p *page) run(f func()) {
	p.queue = append(p.queue, f)
	if len(p.queue) > 1 {
		return
	}
	for ; len(p.queue) > 0; p.queue = p.queue[1:] {
		p.autosave.guard(p.queue[0])
		p.control.Check()
		p.script.Poll()
		answers := p.answers
		if answers != nil {
			p.answers = nil
			p.report() // a script that has its answer finds the document up to date
			p.askFrame()
			for _, answer := range answers {
				answer()
			}
		}
	}
	if !p.sliceAsked && p.app.Busy() {
		p.sliceAsked = true
		p.port.Call("postMessage", nil)
	}
}

// outdate has the next frame describe and draw everything anew, and the browser store it.
func (p *page) outdate() {
	p.stale = true
	p.redraw = true
	p.autosave.saveSoon()
}

// act runs an action of the user's, and shows its result in the next frame.
func (p *page) act(f func()) {
	p.run(func() {
		wasWaiting := p.app.Player.SettingUp() || p.app.Player.Seeking()
		f()
		p.outdate()
		p.app.Work(promptTime)
		if wasWaiting {
			p.askFrame()
		} else {
			p.awaitResult()
		}
	})
}

// hover is act for a pointer that only moves over things. It costs nothing while the pointer stays on the same thing.
func (p *page) hover(f func()) {
	p.run(func() {
		before, viewport := p.app.Display.Pointing, p.stage.ActivePlace()
		f()
		after := p.app.Display.Pointing
		if after.Equal(before) && viewport == p.stage.ActivePlace() {
			return
		}
		p.stale = true
		p.redraw = p.redraw || !after.DrawsLike(before)
		p.askFrame()
	})
}

// awaitResult gives the jobs that an action has begun a moment to finish, so that one frame shows its result.
func (p *page) awaitResult() {
	player, begin := &p.app.Player, time.Now()
	for player.SeeksFar() && time.Since(begin) < seekTime {
		p.app.Work(sliceTime / 4)
	}
	if player.SettingUp() {
		p.paintDue = begin.Add(setUpTime)
	} else {
		p.askFrame()
	}
}

// workSlice goes on with long jobs, and shows what the user has waited for, or else the progress now and then.
func (p *page) workSlice() {
	wasSettingUp, wasSettled := p.app.Player.SettingUp(), p.app.Settled()
	if p.app.Work(sliceTime) {
		p.outdate()
	}
	p.stale = true // a chart has grown, or saving has ended in a notice
	justSetUp := wasSettingUp && !p.app.Player.SettingUp()
	justSettled := !wasSettled && p.app.Settled()
	if justSetUp || justSettled || !p.app.Busy() || time.Now().After(p.paintDue) {
		p.askFrame()
	}
}

func (p *page) askFrame() {
	if !p.frameAsked {
		p.frameAsked = true
		frame.Call("requestAnimationFrame", p.onFrame)
	}
}

// tick makes one frame. now is its time in ms.
func (p *page) tick(now float64) {
	const longestStep = 0.25 // seconds; a tab that comes back from hiding goes on where it was
	if p.lastFrame > 0 {
		p.advance(min((now-p.lastFrame)/1000, longestStep))
	}
	p.lastFrame = 0
	if p.control.Moving() {
		p.lastFrame = now
		p.askFrame()
	}
	p.control.Check()
	p.report()
	p.elements.revealWaiting()
	p.draw()
}

// advance lets time pass. Within one beat of a correction only the plot changes.
func (p *page) advance(seconds float64) {
	phase := p.app.Player.Phase
	if !p.control.Tick(seconds) {
		p.outdate()
	}
	p.redraw = p.redraw || p.app.Player.Phase != phase
}

// report brings the document up to date.
func (p *page) report() {
	p.paintDue = time.Now().Add(progressEvery)
	if !p.stale {
		return
	}
	p.stale = false
	p.stage.Follow(p.app.State()) // the tooltip stands at a point
	p.elements.apply(sheet.Resolve(p.reporter.Patches(), p.control.Allows))
	p.address.update()
	if p.app.Display.Present != p.presenting {
		p.measure()
	}
}

func (p *page) draw() {
	if p.redraw && p.stage.Size.X > 0 && p.stage.Size.Y > 0 {
		p.redraw = false
		p.canvas.Show(p.stage.Draw(p.app.State()))
	}
}
