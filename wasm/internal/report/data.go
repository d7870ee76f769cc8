package report

import (
	"math"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/typed"
	"plaviz/wasm/internal/words"
)

// isExample reports whether the points are those of one of the examples.
func isExample(source document.Source) bool {
	return slices.Contains(dataset.ExampleIDs(), source.Example) && !source.Edited
}

// sourceName returns what some points are called, as plain text.
func (r *Reporter) sourceName(source document.Source) string {
	switch {
	case isExample(source):
		return r.Words.Plain("example." + source.Example)
	case source.File != "":
		return words.Name(source.File, 40)
	}
	return r.Words.Plain("example.own")
}

// dataDrawer is where the points come from.
func (r *Reporter) dataDrawer() {
	if r.unfold("show-recent", "recent", r.Display.Has(display.Recent)) {
		r.recent()
	}
	if r.unfold("show-text", "typing", r.Display.Has(display.Typing)) {
		r.pointsText()
	}
	if r.show("file-part", r.Doc.IsFromFile()) {
		r.set("summary", HTML, r.summary())
		r.show("choose", r.App.CanChoose())
		r.show("choose-gone", !r.App.CanChoose())
		r.show("test-open", r.Doc.Test.Len() == 0)
	}
	if r.show("test", r.Doc.Test.Len() > 0) {
		r.set("test-name", HTML, r.say("test.name", words.Name(r.Doc.TestFile, 40), r.Doc.Test.Len()))
	}
	r.examples()
	r.fill("caption", pick(isExample(r.Doc.Source) && r.Doc.CaptionHolds(r.Player.Verdict, r.Player.Parting), r.say("caption."+r.Doc.Source.Example), ""))

	if r.show("generator", r.Doc.Source.Recipe.N > 0) {
		r.generator(r.Doc.Source.Recipe)
	}
}

func (r *Reporter) generator(recipe dataset.Recipe) {
	var shapes []string
	for _, shape := range dataset.Shapes() {
		shapes = append(shapes, shape.Name(), r.Words.Plain("shape."+shape.Name()))
	}
	r.choices("shape", recipe.Shape.Name(), shapes...)
	r.steppedSlider("size", document.CloudSizes, recipe.N)
	rings := recipe.Shape == dataset.Semicircles
	if r.show("gap-slider", !rings) {
		r.slider("gap", recipe.Gap, words.Fixed(recipe.Gap, 2))
	}
	if r.show("separation-slider", rings) {
		r.slider("separation", recipe.Gap, words.Short(recipe.Gap))
	}
	r.slider("noise", recipe.Noise, words.Count(int(math.Round(100*recipe.Noise)))+"%")
	if r.show("features-slider", recipe.Shape == dataset.Line) {
		r.steppedSlider("features", document.FeatureCounts, recipe.Dim())
	}
}

// steppedSlider shows a count on a slider whose positions stand for the stops.
func (r *Reporter) steppedSlider(id string, stops []int, count int) {
	index, _ := slices.BinarySearch(stops, count)
	r.set(id, "max", strconv.Itoa(len(stops)-1))
	r.slider(id, float64(index), words.Count(count))
}

// pointsText is the points as a text to edit. It follows them until the user types in it.
func (r *Reporter) pointsText() {
	if !r.text.points.Same(r.Doc.Points) {
		r.text = textCache{points: r.Doc.Points}
		if r.Doc.FitsText() {
			r.text.text = typed.PointsText(r.Doc.Points)
		}
	}
	text, fault := r.text.text, ""
	draft := r.Display.PointsDraft
	if draft != nil {
		text = draft.Text
	}
	if draft != nil && draft.Err != nil {
		fault = words.Escape(r.Words.Error(draft.Err))
	}
	r.set("points-text", Value, text)
	r.set("typing-about", HTML, r.say(pick(r.Doc.FitsText(), "typing.about", "typing.tooMany")))
	r.fill("typing-error", fault)
	r.show("drop-draft", draft != nil)
}

type textCache struct {
	points engine.Points
	text   string
}

func (r *Reporter) examples() {
	if r.thumbnails == nil {
		r.thumbnails = map[string]string{}
		for _, id := range dataset.ExampleIDs() {
			example, _ := dataset.NewExample(id)
			aspect := pick(id == "semicircles", 1.7, 1) // in a square they would not be round
			r.thumbnails[id] = chart.WideThumbnail(document.NewThumbnail(example.Data.Points), aspect)
		}
	}
	var html markup
	for _, group := range document.ExampleGroups {
		html.add(`<h3 class="eyebrow">%s</h3><div class="thumbnails">`, r.say("group."+group.Name))
		for _, id := range group.IDs {
			html.add(`<button id="example-%s" data-do="example" data-arg="%[1]s" data-once>%s%s</button>`, id, r.thumbnails[id], r.say("example."+id))
		}
		html.add("</div>")
	}
	r.set("examples", HTML, html.String())
	for _, id := range dataset.ExampleIDs() {
		r.pressed("example-"+id, isExample(r.Doc.Source) && r.Doc.Source.Example == id)
	}
}

func (r *Reporter) recent() {
	r.set("recent-about", HTML, r.say(pick(len(r.App.Recent) == 0, "recent.none", "recent.about")))
	var html markup
	for i, work := range r.App.Recent {
		id, name := words.Escape(work.ID), r.sourceName(work.Source)
		html.add(`<li><button id="recent-%d" class="quiet" data-do="recent-open" data-arg="%s" data-once>%s`, i, id, chart.Thumbnail(work.Thumbnail))
		html.add(`<span><span>%s</span><span class="aside">%s</span></span></button>`, words.Escape(name), r.say("recent.detail", work.Points, work.When))
		html.add(`<button id="forget-%d" class="quiet bin" data-do="recent-delete" data-arg="%s" data-once aria-label="%s"></button></li>`, i, id, r.label("recent.delete", name))
	}
	r.fill("recent-list", html.String())
}

func (r *Reporter) slider(id string, value float64, text string) {
	r.set(id, Value, words.Exact(value))
	r.set(id, "aria-valuetext", text)
	r.set(id+"-value", Text, text)
}

// summary says what was chosen and skipped in the opened file.
func (r *Reporter) summary() string {
	classes := "summary.classes"
	if r.Doc.Positive == "" {
		classes = "summary.noPositive"
	} else if r.Doc.Negative == "" {
		classes = "summary.rest"
	}
	size := r.say("summary.size", r.Doc.Points.Len(), r.Doc.Points.Dim())
	classes = r.say(classes, r.Words.ClassName(r.Doc, 1, 30), r.Words.ClassName(r.Doc, -1, 30))
	lines := []string{size, classes}
	if reading := r.Doc.Reading; reading != nil {
		label := ""
		if reading.Names != nil {
			label = reading.Names[reading.Choice.Label]
		}
		lines = []string{size, r.say("summary.label", r.columnName(reading.Choice.Label, label)), classes}
		lines = append(lines, r.notes(reading.Notes)...)
	}
	return "<li>" + joined("</li><li>", lines...) + "</li>"
}

func (r *Reporter) notes(notes []table.Note) (lines []string) {
	for _, note := range notes {
		lines = append(lines, r.say("note."+note.Code, r.inWords(note.Args)...))
	}
	return lines
}

func (r *Reporter) columnName(i int, name string) string {
	if name != "" {
		return words.Name(name, 30)
	}
	return r.Words.Plain("summary.column", i+1)
}
