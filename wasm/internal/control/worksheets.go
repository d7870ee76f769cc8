package control

import (
	"io"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/report/paper"
	"plaviz/wasm/internal/worksheet"
)

// The commands of the Worksheets dialog.

func openWorksheets(c *Controller, _ Command) {
	c.App.Player.Stop()
	c.App.Display.OpenDialog(display.SheetsDialog)
}

// onForm makes a handler that passes what the user entered to an action of the form.
func onForm(do func(*worksheet.Form, string)) handler {
	return func(c *Controller, command Command) { do(&c.App.Sheets, command.Value) }
}

func chooseSheetsKind(c *Controller, command Command) {
	c.App.Sheets.Choose(problem.Kind(command.Arg), command.on())
}

func chooseSheetsCourse(c *Controller, command Command) {
	c.App.Sheets.Discard()
	edit.UseCourse(c.App, command.Value)
}

func canMakeSheets(c *Controller, _ string) bool {
	_, err := c.App.Sheets.Order(c.Practice.Conventions().Settings)
	return err == nil && !c.App.Sheets.Job.Busy()
}

// printSheets prints the sheets, or with the Arg "solutions" their solutions.
func printSheets(c *Controller, command Command) {
	form := &c.App.Sheets
	order, _ := form.Order(c.Practice.Conventions().Settings)
	printer := paper.Printer{Words: c.Input.Stage.Words, Order: order, Solved: command.Arg == "solutions"}
	form.Make(order, func(sheets []worksheet.Sheet, progress engine.Progress) error {
		pages, err := printer.Pages(sheets, progress)
		if err == nil {
			form.Lay(pages)
			c.Browser.Print()
		}
		return err
	})
}

func downloadAnswers(c *Controller, _ Command) {
	order, _ := c.App.Sheets.Order(c.Practice.Conventions().Settings)
	c.App.Sheets.Make(order, func(sheets []worksheet.Sheet, progress engine.Progress) error {
		return c.Browser.Download("answers.csv", func(w io.Writer) error { return export.Answers(w, order, sheets, progress) })
	})
}

func stopSheets(c *Controller, _ Command) {
	c.App.Sheets.Discard()
	c.Browser.Focus("sheets-print") // Stop itself goes
}
