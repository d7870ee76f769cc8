package control

import (
	"io"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// download saves the kind of export that its Arg names, of what is on screen now.
func download(c *Controller, command Command) {
	a := c.App
	a.Player.Stop()
	a.Display.CloseDialog()
	state, doc := a.State(), a.Shown()
	stage := c.Input.Stage.ForExport()
	result, sweep := a.Lab.Result, a.Lab.Sweep
	file := func(name string, write func(io.Writer, engine.Progress) error) {
		a.Exporting.Add(func(progress engine.Progress) error {
			return c.Browser.Download(name, func(w io.Writer) error { return write(w, progress) })
		}, nil)
	}
	switch kind := command.Arg; {
	case kind == "work":
		file("perceptron.plaviz", func(w io.Writer, p engine.Progress) error { return save.Write(w, doc, p) })
	case kind == "points" && doc.Points.Len() == 0:
		c.refuse(refusal.New("nothing-yet"))
	case kind == "points" && table.FitsCSV(doc.Points):
		file("points.csv", func(w io.Writer, p engine.Progress) error { return table.WriteCSV(openable(w), doc.Data, p) })
	case kind == "points":
		file("points.libsvm", func(w io.Writer, p engine.Progress) error { return table.WriteLIBSVM(openable(w), doc.Points, p) })
	case kind == "run" && a.Display.Staging.Question.Hides != 0, kind == "gif" && a.Display.Hides(document.Count):
		a.Notices.Tell(notice.Notice{Key: "scene.veiled"})
	case kind == "run":
		file("run.csv", func(w io.Writer, p engine.Progress) error { return export.Run(w, state, p) })
	case kind == "lab" && sweep != nil:
		file("sweep.csv", func(w io.Writer, p engine.Progress) error { return export.Sweep(w, sweep, p) })
	case kind == "lab" && result != nil:
		file("lab.csv", func(w io.Writer, p engine.Progress) error { return export.Lab(w, result.Trials, p) })
	case kind == "gif":
		file("run.gif", func(w io.Writer, p engine.Progress) error { return export.GIF(w, state, stage, c.Browser, p) })
	case kind == "png":
		name := "plot.png"
		if state.Shows.Results { // else the step may be the answer to a question
			name = "step-" + strconv.Itoa(doc.Step) + ".png"
		}
		a.Exporting.Add(func(progress engine.Progress) error {
			picture, err := c.Browser.Render(export.Still(stage, state), progress)
			if err == nil {
				c.Browser.DownloadPNG(name, picture)
			}
			return err
		}, nil)
	}
}

// openable refuses to write a file of points that would be too large to open again.
func openable(w io.Writer) io.Writer {
	return &save.LimitedWriter{W: w, Left: table.MaxBytes, Err: refusal.New("export-too-big", table.MaxBytes/1_000_000)}
}

// SaveWork downloads the work as a file.
func (c *Controller) SaveWork() { download(c, Command{Arg: "work"}) }
