// Package data describes the points: the Data drawer that they come from, the dialog that chooses a file's
// columns, the Points tab with the dual form, and what is said of a single point or place.
//
// Start with [Drawer.Describe], [DescribeTab] and [ColumnDialog.Describe].
package data

import (
	"math"
	"slices"
	"strconv"
	"sync"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/typed"
	"plaviz/wasm/internal/words"
)

// A Drawer describes the Data drawer. The zero value is ready for use.
type Drawer struct {
	text sheet.Cache[textSource, string] // the points as text, which a playing run would write for every frame
}

type textSource struct {
	problem *engine.Problem
	update  engine.Update
}

// isExample reports whether the points are those of one of the examples.
func isExample(source document.Source) bool {
	return slices.Contains(dataset.ExampleIDs(), source.Example) && !source.Edited
}

// SourceName returns what some points are called, as plain text.
func SourceName(s *sheet.Sheet, source document.Source) string {
	switch {
	case isExample(source):
		return s.Words.Plain("example." + source.Example)
	case source.File != "":
		return words.Name(source.File, 40)
	}
	return s.Words.Plain("example.own")
}

// Describe writes the drawer, which is where the points come from.
func (d *Drawer) Describe(s *sheet.Sheet) {
	if s.Unfold("show-recent", "recent", s.Display.Has(display.Recent)) {
		describeRecent(s)
	}
	if s.Unfold("show-text", "typing", s.Display.Has(display.Typing)) {
		d.describePointsText(s)
	}
	if s.Show("file-part", s.Doc.IsFromFile()) {
		s.HTML("summary", summary(s))
		s.Show("choose", s.App.CanChoose())
		s.Show("choose-gone", !s.App.CanChoose())
		s.Show("test-open", s.Doc.Test.Len() == 0)
	}
	if s.Show("test", s.Doc.Test.Len() > 0) {
		s.HTML("test-name", s.Say("test.name", words.Name(s.Doc.TestFile, 40), s.Doc.Test.Len()))
	}
	describeExamples(s)
	captioned := isExample(s.Doc.Source) && s.Doc.CaptionHolds(s.Player.Verdict, s.Player.Parting)
	s.Fill("caption", sheet.When(captioned, s.Say("caption."+s.Doc.Source.Example)))
	if s.Show("generator", s.Doc.Source.Recipe.N > 0) {
		describeGenerator(s, s.Doc.Source.Recipe)
	}
}

func describeGenerator(s *sheet.Sheet, recipe dataset.Recipe) {
	var shapes []string
	for _, shape := range dataset.Shapes() {
		shapes = append(shapes, shape.Name(), s.Words.Plain("shape."+shape.Name()))
	}
	s.Choices("shape", recipe.Shape.Name(), shapes...)
	steppedSlider(s, "size", document.CloudSizes, recipe.N)
	rings := recipe.Shape == dataset.Semicircles
	if s.Show("gap-slider", !rings) {
		slider(s, "gap", recipe.Gap, words.Fixed(recipe.Gap, 2))
	}
	if s.Show("separation-slider", rings) {
		slider(s, "separation", recipe.Gap, words.Short(recipe.Gap))
	}
	slider(s, "noise", recipe.Noise, words.Count(int(math.Round(100*recipe.Noise)))+"%")
	if s.Show("features-slider", recipe.Shape == dataset.Line) {
		steppedSlider(s, "features", document.FeatureCounts, recipe.Dim())
	}
}

// steppedSlider shows a count on a slider whose positions stand for the stops.
func steppedSlider(s *sheet.Sheet, id string, stops []int, count int) {
	index, _ := slices.BinarySearch(stops, count)
	s.Set(id, "max", strconv.Itoa(len(stops)-1))
	slider(s, id, float64(index), words.Count(count))
}

