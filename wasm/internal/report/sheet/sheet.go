// Package sheet is what all parts of the report share: the [Sheet] that they read the state from and
// write their patches on, the helpers that word things, and a [Cache] for what is slow to work out.
package sheet

import (
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/lecture"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// A Patch gives one property of one element. Those of an element come before those of its content.
type Patch struct {
	ID       string
	Property string  // an attribute's name, or one of the constants below
	Value    string  // "" removes an attribute, and is false for a switch
	Unless   Command // if it has a name, Value is "" while this command is allowed; see [Resolve]
}

// A Command names something that the user can ask for.
type Command struct{ Name, Arg string }

// The properties that are not plain attributes.
const (
	HTML     = "innerHTML"
	Text     = "textContent"
	Value    = "value"
	Checked  = "checked"
	Modal    = "modal"     // whether a dialog is open
	Progress = "VALUE"     // a progress bar's attribute, in capitals to tell it from Value; without it the bar just moves
	Place    = "translate" // the CSS property
	Reveal   = "reveal"    // when this changes, the element scrolls to its content with aria-current
	InSight  = "in-sight"  // when this changes to anything but "", the page scrolls as far as it takes to show the element
)

// FrameRoot is the ID of the iframe's own document element.
const FrameRoot = "frame-root"

// Resolve settles the patches that depend on a command. The report does not know which commands
// are allowed, so whoever applies its patches calls this first.
func Resolve(patches []Patch, allows func(command, arg string) bool) []Patch {
	for i, patch := range patches {
		if patch.Unless.Name != "" && allows(patch.Unless.Name, patch.Unless.Arg) {
			patches[i].Value = ""
		}
	}
	return patches
}

// A Sheet is one description of the page in the making. All but Patches is only to be read.
type Sheet struct {
	// The parts of the [app.State] on screen.
	Doc     document.Document
	Player  player.State
	Display display.Display
	Shows   display.Layers

	App      *app.App // for what the state leaves out, such as the lab, the notices and the history
	Lesson   *lesson.Lesson
	Practice *practice.Practice
	Lecture  *lecture.Lecture
	Stage    *scene.Stage
	Words    *words.Catalog

	Patches []Patch
}

// New returns an empty sheet for what is on screen now.
func New(a *app.App, l *lesson.Lesson, p *practice.Practice, scenes *lecture.Lecture, stage *scene.Stage, catalog *words.Catalog) *Sheet {
	state := a.State()
	return &Sheet{
		Doc: state.Doc, Player: state.Player, Display: state.Display, Shows: state.Shows,
		App: a, Lesson: l, Practice: p, Lecture: scenes, Stage: stage, Words: catalog,
	}
}

// State returns the state on screen in one piece, as the stage takes it.
func (s *Sheet) State() app.State {
	return app.State{Doc: s.Doc, Player: s.Player, Display: s.Display, Shows: s.Shows}
}

// HasTabs reports whether the side column has its tabs, which the lesson, Practice, present mode and an embed do without.
func (s *Sheet) HasTabs() bool {
	return s.Lesson.Stop == 0 && !s.Practice.On() && !s.Display.Present && !s.Display.Embed
}

// Widened reports whether the side column has most of the screen.
func (s *Sheet) Widened() bool { return s.Display.Has(display.Wide) && s.HasTabs() }

// HasRun reports whether there are points, and a step of their run to show.
func (s *Sheet) HasRun() bool { return s.Player.Now != nil && s.Doc.Points.Len() > 0 }

// ShowsHalt reports whether the run has halted, and its last correction has been played to the end.
func (s *Sheet) ShowsHalt() bool {
	return s.Player.End() == engine.Halted && s.Player.Beat() == player.AtRest
}

// ShowsProof reports whether the proof may be shown, which is made of w_f and drawn for the whole run.
func (s *Sheet) ShowsProof() bool { return s.Shows.Length && !s.Display.Hides(document.Target) }

// ShowsCurve reports whether the mistakes may be shown for the whole run.
func (s *Sheet) ShowsCurve() bool { return s.Shows.Length && s.Shows.Mistakes }

// CanRecount reports whether there is time for figures that take a pass over all points.
// A playing run needs them for every frame, and so gets them only for small data.
func (s *Sheet) CanRecount() bool {
	const mostValues = 20_000
	return !s.App.Player.Playing || s.Doc.Points.Stored()+s.Doc.Test.Stored() <= mostValues
}

// ChartStep returns the step whose values the charts give: the hovered one, else the one on screen.
func (s *Sheet) ChartStep() int {
	if hover := s.Display.Pointing.Chart; hover.On {
		return min(hover.T, s.Player.Run.Len())
	}
	return s.Player.OnScreen().T
}

// Set gives an element's property a value.
func (s *Sheet) Set(id, property, value string) {
	s.Patches = append(s.Patches, Patch{ID: id, Property: property, Value: value})
}

// HTML sets an element's content to markup.
func (s *Sheet) HTML(id, html string) { s.Set(id, HTML, html) }

// Text sets an element's content to plain text.
func (s *Sheet) Text(id, text string) { s.Set(id, Text, text) }

// Value sets what a field holds.
func (s *Sheet) Value(id, value string) { s.Set(id, Value, value) }

// Flag turns a switch, such as "disabled" or [Checked], on or off.
func (s *Sheet) Flag(id, property string, on bool) { s.Set(id, property, When(on, "true")) }

// FlagUnless turns a switch on unless a command is allowed.
func (s *Sheet) FlagUnless(id, property, command, arg string) {
	s.Patches = append(s.Patches, Patch{ID: id, Property: property, Value: "true", Unless: Command{command, arg}})
}

// Enable greys a button out, or stops doing so. It stays focusable, so that the keyboard does not lose its place.
func (s *Sheet) Enable(id string, on bool) { s.Flag(id, "aria-disabled", !on) }

// EnableFor enables a button while its command is allowed.
func (s *Sheet) EnableFor(id, command, arg string) { s.FlagUnless(id, "aria-disabled", command, arg) }

// Press shows a toggle button as pressed or not.
func (s *Sheet) Press(id string, on bool) { s.Set(id, "aria-pressed", strconv.FormatBool(on)) }

// Show shows or hides an element. It returns on, so that the caller can skip the content of what is hidden.
func (s *Sheet) Show(id string, on bool) bool {
	s.Flag(id, "hidden", !on)
	return on
}

// ShowFor is Show for an element that is also hidden while its command is not allowed.
func (s *Sheet) ShowFor(id string, on bool, command, arg string) bool {
	if !on {
		return s.Show(id, false)
	}
	s.FlagUnless(id, "hidden", command, arg)
	return true
}

// Unfold is Show for content that a button opens and closes.
func (s *Sheet) Unfold(button, content string, open bool) bool {
	s.Set(button, "aria-expanded", strconv.FormatBool(open))
	return s.Show(content, open)
}

// Fill sets an element's content, and hides it if there is none.
func (s *Sheet) Fill(id, html string) {
	s.Show(id, html != "")
	s.HTML(id, html)
}

// Choices fills a select from pairs of value and plain text.
func (s *Sheet) Choices(id, chosen string, pairs ...string) {
	var html Markup
	for i := 0; i < len(pairs); i += 2 {
		html.Add(`<option value="%s">%s</option>`, words.Escape(pairs[i]), words.Escape(pairs[i+1]))
	}
	s.HTML(id, html.String())
	s.Value(id, chosen)
}

// Plot fills the two layers of a chart, whose IDs end in "-curves" and "-playhead".
func (s *Sheet) Plot(id string, plot Plot) {
	s.HTML(id+"-curves", plot.Curves)
	s.HTML(id+"-playhead", plot.Playhead)
}

// A Cache keeps the last result of a slow function. The zero value is empty.
//
// The key must hold all that the result depends on. It is copied and compared with ==, so it can hold
// no slice or map that might be written in place. A pointer in it must be to something that does not change,
// such as a problem, or a run up to a given step.
type Cache[K comparable, V any] struct {
	key    K
	value  V
	filled bool
}

// Get returns what compute returns, and calls it only if the key differs from the last one.
func (c *Cache[K, V]) Get(key K, compute func() V) V {
	if !c.filled || c.key != key {
		*c = Cache[K, V]{key: key, value: compute(), filled: true}
	}
	return c.value
}
