package control

import (
	"slices"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// The commands that change what is on display, and leave the work alone.

func zoom(c *Controller, factor float64) { c.Input.Zoom(factor) }

func openNextTab(c *Controller, by int) {
	d, n := &c.App.Display, len(display.Tabs)
	next := (slices.Index(display.Tabs, d.Tab) + n + by%n) % n
	d.OpenTab(display.Tabs[next])
	c.Browser.Focus("tab-" + string(d.Tab))
}

// showReason opens the Proof tab at the verdict's reason.
func showReason(c *Controller, _ Command) {
	c.App.Display.OpenTab(display.ProofTab)
	c.Browser.Focus("tab-proof")
}

func useKeyboard(c *Controller, command Command) { c.App.Display.UseKeyboard(command.on()) }

// hoverInChart takes the share of a chart's width that the pointer is at, or "" if it is on none.
func hoverInChart(c *Controller, command Command) {
	c.App.Display.PointInChart(display.ChartHover{})
	if command.Value == "" || !hasRun(c, "") {
		return
	}
	share, err := parseNumber(command.Value)
	if !c.refuse(err) {
		c.App.Display.PointInChart(display.ChartHover{On: true, T: chart.StepAt(share, c.App.Player.Run.Len())})
	}
}

// toggle makes the handler of a button that turns an option on and off.
func toggle(option display.Option) handler {
	return onApp(func(a *app.App) { a.Display.Toggle(option) })
}

// follow makes the handler of a checkbox or a fold, whose state an option follows.
func follow(option display.Option) handler {
	return func(c *Controller, command Command) { c.App.Display.Set(option, command.on()) }
}

// showDerivation takes a step of the proof, counted from 1.
func showDerivation(c *Controller, command Command) {
	step, ok := typed.Count(command.Arg)
	if ok && 1 <= step && step <= len(display.Derivations) {
		c.App.Display.Set(display.Derivations[step-1], command.on())
	}
}

func selectPoint(c *Controller, i int) {
	if i == c.App.Display.Selected || !c.App.Doc.HasPoint(i) {
		i = -1
	}
	c.App.Display.Select(i)
}

func letGo(c *Controller, _ Command) { c.Input.LetGo() }

// goToPoint counts from 1, as the user does.
func goToPoint(c *Controller, command Command) {
	if strings.TrimSpace(command.Value) == "" {
		return
	}
	n := c.App.Doc.Points.Len()
	number, ok := typed.Count(command.Value)
	if !ok || number < 1 || number > n {
		c.refuse(refusal.New("no-such-point", n))
		return
	}
	c.App.Display.Select(number - 1)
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
	d, points := &c.App.Display, c.App.Doc.Points
	return hasPage(direction, d.FirstColumn(points), d.TableColumns(), points.Dim())
}

func turnRows(c *Controller, pages int) { c.App.Display.TurnTable(pages, 0, c.App.Doc.Points) }

func turnColumns(c *Controller, pages int) { c.App.Display.TurnTable(0, pages, c.App.Doc.Points) }

func setLanguage(c *Controller, command Command) { c.Browser.SetLanguage(command.Value) }

// togglePresent only enters present mode if its Arg is "on", and only leaves it if that is "off".
func togglePresent(c *Controller, command Command) {
	d := &c.App.Display
	toggledOn := command.Arg != "off" && !d.Present
	if toggledOn && !d.Embed {
		c.App.KeepChanges()
		d.SetPresent(true)
		c.beginClass()
	}
	d.SetPresent(command.Arg == "on" || toggledOn)
	c.Browser.SetFullscreen(d.Present)
}

// hasDrawer is true of a scene's drawer also in the lesson, since a stop can be a scene.
func hasDrawer(c *Controller, name string) bool {
	if name == string(display.SceneDrawer) {
		return forAuthor(c) && c.Lecture.Has(0)
	}
	return forConventions(c) || name == "" && c.App.Display.Drawer == display.SceneDrawer
}

// toggleDrawer opens the drawer that its Arg names, unless that is open, and else closes the open one.
func toggleDrawer(c *Controller, command Command) {
	d := &c.App.Display
	named := display.Drawer(command.Arg)
	if named != "" && named != d.Drawer {
		d.OpenDrawer(named)
		c.Browser.Focus(string(named) + "-title")
	} else if d.Drawer != "" {
		c.Browser.Focus("open-" + string(d.Drawer))
		d.OpenDrawer("")
	}
}

func dialogClosed(c *Controller, command Command) {
	if command.Arg == string(display.SheetsDialog) {
		c.App.Sheets.Discard()
	}
	switch command.Arg {
	case string(c.App.Display.Dialog):
		c.App.Display.CloseDialog()
	case "choose":
		c.App.Files.StopChoosing()
	}
}

func useLetterKeys(c *Controller, command Command) {
	c.App.Display.Set(display.LetterKeysOff, !command.on())
}

// mayAccept holds back an offer while a question is open, unless it can be accepted at any time.
func mayAccept(c *Controller, arg string) bool {
	offers := c.App.Notices.Shown.Offers
	i, err := strconv.Atoi(arg)
	return unlessVeiled(c) || err == nil && 0 <= i && i < len(offers) && offers[i].Anytime
}

func acceptOffer(c *Controller, i int) {
	offers := c.App.Notices.Shown.Offers
	if 0 <= i && i < len(offers) {
		c.App.Notices.Dismiss()
		offers[i].Accept()
	}
}

// layerExists is false for what the points do not have: a hidden rule, or a witness that there is none.
func layerExists(c *Controller, name string) bool {
	switch name {
	case display.TargetLayer:
		return c.App.Player.WF() != nil && !c.App.Display.Hides(document.Target)
	case display.WitnessLayer:
		return c.App.Player.Answered(engine.Inseparable)
	}
	return true
}

func switchLayer(c *Controller, command Command) { c.App.SwitchLayer(command.Arg, command.on()) }

func hasPanel(c *Controller, _ string) bool { return c.App.Display.ShownPanel() != "" }

// choosePanel shows the named panel, or without a name the next. Naming the lesson starts it.
func choosePanel(c *Controller, command Command) {
	d := &c.App.Display
	panels := display.RunPanels
	if c.Lesson.Stop > 0 {
		panels = append(slices.Clone(panels), display.LessonPanel)
	}
	named := display.Panel(command.Arg)
	switch {
	case slices.Contains(panels, named):
		d.ChoosePanel(named)
	case named == "":
		d.ChoosePanel(panels[(slices.Index(panels, d.ShownPanel())+1)%len(panels)])
	case named == display.LessonPanel && !d.Embed:
		toggleLesson(c, command)
	}
}

func toggleEditing(c *Controller, _ Command) {
	if d := &c.App.Display; d.Embed {
		d.Withhold(d.Staging.Withheld ^ display.Editing)
	}
}
