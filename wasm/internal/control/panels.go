package control

import (
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
)

func (c *Controller) files(command Command) bool {
	switch command.Name {
	case "open":
		c.Browser.PickFile(command.Arg == "test")
	case "drop-test":
		c.SetTest("", engine.Points{})
	case "accept":
		accept := c.Notice.Accept
		if c.Tell(app.Notice{}); accept != nil {
			accept()
		}
	case "share":
		c.share()
	case "copy":
		c.Browser.Copy(c.Link)
	case "download":
		c.download(command.Arg)
	default:
		return false
	}
	return true
}

func (c *Controller) choosing(command Command) bool {
	part, isDraft := strings.CutPrefix(command.Name, "choose-")
	switch {
	case command.Name == "choose":
		c.StartChoosing()
	case part == "done":
		c.FinishChoosing(true)
	case isDraft:
		c.Choose(func(table *dataset.Table, choice *dataset.Choice) error {
			return changeChoice(table, choice, part, command)
		})
	default:
		return false
	}
	return true
}

func changeChoice(table *dataset.Table, choice *dataset.Choice, part string, command Command) error {
	switch part {
	case "label":
		*choice = table.ChoiceFor(whole(command.Value))
	case "positive":
		choice.Positive = command.Value
	case "negative":
		choice.Negative = command.Value
	case "feature":
		column := whole(command.Arg)
		choice.Features = slices.DeleteFunc(choice.Features, func(other int) bool { return other == column })
		if command.Value == "true" {
			choice.Features = append(choice.Features, column)
			slices.Sort(choice.Features)
		}
	case "all":
		choice.Features = table.ChoiceFor(choice.Label).Features
	case "none":
		choice.Features = nil
	case "list":
		features, err := app.ParseColumns(command.Value, len(table.Columns()), choice.Label)
		if err != nil {
			return err
		}
		choice.Features = features
	}
	return nil
}

func (c *Controller) lab(command Command) bool {
	l := c.Lab
	run := func() { c.RunLab(c.Document, l.Runs, l.Fresh, nil) }
	switch command.Name {
	case "preset":
		c.UsePreset(command.Value)
	case "runs":
		runs, ok := app.ParseCount(command.Value)
		if !ok {
			runs = 0 // which is refused
		}
		c.SetLab(runs, l.Fresh, l.Measure)
	case "fresh":
		c.SetLab(l.Runs, command.Value == "true", l.Measure)
	case "measure":
		c.SetLab(l.Runs, l.Fresh, whole(command.Arg))
	case "lab":
		if c.LabRunning() {
			c.StopLab()
		} else {
			run()
		}
	case "halve":
		if c.Set(app.Values{"eta": c.Settings.Eta / 2}) == nil {
			run()
		}
	case "trial":
		if trial := command.Arg + command.Value; trial != "" {
			c.PlayTrial(whole(trial))
		}
	default:
		return false
	}
	return true
}
