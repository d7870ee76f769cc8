package control

import (
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/settings"
)

// chooseTransform takes the name of a lift, none, or the user's own formulas, whose field it opens.
func chooseTransform(c *Controller, command Command) error {
	d := &c.App.Display
	d.OwnFormulas = command.Value == app.OwnLift
	d.FormulasErr = nil
	if d.OwnFormulas {
		return nil
	}
	return c.App.SetLift(command.Value)
}

// acceptLift takes the verdict's offer, whose button then goes.
func acceptLift(c *Controller, command Command) error {
	c.Browser.Focus("step")
	return c.App.AddLift(command.Arg)
}

func liftIsOffered(c *Controller, name string) bool { return name != "" && c.App.Player.Lift == name }

// typeFormulas keeps a refused text in its field, with the reason under it.
func typeFormulas(c *Controller, command Command) error {
	a := c.App
	a.Display.OwnFormulas = true
	err := a.SetTyped(settings.Transform, command.Value)
	if err != nil {
		a.Tell(app.Notice{})
		a.Display.FormulasDraft = command.Value
		a.Display.FormulasErr = err
	}
	return nil
}
