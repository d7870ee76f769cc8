package control

import (
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// The commands that change what is on display, and leave the work alone.

func zoom(c *Controller, factor float64) error {
	c.Input.Zoom(factor)
	return nil
}

func openTab(c *Controller, command Command) error {
	c.App.Display.Tab = app.Tab(command.Arg)
	return nil
}

func openNextTab(c *Controller, by int) error {
	d, n := &c.App.Display, len(app.Tabs)
	d.Tab = app.Tabs[(slices.Index(app.Tabs, d.Tab)+n+by%n)%n]
	c.Browser.Focus("tab-" + string(d.Tab))
	return nil
}

func pointAtFigure(c *Controller, command Command) error {
	c.App.Display.Pointed = app.Spotlight(command.Arg)
	return nil
}

func pinFigure(c *Controller, command Command) error {
	d := &c.App.Display
	if d.Pinned == app.Spotlight(command.Arg) {
		d.Pinned, d.Pointed = "", ""
	} else {
		d.Pinned = app.Spotlight(command.Arg)
	}
	return nil
}

// hoverInChart takes the share of a chart's width that the pointer is at, or "" if it is on none.
func hoverInChart(c *Controller, command Command) error {
	c.App.Display.ChartHover = app.ChartHover{}
	if command.Value == "" || !hasRun(c, "") {
		return nil
	}
	share, err := parseNumber(command.Value)
	if err == nil {
		c.App.Display.ChartHover = app.ChartHover{On: true, T: chart.StepAt(share, c.App.Player.Run.Len())}
	}
	return err
}

func showBest(c *Controller, command Command) error {
	c.App.Display.ShowBest = command.on()
	return nil
}

// showDerivation takes a step of the proof, counted from 1.
func showDerivation(c *Controller, command Command) error {
	unfolded := &c.App.Display.Derivations
	step, ok := typed.Count(command.Arg)
	if ok && 1 <= step && step <= len(unfolded) {
		unfolded[step-1] = command.on()
	}
	return nil
}

func showDetails(c *Controller, command Command) error {
	c.App.Display.Details = command.on()
	return nil
}

func selectPoint(c *Controller, i int) error {
	if i == c.App.Display.Selected {
		i = -1
	}
	c.App.Select(i)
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
	c.App.Select(number - 1)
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
	return hasPage(direction, c.App.Display.TableRow, app.TableRows, c.App.Doc.Points.Len())
}

func hasColumns(c *Controller, direction string) bool {
	return hasPage(direction, c.App.Display.TableColumn, app.TableColumns, c.App.Doc.Points.Dim())
}

func turnRows(c *Controller, pages int) error {
	d := c.App.Display
	c.App.TurnTable(d.TableRow+pages*app.TableRows, d.TableColumn)
	return nil
}

func turnColumns(c *Controller, pages int) error {
	d := c.App.Display
	c.App.TurnTable(d.TableRow, d.TableColumn+pages*app.TableColumns)
	return nil
}

func setLanguage(c *Controller, command Command) error {
	c.Browser.SetLanguage(command.Value)
	return nil
}

// togglePresent only enters present mode if its Arg is "on", and only leaves it if that is "off".
func togglePresent(c *Controller, command Command) error {
	d := &c.App.Display
	d.Present = (!d.Present || command.Arg == "on") && !d.Embed && command.Arg != "off"
	c.Browser.SetFullscreen(d.Present)
	return nil
}

// toggleDrawer opens the drawer that its Arg names, unless that is open, and else closes the open one.
func toggleDrawer(c *Controller, command Command) error {
	d := &c.App.Display
	named := app.Drawer(command.Arg)
	if named != "" && named != d.Drawer {
		d.Drawer = named
		c.Browser.Focus(string(named) + "-title")
	} else if d.Drawer != "" {
		c.Browser.Focus("open-" + string(d.Drawer))
		d.Drawer = ""
	}
	return nil
}

// toggleMenu does the same for the menus.
func toggleMenu(c *Controller, command Command) error {
	d := &c.App.Display
	if d.Menu == app.Menu(command.Arg) {
		d.Menu = ""
	} else {
		d.Menu = app.Menu(command.Arg)
	}
	return nil
}

func openDialog(c *Controller, command Command) error {
	c.App.Display.Dialog = app.Dialog(command.Arg)
	return nil
}

func dialogClosed(c *Controller, command Command) error {
	switch command.Arg {
	case string(c.App.Display.Dialog):
		c.App.Display.Dialog = ""
	case "choose":
		c.App.Files.StopChoosing()
	}
	return nil
}

func useLetterKeys(c *Controller, command Command) error {
	c.App.Display.LetterKeysOff = !command.on()
	return nil
}

func acceptOffer(c *Controller, i int) error {
	offers := c.App.Notice.Offers
	if 0 <= i && i < len(offers) {
		c.App.Tell(app.Notice{})
		offers[i].Accept()
	}
	return nil
}

// layerExists is false for what the points do not have: a hidden rule, or a witness that there is none.
func layerExists(c *Controller, name string) bool {
	switch name {
	case app.TargetLayer:
		return c.App.Player.WF() != nil
	case app.WitnessLayer:
		return c.App.Player.Answered(engine.Inseparable)
	}
	return true
}

func switchLayer(c *Controller, command Command) error {
	c.App.SwitchLayer(command.Arg, command.on())
	return nil
}
