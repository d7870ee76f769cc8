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

// keeper tells a [keep.Keeper] when to act.
type keeper struct {
	work    *keep.Keeper // an embedded page never restores it, so it stores nothing
	timer   js.Func
	waiting bool // for the timer
	// othersWrote says that another tab has changed the storage since Recent was listed.
	othersWrote bool
}

// restore brings back the work from before a reload, follows the address, and then calls done.
func (p *page) restore(done func()) {
	p.followMode()
	rescued := host.Get("rescued").String()
	finish := func(err error) {
		p.refuseUnknownPanel()
		p.app.Notices.Refuse(err) // only now, as opening a link clears the notice
		done()
	}
	if p.app.Display.Embed {
		p.restoreEmbed(rescued, finish)
		return
	}
	host.Call("askToPersist")
	p.keeper.work.Restore(rescued, func(err error) {
		p.endRescue()
		p.watchFrameAndAddress()
		if rescued != "" {
			p.followLesson(func() { finish(err) })
		} else {
			p.followLink(func() { finish(err) })
		}
	})
}

// restoreEmbed opens the link first even where the reader's work was rescued, as Restore goes back to the link's moment.
func (p *page) restoreEmbed(rescued string, done func(error)) {
	restored := func(err error) {
		p.endRescue()
		p.watchFrameAndAddress()
		done(err)
	}
	p.followLink(func() {
		if rescued == "" {
			restored(nil)
			return
		}
		p.app.Files.OpenSaved(save.Reader(rescued), p.app.Restore, restored)
	})
}

func (p *page) watchFrameAndAddress() {
	p.on(frame, "webglcontextlost", p.rescue)
	p.on(parent, "hashchange", func(js.Value) { p.followLink(func() {}) })
	p.on(parent, "popstate", p.goBack)
}

func (p *page) startKeeper() {
	k := &p.keeper
	browser := keep.Browser{
		Site:       host.Get("site").String(),
		Local:      textStorage{host.Get("local")},
		Session:    textStorage{host.Get("session")},
		Blobs:      blobStorage{p},
		Now:        time.Now,
		FormatTime: func(t time.Time) string { return host.Call("formatTime", t.UnixMilli()).String() },
	}
	k.work = keep.New(p.app, browser, p.control.SaveWork)
	k.timer = p.callback(func(js.Value) { p.saveNow() })
	p.on(parent, "pagehide", func(js.Value) { k.work.Leave() })
	p.on(parent, "pageshow", func(js.Value) { k.work.Return() })
	p.on(parent, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			k.work.Save() // a phone may end a hidden tab without a word
		} else {
			k.work.Return()
		}
	})
	// Two windows can be in sight at once.
	listen(parent, "storage", func(js.Value) {
		if !document.Get("hidden").Bool() {
			k.othersWrote = true
			p.saveSoon()
		}
	})
}

func (p *page) saveSoon() {
	k := &p.keeper
	if !k.waiting && !p.app.Display.Embed {
		k.waiting = true
		frame.Call("setTimeout", k.timer, saveDelayMs)
	}
}

func (p *page) saveNow() {
	k := &p.keeper
	k.waiting = false
	k.work.Save()
	if k.othersWrote {
		k.othersWrote = false
		k.work.List()
	}
	// Recent or a notice may have changed. Going through act would ask for yet another save.
	p.stale = true
	p.askFrame()
}

// rescue leaves the work with the loader, whatever its size, as Ebiten is about to reload the frame.
func (p *page) rescue(js.Value) {
	p.keeper.work.Leave()
	host.Set("rescued", save.Private(p.app.Own()))
	d := p.app.Display
	view := []any{
		[]any{"speed", strconv.Itoa(p.app.Player.Speed)},
		[]any{"tab", string(d.Tab)},
		[]any{"details", strconv.FormatBool(d.Has(display.Details))},
		[]any{"letter-keys", strconv.FormatBool(!d.Has(display.LetterKeysOff))},
	}
	if d.Present {
		view = append(view, []any{"present", "on"})
	}
	if d.Embed && !p.isForReading() {
		view = append(view, []any{"edit", ""})
	}
	host.Set("view", view)
}

// endRescue lets the loader's copy go only now that the work is back, as the context may be lost again meanwhile.
func (p *page) endRescue() {
	view := host.Get("view")
	for i := range view.Length() {
		name, value := view.Index(i).Index(0).String(), view.Index(i).Index(1).String()
		p.control.Do(control.Command{Name: name, Arg: value, Value: value})
	}
	host.Set("rescued", "")
	host.Set("view", []any{})
}

// OpenRecent opens work that was replaced, as it would a file.
func (p *page) OpenRecent(id string) {
	arrived := p.script.Reading.Start(p.app, nil)
	p.keeper.work.LoadRecent(id, func(read keep.Reader) {
		wanted := arrived()
		if wanted && read != nil {
			p.app.Files.OpenSaved(read, p.app.Open, nil)
		}
	})
}

// DeleteRecent forgets work that was replaced.
func (p *page) DeleteRecent(id string) { p.keeper.work.DeleteRecent(id) }
