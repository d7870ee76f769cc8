package control

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/typed"
)

// The commands that change the settings of the run.

func setTyped(c *Controller, command Command) { c.refuse(c.App.SetTyped(command.Arg, command.Value)) }

// chooseOrder also takes "choose", which lets the user pick the mistakes and leaves the run as it is.
func chooseOrder(c *Controller, command Command) {
	if command.Value == "choose" {
		c.App.StartPicking()
		return
	}
	c.refuse(c.App.SetTyped(settings.Order, command.Value))
}

// switchArithmetic keeps the step and a carried line.
// It drops the picks after the step where the two runs part, as they need not be mistakes any more.
func switchArithmetic(c *Controller, _ Command) {
	p, other := &c.App.Player, engine.Exact
	if p.Run.Exact() {
		other = engine.Float
	}
	rows := settings.All(c.App.Doc.Settings)[settings.Picks].([]float64)
	if p.Parting != nil {
		rows = rows[:min(len(rows), p.Parting.T)]
	}
	c.refuse(c.App.SetKeepingStep(settings.Values{settings.Arithmetic: string(other), settings.Picks: rows}))
}

func chooseStart(c *Controller, command Command) {
	if command.Value == "typed" && c.App.Doc.Width() > document.MostTypedWeights {
		c.refuse(refusal.New("start-many", document.MostTypedWeights))
		return
	}
	zeros, set := make([]float64, c.App.Doc.Width()), c.App.Doc.Settings
	if set.FixedBias && set.Start.Weights != nil {
		zeros[0] = set.Start.Weights[0] // a worksheet gives its threshold apart from the start
	}
	if command.Value == "typed" || command.Value == "zero" && zeros[0] != 0 {
		c.refuse(c.App.Set(settings.Values{settings.Start: zeros}))
		return
	}
	c.refuse(c.App.SetTyped(settings.Start, command.Value))
}

// typeStartWeight takes the index of a weight, where 0 is the bias, as its Arg.
func typeStartWeight(c *Controller, command Command) {
	j, err := parseCount(command.Arg)
	if c.refuse(err) || j < 0 || j >= c.App.Doc.Width() {
		return
	}
	written, err := parseNumber(command.Value)
	if !c.refuse(err) {
		c.refuse(edit.SetStartWeight(c.App, j, written))
	}
}

func typeStart(c *Controller, command Command) {
	written, _ := typed.Numbers(command.Value) // a text that is no list gives too few
	c.refuse(edit.SetStart(c.App, written))
}

// returnToCourse moves the focus, as its button then goes.
func returnToCourse(c *Controller, _ Command) {
	c.Browser.Focus("set-course")
	edit.ReturnToCourse(c.App)
}

func departsFromCourse(c *Controller, _ string) bool { return len(c.App.Doc.Departures()) > 0 }

func standardize(c *Controller, command Command) {
	c.refuse(c.App.Set(settings.Values{settings.Standardize: command.on()}))
}

func setPocket(c *Controller, command Command) {
	if command.on() && c.App.Display.Tab == display.ProofTab {
		c.App.Display.OpenTab(display.StepsTab)
	}
	c.refuse(c.App.SetKeepingStep(settings.Values{settings.Pocket: command.on()}))
}

// chooseTransform takes the name of a lift, none, or the user's own formulas, whose field it opens.
func chooseTransform(c *Controller, command Command) {
	d := &c.App.Display
	d.Set(display.OwnFormulas, command.Value == document.OwnLift)
	d.KeepFormulasDraft(nil)
	if d.Has(display.OwnFormulas) {
		return
	}
	c.refuse(edit.SetLift(c.App, command.Value))
}

// acceptLift takes the verdict's offer, whose button then goes.
func acceptLift(c *Controller, command Command) {
	c.Browser.Focus("step")
	c.refuse(edit.AddLift(c.App, command.Arg))
}

func liftIsOffered(c *Controller, name string) bool { return name != "" && c.App.Player.Lift == name }

// typeFormulas keeps a refused text in its field, with the reason under it.
func typeFormulas(c *Controller, command Command) {
	a := c.App
	a.Display.Set(display.OwnFormulas, true)
	err := a.SetTyped(settings.Transform, command.Value)
	if err != nil {
		a.Notices.Dismiss()
		a.Display.KeepFormulasDraft(&display.Draft{Text: command.Value, Err: err})
	}
}
