package app

import (
	"slices"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/refusal"
)

// Chooser is the draft of how to read a file: its label, classes and features.
type Chooser struct {
	Table  *dataset.Table // nil while nothing is being chosen
	File   string
	Choice dataset.Choice
	Err    error // why the draft cannot be used
}

// newChooser starts from the last column that can be the label.
func newChooser(table *dataset.Table, file string) Chooser {
	columns := table.Columns()
	label := len(columns) - 1
	for i, column := range columns {
		if column.CanLabel {
			label = i
		}
	}
	return Chooser{Table: table, File: file, Choice: table.ChoiceFor(label)}
}

// Change lets change edit the draft, if there is one, and keeps its error.
func (c *Chooser) Change(change func(*dataset.Table, *dataset.Choice) error) {
	if c.Table == nil {
		return
	}
	c.Choice.Features = slices.Clone(c.Choice.Features)
	c.Err = change(c.Table, &c.Choice)
	if c.Choice.Negative == c.Choice.Positive {
		c.Choice.Negative = ""
	}
}

// CanChoose reports whether the opened file's columns can be chosen again.
func (f *Files) CanChoose() bool { return f.table != nil }

// StartChoosing opens the draft at the choices in use.
func (f *Files) StartChoosing() {
	if f.CanChoose() {
		f.Chooser = Chooser{Table: f.table, File: f.app.Doc.Source.File, Choice: f.app.Doc.Reading.Choice}
	}
}

// FinishChoosing reads the file as the draft says and closes the draft, unless it has a fault.
func (f *Files) FinishChoosing() {
	draft := f.Chooser
	switch {
	case draft.Table == nil || draft.Err != nil:
	case len(draft.Choice.Features) == 0:
		f.Chooser.Err = refusal.New("pick-feature")
	default:
		f.openChoice(draft.Table, draft.File, draft.Choice)
		f.Chooser = Chooser{}
	}
}
