package control

import (
	"io"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/scene"
)

// download saves one kind of export of what is on screen now.
func (c *Controller) download(kind string) {
	c.Stop()
	c.Show(func(d *app.Display) { d.Dialog = "" })
	state, doc, live := c.State, c.Shown(), c.Hands.Stage
	state.Phase = 1
	stage := &scene.Stage{Size: live.Size, Ratio: 2, Scale: live.Scale, Words: live.Words, Width: live.Width}
	file := func(name string, write func(io.Writer, engine.Progress) error) {
		c.StartTask("task.export", func(progress engine.Progress) error {
			return c.Browser.Download(name, func(w io.Writer) error { return write(w, progress) })
		}, nil)
	}
	switch kind {
	case "work":
		file("perceptron.plaviz", func(w io.Writer, p engine.Progress) error { return save.Write(w, doc, p) })
	case "points":
		file("points.csv", func(w io.Writer, p engine.Progress) error { return dataset.WriteCSV(w, doc.Data, p) })
	case "run":
		file("run.csv", func(w io.Writer, p engine.Progress) error { return export.Run(w, state, p) })
	case "lab":
		if e := c.Lab.Result; e != nil {
			file("lab.csv", func(w io.Writer, p engine.Progress) error { return export.Lab(w, e.Trials, p) })
		}
	case "gif":
		file("run.gif", func(w io.Writer, p engine.Progress) error { return export.GIF(w, state, stage, c.Browser, p) })
	case "png":
		c.StartTask("task.export", func(progress engine.Progress) error {
			picture, err := c.Browser.Photograph(export.Still(stage, state), progress)
			if err == nil {
				c.Browser.DownloadPNG("step-"+strconv.Itoa(doc.Goal)+".png", picture)
			}
			return err
		}, nil)
	}
}

// SaveWork downloads the work as a file.
func (c *Controller) SaveWork() { c.download("work") }
