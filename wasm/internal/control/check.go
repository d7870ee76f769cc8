package control

import (
	"cmp"

	"plaviz/engine"
	"plaviz/engine/tutor/diagnosis"
	"plaviz/wasm/internal/checking"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
)

// The commands of Check my run, and the texts that reach it.

func canCheck(c *Controller, _ string) bool { return !c.App.Display.Embed }

func openCheck(c *Controller, _ Command) {
	d := &c.App.Display
	c.showOwn()
	if d.Present {
		togglePresent(c, Command{Arg: "off"})
	}
	d.OpenDrawer("")
	d.OpenTab(display.CheckTab)
	c.Browser.Focus("check-title")
}

func closeCheck(c *Controller, _ Command) {
	c.App.Display.OpenTab(display.StepsTab)
	c.Browser.Focus("tab-steps")
}

func typeChecked(c *Controller, command Command) { c.App.Check.Type(command.Value) }

func clearChecked(c *Controller, _ Command) {
	c.App.Check.SetText("")
	c.Browser.Focus("check-text")
}

func checkAgain(c *Controller, _ Command) {
	c.App.Check.Again()
	c.Browser.Focus("check-title")
}

func canAdopt(c *Controller, _ string) bool {
	return checking.Settings(c.App.Check.Result, c.App.Doc) != nil
}

func adoptChecked(c *Controller, _ Command) {
	c.Browser.Focus("check-title") // the button goes
	c.App.AdoptChecked()
}

func undoAdopted(c *Controller, _ Command) {
	c.Browser.Focus("check-title")
	c.App.Undo()
	c.App.Check.Again()
}

func hasAdopted(c *Controller, _ string) bool { return c.App.Check.Adopted }

// mayBePoints is for a text that makes no sense as weights.
func mayBePoints(c *Controller, _ string) bool {
	r := c.App.Check.Result
	return r != nil && r.Verdict == diagnosis.Unexplained && r.Reading.Len() > 1
}

func openCheckedAsPoints(c *Controller, _ Command) {
	text := c.App.Check.Text
	file := opening.TextFile(c.Input.Stage.Words.Plain("example.pasted"), text)
	file.Pasted = true
	clearChecked(c, Command{})
	c.App.OpenFiles([]opening.File{file}, []string{text}, opening.ForPoints)
}

// CheckFile checks what was pasted or dropped on the check's panel, in place of the text there.
func (c *Controller) CheckFile(file opening.File) {
	arrived := c.Reading.Start(c.App, nil)
	file.Read("", func(text string, err error) {
		if arrived() && !c.refuse(err) && !c.openWork(text, nil) {
			c.App.Notices.Dismiss()
			c.App.Check.SetText(text)
			c.Browser.Focus("check-title") // on a phone, that brings the verdict into sight
		}
	})
}

// checkIfWeights checks a text that came as points, if it is sure to be weights, and reports whether it is.
func (c *Controller) checkIfWeights(texts []string) bool {
	a := c.App
	if len(texts) > 1 || !canCheck(c, "") || !checking.Recognizes(texts[0], a.Doc, a.Player.State) {
		return false
	}
	openCheck(c, Command{})
	a.Notices.Dismiss()
	a.Check.SetText(texts[0])
	return true
}

// check answers pla.check, and leaves the panel alone.
func (s *Script) check(call Call) {
	if call.Read == nil {
		call.reject(refusal.New("script-check"))
		return
	}
	a := s.Control.App
	doc, run := a.Doc, a.Player.State
	call.Read("", func(text string, err error) {
		if err != nil {
			call.reject(err)
			return
		}
		var result *diagnosis.Result
		diagnose := func(progress engine.Progress) error {
			result, err = checking.Diagnose(text, doc, run)(progress)
			return nil // the error is the script's, and no notice to the user
		}
		a.Exporting.Add(diagnose, func(canceled error) {
			if err = cmp.Or(canceled, err); err != nil {
				call.reject(err)
				return
			}
			call.answer(describeDiagnosis(result, doc), nil)
		})
	})
}

func describeDiagnosis(r *diagnosis.Result, doc document.Document) object {
	answer := object{"verdict": r.Verdict, "line": nil, "set": checking.Settings(r, doc), "slip": nil}
	if r.Line > 0 {
		answer["line"] = r.Line
	}
	if r.Verdict == diagnosis.Slipped {
		answer["slip"] = r.Slip
	}
	return answer
}
