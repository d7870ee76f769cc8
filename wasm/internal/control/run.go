package control

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/settings"
)

// The commands that move the playhead and change the settings of the run.

func hasRun(c *Controller, _ string) bool { return c.App.Player.Run != nil }

func hasEarlierStep(c *Controller, _ string) bool { return c.App.Player.Goal > 0 }

func hasLaterStep(c *Controller, _ string) bool {
	return !c.App.Player.AtEnd() || c.App.Player.Phase < 1
}

func hasSteps(c *Controller, _ string) bool { return hasEarlierStep(c, "") || hasLaterStep(c, "") }

func seek(c *Controller, t int) error {
	c.App.Player.Seek(t)
	return nil
}

// seekInChart goes to the step at a share of a chart's width.
func seekInChart(c *Controller, share float64) error {
	return seek(c, chart.StepAt(share, c.App.Player.Run.Len()))
}

func setSpeed(c *Controller, index int) error {
	c.App.Player.SetSpeed(index)
	return nil
}

func changeSpeed(c *Controller, by int) error { return setSpeed(c, c.App.Player.Speed+by) }

func raiseLimit(c *Controller, _ Command) error {
	c.Browser.Focus("end")
	return c.App.SetKeepingStep(settings.Values{settings.Limit: float64(c.App.Player.RaisedLimit())})
}

func raisePasses(c *Controller, _ Command) error {
	c.Browser.Focus("end")
	return c.App.SetKeepingStep(settings.Values{settings.Passes: float64(min(c.App.Doc.Settings.Passes+1, engine.MaxLimit))})
}

func cancel(c *Controller, _ Command) error {
	for _, tasks := range c.App.Tasks() {
		tasks.Cancel()
	}
	c.App.Player.Stop()
	return nil
}

func setTyped(c *Controller, command Command) error {
	return c.App.SetTyped(command.Arg, command.Value)
}

// chooseOrder also takes "choose", which lets the user pick the mistakes and leaves the run as it is.
func chooseOrder(c *Controller, command Command) error {
	if command.Value == "choose" {
		c.App.StartPicking()
		return nil
	}
	return c.App.SetTyped(settings.Order, command.Value)
}

func useCourse(c *Controller, command Command) error {
	edit.UseCourse(c.App, command.Value)
	return nil
}

// switchArithmetic keeps the step and a carried line. Picks go from where the runs part, as they need not be mistakes any more.
func switchArithmetic(c *Controller, _ Command) error {
	p, other := &c.App.Player, engine.Exact
	if p.Run.Exact() {
		other = engine.Float
	}
	rows := settings.All(c.App.Doc.Settings)[settings.Picks].([]float64)
	if p.Parting != nil {
		rows = rows[:min(len(rows), p.Parting.T)]
	}
	return c.App.SetKeepingStep(settings.Values{settings.Arithmetic: string(other), settings.Picks: rows})
}

func chooseStart(c *Controller, command Command) error {
	if command.Value == "typed" {
		return c.App.Set(settings.Values{settings.Start: make([]float64, c.App.Doc.Width())})
	}
	return c.App.SetTyped(settings.Start, command.Value)
}

func setThroughOrigin(c *Controller, command Command) error {
	x0 := 1.0
	if command.on() {
		x0 = 0
	}
	return c.App.Set(settings.Values{settings.X0: x0})
}

func standardize(c *Controller, command Command) error {
	return c.App.Set(settings.Values{settings.Standardize: command.on()})
}

func setPocket(c *Controller, command Command) error {
	if command.on() && c.App.Display.Tab == display.ProofTab {
		c.App.Display.OpenTab(display.StepsTab)
	}
	return c.App.SetKeepingStep(settings.Values{settings.Pocket: command.on()})
}
