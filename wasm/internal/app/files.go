package app

import (
	"errors"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/job"
)

// Chooser is the draft of how to read a file: its label, classes and features.
type Chooser struct {
	Table  *dataset.Table // nil while nothing is being chosen
	File   string
	Choice dataset.Choice
	Err    error // why the draft cannot be used
}

// ErrorCode returns the code of an [engine.Error], and "" for any other.
func ErrorCode(err error) string {
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		return refusal.Code
	}
	return ""
}

// skippable reports whether the file would open without some of its rows.
func skippable(err error) bool {
	return slices.Contains([]string{"bad-value", "missing-value", "huge-value", "ragged", "bad-pair"}, ErrorCode(err))
}

// OpenText opens a table with the default choices and keeps the settings.
// finished, if not nil, learns the outcome.
func (a *App) OpenText(file, text string, finished func(error)) {
	var table *dataset.Table
	var choice dataset.Choice
	a.startOpening(func(progress engine.Progress) (apply func(), err error) {
		if table, err = dataset.Read(text, job.Part(progress, 0, 0.6)); err != nil {
			return nil, err
		}
		if choice, err = table.Suggest(); err != nil {
			return func() {
				a.Notice.Offer, a.Notice.Accept = "offer.choose", func() { a.chooseFrom(table, file) }
			}, err
		}
		return a.selectFrom(table, file, choice, job.Part(progress, 0.6, 1))
	}, finished)
}

// OpenSaved opens the work that read returns.
func (a *App) OpenSaved(read func(engine.Progress) (Document, error), open func(Document), finished func(error)) {
	a.startOpening(func(progress engine.Progress) (func(), error) {
		doc, err := read(progress)
		if err != nil {
			return nil, err
		}
		return func() { open(doc) }, nil
	}, finished)
}

// selectFrom returns what to do with the outcome of one choice: show the points, or offer a way out.
func (a *App) selectFrom(table *dataset.Table, file string, choice dataset.Choice, progress engine.Progress) (func(), error) {
	data, err := table.Select(choice, progress)
	switch {
	case err == nil:
		return func() {
			example := a.Source.Example
			a.replace(a.fresh(data, Source{File: file}), table)
			a.warnOfLeftovers(example)
		}, nil
	case skippable(err) && !choice.SkipBad:
		choice.SkipBad = true
		return func() {
			a.Notice.Offer, a.Notice.Accept = "offer.skip", func() { a.openChoice(table, file, choice) }
		}, err
	}
	return func() {
		a.Notice.Offer, a.Notice.Accept = "offer.choose", func() { a.Chooser = Chooser{Table: table, File: file, Choice: choice} }
	}, err
}

func (a *App) openChoice(table *dataset.Table, file string, choice dataset.Choice) {
	a.startOpening(func(progress engine.Progress) (func(), error) {
		return a.selectFrom(table, file, choice, progress)
	}, nil)
}

func (a *App) chooseFrom(table *dataset.Table, file string) {
	columns := table.Columns()
	label := len(columns) - 1
	for i, column := range columns {
		if column.CanLabel {
			label = i
		}
	}
	a.Chooser = Chooser{Table: table, File: file, Choice: table.ChoiceFor(label)}
}

// CanChoose reports whether the opened file's columns can be chosen again.
func (a *App) CanChoose() bool { return a.table != nil }

// StartChoosing opens the draft at the choices in use.
func (a *App) StartChoosing() {
	if a.CanChoose() {
		a.Chooser = Chooser{Table: a.table, File: a.Source.File, Choice: a.Reading.Choice}
		a.Version++
	}
}

// Choose changes the draft.
func (a *App) Choose(change func(*dataset.Table, *dataset.Choice) error) {
	if c := &a.Chooser; c.Table != nil {
		c.Choice.Features = slices.Clone(c.Choice.Features)
		c.Err = change(c.Table, &c.Choice)
		if c.Choice.Negative == c.Choice.Positive {
			c.Choice.Negative = ""
		}
		a.Version++
	}
}

// FinishChoosing closes the draft, and reads the file that way if use is true.
func (a *App) FinishChoosing(use bool) {
	c := a.Chooser
	a.Version++
	if use && c.Table != nil {
		if c.Err == nil && len(c.Choice.Features) == 0 {
			a.Chooser.Err = Refusal("pick-feature")
		}
		if a.Chooser.Err != nil {
			return
		}
		a.openChoice(c.Table, c.File, c.Choice)
	}
	a.Chooser = Chooser{}
}

// ReadTest reads a test set with the columns and classes of doc's points.
func ReadTest(doc Document, text string, skipBad bool, progress engine.Progress) (dataset.Data, error) {
	table, err := dataset.Read(text, job.Part(progress, 0, 0.6))
	if err != nil {
		return dataset.Data{}, err
	}
	var data dataset.Data
	if doc.Reading != nil {
		data, err = table.SelectLike(*doc.Reading, skipBad, job.Part(progress, 0.6, 1))
	} else if choice, refusal := table.Suggest(); refusal != nil {
		err = refusal
	} else {
		choice.SkipBad = skipBad
		data, err = table.Select(choice, job.Part(progress, 0.6, 1))
	}
	if err == nil && data.Points.Dim() != doc.Points.Dim() {
		err = Refusal("test-dimension", data.Points.Dim(), doc.Points.Dim())
	}
	return data, err
}

// OpenTest opens a second file as the test set.
func (a *App) OpenTest(file, text string, skipBad bool) {
	a.startOpening(func(progress engine.Progress) (func(), error) {
		data, err := ReadTest(a.Document, text, skipBad, progress)
		if skippable(err) && !skipBad {
			return func() {
				a.Notice.Offer, a.Notice.Accept = "offer.skip", func() { a.OpenTest(file, text, true) }
			}, err
		} else if err != nil {
			return nil, err
		}
		return func() {
			a.SetTest(file, data.Points)
			a.Tell(Notice{Key: "test.opened", Args: []any{file, data.Points.Len()}, Notes: data.Reading.Notes})
		}, nil
	}, nil)
}

// SetTest changes the test set, to none if it has no points.
func (a *App) SetTest(file string, points engine.Points) {
	a.remember("", true)
	doc := a.Shown()
	doc.Test, doc.TestFile = points, file
	a.adopt(doc)
}
