package control

import (
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/export"
)

// The commands of present mode and of embeds.

func hasPanel(c *Controller, _ string) bool { return c.App.Display.ShownPanel() != "" }

// choosePanel shows the named panel, or without a name the next. Naming the lesson starts it.
func choosePanel(c *Controller, command Command) error {
	d := &c.App.Display
	panels := app.RunPanels
	if c.Lesson.Stop > 0 {
		panels = append(slices.Clone(panels), app.LessonPanel)
	}
	named := app.Panel(command.Arg)
	switch {
	case slices.Contains(panels, named):
		d.Panel = named
	case named == "":
		d.Panel = panels[(slices.Index(panels, d.ShownPanel())+1)%len(panels)]
	case named == app.LessonPanel && !d.Embed:
		return toggleLesson(c, command)
	}
	return nil
}

func toggleEditing(c *Controller, _ Command) error {
	if c.App.Display.Embed {
		c.App.Display.Withheld ^= app.Editing
	}
	return nil
}

func chooseFramePanel(c *Controller, command Command) error {
	d := &c.App.Display
	d.FramePanel = ""
	if slices.Contains(app.RunPanels, app.Panel(command.Value)) {
		d.FramePanel = app.Panel(command.Value)
	}
	d.FrameCopied = false
	return nil
}

func copyFrame(c *Controller, _ Command) error {
	d := &c.App.Display
	c.Browser.Copy(export.Frame(d.Link, d.FramePanel), func(copied bool) {
		d.Copied = false
		d.FrameCopied = copied
		d.CopyRefused = !copied
	})
	return nil
}
