// Package control gives the page's buttons, fields, keys and scripts their meaning.
package control

import (
	"image"
	"io"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/gesture"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/scene"
)

// A Browser does what only the page can.
type Browser interface {
	export.Camera
	// PickFile asks for a file, and hands it to [Controller.Open] or, as a test set, to the app.
	PickFile(test bool)
	// Download saves what write writes, unless it fails.
	Download(name string, write func(io.Writer) error) error
	DownloadPNG(name string, picture *image.RGBA)
	// Address returns the page's address with the given fragment.
	Address(fragment string) string
	Copy(text string)
	SetLanguage(tag string)
	SetFullscreen(on bool)
	Focus(id string)
}

// A Controller is the app with all that acts on it.
type Controller struct {
	*app.App
	Lesson  *lesson.Lesson
	Hands   *gesture.Hands
	Browser Browser
}

// New returns the controller of a new app.
func New(stage *scene.Stage, browser Browser) *Controller {
	a := app.New()
	c := &Controller{a, &lesson.Lesson{App: a}, &gesture.Hands{App: a, Stage: stage}, browser}
	a.BeforeOpening = c.leaveLesson
	return c
}

// Open opens a table or saved work. finished, if not nil, learns the outcome.
func (c *Controller) Open(file, text string, finished func(error)) {
	if save.Is(text) {
		c.OpenSaved(func(p engine.Progress) (app.Document, error) { return save.Read(text, p) }, c.App.Open, finished)
	} else {
		c.OpenText(file, text, finished)
	}
}

// OpenLink opens the work in a link's fragment.
func (c *Controller) OpenLink(fragment string, finished func(error)) {
	c.OpenSaved(func(p engine.Progress) (app.Document, error) { return save.ReadFragment(fragment, p) }, c.App.Open, finished)
}

// leaveLesson keeps what is opened from being thrown away with the lesson's scene.
func (c *Controller) leaveLesson() {
	if c.Lesson.Stop > 0 {
		c.Lesson.Go(0)
	}
}

// MakeLink passes finished the address of the moment on screen, or why there is none.
func (c *Controller) MakeLink(finished func(link string, err error)) {
	doc := c.Shown()
	var fragment string
	var refusal error
	c.StartTask("task.export", func(progress engine.Progress) error {
		fragment, refusal = save.Fragment(doc, progress)
		if app.ErrorCode(refusal) != "" {
			return nil // the caller says it in its own way
		}
		return refusal
	}, func(err error) {
		if err == nil {
			err = refusal
		}
		finished(c.Browser.Address(fragment), err)
	})
}

func (c *Controller) share() {
	c.Stop()
	c.MakeLink(func(link string, err error) {
		if app.ErrorCode(err) != "" {
			link = ""
		} else if err != nil {
			return
		} else {
			c.Browser.Copy(link)
		}
		c.Show(func(d *app.Display) { d.Dialog, d.Link, d.Copied = app.ShareDialog, link, false })
	})
}
