//go:build js && wasm

package page

import (
	"strconv"
	"syscall/js"
	"time"

	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/keep"
	"plaviz/wasm/internal/save"
)

const saveDelayMs = 250

// autosave tells a [keep.Keeper] when to act. It also carries the work through
// a reload of the frame alone, with which Ebiten answers a lost WebGL context.
type autosave struct {
	page     *page
	keeper   *keep.Keeper // an embedded page never restores it, so it stores nothing
	timer    js.Func      // calls saveNow
	waiting  bool         // the timer is set
	embedded bool         // the address has embed=1
	// othersWrote says that another tab has changed the storage since Recent was listed.
	othersWrote bool
}

// restore brings back the work from before a reload, follows the address, and then calls done.
func (s *autosave) restore(done func()) {
	s.page.address.followMode()
	rescued := host.Get("rescued").String()
	finish := func(err error) {
		s.page.address.refuseUnknownPanel()
		s.page.app.Notices.Refuse(err) // only now, as opening a link clears the notice
		done()
	}
	if s.page.app.Display.Embed {
		s.restoreEmbed(rescued, finish)
		return
	}
	host.Call("askToPersist")
	s.keeper.Restore(rescued, func(err error) {
		s.endRestoring()
		switch {
		case s.page.control.Lecture.Resumes() && !namesWork():
			s.page.control.Lecture.Resume()
			finish(err)
		case rescued != "":
			s.page.address.followPlace()
			finish(err)
		default:
			s.page.address.followLink(func() { finish(err) })
		}
	})
}

// restoreEmbed opens the link first even where the reader's work was rescued, as Restore goes back to the link's moment.
func (s *autosave) restoreEmbed(rescued string, done func(error)) {
	restored := func(err error) {
		s.endRestoring()
		done(err)
	}
	s.page.address.followLink(func() {
		if rescued == "" || s.page.control.Practice.On() || s.page.control.Lecture.Showing {
			restored(nil)
			return
		}
		s.page.app.Files.OpenSaved(save.Reader(rescued), s.page.app.Restore, restored)
	})
}

// storage returns all that the browser keeps things in.
func (p *page) storage() keep.Browser {
	return keep.Browser{
		Site:       host.Get("site").String(),
		Local:      textStorage{host.Get("local")},
		Session:    textStorage{host.Get("session")},
		Blobs:      blobStorage{p},
		Now:        time.Now,
		FormatTime: func(t time.Time) string { return host.Call("formatTime", t.UnixMilli()).String() },
	}
}

func (s *autosave) start() {
	s.embedded = parameter("embed") == "1"
	s.keeper = keep.New(s.page.app, s.page.storage(), s.page.control.SaveWork)
	s.keeper.KeepPlace("practice", s.page.control.Practice)
	s.keeper.KeepPlace("lecture", s.page.control.Lecture)
	s.timer = s.page.callback(func(js.Value) { s.saveNow() })
	listen(parent, "beforeunload", s.askWhileStoring)
	s.page.on(parent, "pagehide", func(js.Value) { s.leave() })
	s.page.on(parent, "pageshow", func(js.Value) { s.keeper.Return() })
	s.page.on(parent, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			s.keeper.Save() // a phone may end a hidden tab without a word
		} else {
			s.keeper.Return()
			s.page.control.Lecture.Refresh()
		}
	})
	// Two windows can be in sight at once.
	listen(parent, "storage", func(js.Value) {
		if !document.Get("hidden").Bool() {
			s.othersWrote = true
			s.saveSoon()
		}
	})
}

// guard runs a task so that a reload can tell if it froze the page. An embedded page leaves the storage alone.
func (s *autosave) guard(task func()) {
	if s.embedded {
		task()
	} else {
		s.keeper.Guard(task)
	}
}

// askWhileStoring has the browser show its "Leave site?" question if some work is not stored yet,
// since a browser may drop what a page writes as it unloads.
func (s *autosave) askWhileStoring(event js.Value) {
	s.page.act(s.keeper.Save)
	if s.keeper.Storing() {
		preventDefault(event)
	}
}

func (s *autosave) leave() {
	s.page.app.KeepChanges()
	s.keeper.Leave()
}

func (s *autosave) saveSoon() {
	if !s.waiting && !s.page.app.Display.Embed {
		s.waiting = true
		frame.Call("setTimeout", s.timer, saveDelayMs)
	}
}

func (s *autosave) saveNow() {
	s.waiting = false
	s.keeper.Save()
	if s.othersWrote {
		s.othersWrote = false
		s.keeper.List()
		s.page.control.Lecture.Refresh()
		s.page.redraw = true
	}
	// Recent or a notice may have changed. Going through act would ask for yet another save.
	s.page.stale = true
	s.page.askFrame()
}

// rescue leaves the work with the loader, whatever its size, as Ebiten is about to reload the frame.
func (s *autosave) rescue(js.Value) {
	s.leave()
	host.Set("rescued", save.Private(s.page.app.Own()))
	d := s.page.app.Display
	view := []any{ // commands that bring back what the document does not hold, each with its operand
		[]any{"speed", strconv.Itoa(s.page.app.Player.Speed)},
		[]any{"tab", string(d.Tab)},
		[]any{"details", strconv.FormatBool(d.Has(display.Details))},
		[]any{"letter-keys", strconv.FormatBool(!d.Has(display.LetterKeysOff))},
	}
	if d.Present {
		view = append(view, []any{"present", "on"})
	}
	if d.Embed && !s.page.isForReading() {
		view = append(view, []any{"edit", ""})
	}
	host.Set("view", view)
}

// endRestoring starts to watch the frame and the address. It lets the loader's copy go
// only now that the work is back, as the context may be lost again meanwhile.
func (s *autosave) endRestoring() {
	view := host.Get("view")
	for i := range view.Length() {
		name, value := view.Index(i).Index(0).String(), view.Index(i).Index(1).String()
		s.page.control.Do(control.Command{Name: name, Arg: value, Value: value})
	}
	host.Set("rescued", "")
	host.Set("view", []any{})
	s.page.on(frame, "webglcontextlost", s.rescue)
	s.page.on(parent, "hashchange", func(js.Value) { s.page.address.followLink(func() {}) })
	s.page.on(parent, "popstate", func(js.Value) { s.page.address.followPlace() })
}
