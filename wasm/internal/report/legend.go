package report

import "plaviz/wasm/internal/words"

// plotLegend names the two classes and what the views draw, and then gives the views' notes.
func (r *Reporter) plotLegend() string {
	var html markup
	for _, y := range []int{1, -1} {
		name := r.className(y)
		if name != "" {
			html.add("<span>%s <bdi>%s</bdi></span>", words.Symbol(y), words.Escape(name))
		}
	}
	var notes []string
	for _, item := range r.Stage.Legend(r.State) {
		key := r.lessonLegend(item)
		if key == "" {
			continue
		}
		text := r.say(key, item.Args...)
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
