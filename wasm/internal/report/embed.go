package report

import (
	"strings"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/words"
)

// embed is an embed's own buttons, and the tools that it or the lesson offers.
func (r *Reporter) embed() {
	editing := r.Display.Staging.Withheld&display.Placing == 0
	r.show("tools", editing)
	r.set(FrameRoot, "data-reading", pick(r.Display.Embed && !editing, "true", ""))
	if r.show("embed-buttons", r.Display.Embed) {
		r.pressed("edit", editing)
	}
}

// shareElsewhere is the share dialog's two other forms: the lesson's stop, and the HTML of an embed.
func (r *Reporter) shareElsewhere() {
	if r.Display.Dialog != display.ShareDialog {
		return
	}
	stop := ""
	if r.Lesson.Stop > 0 && r.Display.Sharing.Link != "" {
		page, _, _ := strings.Cut(r.Display.Sharing.Link, "#")
		address := words.Escape(page + "?lesson=" + r.Lesson.Here().Name)
		stop = r.say("share.stop", words.HTML(`<a href="`+address+`">`+address+"</a>"))
	}
	r.fill("share-stop", stop)
	if !r.show("share-frame", r.Display.Sharing.Link != "") {
		return
	}
	options := []string{"", r.Words.Plain("ui.alone")}
	for _, panel := range display.RunPanels {
		options = append(options, string(panel), r.Words.Plain("board."+string(panel)))
	}
	r.choices("frame-panel", string(r.Display.Sharing.FramePanel), options...)
	r.set("frame-text", Value, export.Frame(r.Display.Sharing.Link, r.Display.Sharing.FramePanel))
}
