package control

import (
	"regexp"
	"strings"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/save"
)

// load opens a table by the best guess, or saved work, or a link. finished, if not nil, learns the outcome.
func (c *Controller) load(file opening.File, text string, finished func(error)) {
	if !c.openWork(text, finished) {
		c.App.Files.Load(file, text, finished)
	}
}

// OpenFiles opens what the user has chosen, dropped or pasted, unless something else comes after it.
func (c *Controller) OpenFiles(files []opening.File, purpose opening.Purpose) {
	a := c.App
	if len(files) == 0 {
		return
	}
	if purpose == opening.ForLabels {
		a.Files.UseLabels(files[0])
		return
	}
	encoding := ""
	if purpose == opening.ForTest {
		encoding = a.Doc.TestOptions().Encoding
	}
	// Only two files can belong together. Of more, the first is opened.
	needed := files
	if len(files) > 2 {
		needed = files[:1]
	}
	arrived := c.Reading.Start(a, nil)
	opening.ReadAll(needed, encoding, func(texts []string, err error) {
		if !arrived() {
			return
		}
		dialogOpen := a.Files.Chooser.Table != nil
		if err == nil && dialogOpen && len(files) == 1 && isLabels(texts[0]) {
			a.Files.UseLabels(files[0])
			return
		}
		// Whatever comes of the files would be hidden behind a dialog.
		a.Files.StopChoosing()
		a.Display.CloseDialog()
		if c.refuse(err) {
			return
		}
		if purpose == opening.ForTest || !c.openWork(texts[0], c.tellIgnored(files[1:])) && !c.checkIfWeights(texts) {
			a.OpenFiles(files, texts, purpose)
		}
	})
}

// isLabels looks only at the start of a file, as it runs outside a job and must not hold up the page.
func isLabels(text string) bool {
	const startBytes = 100_000
	return linkFragment(text) == "" && table.HoldsLabels(text[:min(len(text), startBytes)], nil)
}

// tellIgnored returns a callback for when saved work has opened, which names the other files that came with it.
func (c *Controller) tellIgnored(files []opening.File) func(error) {
	return func(err error) {
		if err == nil && len(files) > 0 {
			points := c.App.Doc.Points
			size := []any{points.Len(), points.Dim()}
			c.App.Notices.Tell(notice.Notice{Key: "summary.size", Args: size, Notes: opening.NotOpened(files)})
		}
	}
}

// openWork opens a text that is saved work or a link to some, and reports whether it is.
func (c *Controller) openWork(text string, finished func(error)) bool {
	fragment := linkFragment(text)
	switch {
	case fragment != "":
		c.OpenLink(fragment, finished)
	case save.IsLecture(text):
		content, err := save.ReadLecture(text)
		c.readLecture(content, err, finished)
	case save.Is(text):
		c.App.Files.OpenSaved(save.Reader(text), c.App.Open, finished)
	default:
		return false
	}
	return true
}

// shareLink matches a link to work on any copy of the site, also among a message's words.
var shareLink = regexp.MustCompile(`(?:https?|file)://\S*#(v\d+\.(?:[\w-]{40,}\r?\n)*[\w-]*)`)

// linkFragment returns the work in a text that is a link, with at most a few words around it, and else "".
func linkFragment(text string) string {
	const mostWordBytes = 200
	if len(text) > 2*save.MaxLink || !strings.Contains(text, "#v") {
		return ""
	}
	match := shareLink.FindStringSubmatch(text)
	if match == nil || len(text)-len(match[0]) > mostWordBytes {
		return ""
	}
	return strings.Join(strings.Fields(match[1]), "") // mail breaks long lines
}

// OpenLink opens the work or the lecture in a link's fragment.
func (c *Controller) OpenLink(fragment string, finished func(error)) {
	if save.IsLectureFragment(fragment) {
		content, err := save.ReadLectureFragment(fragment)
		c.readLecture(content, err, finished)
		return
	}
	read := func(progress engine.Progress) (document.Document, error) {
		return save.ReadFragment(fragment, progress)
	}
	c.App.Files.OpenSaved(read, c.App.Open, finished)
}

func browseForFile(c *Controller, command Command) {
	purpose := opening.ForPoints
	if command.Arg == "test" {
		purpose = opening.ForTest
	}
	c.Browser.BrowseForFile(purpose)
}

func openRecent(c *Controller, command Command) { c.Browser.OpenRecent(command.Arg) }

func deleteRecent(c *Controller, command Command) { c.Browser.DeleteRecent(command.Arg) }
