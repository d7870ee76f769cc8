// Package report turns the state into what the page's elements should say and show.
package report

import (
	"fmt"
	"strconv"
	"strings"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// A Patch gives one property of one element. Those of an element come before those of its content.
type Patch struct {
	ID, Property string // an attribute's name, or one of the constants below
	Value        string // "" removes an attribute, and is false for a switch
}

// The properties that are not attributes.
const (
	HTML     = "innerHTML"
	Text     = "textContent"
	Value    = "value"
	Checked  = "checked"
	Modal    = "modal" // the dialog is open
	Progress = "VALUE" // the attribute, whose case does not matter; without it a bar just moves
	Place    = "translate"
	// Reveal scrolls an element to its content with aria-current, whenever its value changes.
	Reveal = "reveal"
)

// FrameRoot is the ID of the iframe's own document element.
const FrameRoot = "frame-root"

// A Reporter describes one page.
type Reporter struct {
	App    *app.App
	Lesson *lesson.Lesson
	Stage  *scene.Stage
	Words  *words.Catalog
	// Allows reports whether a command can be carried out now.
	Allows func(command, arg string) bool

	app.State  // of App, while patches are made
	patches    []Patch
	charts     chartCache
	rows       stepsCache // of the board
	chooser    chooserCache
	farness    farCache
	margins    marginCache
	squeezed   squeezeCache
	steps      stepsCache
	text       textCache
	thumbnails map[string]string // of the examples, as SVG
}

// Patches describes the whole page, less what is hidden. The result is good until the next call.
func (r *Reporter) Patches() []Patch {
	r.State = r.App.State()
	r.patches = r.patches[:0]
	r.header()
	r.tools()
	r.underPlot()
	r.overViews()
	r.imagining()
	r.tooltip()
	r.messages()
	r.transport()
	r.card()
	r.verdict()
	r.tabs()
	r.lesson()
	r.board()
	r.embed()
	r.dialogs()
	return r.patches
}

// underPlot is the legend or, while the keyboard has a cursor in the plot, how to use that.
func (r *Reporter) underPlot() {
	if r.Display.Cursor != nil {
		r.set("legend", HTML, "<span>"+r.say("hint.cursor", coordinates(r.Display.Cursor))+"</span>")
		return
	}
	r.set("legend", HTML, r.plotLegend())
}

func (r *Reporter) set(id, property, value string) {
	r.patches = append(r.patches, Patch{id, property, value})
}

func (r *Reporter) flag(id, property string, on bool) { r.set(id, property, pick(on, "true", "")) }

func (r *Reporter) pressed(id string, on bool) { r.set(id, "aria-pressed", strconv.FormatBool(on)) }

// enable keeps the button focusable, so that the keyboard does not lose its place.
func (r *Reporter) enable(id string, on bool) { r.flag(id, "aria-disabled", !on) }

// allow enables a button if its command can be carried out.
func (r *Reporter) allow(id, command, arg string) { r.enable(id, r.Allows(command, arg)) }

// show returns on, so that the caller can skip the content of what is hidden.
func (r *Reporter) show(id string, on bool) bool {
	r.flag(id, "hidden", !on)
	return on
}

// fill sets an element's content, and hides it if there is none.
func (r *Reporter) fill(id, html string) {
	r.show(id, html != "")
	r.set(id, HTML, html)
}

// say returns a text as HTML. On a touch screen it takes the text's variant for fingers, if there is one.
func (r *Reporter) say(key string, args ...any) string {
	key = r.Words.KeyFor(r.Doc, key)
	if r.Display.Touch && r.Words.Has(key+".touch") {
		key += ".touch"
	}
	return r.Words.Rich(key, args...)
}

// label returns a text for an attribute.
func (r *Reporter) label(key string, args ...any) string {
	return words.Escape(r.Words.Plain(key, args...))
}

// button returns a small button within a sentence.
func (r *Reporter) button(command, key string, args ...any) string {
	return `<button id="do-` + command + `" class="inline" data-do="` + command + `" data-once>` + r.say(key, args...) + "</button>"
}

// choices fills a select from pairs of value and plain text.
func (r *Reporter) choices(id, chosen string, pairs ...string) {
	var html markup
	for i := 0; i < len(pairs); i += 2 {
		html.add(`<option value="%s">%s</option>`, words.Escape(pairs[i]), words.Escape(pairs[i+1]))
	}
	r.set(id, HTML, html.String())
	r.set(id, Value, chosen)
}

type markup struct{ strings.Builder }

func (m *markup) add(format string, args ...any) { fmt.Fprintf(m, format, args...) }

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// prose joins sentences. Chinese punctuation brings its own space.
func prose(sentences ...string) string { return unspacer.Replace(joined(" ", sentences...)) }

var unspacer = strings.NewReplacer("。 ", "。", "。</b> ", "。</b>", "，</b> ", "，</b>")

// joined joins the parts that are not empty.
func joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// weightName returns the heading of weight j, the bias being 0.
func (r *Reporter) weightName(j int) string {
	switch {
	case j == 0:
		return r.say("card.bias")
	case r.isFormula(j):
		return r.formulaName(j)
	}
	return r.featureName(j)
}

// featureName returns the heading of the data's feature j, counted from 1.
func (r *Reporter) featureName(j int) string {
	name := words.Escape(r.Words.Feature(r.Doc, j-1))
	if name != "" {
		return `<bdi class="name" title="` + name + `">` + name + "</bdi>"
	}
	return words.Math("x_{1}", strconv.Itoa(j))
}

func (r *Reporter) tabs() {
	for _, tab := range display.Tabs {
		open := tab == r.Display.Tab
		r.set("tab-"+string(tab), "aria-selected", strconv.FormatBool(open))
		r.set("tab-"+string(tab), "tabindex", pick(open, "0", "-1"))
		r.show("panel-"+string(tab), open)
	}
	if !r.show("panels", r.Lesson.Stop == 0) || r.Display.Present || r.Display.Embed {
		return
	}
	switch r.Display.Tab {
	case display.ProofTab:
		r.proof()
	case display.StepsTab:
		r.mistakes()
		if r.show("steps", r.Player.Now != nil && r.Doc.Points.Len() > 0) {
			r.stepsTable()
			r.rates()
		}
	case display.PointsTab:
		r.table()
		r.dual()
	case display.LabTab:
		r.lab()
	}
}
