package app

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/same"
	"plaviz/wasm/internal/settings"
)

// A Document is the user's work: what is undone, saved and shared.
type Document struct {
	dataset.Data
	Reading  *table.Reading // how a file became these points; nil for other points, and for those of a link
	Source   Source
	Test     engine.Points
	TestFile string
	Settings engine.Settings
	// Carried is the line that an edit kept as the start, or nil. It is in real
	// units if features are standardized, because the edit moves their mean.
	Carried []float64
	ByHand  bool // the user moved the line to Carried
	// Picking lets the user choose each mistake to correct.
	Picking bool
	// Chosen lists the settings that the user has set since the example set its own.
	Chosen []string
	// Step is the step to open at. Once the work is open the player has it; see [App.Shown].
	Step    int
	Views   []string // the names of those on screen, from left to right
	Windows Windows
	// Switched holds those of [Switches] that the user has turned on or off.
	Switched map[string]bool

	// losses holds, until the work is on screen, what it could not take over from the work before.
	losses []table.Note
}

// Source says where the points came from.
type Source struct {
	Example string         // an example's ID, or ""
	File    string         // a file's name, or ""
	Recipe  dataset.Recipe // N is 0 unless the generator made the points
	Edited  bool
	Shared  bool // the work came in a link or a saved file
}

// IsFromFile reports whether the points were read from a table, be it by whoever sent their link.
func (d Document) IsFromFile() bool {
	return d.Source.Example == "" && (d.Positive != "" || d.Negative != "")
}

// lose notes something that the work could not take over, for the user to be told.
func (d *Document) lose(note table.Note) { d.losses = append(slices.Clone(d.losses), note) }

// ChosenView returns the name of the only view, or of the right one of two.
func (d Document) ChosenView() string { return d.Views[len(d.Views)-1] }

// Width returns the number of weights. Where there is a problem, it has that many.
func (d Document) Width() int { return d.Settings.Width(d.Points.Dim()) }

// sameProblem reports whether the two have the same problem and verdict.
func (d Document) sameProblem(other Document) bool {
	return same.Value(&d.Data, &other.Data) && settings.SameProblem(d.Settings, other.Settings)
}

// restarted returns the work with a run from the start in the controls, and without picks.
func (d Document) restarted() Document {
	d.Carried = nil
	d.ByHand = false
	d.Settings.Picks = nil
	d.Step = 0
	return d
}

// runSettings returns the settings of the run on a problem, which starts from the carried line if there is one.
func (d Document) runSettings(problem *engine.Problem) engine.Settings {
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

// IsZero reports whether all weights are zero.
func IsZero(w []float64) bool {
	return !slices.ContainsFunc(w, func(v float64) bool { return v != 0 })
}
