package app

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// Files opens tables, test sets and saved work.
type Files struct {
	Chooser Chooser
	// BeforeOpening, if set, is called once a file or link has been read without fault.
	BeforeOpening func()

	app      *App
	opened   *Opened // the file of the points on screen, until a reload
	readings int     // for the dialog, so far
}

// readShare is the part of an opening's progress that goes to finding the table in the text.
const readShare = 0.6

// open runs read as a task. What it returns is called once the task has ended, also
// after a refusal: it shows the result, or offers a way out.
func (f *Files) open(read func(engine.Progress) (then func(), err error), finished func(error)) {
	var then func()
	work := func(progress engine.Progress) (err error) {
		then, err = read(progress)
		return err
	}
	f.app.Opening.Replace(work, func(err error) {
		if then != nil && !errors.Is(err, engine.ErrCanceled) {
			then()
		}
		if finished != nil {
			finished(err)
		}
	})
}

// makeWay is called just before something that was read goes on screen.
func (f *Files) makeWay() {
	f.Chooser = Chooser{}
	if f.BeforeOpening != nil {
		f.BeforeOpening()
	}
}

// OpenSaved passes show the work that read returns.
func (f *Files) OpenSaved(read func(engine.Progress) (Document, error), show func(Document), finished func(error)) {
	f.open(func(progress engine.Progress) (func(), error) {
		doc, err := read(progress)
		if err != nil {
			return nil, err
		}
		return func() {
			f.makeWay()
			show(doc)
		}, nil
	}, finished)
}

// OpenText is [Files.Load] for a text that is at hand.
func (f *Files) OpenText(name, text string, finished func(error)) {
	f.Load(TextFile(name, text), text, finished)
}

// Load opens a table by the best guess, for a caller that cannot be asked. It keeps
// the settings. finished, if not nil, learns the outcome.
func (f *Files) Load(file File, text string, finished func(error)) {
	f.open(func(progress engine.Progress) (func(), error) {
		draft := Chooser{Opened: Opened{File: file}}
		draft.read(text, "", job.Part(progress, 0, readShare))
		if draft.ReadErr == nil {
			_, err := draft.Table.Suggest()
			if err != nil {
				return f.offerWaysOut(draft, err), err
			}
		}
		return f.openDraft(draft, job.Part(progress, readShare, 1))
	}, finished)
}

// Open opens what the user gave as the points, or as their test set: one file, or features and labels
// in two. It shows the column dialog instead wherever more than one reading is plausible.
// texts are those of the files, or of the first if there are more than two.
func (f *Files) Open(files []File, texts []string, purpose Purpose) {
	f.open(func(progress engine.Progress) (func(), error) {
		points, labels := sortFiles(files, texts, job.Part(progress, 0, 0))
		draft, labelsText := f.newDraft(files[points], purpose), ""
		for i, file := range files {
			if i == labels {
				draft.Labels, labelsText = file, texts[i]
			} else if i != points {
				draft.Ignored = append(draft.Ignored, file)
			}
		}
		draft.read(texts[points], labelsText, job.Part(progress, 0, readShare))
		switch {
		case errors.Is(draft.ReadErr, engine.ErrCanceled):
			return nil, draft.ReadErr
		case draft.File.Pasted && draft.Table != nil && draft.Table.Len() == 1:
			// A stray paste must not replace the work.
			return nil, refusal.New("pasted-row")
		case len(draft.Doubts) > 0 || draft.Table != nil && draft.ReadErr != nil:
			return func() { f.ask(draft) }, nil
		}
		return f.openDraft(draft, job.Part(progress, readShare, 1))
	}, nil)
}

// openDraft returns what to do with the outcome of a draft that is not on screen: show the points, or offer a way out.
func (f *Files) openDraft(draft Chooser, progress engine.Progress) (func(), error) {
	show, err := f.use(&draft, progress)
	if err != nil {
		return f.offerWaysOut(draft, err), err
	}
	return show, nil
}

// use makes a draft's points, and returns what puts them on screen. After a fault it sets draft.CanSkip.
func (f *Files) use(draft *Chooser, progress engine.Progress) (show func(), err error) {
	if draft.ReadErr != nil {
		return nil, draft.ReadErr
	}
	data, err := draft.points(draft.Choice.SkipBad, progress)
	if isInRows(err) {
		_, still := draft.points(true, job.Part(progress, 1, 1))
		draft.CanSkip = still == nil
	}
	if err != nil {
		return nil, err
	}
	if draft.ForTest() {
		return func() { f.showTest(data, *draft) }, nil
	}
	var test table.Selection
	var testErr error
	if draft.test != nil {
		test, testErr = draft.test.Table.SelectLike(*data.Reading, draft.test.skipBad, job.Part(progress, 1, 1))
	}
	if errors.Is(testErr, engine.ErrCanceled) {
		return nil, testErr
	}
	return func() { f.show(data, test.Points, *draft) }, nil
}

