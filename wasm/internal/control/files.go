package control

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// Open opens a table or saved work. finished, if not nil, learns the outcome.
func (c *Controller) Open(file, text string, finished func(error)) {
	if !save.Is(text) {
		c.App.Files.OpenText(file, text, finished)
		return
	}
	read := func(progress engine.Progress) (app.Document, error) { return save.Read(text, progress) }
	c.App.Files.OpenSaved(read, c.App.Open, finished)
}

// OpenLink opens the work in a link's fragment.
func (c *Controller) OpenLink(fragment string, finished func(error)) {
	read := func(progress engine.Progress) (app.Document, error) { return save.ReadFragment(fragment, progress) }
	c.App.Files.OpenSaved(read, c.App.Open, finished)
}

func pickFile(c *Controller, command Command) error {
	c.Browser.PickFile(command.Arg == "test")
	return nil
}

// makeLink passes finished the address of the moment on screen, or why there is none.
func (c *Controller) makeLink(finished func(link string, err error)) {
	doc := c.App.Shown()
	var fragment string
	var fault error
	work := func(progress engine.Progress) error {
		fragment, fault = save.Fragment(doc, progress)
		if refusal.Code(fault) != "" {
			return nil // the caller says it in its own way
		}
		return fault
	}
	c.App.Linking.Add(work, func(err error) {
		if err == nil {
			err = fault
		}
		finished(c.Browser.Address(fragment), err)
	})
}

func share(c *Controller, _ Command) error {
	c.App.Player.Stop()
	c.makeLink(func(link string, err error) {
		tooLarge := refusal.Code(err) != ""
		if err != nil && !tooLarge {
			return
		}
		d := &c.App.Display
		d.Dialog = app.ShareDialog
		d.Copied = false
		d.CopyRefused = false
		d.Link = ""
		if !tooLarge {
			d.Link = link
			c.Browser.Copy(link, func(copied bool) { d.Copied = copied })
		}
	})
	return nil
}

func copyLink(c *Controller, _ Command) error {
	d := &c.App.Display
	c.Browser.Copy(d.Link, func(copied bool) {
		d.Copied = copied
		d.CopyRefused = !copied
	})
	return nil
}

func openRecent(c *Controller, command Command) error {
	c.Browser.OpenRecent(command.Arg)
	return nil
}

func deleteRecent(c *Controller, command Command) error {
	c.Browser.DeleteRecent(command.Arg)
	return nil
}
