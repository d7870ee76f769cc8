package control

import (
	"cmp"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// A Command is what an element or key asks for. Arg is fixed in the element; Value is what the user entered.
type Command struct{ Name, Arg, Value string }

// operand returns the command's Arg or, if it has none, what the user entered.
func (command Command) operand() string { return cmp.Or(command.Arg, command.Value) }

// on reports whether the command comes from a checkbox that is checked, or from a button.
func (command Command) on() bool { return command.Value != "false" }

// A handler carries out a command by calling actions. If that fails, it tells the user with [Controller.refuse].
type handler func(*Controller, Command)

// A definition says what a command does, by which keys, and when.
type definition struct {
	do handler
	// keys are named as in KeyboardEvent.key, letters in lower case, and give the command its Arg.
	keys map[string]string
	// when, if not nil, says whether the command has anything to do with the given Arg.
	when func(c *Controller, arg string) bool
	// offered says whether the lesson, Practice or an embed lets the user have the command. nil means on the user's own work only.
	offered func(*Controller) bool
}

// keys returns shortcuts that need no Arg.
func keys(names ...string) map[string]string {
	args := map[string]string{}
	for _, name := range names {
		args[name] = ""
	}
	return args
}

// The values of [definition.offered].

// always is for commands that neither run ahead nor change the scene, and so cannot spoil a question of the lesson.
func always(*Controller) bool { return true }

func unlessVeiled(c *Controller) bool { return !c.App.Display.Locked() }
func forStepping(c *Controller) bool  { return c.App.Display.May(display.Stepping) }
func forPlacing(c *Controller) bool   { return c.App.Display.May(display.Placing) }
func forSteering(c *Controller) bool  { return c.App.Display.May(display.Steering) }
func forImagining(c *Controller) bool { return c.App.Display.May(display.Imagining) }

func forUndoing(c *Controller) bool {
	if c.App.Display.Embed {
		return c.App.Display.May(display.Editing)
	}
	return unlessVeiled(c)
}

// Exists reports whether there is a command of that name.
func Exists(name string) bool { return commands[name].do != nil }

// Allows reports whether there is a command of that name that can be carried out now.
func (c *Controller) Allows(name, arg string) bool {
	command, known := commands[name]
	offered := c.Lesson.Stop == 0 && !c.Practice.On()
	if command.offered != nil {
		offered = command.offered(c)
	}
	return known && offered && (command.when == nil || command.when(c, arg))
}

// Do carries out a command if it is allowed, and reports whether it was.
func (c *Controller) Do(command Command) bool {
	if !c.Allows(command.Name, command.Arg) {
		return false
	}
	commands[command.Name].do(c, command)
	return true
}

// refuse shows err to the user unless it is nil, and reports whether it was an error.
func (c *Controller) refuse(err error) bool {
	c.App.Notices.Refuse(err)
	return err != nil
}

func onApp(do func(*app.App)) handler {
	return func(c *Controller, _ Command) { do(c.App) }
}

func onPlayer(do func(*player.Player)) handler {
	return func(c *Controller, _ Command) { do(&c.App.Player) }
}

// onDisplay makes a handler that passes its Arg to an action of the display.
func onDisplay[Name ~string](do func(*display.Display, Name)) handler {
	return func(c *Controller, command Command) { do(&c.App.Display, Name(command.Arg)) }
}

// withValue makes a handler that passes what the user entered to an action.
func withValue(do func(*app.App, string)) handler {
	return func(c *Controller, command Command) { do(c.App, command.Value) }
}

// withCount makes a handler that needs a whole number.
func withCount(do func(*Controller, int)) handler { return withOperand(parseCount, do) }

// withNumber makes a handler that needs a number.
func withNumber(do func(*Controller, float64)) handler { return withOperand(parseNumber, do) }

func withOperand[T any](parse func(string) (T, error), do func(*Controller, T)) handler {
	return func(c *Controller, command Command) {
		operand, err := parse(command.operand())
		if !c.refuse(err) {
			do(c, operand)
		}
	}
}

func parseCount(text string) (int, error) {
	count, ok := typed.Count(text)
	if !ok {
		return 0, refusal.New("not-a-count", text)
	}
	return count, nil
}

func parseNumber(text string) (float64, error) {
	v, ok := typed.Number(text)
	if !ok {
		return 0, refusal.New("not-a-number", text)
	}
	return v, nil
}
