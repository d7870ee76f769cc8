package app

import (
	"errors"
	"reflect"
	"slices"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/refusal"
)

// TestOptions returns those that a test set of the points is first read with.
func (d Document) TestOptions() table.Options {
	if d.Reading == nil {
		return table.Options{}
	}
	return d.Reading.Options
}

// ReadTest reads a test set with the columns and classes of doc's points, for a caller that cannot be asked.
func ReadTest(doc Document, text string, progress engine.Progress) (table.Selection, error) {
	parsed, err := table.ReadWith(text, doc.TestOptions(), job.Part(progress, 0, readShare))
	if err == nil {
		err = parsed.Ambiguity()
	}
	if err != nil {
		return table.Selection{}, err
	}
	return selectTest(parsed, doc, false, job.Part(progress, readShare, 1))
}

// selectTest returns a table's points, if they can be the test set of training's under its settings.
func selectTest(parsed *table.Table, training Document, skipBad bool, progress engine.Progress) (table.Selection, error) {
	data, err := selectLike(parsed, training, skipBad, progress)
	if err == nil {
		err = data.Points.CheckStandardize(training.Settings)
	}
	if err == nil {
		err = checkTransform(training.Settings.Transform, data.Points)
	}
	fault, ok := errors.AsType[*engine.Error](err)
	if ok && fault.Code == "transform-value" {
		// Its number would pass for that of a point on screen.
		err = refusal.New("test-transform", fault.Args[0], fault.Args[1])
	}
	return data, err
}

func selectLike(parsed *table.Table, training Document, skipBad bool, progress engine.Progress) (table.Selection, error) {
	if training.Reading != nil {
		return parsed.SelectLike(*training.Reading, skipBad, progress)
	}
	if training.IsFromFile() {
		return parsed.SelectByNames(training.Data, skipBad, progress)
	}
	choice, err := parsed.Suggest()
	if err != nil {
		return table.Selection{}, err
	}
	choice.SkipBad = skipBad
	data, err := parsed.Select(choice, progress)
	if err == nil && data.Points.Dim() != training.Points.Dim() {
		err = refusal.New("test-dimension", data.Points.Dim(), training.Points.Dim())
	}
	return data, err
}

// testSetFor returns the test set of the work on screen if it goes with newly opened points,
// which is so where the same file is opened again with the same columns and classes.
func (f *Files) testSetFor(file File, data table.Selection) (test engine.Points, ok bool) {
	doc := f.app.Doc
	sameFile := file.Name != "" && !file.Pasted && file.Name == doc.Source.File
	if !sameFile || doc.Reading == nil {
		return engine.Points{}, false
	}
	before, now := doc.Reading, data.Reading
	sameColumns := reflect.DeepEqual(before.Choice, now.Choice) && slices.Equal(before.Names, now.Names)
	return doc.Test, sameColumns && doc.Test.Len() > 0
}

// readTest opens a file that came with the points as their test set.
func (f *Files) readTest(file File) {
	points := f.app.Doc.Points
	file.Read(f.app.Doc.TestOptions().Encoding, func(text string, err error) {
		if f.app.Doc.Points.Same(points) && f.app.Refuse(err) == nil {
			f.Open([]File{file}, []string{text}, ForTest)
		}
	})
}

func (f *Files) showTest(data table.Selection, draft Chooser) {
	f.makeWay()
	test := draft.Opened
	test.skipBad = draft.Choice.SkipBad
	f.setTest(test.File.Name, data.Points, &test)
	notes := append(NotOpened(draft.Ignored), data.Reading.Notes...)
	f.app.Tell(Notice{Key: "test.opened", Args: []any{test.File.Name, data.Points.Len()}, Notes: notes})
}

// SetTest changes the test set, to none if it has no points.
func (f *Files) SetTest(name string, points engine.Points) { f.setTest(name, points, nil) }

func (f *Files) setTest(name string, points engine.Points, test *Opened) {
	a := f.app
	a.History.push(a.snapshot(true), "")
	if f.opened != nil {
		opened := *f.opened
		opened.test = test
		f.opened = &opened
	}
	doc := a.Shown()
	doc.Test = points
	doc.TestFile = name
	a.adopt(doc)
}
