// Package document is the user's work: the points, the settings, the step and the views. It is
// what is undone, saved and shared. Start with [Document], and see [Example] for how one is made.
//
// A Document is a value. A change makes a new one, which shares the slices and maps that it leaves alone.
package document

import (
	"math"
	"reflect"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/typed"
)

// A Document is one state of the user's work.
type Document struct {
	dataset.Data
	Source   Source
	Reading  *table.Reading // how a file became the points; nil for other points, and for those of a link
	Test     engine.Points  // the test set, which may be empty
	TestFile string         // name of the test set's file
	Settings engine.Settings
	// CourseName names the one of [Courses] that the user chose, or is "". See [Document.Course].
	CourseName string
	// Carried is the line that an edit kept as the start, or nil. It is in real
	// units if features are standardized, because the edit moves their mean.
	Carried []float64
	ByHand  bool // the user moved the line to Carried
	// Picking lets the user choose each mistake to correct.
	Picking bool
	// Chosen lists the settings that the user has set since the example set its own.
	Chosen []string
	// Step is the step to open at. Once the document is open, the player has the step, and this is 0.
	Step    int
	Views   []string // names of the views on screen, from left to right
	Windows Windows
	// Switched holds the layers of the picture that the user has turned on or off, by name.
	Switched map[string]bool
	// Losses lists what the document could not take over from the one before. It is empty once the user has been told.
	Losses []table.Note
}

// Equal reports whether two documents are the same in every field. Points
// never change, so they are compared by identity, which takes no time.
func (d Document) Equal(other Document) bool {
	if !d.Points.Same(other.Points) || !d.Test.Same(other.Test) {
		return false
	}
	d.Points, d.Test = other.Points, other.Test
	return reflect.DeepEqual(d, other)
}

// HasPoint reports whether there is a point i, counted from 0.
func (d Document) HasPoint(i int) bool { return 0 <= i && i < d.Points.Len() }

// Source says where the points came from.
type Source struct {
	Example string         // an example's ID, or ""
	File    string         // a file's name, or ""
	Recipe  dataset.Recipe // N is 0 unless the generator made the points
	Edited  bool
	Shared  bool // the work came in a link or a saved file
}

// IsFromFile reports whether the points were read from a table, here or by whoever sent their link.
func (d Document) IsFromFile() bool {
	return d.Source.Example == "" && (d.Positive != "" || d.Negative != "")
}

// Lose notes something that the work could not take over, for the user to be told.
func (d *Document) Lose(note table.Note) { d.Losses = append(slices.Clone(d.Losses), note) }

// ChosenView returns the name of the only view, or of the right one of two.
func (d Document) ChosenView() string { return d.Views[len(d.Views)-1] }

// Width returns the number of weights. It is known before the problem is worked out.
func (d Document) Width() int { return d.Settings.Width(d.Points.Dim()) }

// SameProblem reports whether the two have the same problem and verdict.
func (d Document) SameProblem(other Document) bool {
	return d.Points.Same(other.Points) && d.Target == other.Target && settings.SameProblem(d.Settings, other.Settings)
}

// Restarted returns the work with a run from the start in the controls, and without picks.
func (d Document) Restarted() Document {
	d.Carried = nil
	d.ByHand = false
	d.Settings.Picks = nil
	d.Step = 0
	return d
}

// RunSettings returns the settings of the run on a problem, which starts from the carried line if there is one.
func (d Document) RunSettings(problem *engine.Problem) engine.Settings {
	s := d.Settings
	if d.Carried == nil {
		return s
	}
	s.Start = engine.Start{Weights: d.Carried}
	if s.Standardize {
		s.Start.Weights, _ = problem.Space().Weights(d.Carried)
	}
	return s
}

// CanDrawFresh reports whether the points are the generator's own.
func (d Document) CanDrawFresh() bool { return d.Source.Recipe.N > 0 && !d.Source.Edited }

// FarFromOrigin reports whether R is large because of where the points lie,
// rather than how they spread. It looks at a sample.
func (d Document) FarFromOrigin() bool {
	const mostValues = 4000
	n, dim := d.Points.Len(), d.Points.Dim()
	if d.Settings.Standardize || d.Transformed() || n == 0 {
		return false
	}
	sum := make([]float64, dim)
	var count, squares float64
	for i := 0; i < n; i += 1 + d.Points.Stored()/mostValues {
		for j, v := range d.Points.Values(i) {
			sum[j] += v
			squares += v * v
		}
		count++
	}
	centre := engine.Norm(sum) / count
	spread := math.Sqrt(max(0, squares/count-centre*centre))
	x0 := math.Abs(d.Settings.X0)
	return centre > 5*spread || x0 != 0 && centre > max(spread, 10*x0)
}

// InRange reports whether all values are numbers that the engine takes.
func InRange(values []float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return !(math.Abs(v) <= engine.MaxValue) })
}

// FitsText reports whether the points are few enough to be edited as text.
func (d Document) FitsText() bool { return d.Points.Len()*d.Points.Dim() <= typed.MaxPointValues }

// TestOptions returns the options that a test file is first read with: those of the training file.
func (d Document) TestOptions() table.Options {
	if d.Reading == nil {
		return table.Options{}
	}
	return d.Reading.Options
}

// ReadLike reports whether both documents come from a file of one name, with the same columns and classes.
func (d Document) ReadLike(other Document) bool {
	if d.Source.File == "" || d.Source.File != other.Source.File || d.Reading == nil || other.Reading == nil {
		return false
	}
	return reflect.DeepEqual(d.Reading.Choice, other.Reading.Choice) && slices.Equal(d.Reading.Names, other.Reading.Names)
}
