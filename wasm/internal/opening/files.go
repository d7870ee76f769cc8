// Package opening turns the files that a user gives into points, and asks in a dialog where a file
// could mean two things. Start with [Files.Open]. Package table does the reading.
package opening

import (
	"errors"
	"strings"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
)

// Files opens tables, test sets and saved work. It changes no document: it delivers an [Outcome].
type Files struct {
	Chooser Chooser

	tasks         *job.Tasks
	deliver       func(Outcome)
	beforeOpening func()
	readings      int // how often the dialog has read a file
}

// NewFiles returns a Files that does its long work as one of tasks.
func NewFiles(tasks *job.Tasks, deliver func(Outcome)) Files {
	return Files{tasks: tasks, deliver: deliver, beforeOpening: func() {}}
}

// BeforeOpening sets what is called once a file or link has been read without fault, just before it goes on screen.
func (f *Files) BeforeOpening(call func()) { f.beforeOpening = call }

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
	f.tasks.Replace(work, func(err error) {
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
	f.beforeOpening()
}

// OpenSaved passes show the work that read returns.
func (f *Files) OpenSaved(read func(engine.Progress) (document.Document, error), show func(document.Document), finished func(error)) {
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

// Open opens what the user gave, as the points or, unless training is nil, as its test set: one
// file, or features and labels in two.
// It shows the column dialog instead wherever more than one reading is plausible.
// texts are those of the files, or of the first if there are more than two.
func (f *Files) Open(files []File, texts []string, training *document.Document) {
	f.open(func(progress engine.Progress) (func(), error) {
		points, labels := sortFiles(files, texts, job.Part(progress, 0, 0))
		draft, labelsText := newDraft(files[points], training), ""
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
	if table.IsInRows(err) {
		_, still := draft.points(true, job.Part(progress, 1, 1))
		draft.CanSkip = still == nil
	}
	if err != nil {
		return nil, err
	}
	if draft.ForTest() {
		file := draft.Opened
		file.skipBad = draft.Choice.SkipBad
		return f.delivery(TestSet{Selection: data, File: file, Ignored: draft.Ignored}), nil
	}
	var test table.Selection
	var testErr error
	if draft.Test != nil {
		test, testErr = draft.Test.Table.SelectLike(*data.Reading, draft.Test.skipBad, job.Part(progress, 1, 1))
	}
	if errors.Is(testErr, engine.ErrCanceled) {
		return nil, testErr
	}
	return f.delivery(Points{Selection: data, File: draft.Opened, Test: test.Points, Ignored: draft.Ignored}), nil
}

// delivery returns what puts points or a test set on screen.
func (f *Files) delivery(outcome Outcome) func() {
	return func() {
		if _, isTest := outcome.(TestSet); isTest { // it belongs to the points on screen, which must stay
			f.Chooser = Chooser{}
		} else {
			f.makeWay()
		}
		f.deliver(outcome)
	}
}

// offerWaysOut returns what adds buttons to the refusal on screen.
func (f *Files) offerWaysOut(draft Chooser, err error) func() {
	var offers []notice.Offer
	code := refusal.Code(err)
	if draft.CanSkip || code == "stray-class" {
		skipping := draft
		skipping.Choice.SkipBad = draft.CanSkip
		offers = append(offers, notice.Offer{Key: "offer.skip", Accept: func() {
			f.open(func(progress engine.Progress) (func(), error) { return f.openDraft(skipping, progress) }, nil)
		}})
	}
	switch {
	case code == "too-many-rows" || code == "too-many-values" || code == "too-many-pairs":
		offers = append(offers, notice.Offer{Key: "offer.firstRows", Accept: func() { f.askForFirstRows(draft) }})
	case draft.Table != nil || len(draft.Doubts) > 0 || code == "header-width":
		draft.Err = err
		offers = append(offers, notice.Offer{Key: "offer.table", Accept: func() { f.ask(draft) }})
	}
	return func() { f.deliver(WaysOut(offers)) }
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
