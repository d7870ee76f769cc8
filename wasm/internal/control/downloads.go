package control

import (
	"io"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/export"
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
	file := func(name string, write func(io.Writer, engine.Progress) error) {
		a.Exporting.Add(func(progress engine.Progress) error {
			return c.Browser.Download(name, func(w io.Writer) error { return write(w, progress) })
		}, nil)
	}
	switch command.Arg {
	case "work":
		file("perceptron.plaviz", func(w io.Writer, p engine.Progress) error { return save.Write(w, doc, p) })
	case "points":
		if doc.Points.Len() == 0 {
			c.refuse(refusal.New("nothing-yet"))
		} else if !table.FitsCSV(doc.Points) {
			file("points.libsvm", func(w io.Writer, p engine.Progress) error {
				return table.WriteLIBSVM(&tableWriter{file: w}, doc.Points, p)
			})
		} else {
			file("points.csv", func(w io.Writer, p engine.Progress) error {
				return table.WriteCSV(&tableWriter{file: w}, doc.Data, p)
			})
		}
	case "run":
		file("run.csv", func(w io.Writer, p engine.Progress) error { return export.Run(w, state, p) })
	case "lab":
		result, sweep := a.Lab.Result, a.Lab.Sweep
		if sweep != nil {
			file("sweep.csv", func(w io.Writer, p engine.Progress) error { return export.Sweep(w, sweep, p) })
		} else if result != nil {
			file("lab.csv", func(w io.Writer, p engine.Progress) error { return export.Lab(w, result.Trials, p) })
		}
	case "gif":
		file("run.gif", func(w io.Writer, p engine.Progress) error { return export.GIF(w, state, stage, c.Browser, p) })
	case "png":
		a.Exporting.Add(func(progress engine.Progress) error {
			picture, err := c.Browser.Render(export.Still(stage, state), progress)
			if err == nil {
				c.Browser.DownloadPNG("step-"+strconv.Itoa(doc.Step)+".png", picture)
			}
			return err
		}, nil)
	}
}

// A tableWriter refuses to write a file of points that would be too large to open.
type tableWriter struct {
	file    io.Writer
	written int
}

func (w *tableWriter) Write(text []byte) (int, error) {
	w.written += len(text)
	if w.written > table.MaxBytes {
		return 0, refusal.New("export-too-big", table.MaxBytes/1_000_000)
	}
	return w.file.Write(text)
}

// SaveWork downloads the work as a file.
func (c *Controller) SaveWork() { download(c, Command{Arg: "work"}) }
