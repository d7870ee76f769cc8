package control

import (
	"plaviz/engine/lab"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// The lab's commands.

func canRunLab(c *Controller, _ string) bool {
	return hasPoints(c, "") || c.App.Lab.Running()
}

func usePreset(c *Controller, command Command) error {
	edit.UsePreset(c.App, command.Value)
	return nil
}

var errRuns = refusal.New("runs", lab.MaxRuns)

func setRuns(c *Controller, command Command) error {
	return c.App.Lab.TypeRuns(command.Value, c.App.Doc)
}

func chooseVariable(c *Controller, command Command) error {
	c.App.Lab.Vary(experiment.Variable(command.Value))
	return nil
}

func playTypical(c *Controller, stop int) error {
	runs, typical := c.App.Lab.Sweep.Typical(stop)
	edit.PlayTrial(c.App, runs, typical)
	return nil
}

func setFresh(c *Controller, command Command) error {
	c.App.Lab.SetFresh(command.on())
	return nil
}

func showMeasure(c *Controller, measure int) error {
	c.App.Lab.ShowMeasure(measure)
	return nil
}

func toggleLab(c *Controller, _ Command) error {
	a := c.App
	if a.Lab.Running() {
		a.Lab.Stop()
		return nil
	}
	if err := a.Lab.CheckRuns(a.Doc); err != nil {
		return err
	}
	if a.Lab.Varying(a.Doc) != experiment.NoVariable {
		return a.Lab.RunSweep(a.Doc)
	}
	a.RunLab(a.Doc, a.Lab.Runs, a.Lab.Fresh, nil)
	return nil
}

func halveEta(c *Controller, _ Command) error {
	a := c.App
	if err := a.Lab.CheckRuns(a.Doc); err != nil {
		return err
	}
	err := a.Set(settings.Values{settings.Eta: a.Doc.Settings.Eta / 2})
	if err == nil {
		a.RunLab(a.Doc, a.Lab.Runs, a.Lab.Fresh, nil)
	}
	return err
}

func playTrial(c *Controller, command Command) error {
	if command.operand() == "" {
		return nil // the menu's heading
	}
	trial, err := parseCount(command.operand())
	if err == nil {
		edit.PlayTrial(c.App, c.App.Lab.Result, trial)
	}
	return err
}
