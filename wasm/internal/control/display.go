package control

import (
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// The commands that change what is on display, and leave the work alone.

func zoom(c *Controller, factor float64) error {
	c.Input.Zoom(factor)
	return nil
}

func openTab(c *Controller, command Command) error {
	c.App.Display.OpenTab(display.Tab(command.Arg))
	return nil
}

func openNextTab(c *Controller, by int) error {
	d, n := &c.App.Display, len(display.Tabs)
	d.OpenTab(display.Tabs[(slices.Index(display.Tabs, d.Tab)+n+by%n)%n])
	c.Browser.Focus("tab-" + string(d.Tab))
	return nil
}

func pointAtFigure(c *Controller, command Command) error {
	c.App.Display.PointAtFigure(display.Spotlight(command.Arg))
	return nil
}

func pinFigure(c *Controller, command Command) error {
	c.App.Display.TogglePin(display.Spotlight(command.Arg))
	return nil
}

// hoverInChart takes the share of a chart's width that the pointer is at, or "" if it is on none.
func hoverInChart(c *Controller, command Command) error {
	c.App.Display.PointInChart(display.ChartHover{})
	if command.Value == "" || !hasRun(c, "") {
		return nil
	}
	share, err := parseNumber(command.Value)
	if err == nil {
		c.App.Display.PointInChart(display.ChartHover{On: true, T: chart.StepAt(share, c.App.Player.Run.Len())})
	}
	return err
}

// toggle makes the action of a button that turns an option on and off.
func toggle(option display.Option) action {
	return onApp(func(a *app.App) { a.Display.Toggle(option) })
}

// follow makes the action of a checkbox or a fold, whose state an option follows.
func follow(option display.Option) action {
	return func(c *Controller, command Command) error {
		c.App.Display.Set(option, command.on())
		return nil
	}
}

// showDerivation takes a step of the proof, counted from 1.
func showDerivation(c *Controller, command Command) error {
	step, ok := typed.Count(command.Arg)
	if ok && 1 <= step && step <= len(display.Derivations) {
		c.App.Display.Set(display.Derivations[step-1], command.on())
	}
	return nil
}

func selectPoint(c *Controller, i int) error {
	if i == c.App.Display.Selected || !c.App.Doc.HasPoint(i) {
		i = -1
	}
	c.App.Display.Select(i)
	return nil
}

func letGo(c *Controller, _ Command) error {
	c.Input.LetGo()
	return nil
}

// goToPoint counts from 1, as the user does.
func goToPoint(c *Controller, command Command) error {
	if strings.TrimSpace(command.Value) == "" {
		return nil
	}
	n := c.App.Doc.Points.Len()
	number, ok := typed.Count(command.Value)
	if !ok || number < 1 || number > n {
		return refusal.New("no-such-point", n)
	}
	c.App.Display.Select(number - 1)
	return nil
}

// hasPage reports whether a table has a page before or, for a direction of "1", after the one that begins at first.
func hasPage(direction string, first, pageSize, size int) bool {
	if direction == "1" {
		return first+pageSize < size
	}
	return first > 0
}

func hasRows(c *Controller, direction string) bool {
	return hasPage(direction, c.App.Display.TableRow, display.TableRows, c.App.Doc.Points.Len())
}

func hasColumns(c *Controller, direction string) bool {
	return hasPage(direction, c.App.Display.TableColumn, display.TableColumns, c.App.Doc.Points.Dim())
}

func turnRows(c *Controller, pages int) error {
	c.App.Display.TurnTable(pages, 0, c.App.Doc.Points)
	return nil
}

func turnColumns(c *Controller, pages int) error {
	c.App.Display.TurnTable(0, pages, c.App.Doc.Points)
	return nil
}

func setLanguage(c *Controller, command Command) error {
	c.Browser.SetLanguage(command.Value)
	return nil
}

// togglePresent only enters present mode if its Arg is "on", and only leaves it if that is "off".
func togglePresent(c *Controller, command Command) error {
	d := &c.App.Display
	d.SetPresent(command.Arg == "on" || command.Arg != "off" && !d.Present)
	c.Browser.SetFullscreen(d.Present)
	return nil
}

// toggleDrawer opens the drawer that its Arg names, unless that is open, and else closes the open one.
func toggleDrawer(c *Controller, command Command) error {
	d := &c.App.Display
	named := display.Drawer(command.Arg)
	if named != "" && named != d.Drawer {
		d.OpenDrawer(named)
		c.Browser.Focus(string(named) + "-title")
	} else if d.Drawer != "" {
		c.Browser.Focus("open-" + string(d.Drawer))
		d.OpenDrawer("")
	}
	return nil
}

// toggleMenu does the same for the menus.
func toggleMenu(c *Controller, command Command) error {
	c.App.Display.ToggleMenu(display.Menu(command.Arg))
	return nil
}

func openDialog(c *Controller, command Command) error {
	c.App.Display.OpenDialog(display.Dialog(command.Arg))
	return nil
}

func dialogClosed(c *Controller, command Command) error {
	switch command.Arg {
	case string(c.App.Display.Dialog):
		c.App.Display.CloseDialog()
	case "choose":
		c.App.Files.StopChoosing()
	}
	return nil
}

func useLetterKeys(c *Controller, command Command) error {
	c.App.Display.Set(display.LetterKeysOff, !command.on())
	return nil
}

func acceptOffer(c *Controller, i int) error {
	offers := c.App.Notices.Shown.Offers
	if 0 <= i && i < len(offers) {
		c.App.Notices.Dismiss()
		offers[i].Accept()
	}
	return nil
}

// layerExists is false for what the points do not have: a hidden rule, or a witness that there is none.
func layerExists(c *Controller, name string) bool {
	switch name {
	case display.TargetLayer:
		return c.App.Player.WF() != nil
	case display.WitnessLayer:
		return c.App.Player.Answered(engine.Inseparable)
	}
	return true
}

func switchLayer(c *Controller, command Command) error {
	c.App.SwitchLayer(command.Arg, command.on())
	return nil
}
