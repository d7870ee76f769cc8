package control

import "strings"

// A Key is a key press, and the kind of element that has the focus.
type Key struct {
	Name                string // as in KeyboardEvent.key
	Shift, Control, Alt bool   // Control stands for ⌘ too
	Focus               Focus
}

// Focus tells which keys an element needs for itself.
type Focus int

const (
	Elsewhere Focus = iota
	OnPlot
	OnButton // Space and Enter
	OnSlider // the arrows, Home and End
	OnTab    // left and right
	OnMenu   // those of a slider, and Space
	OnText   // all but PageUp and PageDown
	InDialog // all
)

var shortcuts = map[string]Command{
	"ArrowRight": {Name: "step"}, "PageDown": {Name: "step"}, "s": {Name: "step"},
	"ArrowLeft": {Name: "back"}, "PageUp": {Name: "back"}, "b": {Name: "back"},
	" ": {Name: "play"}, "p": {Name: "play"},
	"Home": {Name: "reset"}, "r": {Name: "reset"},
	"End": {Name: "end"}, "e": {Name: "end"},
	"[": {Name: "faster", Arg: "-1"}, "]": {Name: "faster", Arg: "1"},
	"1": {Name: "tool", Arg: "positive"}, "2": {Name: "tool", Arg: "negative"},
	"3": {Name: "tool", Arg: "flip"}, "4": {Name: "tool", Arg: "erase"},
	"+": {Name: "zoom", Arg: "1.4"}, "=": {Name: "zoom", Arg: "1.4"}, "-": {Name: "zoom", Arg: "0.7"}, "0": {Name: "fit"},
	"v": {Name: "view"}, "f": {Name: "present"}, "?": {Name: "dialog", Arg: "help"},
	"Delete": {Name: "remove-selected"},
}

// Press carries out a key's meaning, and reports whether it had one.
func (c *Controller) Press(key Key) bool {
	name := key.Name
	letter := len(name) == 1 && name != " "
	if letter {
		name = strings.ToLower(name)
	}
	moves := strings.HasPrefix(name, "Arrow") || name == "Home" || name == "End"
	switch {
	case key.Focus == InDialog:
		return false
	case name == "Escape":
		c.escape()
		return false
	case key.Control && !key.Alt:
		if key.Focus == OnText || name != "z" && name != "y" {
			return false
		} else if name == "z" && !key.Shift {
			return c.Do(Command{Name: "undo"})
		}
		return c.Do(Command{Name: "redo"})
	case key.Focus == OnPlot && c.Hands.Key(name, key.Shift, key.Alt):
		return true
	case key.Alt && name != "[" && name != "]": // many layouts type these with AltGr or Option
		return false
	case strings.HasPrefix(name, "Page"):
	case key.Focus == OnTab && name == "ArrowRight":
		return c.Do(Command{Name: "next-tab", Arg: "1"})
	case key.Focus == OnTab && name == "ArrowLeft":
		return c.Do(Command{Name: "next-tab", Arg: "-1"})
	case key.Focus == OnText, key.Focus == OnMenu && (moves || name == " "), key.Focus == OnSlider && moves,
		(key.Focus == OnButton || key.Focus == OnTab) && name == " ", letter && c.LetterKeysOff:
		return false
	}
	command, bound := shortcuts[name]
	return bound && c.Do(command)
}

// escape stops and puts away whatever is going on.
func (c *Controller) escape() {
	for _, command := range []Command{{Name: "cancel"}, {Name: "dismiss"}, {Name: "present", Arg: "off"}} {
		c.Do(command)
	}
	c.Select(-1)
}
