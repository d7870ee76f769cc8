package opening

import (
	"errors"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/refusal"
)

// ReadTest reads a test set with the columns and classes of doc's points, for a caller that cannot be asked.
func ReadTest(doc document.Document, text string, progress engine.Progress) (table.Selection, error) {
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
func selectTest(parsed *table.Table, training document.Document, skipBad bool, progress engine.Progress) (table.Selection, error) {
	data, err := selectLike(parsed, training, skipBad, progress)
	if err == nil {
		err = data.Points.CheckStandardize(training.Settings)
	}
	if err == nil {
		err = document.CheckTransform(training.Settings.Transform, data.Points)
	}
	fault, ok := errors.AsType[*engine.Error](err)
	if ok && fault.Code == "transform-value" {
		// Its number would pass for that of a point on screen.
		err = refusal.New("test-transform", fault.Args[0], fault.Args[1])
	}
	return data, err
}

func selectLike(parsed *table.Table, training document.Document, skipBad bool, progress engine.Progress) (table.Selection, error) {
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
