package control

import (
	"io"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/report/figure"
	"plaviz/wasm/internal/report/sheet"
)

// The commands of the dialog that exports a figure.

func openFigure(c *Controller, _ Command) {
	c.App.Player.Stop()
	c.App.Display.OpenDialog(display.FigureDialog)
}

// chooseFigure sets the choice that its Arg names. The preview says if that cannot be drawn.
func chooseFigure(c *Controller, command Command) {
	chosen := c.App.Display.Figure
	switch command.Arg {
	case "subject":
		chosen.Subject = display.Subject(command.Value)
	case "width":
		chosen.Width = command.Value
	case "height":
		chosen.Height = command.Value
	case "steps":
		chosen.Steps = command.Value
	case "black":
		chosen.BlackAndWhite = command.on()
	case "key":
		chosen.Key = command.on()
	}
	c.App.Display.ChooseFigure(chosen)
}

// saveFigure leaves the dialog open, as notes seldom need only one figure.
func saveFigure(c *Controller, _ Command) {
	s, chosen := c.sheet(), c.App.Display.Figure
	file, err := figure.File(s, chosen)
	if err != nil {
		return // the dialog says why
	}
	c.refuse(c.Browser.Download(figure.Name(figure.Chosen(s, chosen))+".svg", func(w io.Writer) error {
		_, err := io.WriteString(w, file)
		return err
	}))
}

func (c *Controller) sheet() *sheet.Sheet {
	return sheet.New(c.App, c.Lesson, c.Practice, c.Lecture, c.Input.Stage, c.Input.Stage.Words)
}

// plotAsSVG answers pla.svg, which the choices in the dialog do not affect.
func (c *Controller) plotAsSVG() (string, error) { return figure.File(c.sheet(), display.Figure{}) }
