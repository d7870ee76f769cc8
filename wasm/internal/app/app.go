// Package app is the page's one state and the actions on it. Buttons, keys,
// pointer, links and scripts all call these actions; whoever draws only reads.
package app

import (
	"time"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/job"
)

// A Document is the user's work: what is undone, saved and shared.
type Document struct {
	dataset.Data
	Source   Source
	Test     engine.Points
	TestFile string
	Settings engine.Settings
	// Carried is the line that an edit kept as the start, or nil. It is in real
	// units if features are standardized, because the edit moves their mean.
	Carried []float64
	Goal    int // the step to show, once it is worked out
	View    View
	Windows [2]Window // one for each view
}

// Source says where the points came from.
type Source struct {
	Example string         // an example's ID, or ""
	File    string         // a file's name, or ""
	Recipe  dataset.Recipe // N is 0 unless the generator made the points
	Edited  bool
}

// View is one of the two pictures.
type View int

const (
	Plane View = iota // the two features
	Angle             // the plane spanned by w_f and w_t
)

// State is all that a picture is made from.
type State struct {
	Document
	Analysis
	Display
	Now   *Moment // nil until the run is set up
	Phase float64 // how far the animation of step Now.T has come; 1 at rest
}

// App is the state with its history and its unfinished work. Read its fields;
// change them only through its methods.
type App struct {
	State
	Playback
	Lab     Lab
	Chooser Chooser
	Notice  Notice
	// Task names the opening or export under way, as a text's key.
	Task string
	// Version grows with every change but that of Phase.
	Version int
	// BeforeOpening, if set, is called once a file or link has been read without fault.
	BeforeOpening func()

	history  history
	borrowed *loan
	table    *dataset.Table // the opened file, while its columns can be chosen again
	slots    [slotCount]job.Slot
	// lookAhead is the time left for working out steps that nobody has asked for yet.
	lookAhead             time.Duration
	finished, labFinished func(error) // who waits for the task, and for the lab
}

// A Notice is a message to the user: an error, or a text's key with its arguments.
type Notice struct {
	Key   string
	Args  []any
	Err   error
	Notes []dataset.Note // what was skipped in a file
	Offer string         // the key of a button's text
	// Accept does what Offer says.
	Accept func()
}

// New returns the app as a newcomer finds it.
func New() *App {
	a := &App{}
	a.Settings = engine.DefaultSettings()
	a.Display = Display{Hover: -1, Selected: -1, Tab: ProofTab, Tool: AddPositive}
	a.Speed = NormalSpeed
	a.Lab.Runs = DefaultRuns
	first, _ := ExampleDocument(firstExample, a.Settings)
	a.Restore(first)
	return a
}

// Tell shows a notice in place of the last one.
func (a *App) Tell(n Notice) {
	a.Notice = n
	a.Version++
}

// Refuse shows err, if there is one, and returns it.
func (a *App) Refuse(err error) error {
	if err != nil {
		a.Tell(Notice{Err: err})
	}
	return err
}

// Refusal returns an error whose words are the text "error."+code.
func Refusal(code string, args ...any) error {
	format := code
	for range args {
		format += " %v"
	}
	return &engine.Error{Code: code, Format: format, Args: args}
}

// adopt makes doc the present work, and works out again what it changes.
func (a *App) adopt(doc Document) {
	old := a.Document
	if doc.Points.Dim() != 2 {
		doc.View = Angle
	}
	if start := doc.Settings.Start.Weights; start != nil && len(start) != doc.Points.Dim()+1 {
		doc.Settings.Start = engine.Start{}
	}
	a.Document = doc
	a.Playback, a.Phase = Playback{Speed: a.Speed}, 1
	a.Notice, a.Hint, a.ChartHover = Notice{}, false, ChartHover{}
	if doc.Points.Len() != old.Points.Len() {
		a.Hover, a.Selected = -1, -1
	}
	if doc.View != Plane {
		a.Cursor = nil
	}
	a.analyse(old)
	a.Version++
}

// Open replaces the work with doc, as a link or a saved file does. It can be undone.
func (a *App) Open(doc Document) {
	a.replace(doc, nil)
}

// Restore brings back saved work without a step to undo.
func (a *App) Restore(doc Document) {
	a.Open(doc)
	a.history = history{}
	a.Hint = doc.Source.Example == firstExample && !doc.Source.Edited && doc.Goal == 0 && a.borrowed == nil
}

// replace puts other points on screen; table is the file they came from, if any.
func (a *App) replace(doc Document, table *dataset.Table) {
	a.CancelTask()
	a.remember("", false)
	a.table = table
	a.Hover, a.Selected, a.TableRow, a.TableColumn = -1, -1, 0, 0
	a.adopt(doc)
}

// fresh returns a document of other points under the present settings.
func (a *App) fresh(data dataset.Data, source Source) Document {
	return Document{Data: data, Source: source, Settings: a.Settings}
}
