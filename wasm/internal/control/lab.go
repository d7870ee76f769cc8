package control

import (
	"plaviz/engine/lab"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/typed"
)

// The lab's commands.

func canRunLab(c *Controller, _ string) bool {
	return hasPoints(c, "") || c.App.Lab.Running()
}

func usePreset(c *Controller, command Command) error {
	c.App.UsePreset(command.Value)
	return nil
}

var errRuns = refusal.New("runs", lab.MaxRuns)

// runsField returns the count that the field for the runs stands for now, and the most that it may be.
func (c *Controller) runsField() (count *int, most int) {
	l := &c.App.Lab
	if l.Varying(c.App.Doc) != app.NoVariable {
		return &l.SweepRuns, app.MaxSweepRuns
	}
	return &l.Runs, lab.MaxRuns
}

// setRuns leaves a count that it refuses in its field, so that Run does not start with the one before.
func setRuns(c *Controller, command Command) error {
	count, most := c.runsField()
	runs, ok := typed.Count(command.Value)
	if !ok || runs < 1 || runs > most {
		c.App.Lab.RefusedRuns = &command.Value
		return refusal.New("runs", most)
	}
	if c.App.Lab.RefusedRuns != nil {
		c.App.Lab.RefusedRuns = nil
		c.App.Tell(app.Notice{})
	}
	*count = runs
	return nil
}

// checkRuns refuses again what the field for the runs still holds.
func (c *Controller) checkRuns() error {
	if c.App.Lab.RefusedRuns == nil {
		return nil
	}
	return setRuns(c, Command{Value: *c.App.Lab.RefusedRuns})
}

func chooseVariable(c *Controller, command Command) error {
	c.App.Lab.Varied = app.Variable(command.Value)
	c.App.Lab.RefusedRuns = nil
	return nil
}

func playTypical(c *Controller, stop int) error {
	c.App.PlayTypical(stop)
	return nil
}

func setFresh(c *Controller, command Command) error {
	c.App.Lab.Fresh = command.on()
	return nil
}

func showMeasure(c *Controller, measure int) error {
	c.App.Lab.Measure = max(0, min(measure, len(app.Measures)-1))
	return nil
}

func (c *Controller) runLab() {
	a := c.App
	a.RunLab(a.Doc, a.Lab.Runs, a.Lab.Fresh, nil)
}

func toggleLab(c *Controller, _ Command) error {
	a := c.App
	if a.Lab.Running() {
		a.Lab.Stop()
		return nil
	}
	if err := c.checkRuns(); err != nil {
		return err
	}
	if a.Lab.Varying(a.Doc) != app.NoVariable {
		a.RunSweep()
	} else {
		c.runLab()
	}
	return nil
}

func halveEta(c *Controller, _ Command) error {
	if err := c.checkRuns(); err != nil {
		return err
	}
	err := c.App.Set(settings.Values{settings.Eta: c.App.Doc.Settings.Eta / 2})
	if err == nil {
		c.runLab()
	}
	return err
}

func playTrial(c *Controller, command Command) error {
	if command.operand() == "" {
		return nil // the menu's heading
	}
	trial, err := parseCount(command.operand())
	if err == nil {
		c.App.PlayTrial(trial)
	}
	return err
}
