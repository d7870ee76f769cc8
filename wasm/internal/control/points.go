package control

import (
	"errors"
	"strings"

	"plaviz/wasm/internal/app"
)

// The commands that change the points.

func hasPlane(c *Controller, _ string) bool { return c.App.Suits(app.PlaneView) }

func canUndo(c *Controller, _ string) bool { return c.App.History.CanUndo() }

func canRedo(c *Controller, _ string) bool { return c.App.History.CanRedo() }

func hasPoints(c *Controller, _ string) bool { return c.App.Doc.Points.Len() > 0 }

func canClear(c *Controller, _ string) bool { return hasPoints(c, "") || !hasPlane(c, "") }

func chooseTool(c *Controller, command Command) error {
	if !c.App.State().HasView(app.PlaneView) {
		c.App.SetViews(app.PlaneView)
	}
	c.App.Display.Tool = app.Tool(command.Arg)
	return nil
}

func flipPoint(c *Controller, i int) error {
	c.App.FlipRow(i)
	return nil
}

func removePoint(c *Controller, i int) error {
	c.App.RemoveRow(i)
	return nil
}

// typeCell takes the point and the feature as its Arg, with a space between them.
func typeCell(c *Controller, command Command) error {
	row, column, _ := strings.Cut(command.Arg, " ")
	i, rowErr := parseCount(row)
	j, columnErr := parseCount(column)
	err := errors.Join(rowErr, columnErr)
	if err == nil {
		c.App.TypeValue(i, j, command.Value)
	}
	return err
}

// typePoint adds a point of the class in its Arg or, without one, of the chosen tool's.
func typePoint(c *Controller, command Command) error {
	if command.Arg == "" && strings.TrimSpace(command.Value) == "" {
		return nil // Enter once more, after a point was added
	}
	y := 1
	if command.Arg == "-1" || command.Arg == "" && c.App.Display.Tool == app.AddNegative {
		y = -1
	}
	err := c.App.TypePoint(command.Value, y)
	if err == nil {
		c.App.Display.NewPoint = ""
	}
	return err
}

func askAboutPoint(c *Controller, command Command) error {
	c.App.Ask(command.Value)
	return nil
}

func keepNewPoint(c *Controller, command Command) error {
	c.App.Display.NewPoint = command.Value
	c.App.Display.Asked = nil
	return nil
}

func canMoveRow(c *Controller, by string) bool {
	selected := c.App.Display.Selected
	if by == "1" {
		return 0 <= selected && selected+1 < c.App.Doc.Points.Len()
	}
	return selected > 0
}

func moveRow(c *Controller, by int) error {
	c.App.MoveRow(by)
	return nil
}

func toggleText(c *Controller, _ Command) error {
	d := &c.App.Display
	d.Typing = !d.Typing
	d.RecentOpen = false
	if d.Typing {
		c.Browser.Focus("points-text")
	}
	return nil
}

func toggleRecent(c *Controller, _ Command) error {
	d := &c.App.Display
	d.RecentOpen = !d.RecentOpen
	d.Typing = false
	return nil
}

func keepDraft(c *Controller, command Command) error {
	c.App.Display.Draft = &command.Value
	c.App.Display.DraftErr = nil
	return nil
}

// useText shows a refusal under the text, which stays as it was typed.
func useText(c *Controller, command Command) error {
	d := &c.App.Display
	d.Draft = &command.Value
	d.DraftErr = c.App.TypePoints(command.Value)
	if d.DraftErr == nil {
		d.Draft = nil
	}
	return nil
}

func dropDraft(c *Controller, _ Command) error {
	c.App.Display.Draft = nil
	c.App.Display.DraftErr = nil
	c.Browser.Focus("points-text")
	return nil
}

func openExample(c *Controller, command Command) error {
	c.App.OpenExample(command.operand())
	return nil
}
