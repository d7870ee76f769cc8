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

func setRuns(c *Controller, command Command) error {
	runs, ok := typed.Count(command.Value)
	setting, most := &c.App.Lab.Runs, lab.MaxRuns
	if c.App.Lab.Varying(c.App.Doc) != app.NoVariable {
		setting, most = &c.App.Lab.SweepRuns, app.MaxSweepRuns
	}
	if !ok || runs < 1 || runs > most {
		return refusal.New("runs", most)
	}
	*setting = runs
	return nil
}

func chooseVariable(c *Controller, command Command) error {
	c.App.Lab.Varied = app.Variable(command.Value)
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
	switch a := c.App; {
	case a.Lab.Running():
		a.Lab.Stop()
	case a.Lab.Varying(a.Doc) != app.NoVariable:
		a.RunSweep()
	default:
		c.runLab()
	}
	return nil
}

func halveEta(c *Controller, _ Command) error {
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
