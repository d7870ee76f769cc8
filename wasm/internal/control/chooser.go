package control

import (
	"slices"

	"plaviz/engine/table"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
)

// onDraft makes a handler of a change to the column dialog's draft, which shows its own errors.
func onDraft(change func(*table.Table, *table.Choice, Command) error) handler {
	return func(c *Controller, command Command) {
		c.App.Files.Chooser.Change(func(parsed *table.Table, choice *table.Choice) error {
			return change(parsed, choice, command)
		})
	}
}

func chooseLabel(parsed *table.Table, choice *table.Choice, command Command) error {
	column, err := parseCount(command.Value)
	if err != nil {
		return err
	}
	if column < 0 || column >= len(parsed.Columns()) {
		return refusal.New("label-column", column+1)
	}
	*choice = parsed.Relabel(*choice, column)
	return nil
}

func choosePositive(_ *table.Table, choice *table.Choice, command Command) error {
	if command.Value == choice.Negative {
		choice.Negative = choice.Positive
	}
	choice.Positive = command.Value
	return nil
}

func chooseNegative(_ *table.Table, choice *table.Choice, command Command) error {
	choice.Negative = command.Value
	return nil
}

func chooseFeature(_ *table.Table, choice *table.Choice, command Command) error {
	column, err := parseCount(command.Arg)
	if err != nil {
		return err
	}
	choice.Features = slices.DeleteFunc(choice.Features, func(other int) bool { return other == column })
	if command.on() {
		choice.Features = append(choice.Features, column)
		slices.Sort(choice.Features)
	}
	return nil
}

func chooseAllFeatures(parsed *table.Table, choice *table.Choice, _ Command) error {
	choice.Features = parsed.ChoiceFor(choice.Label).Features
	return nil
}

func chooseNoFeature(_ *table.Table, choice *table.Choice, _ Command) error {
	choice.Features = nil
	return nil
}

func chooseListedFeatures(c *Controller, command Command) {
	c.App.Files.Chooser.TypeFeatures(command.Value)
}

// chooseOption changes the way of reading that its Arg names.
func chooseOption(c *Controller, command Command) {
	c.App.Files.Reread(func(file *opening.Opened) {
		o := &file.Options
		switch command.Arg {
		case "sheet":
			o.Sheet = command.Value
		case "encoding":
			o.Encoding = command.Value
		case "header":
			o.Header = table.AnswerOf(command.on())
		case "sideways":
			o.Sideways = table.AnswerOf(command.on())
			o.Header = table.Unsaid
		case "mark":
			o.Mark = '.'
			if command.Value == "," {
				o.Mark = ','
			}
		}
	})
}

func chooseRows(c *Controller, command Command) { c.App.Files.TypeRows(command.Value) }

// finishChoosing leaves out faulty rows if its Arg says so.
func finishChoosing(c *Controller, command Command) {
	c.App.Files.FinishChoosing(command.Arg == "skip")
}

func toggleMoreOptions(a *app.App) { a.Files.Chooser.ToggleMore() }

func browseForLabels(c *Controller, _ Command) { c.Browser.BrowseForFile(opening.ForLabels) }

func dropLabels(a *app.App) { a.Files.UseLabels(opening.File{}) }
