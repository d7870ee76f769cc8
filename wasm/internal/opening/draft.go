package opening

import (
	"cmp"
	"slices"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
)

// Chooser is the draft of how to read a file, which the column dialog shows.
type Chooser struct {
	Opened
	Open    bool // the dialog is on screen
	Choice  table.Choice
	Ignored []File // files that came with this one, and are not opened

	Doubts []table.Note
	// Asked has the code of every doubt so far, so that a field stays once it has settled its doubt.
	Asked []string
	More  bool // all fields are unfolded

	ReadErr error // why the file cannot be read in this way
	Err     error // why the choice cannot be used
	CanSkip bool  // the choice could be used without the faulty rows
	// RefusedList and RefusedRows are what was typed in those fields and could not be used, or "".
	RefusedList, RefusedRows string
	LosesEdits               bool // the points on screen are this file's, and the user has changed them
	Busy                     bool // the file is being read or opened

	training *document.Document // the points whose test set this is, or nil
	chosen   bool               // Choice is the user's, and no longer a guess
	accepted bool               // Open was pressed while the file was being read
	reading  int                // tells the reading under way from earlier ones
}

func newDraft(file File, training *document.Document) Chooser {
	draft := Chooser{Opened: Opened{File: file}, training: training}
	if training != nil {
		draft.Options = training.TestOptions()
	}
	return draft
}

// ForTest reports whether the file is a test set, whose columns are those of the training file.
func (c *Chooser) ForTest() bool { return c.training != nil }

// read finds the table and what is in doubt. It keeps the user's choice as far as that still applies.
func (c *Chooser) read(text, labels string, progress engine.Progress) {
	before := c.Table
	c.ReadErr = c.Opened.read(text, labels, progress)
	c.Err, c.CanSkip, c.RefusedList = nil, false, ""
	switch {
	case c.Table == nil:
	case c.chosen && before != nil && len(before.Columns()) == len(c.Table.Columns()):
		c.keepChoice()
	default:
		c.Choice, c.chosen = c.Table.Guess(), false
	}
	// The guess and the doubts each pass over all columns, which may be a million, so the job pauses after each.
	c.ReadErr = cmp.Or(progress.Report(1), c.ReadErr)
	c.findDoubts()
	c.ReadErr = cmp.Or(progress.Report(1), c.ReadErr)
}

// keepChoice keeps the columns, and the classes too if the table still has them.
func (c *Chooser) keepChoice() {
	found := 0
	for _, class := range c.Table.Classes(c.Choice.Label) {
		if class.Name == c.Choice.Positive || class.Name == c.Choice.Negative {
			found++
		}
	}
	if found == 0 || found == 1 && c.Choice.Negative != "" {
		usual := c.Table.ChoiceFor(c.Choice.Label)
		c.Choice.Positive, c.Choice.Negative = usual.Positive, usual.Negative
	}
}

func (c *Chooser) findDoubts() {
	var doubts []table.Note
	if len(c.Sheets) > 1 && c.Options.Sheet == "" {
		doubts = append(doubts, table.Note{Code: "ask-sheet", Args: []any{len(c.Sheets)}})
	}
	switch {
	case refusal.Code(c.ReadErr) == "encoding":
		doubts = append(doubts, table.Note{Code: "ask-encoding"})
	case c.ReadErr != nil:
	case c.ForTest() && c.training.Reading != nil:
		doubts = append(doubts, c.Table.TestDoubts(*c.training.Reading)...)
	case !c.ForTest():
		doubts = append(doubts, c.Table.Doubts(c.Choice)...)
	}
	c.Doubts = doubts
	c.Asked = slices.Clone(c.Asked)
	for _, doubt := range doubts {
		if !slices.Contains(c.Asked, doubt.Code) {
			c.Asked = append(c.Asked, doubt.Code)
		}
	}
}

func (c *Chooser) points(skipBad bool, progress engine.Progress) (table.Selection, error) {
	if c.ForTest() {
		return selectTest(c.Table, *c.training, skipBad, progress)
	}
	choice := c.Choice
	choice.SkipBad = skipBad
	return c.Table.Select(choice, progress)
}

// Change lets change edit the choice, if there is a table, and keeps its error.
func (c *Chooser) Change(change func(*table.Table, *table.Choice) error) {
	if c.Table == nil || c.Busy {
		return
	}
	c.Choice.Features = slices.Clone(c.Choice.Features)
	c.Err = change(c.Table, &c.Choice)
	c.chosen, c.CanSkip, c.RefusedList = true, false, ""
	if c.Choice.Negative == c.Choice.Positive {
		c.Choice.Negative = ""
	}
	c.findDoubts()
}

// TypeFeatures chooses the features by a list such as "2, 5-9". One that it refuses stays in its field, to be corrected.
func (c *Chooser) TypeFeatures(list string) {
	c.Change(func(parsed *table.Table, choice *table.Choice) error {
		features, err := parseColumns(list, len(parsed.Columns()), choice.Label)
		if err == nil {
			choice.Features = features
		}
		return err
	})
	if refusal.Code(c.Err) == "column-list" {
		c.RefusedList = list
	}
}

// ToggleMore unfolds all the dialog's fields, or folds those away that nothing calls for.
func (c *Chooser) ToggleMore() { c.More = !c.More }
