package control

import (
	"fmt"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/scene"
)

// The commands and the script's call that choose the views.

func viewSuits(c *Controller, name string) bool { return name == "" || c.App.Suits(name) }

// chooseView shows the named view, or without a name the next.
func chooseView(c *Controller, command Command) error {
	name := command.operand()
	if name == "" {
		c.App.NextView()
		return nil
	}
	// On a narrow screen the plane is not shown, but it is there when the screen is turned.
	if scene.OpensBesidePlane(name) && c.App.Suits(document.PlaneView) {
		c.App.SetViews(document.PlaneView, name)
	} else {
		c.App.SetViews(name)
	}
	return nil
}

// chooseBeside puts a view on the left of the chosen one, or none for "".
func chooseBeside(c *Controller, command Command) error {
	chosen := c.App.Doc.ChosenView()
	if command.Value == "" {
		c.App.SetViews(chosen)
	} else {
		c.App.SetViews(command.Value, chosen)
	}
	return nil
}

func canLookAlong(c *Controller, _ string) bool { return c.Input.Stage.CanLookAlong(c.App.State()) }

func lookAlong(c *Controller, _ Command) error {
	c.Input.LookAlong()
	return nil
}

func imagine(c *Controller, t float64) error {
	c.App.Display.Imagine(t, c.App.Player.Now)
	return nil
}

// view takes a list of one or two names.
func (s *Script) view(call Call) {
	list, _ := call.argument().([]any)
	if len(list) < 1 || len(list) > 2 || len(list) == 2 && fmt.Sprint(list[0]) == fmt.Sprint(list[1]) {
		call.reject(refusal.New("script-view"))
		return
	}
	var names []string
	for _, item := range list {
		name, _ := item.(string)
		if !s.Control.App.Suits(name) {
			call.reject(refusal.New("view", fmt.Sprint(item)))
			return
		}
		names = append(names, name)
	}
	s.Control.App.SetViews(names...)
	s.WhenSettled(func() { call.answer(nil, nil) })
}
