//go:build js && wasm

package page

import (
	"errors"
	"strconv"
	"strings"
	"syscall/js"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/refusal"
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
	told     string // the last failure and the file it befell, so that edits do not repeat it
}

// restore brings back the work from before a reload, follows the address, and then calls done.
func (p *page) restore(done func()) {
	k := &p.keeper
	p.app.Display.Embed = query().Call("get", "embed").Equal(js.ValueOf("1"))
	k.timer = p.callback(func(js.Value) {
		if k.waiting = false; !p.app.Player.Playing {
			p.app.StartSaving(p.save)
		}
	})
	for _, name := range []string{"pagehide", "visibilitychange"} {
		p.on(parent, name, func(js.Value) { p.save(nil) })
	}
	p.on(parent, "hashchange", func(js.Value) { p.followLink(func() {}) })

	rescued := host.Get("rescued").String()
	if !p.app.Display.Embed {
		k.stored = host.Call("recall", workKey).String()
	}
	text, follow := k.stored, p.followLink
	if rescued != "" {
		text, follow = rescued, p.followLesson
	}
	restored := func(err error) {
		if err != nil {
			host.Call("store", unreadableKey, text)
			p.app.Refuse(refusal.New("autosave"))
		}
		k.ready = !p.app.Display.Embed
		p.endRescue()
		p.on(frame, "webglcontextlost", p.rescue)
		follow(done)
	}
	if text == "" {
		restored(nil)
		return
	}
	p.app.Files.OpenSaved(func(progress engine.Progress) (app.Document, error) { return save.Read(text, progress) }, p.app.Restore, restored)
}

// rescue leaves the work with the loader, whatever its size, as Ebiten is about to reload the frame.
func (p *page) rescue(js.Value) {
	var text strings.Builder
	save.Write(&text, p.app.Own(), nil)
	host.Set("rescued", text.String())
	view := []any{
		"speed", strconv.Itoa(p.app.Player.Speed), "tab", string(p.app.Display.Tab),
		"details", strconv.FormatBool(p.app.Display.Details), "letter-keys", strconv.FormatBool(!p.app.Display.LetterKeysOff),
	}
	if p.app.Display.Present {
		view = append(view, "present", "")
	}
	host.Set("view", view)
}

// endRescue lets the loader's copy go only now that the work is back, as the context may be lost again meanwhile.
func (p *page) endRescue() {
	view := host.Get("view")
	for i := 0; i < view.Length(); i += 2 {
		value := view.Index(i + 1).String()
		p.control.Do(control.Command{Name: view.Index(i).String(), Arg: value, Value: value})
	}
	host.Set("rescued", "")
	view.Set("length", 0)
}

func (p *page) saveSoon() {
	if k := &p.keeper; k.ready && !k.waiting && !p.app.Player.Playing {
		k.waiting = true
		frame.Call("setTimeout", k.timer, saveDelayMs)
	}
}

func (p *page) save(progress engine.Progress) {
	k := &p.keeper
	if !k.ready {
		return
	}
	text, err := k.autosave.Text(p.app.Own(), progress)
	if errors.Is(err, engine.ErrCanceled) || err == nil && text == k.stored {
		return
	}
	if err == nil {
		k.stored = text
		if failure := host.Call("store", workKey, text).String(); failure != "" {
			err = refusal.New("storage-" + failure)
		}
	}
	// Before anything is tried there is nothing to lose, and the first click would sweep the notice away.
	if code := refusal.Code(err); err == nil {
		k.told = ""
	} else if trouble := code + p.app.Own().Source.File; trouble != k.told && p.app.Display.Hint != app.GoalHint && p.app.Notice.Err == nil {
		k.told = trouble
		p.app.Tell(app.Notice{Key: "error." + code, Offers: []app.Offer{{Key: "export.work", Accept: p.control.SaveWork}}})
	}
}

// OpenRecent opens work that was replaced.
func (p *page) OpenRecent(string) {}

// DeleteRecent forgets work that was replaced.
func (p *page) DeleteRecent(string) {}
