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

func canUndo(c *Controller, _ string) bool {
	return c.Lecture.UndoesNext() || forUndoing(c) && c.App.History.CanUndo()
}

func canRedo(c *Controller, _ string) bool {
	return c.Lecture.RedoesNext() || forUndoing(c) && c.App.History.CanRedo()
}

func undo(c *Controller, _ Command) {
	if c.Lecture.UndoesNext() {
		c.Lecture.Undo()
	} else {
		c.App.Undo()
	}
}

func redo(c *Controller, _ Command) {
	if c.Lecture.RedoesNext() {
		c.Lecture.Redo()
	} else {
		c.App.Redo()
	}
}

func hasPoints(c *Controller, _ string) bool { return c.App.Doc.Points.Len() > 0 }

func canClear(c *Controller, _ string) bool { return hasPoints(c, "") || !hasPlane(c, "") }

var toolKeys = map[string]string{"1": "positive", "2": "negative", "3": "flip", "4": "erase"}

func chooseTool(c *Controller, command Command) {
	if !c.App.State().Doc.HasView(document.PlaneView) {
		c.App.SetViews(document.PlaneView)
	}
	c.App.Display.ChooseTool(display.Tool(command.Arg))
}

func flipPoint(c *Controller, i int) { edit.Flip(c.App, edit.InTable, i) }

func removePoint(c *Controller, i int) { edit.Remove(c.App, edit.InTable, i) }

func removeSelected(c *Controller, _ Command) {
	edit.Remove(c.App, edit.InPlot, c.App.Display.Selected)
}

// typeCell takes the point and the feature as its Arg, with a space between them.
func typeCell(c *Controller, command Command) {
	row, column, _ := strings.Cut(command.Arg, " ")
	i, rowErr := parseCount(row)
	j, columnErr := parseCount(column)
	if !c.refuse(errors.Join(rowErr, columnErr)) {
		edit.TypeValue(c.App, i, j, command.Value)
	}
}

// typePoint adds a point of the class in its Arg or, without one, of the chosen tool's.
func typePoint(c *Controller, command Command) {
	if command.Arg == "" && strings.TrimSpace(command.Value) == "" {
		return // Enter once more, after a point was added
	}
	y := 1
	negativeTool := c.App.Display.Tool == display.AddNegative
	if command.Arg == "-1" || command.Arg == "" && negativeTool {
		y = -1
	}
	err := edit.TypePoint(c.App, command.Value, y)
	if !c.refuse(err) {
		c.App.Display.KeepNewPoint("")
	}
}

func keepNewPoint(c *Controller, command Command) { c.App.Display.KeepNewPoint(command.Value) }

func canMoveRow(c *Controller, by string) bool {
	selected := c.App.Display.Selected
	if by == "1" {
		return 0 <= selected && selected+1 < c.App.Doc.Points.Len()
	}
	return selected > 0
}

func moveRow(c *Controller, by int) { edit.MoveRow(c.App, by) }

func toggleText(c *Controller, _ Command) {
	d := &c.App.Display
	d.Toggle(display.Typing)
	d.Set(display.Recent, false)
	if d.Has(display.Typing) {
		c.Browser.Focus("points-text")
	}
}

func toggleRecent(c *Controller, _ Command) {
	d := &c.App.Display
	d.Toggle(display.Recent)
	d.Set(display.Typing, false)
}

func keepDraft(c *Controller, command Command) {
	c.App.Display.KeepPointsDraft(&display.Draft{Text: command.Value})
}

// useText shows a refusal under the text, which stays as it was typed.
func useText(c *Controller, command Command) {
	var refused *display.Draft
	if err := edit.TypePoints(c.App, command.Value); err != nil {
		refused = &display.Draft{Text: command.Value, Err: err}
	}
	c.App.Display.KeepPointsDraft(refused)
}

func dropDraft(c *Controller, _ Command) {
	edit.DiscardText(c.App)
	c.Browser.Focus("points-text")
}

func openExample(c *Controller, command Command) { edit.OpenExample(c.App, command.operand()) }
