package report

import (
	"math"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

// data is the controls of where the points come from.
func (r *Reporter) data() {
	source := r.Source
	var examples []string
	own := !slices.Contains(dataset.ExampleIDs(), source.Example) || source.Edited
	if own {
		examples = []string{"", pick(source.File != "", words.Clip(source.File, 40), r.Words.Plain("example.own"))}
	}
	for _, id := range dataset.ExampleIDs() {
		examples = append(examples, id, r.Words.Plain("example."+id))
	}
	r.choices("example", pick(own, "", source.Example), examples...)
	r.fill("caption", pick(!own && r.CaptionHolds(), r.say("caption."+source.Example), ""))

	if recipe := source.Recipe; r.show("generator", recipe.N > 0) {
		size, _ := slices.BinarySearch(app.CloudSizes, recipe.N)
		r.set("size", "max", strconv.Itoa(len(app.CloudSizes)-1))
		r.slider("size", float64(size), words.Count(recipe.N))
		r.slider("gap", recipe.Gap, words.Fixed(recipe.Gap, 2))
		r.slider("noise", recipe.Noise, words.Count(int(math.Round(100*recipe.Noise)))+"%")
	}
	r.fill("summary", r.summary())
	r.show("choose", r.App.Files.CanChoose())
	r.show("test-open", r.Reading != nil && r.Test.Len() == 0)
	if r.show("test", r.Test.Len() > 0) {
		r.set("test-name", HTML, r.say("test.name", words.Clip(r.TestFile, 40), r.Test.Len()))
	}
}

func (r *Reporter) slider(id string, value float64, text string) {
	r.set(id, Value, words.Exact(value))
	r.set(id, "aria-valuetext", text)
	r.set(id+"-value", Text, text)
}

// summary says what was chosen and skipped in the opened file.
func (r *Reporter) summary() string {
	reading := r.Reading
	if reading == nil {
		return ""
	}
	name := ""
	if reading.Names != nil {
		name = reading.Names[reading.Choice.Label]
	}
	class := func(name string) string { return words.Clip(name, 30) }
	lines := []string{
		r.say("summary.size", r.Points.Len(), r.Points.Dim()),
		r.say("summary.label", r.columnName(reading.Choice.Label, name)),
		r.say(pick(r.Positive == "", "summary.noPositive", pick(r.Negative == "", "summary.rest", "summary.classes")), class(r.Positive), class(r.Negative)),
	}
	return "<li>" + joined("</li><li>", append(lines, r.notes(reading.Notes)...)...) + "</li>"
}

func (r *Reporter) notes(notes []dataset.Note) (lines []string) {
	for _, note := range notes {
		lines = append(lines, r.say("note."+note.Code, note.Args...))
	}
	return lines
}

func (r *Reporter) columnName(i int, name string) string {
	if name != "" {
		return words.Clip(name, 30)
	}
	return r.Words.Plain("summary.column", i+1)
}

func (r *Reporter) settings() {
	s := r.Settings
	for _, key := range []string{"order", "zero", "eta", "x0", "seed"} {
		r.set("set-"+key, Value, settings.Text(s, key))
	}
	r.set("set-limit", Value, pick(s.Limit == 0, "", strconv.Itoa(s.Limit)))
	r.set("set-patience", Value, pick(s.Patience == 0, "", strconv.Itoa(s.Patience)))
	r.flag("set-repeat", Checked, s.Repeat)
	r.flag("set-pocket", Checked, s.Pocket)
	r.flag("set-standardize", Checked, s.Standardize)
	r.flag("set-origin", Checked, s.X0 == 0)
	r.flag("set-patience", "disabled", s.Order != engine.Random)
	typed := s.Start.Weights != nil
	r.set("set-start", Value, pick(typed, "typed", pick(s.Start.LeastSquares, "least-squares", "zero")))
	if r.show("start-weights", typed) {
		r.set("set-weights", Value, settings.Text(s, "start"))
	}
	// What is folded away must not change a result unnoticed.
	plain := settings.Default()
	plain.Order, plain.Pocket, plain.Standardize = s.Order, s.Pocket, s.Standardize
	if s.X0 == 0 {
		plain.X0 = 0
	}
	changed := len(settings.Changed(s, plain))
	r.fill("changed", pick(changed > 0, r.say("ui.changed", changed), ""))
}