// isInRows reports whether err is about single rows, which could be left out.
func isInRows(err error) bool {
	return slices.Contains([]string{"bad-value", "missing-value", "huge-value", "ragged", "bad-pair"}, refusal.Code(err))
}

// offerWaysOut returns what adds buttons to the refusal on screen.
func (f *Files) offerWaysOut(draft Chooser, err error) func() {
	var offers []Offer
	code := refusal.Code(err)
	if draft.CanSkip || code == "stray-class" {
		skipping := draft
		skipping.Choice.SkipBad = draft.CanSkip
		offers = append(offers, Offer{Key: "offer.skip", Accept: func() {
			f.open(func(progress engine.Progress) (func(), error) { return f.openDraft(skipping, progress) }, nil)
		}})
	}
	switch {
	case code == "too-many-rows" || code == "too-many-values" || code == "too-many-pairs":
		offers = append(offers, Offer{Key: "offer.firstRows", Accept: func() { f.askForFirstRows(draft) }})
	case draft.Table != nil || len(draft.Doubts) > 0 || code == "header-width":
		draft.Err = err
		offers = append(offers, Offer{Key: "offer.table", Accept: func() { f.ask(draft) }})
	}
	return func() { f.app.Notice.Offers = offers }
}

// show opens a file's points and tells what was skipped. It offers to drop the settings that an example set,
// which would change the file's result unasked.
func (f *Files) show(data table.Selection, test engine.Points, draft Chooser) {
	f.makeWay()
	a, opened := f.app, draft.Opened
	doc := a.Doc.withPoints(data.Data, Source{File: opened.File.Name})
	doc.Reading = data.Reading
	leftovers := a.Doc.leftovers()
	maps.DeleteFunc(leftovers, func(key string, _ any) bool {
		return settings.Text(doc.Settings, key) != settings.Text(a.Doc.Settings, key) // it did not fit the file
	})
	notice := Notice{Key: "summary.size", Args: []any{data.Points.Len(), data.Points.Dim()}, Notes: NotOpened(draft.Ignored)}
	kept, keeps := f.testSetFor(opened.File, data)
	switch {
	case test.Len() > 0:
		doc.Test, doc.TestFile = test, opened.test.File.Name
	case keeps:
		doc.Test, doc.TestFile = kept, a.Doc.TestFile
		if f.opened != nil {
			opened.test = f.opened.test
		}
	case a.Doc.Test.Len() > 0:
		notice.Notes = append(notice.Notes, table.Note{Code: "test-dropped", Args: []any{a.Doc.TestFile}})
		notice.Offers = append(notice.Offers, Offer{Key: "offer.undo", Accept: a.Undo})
		opened.test = nil
	}
	a.replace(doc, &opened)

	if len(draft.Ignored) == 1 {
		notice.Offers = append(notice.Offers, Offer{Key: "offer.asTest", Accept: func() { f.readTest(draft.Ignored[0]) }})
	}
	notes := data.Reading.Notes
	if len(leftovers) > 0 {
		notice.Key, notice.Args = "example.leftovers", []any{SettingNames(slices.Sorted(maps.Keys(leftovers)))}
		notice.Notes = append(notice.Notes, notes...)
		notice.Offers = append(notice.Offers, Offer{Key: "offer.usual", Accept: func() { a.Set(leftovers) }})
	} else if len(notes) > 0 && a.Display.Drawer != DataDrawer { // the drawer lists them too
		notice.Notes = append(notice.Notes, notes...)
		notice.Offers = append(notice.Offers, Offer{Key: "offer.choose", Accept: f.StartChoosing})
	}
	if notice.Notes != nil || notice.Offers != nil {
		a.Tell(notice)
	}
}

// NotOpened names the files that came with the one that was opened.
func NotOpened(files []File) []table.Note {
	if len(files) == 0 {
		return nil
	}
	const mostNamed = 3
	var names []string
	for _, file := range files[:min(len(files), mostNamed)] {
		names = append(names, file.Name)
	}
	if len(files) > mostNamed {
		names = append(names, "…")
	}
	note := table.Note{Code: "not-opened", Args: []any{strings.Join(names, ", ")}}
	return []table.Note{note}
}
