package control

import (
	"strings"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/typed"
)

// The commands of the run's table.

func canShowVisits(c *Controller, on string) bool {
	return on == "false" || hasRun(c, "") && c.App.Player.Run.HasVisits()
}

func showVisits(c *Controller, command Command) {
	c.App.Display.Set(display.Visits, command.Arg == "true")
}

func hasTable(c *Controller, _ string) bool {
	return c.App.Player.Now != nil && c.App.StepsTable().Len() > 0
}

func hasStepsPage(c *Controller, direction string) bool {
	return hasTable(c, "") && hasPage(direction, c.App.StepsFrom(), c.App.StepsRows(), c.App.StepsTable().Len())
}

func turnSteps(c *Controller, pages int) { c.App.Display.TurnSteps(pages, c.App.Player.Now) }

func hasWeightsPage(c *Controller, direction string) bool {
	return hasRun(c, "") && hasPage(direction, c.App.FirstWeight(), app.WeightColumns, c.App.StepsTable().Listed())
}

func turnWeights(c *Controller, pages int) {
	c.App.Display.TurnToWeight(c.App.FirstWeight() + pages*app.WeightColumns)
}

// goToWeight takes the number of a feature, or 0 for the bias unless that is fixed.
func goToWeight(c *Controller, command Command) {
	if strings.TrimSpace(command.Value) == "" {
		return
	}
	table, width := c.App.StepsTable(), c.App.Player.Problem.Width()
	first := width - table.Listed()
	j, ok := typed.Count(command.Value)
	if !ok || j < first || j >= width {
		c.refuse(refusal.New("no-such-weight", first, width-1))
		return
	}
	c.App.Display.TurnToWeight(table.Notation.Place(j, width))
}

func copySteps(c *Controller, command Command) {
	table := c.App.StepsTable()
	text, err := table.Text(steps.Format(command.Arg), c.Input.Stage.Words)
	if c.refuse(err) {
		return
	}
	c.Browser.Copy(text, func(copied bool) {
		if copied {
			c.App.Notices.Tell(notice.Notice{Key: "steps.copied", Args: []any{table.Len()}})
		} else {
			c.App.Notices.Tell(notice.Notice{Key: "steps.notCopied"})
		}
	})
}

func toggleGram(c *Controller, _ Command) {
	d := &c.App.Display
	d.Toggle(display.Gram)
	if d.Has(display.Gram) {
		c.Browser.Focus("gram") // which scrolls it into sight
	}
}
