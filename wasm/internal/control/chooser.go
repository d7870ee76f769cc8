package control

import (
	"slices"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
)

// onDraft makes an action of a change to the column dialog's draft, which shows its own errors.
func onDraft(change func(*dataset.Table, *dataset.Choice, Command) error) action {
	return func(c *Controller, command Command) error {
		c.App.Files.Chooser.Change(func(table *dataset.Table, choice *dataset.Choice) error {
			return change(table, choice, command)
		})
		return nil
	}
}

func chooseLabel(table *dataset.Table, choice *dataset.Choice, command Command) error {
	column, err := parseCount(command.Value)
	if err != nil {
		return err
	}
	if column < 0 || column >= len(table.Columns()) {
		return refusal.New("label-column", column+1)
	}
	*choice = table.ChoiceFor(column)
	return nil
}

func choosePositive(_ *dataset.Table, choice *dataset.Choice, command Command) error {
	choice.Positive = command.Value
	return nil
}

func chooseNegative(_ *dataset.Table, choice *dataset.Choice, command Command) error {
	choice.Negative = command.Value
	return nil
}

func chooseFeature(_ *dataset.Table, choice *dataset.Choice, command Command) error {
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

func chooseAllFeatures(table *dataset.Table, choice *dataset.Choice, _ Command) error {
	choice.Features = table.ChoiceFor(choice.Label).Features
	return nil
}

func chooseNoFeature(_ *dataset.Table, choice *dataset.Choice, _ Command) error {
	choice.Features = nil
	return nil
}

func chooseListedFeatures(table *dataset.Table, choice *dataset.Choice, command Command) error {
	features, err := app.ParseColumns(command.Value, len(table.Columns()), choice.Label)
	if err == nil {
		choice.Features = features
	}
	return err
}