// describePointsText writes the points as a text to edit. It follows them until the user types in it.
func (d *Drawer) describePointsText(s *sheet.Sheet) {
	text, fault, draft := "", "", s.Display.PointsDraft
	if draft != nil {
		text, fault = draft.Text, s.Explain(draft.Err)
	} else if s.Doc.FitsText() {
		if s.Player.Problem == nil { // new points have no problem yet to tell them by
			*d = Drawer{}
		}
		source := textSource{s.Player.Problem, s.Doc.Settings.Update}
		text = d.text.Get(source, func() string { return typed.PointsText(s.Doc.Points, source.update) })
	}
	s.Value("points-text", text)
	s.HTML("typing-about", s.Say(sheet.If(s.Doc.FitsText(), "typing.about", "typing.tooMany"), label(s, +1), label(s, -1)))
	s.Fill("typing-error", fault)
	s.Show("drop-draft", draft != nil)
}

func offeredExamples() []string {
	var ids []string
	for _, group := range document.ExampleGroups {
		ids = append(ids, group.IDs...)
	}
	return ids
}

// thumbnails returns the pictures of the examples by their IDs, as SVG.
var thumbnails = sync.OnceValue(func() map[string]string {
	pictures := map[string]string{}
	for _, id := range offeredExamples() {
		example, _ := dataset.NewExample(id)
		pictures[id] = chart.Thumbnail(document.NewThumbnail(example.Data.Points))
	}
	return pictures
})

func describeExamples(s *sheet.Sheet) {
	var html sheet.Markup
	for _, group := range document.ExampleGroups {
		html.Add(`<h3 class="eyebrow">%s</h3><div class="thumbnails">`, s.Say("group."+group.Name))
		for _, id := range group.IDs {
			html.Add(`<button id="example-%s" data-do="example" data-arg="%[1]s" data-once>%s%s</button>`,
				id, thumbnails()[id], s.Say("example."+id))
		}
		html.Add("</div>")
	}
	s.HTML("examples", html.String())
	for _, id := range offeredExamples() {
		s.Press("example-"+id, isExample(s.Doc.Source) && s.Doc.Source.Example == id)
	}
}

func describeRecent(s *sheet.Sheet) {
	s.HTML("recent-about", s.Say(sheet.If(len(s.App.Recent) == 0, "recent.none", "recent.about")))
	var html sheet.Markup
	for i, work := range s.App.Recent {
		id, name := words.Escape(work.ID), SourceName(s, work.Source)
		html.Add(`<li><button id="recent-%d" class="quiet" data-do="recent-open" data-arg="%s" data-once>%s`,
			i, id, chart.Thumbnail(work.Thumbnail))
		html.Add(`<span><span>%s</span><span class="aside">%s</span></span></button>`,
			words.Escape(name), s.Say("recent.detail", work.Points, work.When))
		html.Add(`<button id="forget-%d" class="quiet bin" data-do="recent-delete" data-arg="%s" data-once`, i, id)
		html.Add(` aria-label="%s"></button></li>`, s.Attribute("recent.delete", name))
	}
	s.Fill("recent-list", html.String())
}

// slider sets a slider, and the text that stands for its value.
func slider(s *sheet.Sheet, id string, value float64, text string) {
	s.Value(id, words.Exact(value))
	s.Set(id, "aria-valuetext", text)
	s.Text(id+"-value", text)
}

// summary says what was chosen and skipped in the opened file.
func summary(s *sheet.Sheet) string {
	classes := "summary.classes"
	if s.Doc.Positive == "" {
		classes = "summary.noPositive"
	} else if s.Doc.Negative == "" {
		classes = "summary.rest"
	}
	size := s.Say("summary.size", s.Doc.Points.Len(), s.Doc.Points.Dim())
	classes = s.Say(classes, s.Words.ClassName(s.Doc, 1, 30), s.Words.ClassName(s.Doc, -1, 30))
	lines := []string{size, classes}
	if reading := s.Doc.Reading; reading != nil {
		label := ""
		if reading.Names != nil {
			label = reading.Names[reading.Choice.Label]
		}
		lines = []string{size, s.Say("summary.label", columnName(s, reading.Choice.Label, label)), classes}
		lines = append(lines, s.Notes(reading.Notes)...)
	}
	return sheet.Each("li", lines...)
}

// columnName returns the name of column i as plain text, or its number if it has none.
func columnName(s *sheet.Sheet, i int, name string) string {
	if name != "" {
		return words.Name(name, 30)
	}
	return s.Words.Plain("summary.column", i+1)
}
