package control

import (
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// The commands of the Share dialog.

// makeLink passes finished the address of the moment on screen, or why there is none.
func (c *Controller) makeLink(finished func(link string, err error)) {
	doc, address := c.App.Shown(), c.Browser.Address
	if c.Practice.On() {
		query := "?" + c.Practice.Query()
		if c.Practice.Exercise.Kind != practice.Own {
			finished(withQuery(address(""), query), nil)
			return
		}
		doc = c.App.Own()
		address = func(fragment string) string { return withQuery(c.Browser.Address(fragment), query) }
	}
	var fragment string
	var packErr error
	pack := func(progress engine.Progress) error {
		fragment, packErr = save.Fragment(doc, progress)
		if refusal.Code(packErr) != "" {
			return nil // the job would show it as a notice, but the caller has its own way to say it
		}
		return packErr
	}
	c.App.Linking.Add(pack, func(err error) {
		if err == nil {
			err = packErr
		}
		finished(address(fragment), err)
	})
}

// withQuery puts a query into an address that has none.
func withQuery(address, query string) string {
	page, fragment, _ := strings.Cut(address, "#")
	return strings.TrimSuffix(page+query+"#"+fragment, "#")
}

func share(c *Controller, _ Command) {
	c.App.Player.Stop()
	moment := c.App.Shown()
	c.makeLink(func(link string, err error) {
		switch {
		case err == nil:
			c.App.Display.Share(moment, link)
			// Nobody has pressed Copy yet, so a refusal is no news.
			c.copyShared(link, display.LinkCopied, display.NotCopied)
		case refusal.Code(err) != "": // too large, and the dialog offers a file instead
			c.App.Display.Share(moment, "")
		}
	})
}

func sharesMoment(c *Controller, _ string) bool {
	d := c.App.Display
	return d.Dialog == display.ShareDialog && !d.Sharing.Lecture && c.Lesson.Stop == 0 && !c.Practice.On()
}

// shareQuestion gives the link a title or hides what its Arg names. The link is then that of a lecture of one scene.
func shareQuestion(c *Controller, command Command) {
	sharing := c.App.Display.Sharing
	title, hides := sharing.Title, sharing.Hides.With(document.AnswerNamed(command.Arg), command.on())
	if command.Arg == "title" {
		title = command.Value
	}
	link, _ := c.questionLink(sharing.Moment, title, hides) // without one, the dialog says that the points are too many
	c.App.Display.ShareQuestion(title, hides, link)
}

func (c *Controller) questionLink(doc document.Document, title string, hides document.Answers) (string, error) {
	if title == "" && hides == 0 {
		fragment, err := save.Fragment(doc, nil)
		if err != nil {
			return "", err
		}
		return c.Browser.Address(fragment), nil
	}
	link, err := save.MomentLink(doc, "")
	if err != nil {
		return "", err
	}
	return c.linkTo(document.Lecture{Scenes: []document.Scene{{Link: link, Title: title, Hides: hides}}})
}

// copyShared puts a text on the clipboard, and records one of two outcomes.
func (c *Controller) copyShared(text string, ifCopied, ifRefused display.Clipboard) {
	c.Browser.Copy(text, func(copied bool) {
		if copied {
			c.App.Display.SetClipboard(ifCopied)
		} else {
			c.App.Display.SetClipboard(ifRefused)
		}
	})
}

func copyLink(c *Controller, _ Command) {
	c.copyShared(c.App.Display.Sharing.Link, display.LinkCopied, display.CopyRefused)
}

func copyFrame(c *Controller, _ Command) {
	sharing := c.App.Display.Sharing
	c.copyShared(export.Frame(sharing.Link, sharing.FramePanel), display.FrameCopied, display.CopyRefused)
}

func chooseFramePanel(c *Controller, command Command) {
	panel := display.Panel(command.Value)
	if !slices.Contains(display.RunPanels, panel) {
		panel = ""
	}
	c.App.Display.ChooseFramePanel(panel)
}
