package report

import (
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/scene"
)

func (r *Reporter) viewButtons(id, prefix string) {
	var html markup
	for _, view := range scene.Views {
		name := view.Name()
		html.add(`<button id="%s%s" data-do="view" data-arg="%[2]s">%s</button>`, prefix, name, r.say("view."+name))
	}
	r.set(id, HTML, html.String())
	for _, view := range scene.Views {
		name := view.Name()
		r.pressed(prefix+name, r.Doc.ChosenView() == name)
		r.allow(prefix+name, "view", name)
		r.set(prefix+name, "title", r.Words.Plain(pick(r.App.Suits(name), "tip."+name, "tip.unsuited")))
	}
}

// overViews is what a screen reader is told of the views, and the button that belongs to one of them.
func (r *Reporter) overViews() {
	r.show("look-along", r.Allows("look-along", ""))
	if r.App.Player.Playing {
		return // nobody listens at that pace
	}
	var sentences []string
	for _, item := range r.Stage.Describe(r.State) {
		sentences = append(sentences, r.say(item.Key, item.Args...))
	}
	r.set("plot-description", HTML, prose(sentences...))
}

// viewMenu is the views, the one beside the chosen one, and the layers.
func (r *Reporter) viewMenu() {
	r.viewButtons("menu-views", "menu-view-")
	if r.show("beside-field", !r.Display.Narrow) {
		options := []string{"", r.Words.Plain("ui.alone")}
		for _, view := range scene.Views {
			if view.Name() != r.Doc.ChosenView() && r.App.Suits(view.Name()) {
				options = append(options, view.Name(), r.Words.Plain("view."+view.Name()))
			}
		}
		r.choices("beside", pick(len(r.Doc.Views) > 1, r.Doc.Views[0], ""), options...)
	}
	r.layerSwitches()
}

func (r *Reporter) layerSwitches() {
	var html markup
	for _, layer := range display.Switches {
		html.add(`<label class="switch"><input id="layer-%s" type="checkbox" data-change="layer" data-arg="%[1]s"><span>%s</span></label>`, layer.Name, r.say("layer."+layer.Name))
	}
	r.set("layers", HTML, html.String())
	for _, layer := range display.Switches {
		r.flag("layer-"+layer.Name, Checked, *layer.Of(&r.Shows))
		r.flag("layer-"+layer.Name, "disabled", !r.Allows("layer", layer.Name))
	}
}
