package control

import (
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/refusal"
)

// The lesson's commands.

func toggleLesson(c *Controller, _ Command) {
	if c.Lesson.Stop > 0 {
		c.Lesson.Go(0)
	} else {
		c.OpenStop(1)
	}
	c.focusLesson()
}

// goToStop takes a stop's name, as an address does.
func goToStop(c *Controller, command Command) {
	stop := lesson.Find(command.Arg)
	if stop == 0 {
		c.refuse(refusal.New("no-such-stop", command.Arg))
		return
	}
	c.OpenStop(stop)
	c.focusLesson()
}

func nextStop(c *Controller, _ Command) {
	stop := c.Lesson.Stop
	c.Lesson.Next()
	if c.Lecture.Showing && c.Lesson.Stop != stop { // in a lecture, the next scene follows a stop
		c.Lecture.Go(c.Lecture.At + 1)
	}
	c.focusLesson()
}

func answer(c *Controller, option int) { c.Lesson.Choose(option) }

func canDemonstrate(c *Controller, _ string) bool { return c.Lesson.CanShow() }

func demonstrate(c *Controller, _ Command) {
	c.Lesson.Show()
	c.Lesson.Check()
	if c.Lesson.Solved || c.Lesson.Moving() { // the button is about to go
		c.Browser.Focus("lesson-next")
	}
}

func turnLine(c *Controller, notches int) { c.Lesson.Nudge(notches, 0) }

func shiftLine(c *Controller, notches int) { c.Lesson.Nudge(0, notches) }

func restoreView(c *Controller, _ Command) {
	c.Lesson.RestoreView()
	c.focusLesson()
}

// exitTo ends the lesson at the part of the page that its Arg names.
func exitTo(c *Controller, command Command) {
	c.showOwn()
	togglePresent(c, Command{Arg: "off"})
	switch command.Arg {
	case "practice":
		enterPractice(c, command)
	case "data":
		c.App.Display.OpenDrawer(display.DataDrawer)
		c.Browser.Focus("data-title")
	case "lab":
		c.App.Display.OpenTab(display.LabTab)
		c.Browser.Focus("tab-lab")
	}
}

// pressClicker lets a presenter's clicker carry the lesson or a lecture, and reports whether the key was one of its two.
// Some clickers send the arrows, which outside present mode only step.
func (c *Controller) pressClicker(key string) bool {
	arrows := c.App.Display.Present
	advance, retreat := c.Lesson.Advance, c.Lesson.Retreat
	if c.Lecture.Showing {
		advance, retreat = c.Lecture.Advance, c.Lecture.Retreat
	}
	switch {
	case c.Lesson.Stop == 0 && !c.Lecture.Showing:
		return false
	case key == "PageDown", arrows && key == "ArrowRight":
		advance()
	case key == "PageUp", arrows && key == "ArrowLeft":
		retreat()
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

// showOwn leaves the lesson or Practice, so that what is opened next is not thrown away with their points.
func (c *Controller) showOwn() {
	c.Lesson.Go(0)
	c.Practice.Leave()
}

// OpenStop goes to stop n of the lesson, or for 0 to the user's own work.
func (c *Controller) OpenStop(n int) {
	c.Practice.Leave()
	c.Lesson.Go(n)
}
