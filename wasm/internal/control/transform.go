package control

import (
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// chooseTransform takes the name of a lift, none, or the user's own formulas, whose field it opens.
func chooseTransform(c *Controller, command Command) {
	d := &c.App.Display
	d.Set(display.OwnFormulas, command.Value == document.OwnLift)
	d.KeepFormulasDraft(nil)
	if d.Has(display.OwnFormulas) {
		return
	}
	c.refuse(edit.SetLift(c.App, command.Value))
}

// acceptLift takes the verdict's offer, whose button then goes.
func acceptLift(c *Controller, command Command) {
	c.Browser.Focus("step")
	c.refuse(edit.AddLift(c.App, command.Arg))
}

func liftIsOffered(c *Controller, name string) bool { return name != "" && c.App.Player.Lift == name }

// typeFormulas keeps a refused text in its field, with the reason under it.
func typeFormulas(c *Controller, command Command) {
	a := c.App
	a.Display.Set(display.OwnFormulas, true)
	err := a.SetTyped(settings.Transform, command.Value)
	if err != nil {
		a.Notices.Dismiss()
		a.Display.KeepFormulasDraft(&display.Draft{Text: command.Value, Err: err})
	}
}
