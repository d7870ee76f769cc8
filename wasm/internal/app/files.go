package app

import (
	"errors"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/refusal"
)

// Files opens tables, test sets and saved work.
type Files struct {
	Chooser Chooser
	// BeforeOpening, if set, is called once a file or link has been read without fault.
	BeforeOpening func()

	app   *App
	table *dataset.Table // the opened file, while its columns can be chosen again
}

// readShare is the part of an opening's progress that goes to finding the table in the text.
const readShare = 0.6

// skippable reports whether the file would open without some of its rows.
func skippable(err error) bool {
	return slices.Contains([]string{"bad-value", "missing-value", "huge-value", "ragged", "bad-pair"}, refusal.Code(err))
}

// open runs read as a task. What it returns is called once the task has ended, also
// after a refusal: it shows the result, or offers a way out.
func (f *Files) open(read func(engine.Progress) (then func(), err error), finished func(error)) {
	var then func()
	work := func(progress engine.Progress) (err error) {
		then, err = read(progress)
		return err
	}
	f.app.Opening.Replace(work, func(err error) {
		if err == nil && f.BeforeOpening != nil {
			f.BeforeOpening()
		}
		if then != nil && !errors.Is(err, engine.ErrCanceled) {
			then()
		}
		if finished != nil {
			finished(err)
		}
	})
}

// offer returns what adds a button to the refusal on screen.
func (f *Files) offer(key string, accept func()) func() {
	return func() { f.app.Notice.Offers = []Offer{{Key: key, Accept: accept}} }
}

// OpenText opens a table with the default choices and keeps the settings.
// finished, if not nil, learns the outcome.
func (f *Files) OpenText(file, text string, finished func(error)) {
	f.open(func(progress engine.Progress) (func(), error) {
		table, err := dataset.Read(text, job.Part(progress, 0, readShare))
		if err != nil {
			return nil, err
		}
		choice, err := table.Suggest()
		if err != nil {
			return f.offer("offer.choose", func() { f.Chooser = newChooser(table, file) }), err
		}
		return f.selectFrom(table, file, choice, job.Part(progress, readShare, 1))
	}, finished)
}

// OpenSaved passes show the work that read returns.
func (f *Files) OpenSaved(read func(engine.Progress) (Document, error), show func(Document), finished func(error)) {
	f.open(func(progress engine.Progress) (func(), error) {
		doc, err := read(progress)
		if err != nil {
			return nil, err
		}
		return func() { show(doc) }, nil
	}, finished)
}

// selectFrom returns what to do with the outcome of one choice: show the points, or offer a way out.
func (f *Files) selectFrom(table *dataset.Table, file string, choice dataset.Choice, progress engine.Progress) (func(), error) {
	data, err := table.Select(choice, progress)
	switch {
	case err == nil:
		return func() { f.show(data, table, file) }, nil
	case skippable(err) && !choice.SkipBad:
		choice.SkipBad = true
		return f.offer("offer.skip", func() { f.openChoice(table, file, choice) }), err
	}
	return f.offer("offer.choose", func() { f.Chooser = Chooser{Table: table, File: file, Choice: choice} }), err
}

// show opens a file's points and tells what was skipped. It offers to drop the settings that an example set,
// which would change the file's result unasked.
func (f *Files) show(data dataset.Data, table *dataset.Table, file string) {
	a := f.app
	leftovers := a.Doc.leftovers()
	a.replace(a.Doc.withPoints(data, Source{File: file}), table)
	notes := data.Reading.Notes
	if len(leftovers) > 0 {
		a.Tell(Notice{Key: "example.leftovers", Notes: notes, Offers: []Offer{{Key: "offer.usual", Accept: func() { a.Set(leftovers) }}}})
	} else if len(notes) > 0 && a.Display.Drawer != DataDrawer { // the drawer lists them too
		size := []any{data.Points.Len(), data.Points.Dim()}
		a.Tell(Notice{Key: "summary.size", Args: size, Notes: notes, Offers: []Offer{{Key: "offer.choose", Accept: f.StartChoosing}}})
	}
}

func (f *Files) openChoice(table *dataset.Table, file string, choice dataset.Choice) {
	f.open(func(progress engine.Progress) (func(), error) {
		return f.selectFrom(table, file, choice, progress)
	}, nil)
}

// ReadTest reads a test set with the columns and classes of doc's points.
func ReadTest(doc Document, text string, skipBad bool, progress engine.Progress) (dataset.Data, error) {
	table, err := dataset.Read(text, job.Part(progress, 0, readShare))
	if err != nil {
		return dataset.Data{}, err
	}
	data, err := selectTest(table, doc.Reading, skipBad, job.Part(progress, readShare, 1))
	if err == nil && data.Points.Dim() != doc.Points.Dim() {
		err = refusal.New("test-dimension", data.Points.Dim(), doc.Points.Dim())
	}
	return data, err
}

func selectTest(table *dataset.Table, training *dataset.Reading, skipBad bool, progress engine.Progress) (dataset.Data, error) {
	if training != nil {
		return table.SelectLike(*training, skipBad, progress)
	}
	choice, err := table.Suggest()
	if err != nil {
		return dataset.Data{}, err
	}
	choice.SkipBad = skipBad
	return table.Select(choice, progress)
}

// OpenTest opens a second file as the test set.
func (f *Files) OpenTest(file, text string, skipBad bool) {
	f.open(func(progress engine.Progress) (func(), error) {
		data, err := ReadTest(f.app.Doc, text, skipBad, progress)
		if skippable(err) && !skipBad {
			return f.offer("offer.skip", func() { f.OpenTest(file, text, true) }), err
		}
		if err != nil {
			return nil, err
		}
		return func() {
			f.SetTest(file, data.Points)
			f.app.Tell(Notice{Key: "test.opened", Args: []any{file, data.Points.Len()}, Notes: data.Reading.Notes})
		}, nil
	}, nil)
}

// SetTest changes the test set, to none if it has no points.
func (f *Files) SetTest(file string, points engine.Points) {
	a := f.app
	a.History.push(a.snapshot(true), "")
	doc := a.Shown()
	doc.Test = points
	doc.TestFile = file
	a.adopt(doc)
}
