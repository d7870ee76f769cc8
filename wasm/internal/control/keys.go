package control

import (
	"strings"

	"plaviz/wasm/internal/display"
)

// A Key is a key press, and the kind of element that has the focus.
type Key struct {
	Name                string // as in KeyboardEvent.key
	Shift, Control, Alt bool   // Control stands for ⌘ too
	Focus               Focus
	// Typing says that the field with the focus holds text that is not entered yet.
	Typing bool
}

// Focus is a kind of element. Each kind keeps some keys for itself, which are then no shortcuts.
type Focus int

const (
	Elsewhere Focus = iota
	OnPlot
	OnButton // Space and Enter
	OnScene  // as a button, and the keys of the strip of scenes
	OnSlider // the arrows, Home and End
	OnTab    // left and right
	OnMenu   // the arrows, Home, End and Space
	OnText   // all but PageUp, PageDown and, unless the user is typing, Undo and Redo
	InDialog // all keys
)

// shortcut returns the command that a key stands for.
func shortcut(key string) (Command, bool) {
	for name, command := range commands {
		arg, bound := command.keys[key]
		if bound {
			return Command{Name: name, Arg: arg}, true
		}
	}
	return Command{}, false
}

// isCharacter reports whether the key types a character other than a space.
func (key Key) isCharacter() bool { return len(key.Name) == 1 && key.Name != " " }

// chord returns the key as the table of commands names it.
func (key Key) chord() string {
	name := key.Name
	if key.isCharacter() {
		name = strings.ToLower(name)
	}
	switch {
	case !key.Control || key.Alt: // AltGr arrives as both
		return name
	case key.Shift:
		return "Ctrl+Shift+" + name
	}
	return "Ctrl+" + name
}

// isForElement reports whether the element with the focus needs the key for itself.
func (key Key) isForElement() bool {
	moves := strings.HasPrefix(key.Name, "Arrow") || key.Name == "Home" || key.Name == "End"
	switch key.Focus {
	case OnButton, OnScene, OnTab:
		return key.Name == " "
	case OnSlider:
		return moves
	case OnMenu:
		return moves || key.Name == " "
	case OnText:
		// Once the text is entered, Undo is about what it did.
		return !strings.HasPrefix(key.Name, "Page") && (key.Typing || !strings.HasPrefix(key.chord(), "Ctrl+"))
	}
	return false
}

// Press carries out a key's meaning, and reports whether it had one.
func (c *Controller) Press(key Key) bool {
	chord := key.chord()
	switchedOff := key.isCharacter() && !key.Control && c.App.Display.Has(display.LetterKeysOff)
	switch {
	case key.Focus == InDialog:
		return false
	case chord == "Escape":
		c.escape()
		return false
	case key.Focus == OnPlot && c.Input.Key(chord, key.Shift, key.Alt):
		return true
	case key.Focus == OnScene && c.pressOnScene(key):
		return true
	case key.Alt && chord != "[" && chord != "]": // many layouts type these with AltGr or Option
		return false
	case key.Focus == OnTab && chord == "ArrowRight":
		return c.Do(Command{Name: "next-tab", Arg: "1"})
	case key.Focus == OnTab && chord == "ArrowLeft":
		return c.Do(Command{Name: "next-tab", Arg: "-1"})
	case key.isForElement(), switchedOff:
		return false
	}
	if c.pressClicker(chord) || c.pressChoice(chord) {
		return true
	}
	command, bound := shortcut(chord)
	if bound {
		c.Do(command)
	}
	return bound
}

// escape closes a menu, or else stops and puts away whatever is going on.
func (c *Controller) escape() {
	menu := c.App.Display.Menu
	if menu != "" {
		c.Do(Command{Name: "menu"})
		c.Browser.Focus("open-" + string(menu))
		return
	}
	if c.App.Notices.Shown.Key == "" && c.App.Notices.Shown.Err == nil {
		c.Do(Command{Name: "drawer"})
	}
	c.Do(Command{Name: "cancel"})
	c.Do(Command{Name: "dismiss"})
	c.Do(Command{Name: "present", Arg: "off"})
	c.App.Display.Select(-1)
}
