//go:build js && wasm

// Package page joins the app to the browser: it hands events to the controller,
// runs the clock and the long work, and applies what the reporter describes.
// It runs in the plot's iframe and drives the parent's document.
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
)

const (
	// An action works at once for promptTime, so that a small run never shows half done.
	promptTime = 8 * time.Millisecond
	// On the way to a far step it goes on for up to seekTime, as a frame in between would take about as long.
	seekTime  = 35 * time.Millisecond
	sliceTime = 12 * time.Millisecond
	// The frame after an action waits for up to setUpTime, so that the line and its mistakes come with the new points.
	setUpTime = 100 * time.Millisecond
	// progressEvery is how often work that nobody steers is shown.
	progressEvery = 200 * time.Millisecond
)

var (
	frame    = js.Global()
	parent   = frame.Get("parent")
	document = parent.Get("document")
	// host is the loader's side of the page; host.d.ts describes it.
	host = parent.Get("plavizHost")
)

type page struct {
	*canvas.Canvas
	app      *app.App
	control  *control.Controller
	script   control.Script
	reporter report.Reporter
	stage    *scene.Stage
	elements elements
	keeper   keeper
	named    addressed

	queue   []func() // actions, the first of which is running
	answers []func() // to call once the document is up to date

	onFrame    js.Func
	frameAsked bool
	port       js.Value // a message to it calls for a slice of work
	sliceAsked bool
	lastFrame  float64   // in ms; 0 while nothing moves
	paintDue   time.Time // when a slice of work is next to ask for a frame

	// Nothing tracks what an action has changed. Whatever happens outdates both the document and the
	// plot, and only the few frequent events that are known to change less are exempt: see point and pass.
	stale       bool // the document must be described anew; only what differs then reaches the browser
	redraw      bool // the plot must be drawn anew
	presenting  bool // the plot was last measured in present mode
	clickedOnce bool // the last click was on an element with data-once
}

// Start brings the page to life.
func Start(screen *canvas.Canvas) {
	p := &page{Canvas: screen, stage: &scene.Stage{Width: screen.Width}, elements: elements{known: map[string]*element{}}}
	p.control = control.New(p.stage, p)
	p.app = p.control.App
	p.script.Control = p.control
	p.reporter = report.Reporter{App: p.app, Lesson: p.control.Lesson, Stage: p.stage}
	p.onFrame = js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.frameAsked = false
		p.run(func() { p.tick(args[0].Float()) })
		return nil
	})
	channel := frame.Get("MessageChannel").New()
	p.port = channel.Get("port2")
	channel.Get("port1").Set("onmessage", p.callback(func(js.Value) {
		p.sliceAsked = false
		p.workSlice()
	}))
	p.startKeeper()
	p.act(func() {
		p.useTexts()
		p.watchScreen()
		p.listenToControls()
		p.listenToPlot()
		p.listenForFiles()
		p.restore(p.attachScript)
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
		p.queue[0]()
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
	p.saveSoon()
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

// point is act for a pointer that only moves over things. It costs nothing while the pointer stays on the same thing.
func (p *page) point(f func()) {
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

// awaitResult gives the work that an action has begun a moment to finish, so that one frame shows its result.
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

// workSlice goes on with long work, and shows what the user has waited for, or else the progress now and then.
func (p *page) workSlice() {
	wasSettingUp, wasSettled := p.app.Player.SettingUp(), p.app.Settled()
	if p.app.Work(sliceTime) {
		p.outdate()
	}
	p.stale = p.stale || !p.app.Busy() // saving may end in a notice
	arrived := wasSettingUp && !p.app.Player.SettingUp() || !wasSettled && p.app.Settled()
	if arrived || !p.app.Busy() || time.Now().After(p.paintDue) {
		p.askFrame()
	}
}

func (p *page) askFrame() {
	if !p.frameAsked {
		p.frameAsked = true
		frame.Call("requestAnimationFrame", p.onFrame)
	}
}

func (p *page) tick(now float64) {
	const longestStep = 0.25 // seconds; a tab that comes back from hiding goes on where it was
	if p.lastFrame > 0 {
		p.pass(min((now-p.lastFrame)/1000, longestStep))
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

// pass lets time pass. Within one beat of a correction only the plot changes.
func (p *page) pass(seconds float64) {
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
	p.updateAddress()
	if p.app.Display.Present != p.presenting {
		p.measure()
	}
}

func (p *page) draw() {
	if p.redraw && p.stage.Size.X > 0 && p.stage.Size.Y > 0 {
		p.redraw = false
		p.Canvas.Show(p.stage.Draw(p.app.State()))
	}
}

// callback wraps f for the browser, which passes it one value.
func (p *page) callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		args = append(args, js.Undefined())
		p.run(func() { f(args[0]) })
		return nil
	})
}

// await acts on a promise's value, or on its reason with ok false.
func (p *page) await(promise js.Value, then func(value js.Value, ok bool)) {
	var settled [2]js.Func
	for i := range settled {
		settled[i] = p.callback(func(value js.Value) {
			settled[0].Release()
			settled[1].Release()
			p.act(func() { then(value, i == 0) })
		})
	}
	promise.Call("then", settled[0], settled[1])
}

// on acts on an event.
func (p *page) on(target js.Value, name string, handle func(event js.Value)) {
	listen(target, name, func(event js.Value) { p.act(func() { handle(event) }) })
}

// onPointing is on for an event that only points at things.
func (p *page) onPointing(target js.Value, name string, handle func(event js.Value)) {
	listen(target, name, func(event js.Value) { p.point(func() { handle(event) }) })
}

// listen handles an event ahead of the target's other listeners, for as long as this program lives. The handler may read the app, and changes it only through act.
func listen(target js.Value, name string, handle func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", name, listener, map[string]any{"capture": true, "passive": false, "signal": host.Get("signal")})
}
