package document

import (
	"cmp"
	"maps"
	"slices"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/settings"
)

// MostTypedWeights is how many starting weights a field can hold. With more it would freeze the page.
const MostTypedWeights = 100_000

// WithSettings returns the document with some settings changed by the user, or an error if they do not fit its points.
func (d Document) WithSettings(values settings.Values) (Document, error) {
	after, err := settings.With(d.Settings, values, d.Points.Dim())
	newTransform := !slices.Equal(after.Transform, d.Settings.Transform)
	if err == nil && newTransform {
		err = cmp.Or(CheckTransform(after.Transform, d.Points), d.checkConstants(after.Transform))
	}
	if err == nil {
		err = cmp.Or(d.Points.CheckStandardize(after), d.Test.CheckStandardize(after))
	}
	if err != nil {
		return d, err
	}

	next := d
	next.Settings = after
	next.Chosen = slices.AppendSeq(slices.Clone(d.Chosen), maps.Keys(values))
	slices.Sort(next.Chosen)
	next.Chosen = slices.Compact(next.Chosen)
	if values[settings.Order] != nil {
		next.Picking = false
	}
	if newTransform && next.Transformed() && values[settings.Limit] == nil && d.Leftovers()[settings.Limit] != nil {
		next.Settings.Limit = 0 // the example's was for a run that cannot halt
	}
	if values[settings.Start] == nil && !engine.IsZero(d.Settings.Start.Weights) && after.Start.Weights == nil {
		next.Lose(table.Note{Code: "start-dropped"})
	}
	if next.movesOrigin(d) {
		next.Windows = next.Windows.With(PlaneView, Window{})
	}
	if newTransform { // only the plane still shows the same thing
		next.Windows = Windows{}.With(PlaneView, next.Windows[PlaneView])
	}
	return next, nil
}

// NeedsOtherWindows reports whether the windows of the document before do not suit this one's settings.
func (d Document) NeedsOtherWindows(before Document) bool {
	return d.movesOrigin(before) || !slices.Equal(d.Settings.Transform, before.Settings.Transform)
}

// movesOrigin reports whether the plane must be fitted anew, to show the place that the line now turns about.
func (d Document) movesOrigin(before Document) bool {
	lostBias := d.Settings.X0 == 0 && before.Settings.X0 != 0 && d.Points.Len() > 0
	return lostBias || d.Settings.Standardize != before.Settings.Standardize
}
