package control

import (
	"plaviz/engine"
	"plaviz/engine/tutor/python"
	"plaviz/wasm/internal/notice"
)

// copyPython puts the run on the clipboard as a Python program, with comments in the user's language.
func copyPython(c *Controller, _ Command) {
	a, catalog := c.App, c.Input.Stage.Words
	a.Display.CloseDialog()
	doc, run := a.Doc, a.Player.Run
	words := python.Words{
		Say:      func(key string) string { return catalog.Plain(key) },
		Positive: catalog.Class(doc, +1),
		Negative: catalog.Class(doc, -1),
	}
	for j := range doc.Features {
		words.Features = append(words.Features, catalog.Feature(doc, j))
	}
	var program python.Program
	write := func(progress engine.Progress) (err error) {
		program, err = python.Write(run, doc.RunSettings(run.Problem()), words, progress)
		return err
	}
	tell := func(copied bool) {
		key := "python.copied"
		switch {
		case !copied:
			key = "steps.notCopied"
		case program.ReadsFile:
			key = "python.copiedForFile"
		}
		a.Notices.Tell(notice.Notice{Key: key})
	}
	a.Exporting.Add(write, func(err error) {
		if err == nil {
			c.Browser.Copy(program.Source, tell)
		}
	})
}
