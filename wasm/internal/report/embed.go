package report

import (
	"strings"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/words"
)

// embed is an embed's own buttons, and the tools that it or the lesson offers.
func (r *Reporter) embed() {
	editing := r.Withheld&app.Placing == 0
	r.show("tools", editing)
	r.set(FrameRoot, "data-reading", pick(r.Embed && !editing, "true", ""))
	if r.show("embed-buttons", r.Embed) {
		r.pressed("edit", editing)
	}
}

// shareElsewhere is the share dialog's two other forms: the lesson's stop, and the HTML of an embed.
func (r *Reporter) shareElsewhere() {
	if r.Dialog != app.ShareDialog {
		return
	}
	stop := ""
	if r.Lesson.Stop > 0 && r.Link != "" {
		page, _, _ := strings.Cut(r.Link, "#")
		address := words.Escape(page + "?lesson=" + r.Lesson.Here().Name)
		stop = r.say("share.stop", words.HTML(`<a href="`+address+`">`+address+"</a>"))
	}
	r.fill("share-stop", stop)
	if !r.show("share-frame", r.Link != "") {
		return
	}
	options := []string{"", r.Words.Plain("ui.alone")}
	for _, panel := range app.RunPanels {
		options = append(options, string(panel), r.Words.Plain("board."+string(panel)))
	}
	r.choices("frame-panel", string(r.FramePanel), options...)
	r.set("frame-text", Value, export.Frame(r.Link, r.FramePanel))
}
