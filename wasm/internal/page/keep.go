//go:build js && wasm

package page

import (
	"errors"
	"strings"
	"syscall/js"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/save"
)

const (
	workKey = "plaviz.work"
	// unreadableKey keeps an autosave that this release cannot open from being overwritten.
	unreadableKey = "plaviz.unreadable"
	saveDelayMs   = 250
)

type keeper struct {
	autosave save.Autosave
	ready    bool // the saved work is back, so saving cannot overwrite it
	timer    js.Func
	waiting  bool
	stored   string
	trouble  string // the code of the last failure, which is told only once
}

// restore brings back the work from before a reload, follows the address, and then calls done.
func (p *page) restore(done func()) {
	k := &p.keeper
	p.App.Show(func(d *app.Display) { d.Embed = query().Call("get", "embed").Equal(js.ValueOf("1")) })
	k.timer = p.callback(func(js.Value) {
		if k.waiting = false; !p.Playing {
			p.StartSaving(p.save)
		}
	})
	for _, name := range []string{"pagehide", "visibilitychange"} {
		p.on(parent, name, func(js.Value) { p.save(nil) })
	}
	// Ebiten reloads the frame after this; the work waits in the parent, whatever its size.
	p.on(frame, "webglcontextlost", func(js.Value) {
		var text strings.Builder
		save.Write(&text, p.Own(), nil)
		host.Set("rescued", text.String())
	})
	p.on(parent, "hashchange", func(js.Value) { p.followLink(func() {}) })

	rescued := host.Get("rescued").String()
	host.Set("rescued", "")
	if !p.Embed {
		k.stored = host.Call("recall", workKey).String()
	}
	text, follow := k.stored, p.followLink
	if rescued != "" {
		text, follow = rescued, p.followLesson
	}
	restored := func(err error) {
		if err != nil {
			host.Call("store", unreadableKey, text)
			p.Refuse(app.Refusal("autosave"))
		}
		k.ready = !p.Embed
		follow(done)
	}
	if text == "" {
		restored(nil)
		return
	}
	p.OpenSaved(func(progress engine.Progress) (app.Document, error) { return save.Read(text, progress) }, p.Restore, restored)
}

func (p *page) saveSoon() {
	if k := &p.keeper; k.ready && !k.waiting && !p.Playing {
		k.waiting = true
		frame.Call("setTimeout", k.timer, saveDelayMs)
	}
}

func (p *page) save(progress engine.Progress) {
	k := &p.keeper
	if !k.ready {
		return
	}
	text, err := k.autosave.Text(p.Own(), progress)
	if errors.Is(err, engine.ErrCanceled) || err == nil && text == k.stored {
		return
	}
	if err == nil {
		k.stored = text
		if failure := host.Call("store", workKey, text).String(); failure != "" {
			err = app.Refusal("storage-" + failure)
		}
	}
	if code := app.ErrorCode(err); code != k.trouble && (err == nil || p.Notice.Err == nil) {
		if k.trouble = code; err != nil {
			p.Tell(app.Notice{Key: "error." + code, Offer: "export.work", Accept: p.SaveWork})
		}
	}
}
