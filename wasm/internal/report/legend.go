package report

import "plaviz/wasm/internal/words"

// plotLegend names the two classes and what the views draw, and then gives the views' notes.
func (r *Reporter) plotLegend() string {
	var html markup
	ownNames := r.Positive != "1" || r.Negative != "-1"
	for _, y := range []int{1, -1} {
		name := r.Words.Class(r.Document, y)
		if name != "" && ownNames {
			html.add("<span>%s <bdi>%s</bdi></span>", words.Symbol(y), words.Escape(words.Clip(name, 20)))
		}
	}
	var notes []string
	for _, item := range r.Stage.Legend(r.State) {
		text := r.say(item.Key, item.Args...)
		if item.Swatch == "" {
			notes = append(notes, text)
		} else {
			html.add(`<span><i class="swatch %s"></i>%s</span>`, item.Swatch, text)
		}
	}
	if notes != nil {
		html.add(`<span class="aside">%s</span>`, joined(" · ", notes...))
	}
	return html.String()
}
