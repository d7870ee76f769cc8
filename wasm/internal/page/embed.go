//go:build js && wasm

package page

import (
	"syscall/js"

	"plaviz/wasm/internal/display"
)

// isForReading reports whether the page is an embed whose reader has not asked to edit.
func (p *page) isForReading() bool { return p.app.Display.Embed && !p.app.Display.May(display.Editing) }

// settleEmbed makes what an embed has just opened the moment that it restores, and that its link opens in full.
func (p *page) settleEmbed() {
	if !p.app.Display.Embed {
		return
	}
	p.app.ShareMoment()
	url := address()
	url.Get("searchParams").Call("delete", "embed")
	byID("full-page").Set("href", url.Get("href"))
}

// letSwipesScroll keeps touches from Ebiten, which would cancel the scrolling that they start.
func (p *page) letSwipesScroll() {
	for _, name := range []string{"touchstart", "touchmove", "touchend"} {
		listen(frame, name, func(event js.Value) {
			if p.isForReading() {
				event.Call("stopPropagation")
			}
		})
	}
}
