package control

import (
	"slices"

	"plaviz/wasm/internal/display"
)

// The commands of present mode and of embeds.

func hasPanel(c *Controller, _ string) bool { return c.App.Display.ShownPanel() != "" }

// choosePanel shows the named panel, or without a name the next. Naming the lesson starts it.
func choosePanel(c *Controller, command Command) {
	d := &c.App.Display
	panels := display.RunPanels
	if c.Lesson.Stop > 0 {
		panels = append(slices.Clone(panels), display.LessonPanel)
	}
	named := display.Panel(command.Arg)
	switch {
	case slices.Contains(panels, named):
		d.ChoosePanel(named)
	case named == "":
		d.ChoosePanel(panels[(slices.Index(panels, d.ShownPanel())+1)%len(panels)])
	case named == display.LessonPanel && !d.Embed:
		toggleLesson(c, command)
	}
}

func toggleEditing(c *Controller, _ Command) {
	if d := &c.App.Display; d.Embed {
		d.Withhold(d.Staging.Withheld ^ display.Editing)
	}
}
