package control

import (
	"strings"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/refusal"
)

// The lesson's commands, and what it withholds of the others.

// needs gives the ability that a command takes. In the lesson, a command that is
// neither here nor allowed while it asks is not offered at all.
var needs = map[string]display.Ability{
	"reset": display.Stepping, "back": display.Stepping, "step": display.Stepping, "play": display.Stepping, "end": display.Stepping,
	"seek": display.Stepping, "chart": display.Stepping, "chart-hover": display.Stepping, "speed": display.Stepping, "faster": display.Stepping,
	"tool": display.Placing, "remove-selected": display.Placing,
	"rule": display.Steering, "nudge": display.Steering, "lesson-turn": display.Steering, "lesson-shift": display.Steering,
	"imagine": display.Imagining,
	"undo":    0, "redo": 0, "accept": 0, "panel": 0, "lesson-show": 0,
}

// withholds reports whether the lesson, or an embed that is only read, keeps a command from the user.
func (c *Controller) withholds(name string) bool {
	d := c.App.Display
	ability, listed := needs[name]
	switch {
	case strings.HasPrefix(name, "choose"):
		return false // the dialog belongs to a file, which ends the lesson when it opens
	case d.Embed && (name == "undo" || name == "redo"):
		return !d.May(display.Editing)
	case listed:
		return !d.May(ability)
	}
	return c.Lesson.Stop > 0
}

func toggleLesson(c *Controller, _ Command) error {
	if c.Lesson.Stop > 0 {
		c.Lesson.Go(0)
	} else {
		c.Lesson.Go(1)
	}
	c.focusLesson()
	return nil
}

// goToStop takes a stop's name, as an address does.
func goToStop(c *Controller, command Command) error {
	stop := lesson.Find(command.Arg)
	if stop == 0 {
		return refusal.New("no-such-stop", command.Arg)
	}
	c.Lesson.Go(stop)
	c.focusLesson()
	return nil
}

func nextStop(c *Controller, _ Command) error {
	c.Lesson.Next()
	c.focusLesson()
	return nil
}

func answer(c *Controller, option int) error {
	c.Lesson.Choose(option)
	return nil
}

func canShowDeed(c *Controller, _ string) bool { return c.Lesson.CanShow() }

func showDeed(c *Controller, _ Command) error {
	c.Lesson.Show()
	c.Lesson.Check()
	if c.Lesson.Solved || c.Lesson.Moving() { // the button is about to go
		c.Browser.Focus("lesson-next")
	}
	return nil
}

func turnLine(c *Controller, notches int) error {
	c.Lesson.Nudge(notches, 0)
	return nil
}

func shiftLine(c *Controller, notches int) error {
	c.Lesson.Nudge(0, notches)
	return nil
}

func restoreView(c *Controller, _ Command) error {
	c.Lesson.RestoreView()
	c.focusLesson()
	return nil
}

// exitTo ends the lesson at the part of the page that its Arg names.
func exitTo(c *Controller, command Command) error {
	c.leaveLesson()
	togglePresent(c, Command{Arg: "off"})
	switch command.Arg {
	case "data":
		c.App.Display.OpenDrawer(display.DataDrawer)
		c.Browser.Focus("data-title")
	case "lab":
		c.App.Display.OpenTab(display.LabTab)
		c.Browser.Focus("tab-lab")
	}
	return nil
}

// click lets a presenter's clicker carry the lesson, and reports whether the key was one of its two.
// Some clickers send the arrows, which outside present mode only step.
func (c *Controller) click(key string) bool {
	arrows := c.App.Display.Present
	switch {
	case c.Lesson.Stop == 0:
		return false
	case key == "PageDown", arrows && key == "ArrowRight":
		c.Lesson.Advance()
	case key == "PageUp", arrows && key == "ArrowLeft":
		c.Lesson.Retreat()
	default:
		return false
	}
	return true
}

// focusLesson puts the keyboard on the stop's title or, after the lesson, on the button that began it.
func (c *Controller) focusLesson() {
	switch {
	case c.Lesson.Stop == 0:
		c.Browser.Focus("lesson-toggle")
	case c.Lesson.FirstTask():
		c.Browser.Focus("lesson-title")
	default:
		c.Browser.Focus("lesson-task")
	}
}

// leaveLesson keeps what is opened from being thrown away with the lesson's scene.
func (c *Controller) leaveLesson() { c.Lesson.Go(0) }
