// Package display is what the user is looking at and pointing to, none of which is saved.
// Start with [Display]. Others read its fields, and change them only through its methods.
package display

import (
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/steps"
)

// Display is the state of the page around the document.
type Display struct {
	Tool     Tool
	Pointing Pointing
	Selected int       // the selected point, or -1
	Cursor   []float64 // the keyboard's place in the plane, or nil
	Asked    []float64 // the unlabelled point that the user typed to learn its score, or nil
	Pinned   Spotlight // the proof's figure that stays marked, so that its point can be dragged
	Glide    Glide

	Present, Embed bool
	Narrow         bool // the plot has space for one view only
	Touch          bool // the screen is used with fingers
	Keyboard       bool // the last thing that the user pressed was a key
	Staging        Staging

	Tab     Tab
	Panel   Panel // the panel that the user chose, or ""; see [Display.ShownPanel]
	Drawer  Drawer
	Menu    Menu
	Dialog  Dialog
	Hint    Hint
	Sharing Sharing
	Figure  Figure

	PointsDraft   *Draft // the text of the points once the user has changed it, or nil
	FormulasDraft *Draft // the text of the formulas while it is refused, or nil
	NewPoint      string // the text in the field for a new point
	// TableRow and TableColumn are the first point and feature on the page of the table of points.
	TableRow, TableColumn int
	// StepsWeight is the place of a weight on the page of the run's table, and StepsPart what is shown of it.
	StepsWeight int
	StepsPart   steps.Part

	options  Option
	imagined untilNextStep[float64] // the t of the slider "Imagine t"
	turned   untilNextStep[int]     // pages by which the run's table was turned
}

// New returns the display as a newcomer finds it.
func New() Display {
	return Display{Tool: AddPositive, Pointing: Pointing{Point: -1}, Selected: -1, Tab: StepsTab}
}

// BeginDocument forgets all that was about the points before.
func (d *Display) BeginDocument() {
	d.Pointing.Point = -1
	d.Selected = -1
	d.TableRow = 0
	d.TableColumn = 0
	d.StepsWeight = 0
	d.Figure.Steps = ""
	d.Asked = nil
	d.Hint = NoHint
	d.Set(OwnFormulas, false)
}

// Follow forgets what does not fit a document that has just replaced another.
func (d *Display) Follow(before, doc document.Document) {
	if doc.Points.Len() != before.Points.Len() {
		d.Pointing.Point = -1
		d.Selected = -1
	}
	if !doc.HasView(document.PlaneView) {
		d.Cursor = nil
	}
	if len(d.Asked) != doc.Points.Dim() {
		d.Asked = nil
	}
	d.Pointing.Chart = ChartHover{}
	d.FormulasDraft = nil
}

// Tool is what a click on the plot does.
type Tool string

const (
	AddPositive Tool = "positive"
	AddNegative Tool = "negative"
	Flip        Tool = "flip"
	Erase       Tool = "erase"
)

// ChooseTool sets what a click on the plot does.
func (d *Display) ChooseTool(tool Tool) { d.Tool = tool }

// SetScreen says whether the plot has space for one view only, and whether it is used with fingers.
func (d *Display) SetScreen(narrow, touch bool) {
	d.Narrow = narrow
	d.Touch = touch
}

// UseKeyboard says whether the last thing that the user pressed was a key.
func (d *Display) UseKeyboard(on bool) { d.Keyboard = on }

// An untilNextStep is a value that holds for as long as one moment is on screen.
type untilNextStep[T any] struct {
	value  T
	moment *player.Moment
}

// Imagine shows what the proof would allow after t corrections, for as long as now is on screen.
func (d *Display) Imagine(t float64, now *player.Moment) {
	d.imagined = untilNextStep[float64]{value: max(t, 0), moment: now}
}

// Imagined returns the t that the user imagines, and whether that is another than the step of now.
func (d Display) Imagined(now *player.Moment) (t float64, other bool) {
	if now == nil || d.imagined.moment != now {
		return 0, false
	}
	return d.imagined.value, d.imagined.value != float64(now.T)
}

// TurnSteps goes so many pages on in the run's table, for as long as now is on screen.
func (d *Display) TurnSteps(pages int, now *player.Moment) {
	d.turned = untilNextStep[int]{value: d.StepsTurned(now) + pages, moment: now}
}

// TurnToWeight turns the run's table to the weight that is written at a place, counted from 0.
func (d *Display) TurnToWeight(place int) { d.StepsWeight = max(place, 0) }

// ChoosePart sets what the run's table shows of many weights.
func (d *Display) ChoosePart(part steps.Part) { d.StepsPart = part }

// StepsTurned returns by how many pages the run's table was turned while now was on screen.
func (d Display) StepsTurned(now *player.Moment) int {
	if d.turned.moment != now {
		return 0
	}
	return d.turned.value
}
