package control

import (
	"errors"
	"strings"

	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
)

// The commands that change the points.

func hasPlane(c *Controller, _ string) bool { return c.App.Suits(document.PlaneView) }

func canUndo(c *Controller, _ string) bool { return c.App.History.CanUndo() }

func canRedo(c *Controller, _ string) bool { return c.App.History.CanRedo() }

func hasPoints(c *Controller, _ string) bool { return c.App.Doc.Points.Len() > 0 }

func canClear(c *Controller, _ string) bool { return hasPoints(c, "") || !hasPlane(c, "") }

func chooseTool(c *Controller, command Command) error {
	if !c.App.State().Doc.HasView(document.PlaneView) {
		c.App.SetViews(document.PlaneView)
	}
	c.App.Display.ChooseTool(display.Tool(command.Arg))
	return nil
}

func flipPoint(c *Controller, i int) error {
	edit.Flip(c.App, edit.InTable, i)
	return nil
}

func removePoint(c *Controller, i int) error {
	edit.Remove(c.App, edit.InTable, i)
	return nil
}

// typeCell takes the point and the feature as its Arg, with a space between them.
func typeCell(c *Controller, command Command) error {
	row, column, _ := strings.Cut(command.Arg, " ")
	i, rowErr := parseCount(row)
	j, columnErr := parseCount(column)
	err := errors.Join(rowErr, columnErr)
	if err == nil {
		edit.TypeValue(c.App, i, j, command.Value)
	}
	return err
}

// typePoint adds a point of the class in its Arg or, without one, of the chosen tool's.
func typePoint(c *Controller, command Command) error {
	if command.Arg == "" && strings.TrimSpace(command.Value) == "" {
		return nil // Enter once more, after a point was added
	}
	y := 1
	if command.Arg == "-1" || command.Arg == "" && c.App.Display.Tool == display.AddNegative {
		y = -1
	}
	err := edit.TypePoint(c.App, command.Value, y)
	if err == nil {
		c.App.Display.KeepNewPoint("")
	}
	return err
}

func askAboutPoint(c *Controller, command Command) error {
	edit.Ask(c.App, command.Value)
	return nil
}

func keepNewPoint(c *Controller, command Command) error {
	c.App.Display.KeepNewPoint(command.Value)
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
	edit.MoveRow(c.App, by)
	return nil
}

func toggleText(c *Controller, _ Command) error {
	d := &c.App.Display
	d.Toggle(display.Typing)
	d.Set(display.Recent, false)
	if d.Has(display.Typing) {
		c.Browser.Focus("points-text")
	}
	return nil
}

func toggleRecent(c *Controller, _ Command) error {
	d := &c.App.Display
	d.Toggle(display.Recent)
	d.Set(display.Typing, false)
	return nil
}

func keepDraft(c *Controller, command Command) error {
	c.App.Display.KeepPointsDraft(&display.Draft{Text: command.Value})
	return nil
}

// useText shows a refusal under the text, which stays as it was typed.
func useText(c *Controller, command Command) error {
	var refused *display.Draft
	if err := edit.TypePoints(c.App, command.Value); err != nil {
		refused = &display.Draft{Text: command.Value, Err: err}
	}
	c.App.Display.KeepPointsDraft(refused)
	return nil
}

func dropDraft(c *Controller, _ Command) error {
	edit.DiscardText(c.App)
	c.Browser.Focus("points-text")
	return nil
}

func openExample(c *Controller, command Command) error {
	edit.OpenExample(c.App, command.operand())
	return nil
}
