package opening

import (
	"errors"
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// ask shows a draft in the column dialog, in place of any other dialog.
func (f *Files) ask(draft Chooser) {
	draft.Open = true
	f.Chooser = draft
	f.deliver(Question{})
}

// askForFirstRows shows the start of a file that has too many rows.
func (f *Files) askForFirstRows(draft Chooser) {
	const firstRows = 200 // So many fit the limits even at 100,000 features.
	draft.ReadErr, draft.More = nil, true
	f.ask(draft)
	f.Reread(func(o *Opened) { o.Options.Rows = firstRows })
}

// StartChoosing opens the dialog on the file that doc's points came from, at the choices in use.
func (f *Files) StartChoosing(file Opened, doc document.Document) {
	draft := Chooser{Opened: file, Choice: doc.Reading.Choice, LosesEdits: doc.Source.Edited, chosen: true}
	draft.findDoubts()
	f.ask(draft)
}

// StopChoosing closes the dialog, and drops what it had begun.
func (f *Files) StopChoosing() {
	busy := f.Chooser.Busy
	f.Chooser = Chooser{}
	if busy {
		f.tasks.Cancel()
	}
}

// Reread lets change say how the dialog's file is to be read, and reads it again.
func (f *Files) Reread(change func(*Opened)) {
	if !f.Chooser.Open {
		return
	}
	before := f.Chooser.Options
	change(&f.Chooser.Opened)
	after := f.Chooser.Options
	if after.Sheet != before.Sheet || after.Sideways != before.Sideways {
		f.Chooser.chosen = false // its columns are others now
	}
	draft := f.beginReading()
	ReadAll([]File{draft.File, draft.Labels}, after.Encoding, func(texts []string, err error) {
		if f.Chooser.reading != draft.reading {
			return
		}
		if err != nil {
			draft.ReadErr = err
			f.endReading(draft)
			return
		}
		f.workFor(&draft, func(progress engine.Progress) (func(), error) {
			draft.read(texts[0], texts[1], progress)
			return nil, draft.ReadErr
		})
	})
}

// TypeRows reads only so many of the first rows, or all for an empty text. A count that it refuses stays in its field.
func (f *Files) TypeRows(text string) {
	rows, ok := typed.Count(text)
	if strings.TrimSpace(text) != "" && (!ok || rows < 1 || rows > dataset.MaxRows) {
		f.Chooser.RefusedRows = text
		return
	}
	f.Chooser.RefusedRows = ""
	f.Reread(func(file *Opened) { file.Options.Rows = rows })
}

// UseLabels takes the dialog's labels from a file, or no longer if that does not exist.
func (f *Files) UseLabels(labels File) { f.Reread(func(o *Opened) { o.Labels = labels }) }

// FinishChoosing opens the file as the draft says. After a fault the dialog stays, and names it.
func (f *Files) FinishChoosing(skipBad bool) {
	c := &f.Chooser
	switch {
	case !c.Open || c.RefusedList != "" || c.RefusedRows != "":
	case c.Busy:
		c.accepted = true
	case c.ReadErr != nil:
	case len(c.Choice.Features) == 0 && !c.ForTest():
		c.Err = refusal.New("pick-feature")
	default:
		draft := f.beginReading()
		draft.Choice.SkipBad = draft.Choice.SkipBad || skipBad
		f.workFor(&draft, func(progress engine.Progress) (show func(), err error) {
			show, draft.Err = f.use(&draft, progress)
			return show, draft.Err
		})
	}
}

// beginReading marks the dialog as busy, and returns a copy of its draft to work on.
func (f *Files) beginReading() Chooser {
	f.readings++
	f.Chooser.reading, f.Chooser.Busy, f.Chooser.accepted = f.readings, true, false
	return f.Chooser
}

// workFor runs work on a copy of the dialog's draft. The dialog, and not a notice behind it, shows any error.
func (f *Files) workFor(draft *Chooser, work func(engine.Progress) (show func(), err error)) {
	var show func()
	f.tasks.Replace(func(progress engine.Progress) (err error) {
		show, err = work(progress)
		if errors.Is(err, engine.ErrCanceled) {
			return err
		}
		return nil
	}, func(err error) {
		switch {
		case f.Chooser.reading != draft.reading:
		case err != nil:
			f.Chooser = Chooser{} // something else is being opened
		case show != nil:
			show()
		default:
			f.endReading(*draft)
		}
	})
}

// endReading puts the outcome of a reading in the dialog. An Open that was pressed meanwhile
// holds, unless the reading has raised a doubt that the user has not seen.
func (f *Files) endReading(draft Chooser) {
	shown := f.Chooser
	draft.Busy, draft.More, draft.RefusedRows = false, shown.More, shown.RefusedRows
	f.Chooser = draft
	if shown.accepted && draft.Err == nil && len(draft.Asked) == len(shown.Asked) {
		f.FinishChoosing(false)
	}
}

// AsRead returns the options that the dialog's fields show: the user's, and else the reader's.
func (c *Chooser) AsRead() table.Options {
	o := c.Options
	if c.Table == nil {
		return o
	}
	found := c.Table.Options()
	if o.Sheet == "" {
		o.Sheet = found.Sheet
	}
	if o.Header == table.Unsaid {
		o.Header = found.Header
	}
	if o.Sideways == table.Unsaid {
		o.Sideways = found.Sideways
	}
	if o.Mark == 0 {
		o.Mark = found.Mark
	}
	return o
}
