package display

import "plaviz/wasm/internal/document"

// Staging is what the lesson, Practice, a scene or an embed holds back, or adds to the picture. The zero value leaves the page as it is.
type Staging struct {
	Veil         Veil
	Question     Question
	Withheld     Ability     // what the user may not do
	HiddenLimits Limit       // limits of the proof that are not drawn yet
	Probe        *[2]float64 // an unlabelled point that the lesson asks about, or nil
	// OnlyAdding makes a click add a point even next to another, where the lesson asks for one in the midst of others.
	OnlyAdding bool
	// HeldTarget, if set, is drawn as w_f even when it no longer separates the points.
	HeldTarget []float64
	// Second is drawn beside the page's own line, under any veil.
	Second SecondLine
	// Ringed lists the points that a question is about.
	Ringed []int
	// LineKey, if not "", is the key of the text that names the page's own line, and LineArgs are its arguments.
	LineKey  string
	LineArgs []any
	// Squared asks for a grid line at every whole number, as on squared paper.
	Squared bool
}

// A Question is the veil of a lecture's scene. Unlike the lesson's it locks nothing, so that a class can work the answer out.
type Question struct {
	Hides document.Answers
	Step  int // the step that the scene opens at
}

// Pose hides the answers to a question, or none for the zero value.
func (d *Display) Pose(question Question) { d.Staging.Question = question }

// Hides reports whether a scene hides any of some answers.
func (d Display) Hides(answers document.Answers) bool { return d.Staging.Question.Hides.Has(answers) }

// A SecondLine is the boundary of weights that came from the user, to compare with the run's. The zero value is none.
type SecondLine struct {
	W         []float64 // the weights as the engine has them, the bias first
	LegendKey string    // the key of the text that names it
}

// An Ability is something that the user can do to the document. Several can be joined with |.
type Ability uint8

const (
	Stepping  Ability = 1 << iota // moving through the run
	Placing                       // adding, flipping and erasing points
	Dragging                      // moving points
	Steering                      // moving the line
	Imagining                     // trying a t beyond the run

	// Editing is all that changes the points or the line.
	Editing = Placing | Dragging | Steering
)

// A Limit is one of the proof's two limits on w, which the lesson shows one at a time.
type Limit uint8

const (
	Floor Limit = 1 << iota
	Ceiling
)

// Veil says how much is hidden while the lesson asks for a prediction. Under any veil the document stays as it is.
type Veil int

const (
	NoVeil       Veil = iota
	Held              // nothing is hidden
	VeilMistakes      // the results are hidden, and which points the line gets wrong
	VeilFuture        // the results are hidden
	VeilLine          // the results and the line are hidden
)

// Locked reports whether the document must stay as it is, because the lesson is asking about it.
func (d Display) Locked() bool { return d.Staging.Veil != NoVeil }

// May reports whether the user has an ability now.
func (d Display) May(ability Ability) bool { return !d.Locked() && d.Staging.Withheld&ability == 0 }

// Stage sets up the page for a scene of the lesson, with a figure of the proof pinned, or none for "".
func (d *Display) Stage(staging Staging, pinned Spotlight) {
	d.Staging = staging
	d.Pinned = pinned
	d.Cursor = nil
	d.Glide = Glide{}
}

// Unstage ends the staging of a problem or a scene. An embed goes back to allowing no edits.
func (d *Display) Unstage() {
	d.Stage(Staging{}, "")
	if d.Embed {
		d.Withhold(Editing)
	}
}

// SetVeil changes how much is hidden.
func (d *Display) SetVeil(veil Veil) { d.Staging.Veil = veil }

// Withhold takes some abilities from the user, and gives back all others.
func (d *Display) Withhold(abilities Ability) { d.Staging.Withheld = abilities }

// ShowLimit draws one of the proof's limits from now on.
func (d *Display) ShowLimit(limit Limit) { d.Staging.HiddenLimits &^= limit }

// ShowSecondLine draws a second line in place of any other, or none for the zero value.
func (d *Display) ShowSecondLine(line SecondLine) { d.Staging.Second = line }

// MoveProbe moves the point that the lesson asks about.
func (d *Display) MoveProbe(x [2]float64) { d.Staging.Probe = &x }

// StartEmbed makes the page part of another, whose reader must ask before anything can be edited.
func (d *Display) StartEmbed() {
	d.Embed = true
	d.Withhold(Editing)
}
