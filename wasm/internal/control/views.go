package control

import (
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/view"
	"plaviz/wasm/internal/view/space"
)

// The commands that choose the views.

func viewSuits(c *Controller, name string) bool { return name == "" || c.App.Suits(name) }

// chooseView shows the named view, or without a name the next.
func chooseView(c *Controller, command Command) {
	name := command.operand()
	if name == "" {
		c.App.NextView()
		return
	}
	// On a narrow screen the plane is not shown, but it is there when the screen is turned.
	if view.OpensBesidePlane(name) && c.App.Suits(document.PlaneView) {
		c.App.SetViews(document.PlaneView, name)
	} else {
		c.App.SetViews(name)
	}
}

// chooseBeside puts a view on the left of the chosen one, or none for "".
func chooseBeside(c *Controller, command Command) {
	chosen := c.App.Doc.ChosenView()
	if command.Value == "" {
		c.App.SetViews(chosen)
	} else {
		c.App.SetViews(command.Value, chosen)
	}
}

func canLookAlong(c *Controller, _ string) bool {
	_, possible := space.AlongPlane(c.Input.Stage, c.App.State())
	return possible
}

func lookAlong(c *Controller, _ Command) { c.Input.LookAlong() }

func imagine(c *Controller, t float64) { c.App.Display.Imagine(t, c.App.Player.Now) }
