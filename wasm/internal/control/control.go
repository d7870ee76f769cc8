// Package control gives the page's buttons, fields, keys and scripts their meaning.
//
// An element or a key names a [Command], and [Controller.Do] finds it in the table in commands.go: start there.
// The handlers are grouped into files by topic, and change the app only by calling its actions.
// [Script] serves window.pla, and package gesture the pointer on the plot.
package control

import (
	"image"
	"io"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/gesture"
	"plaviz/wasm/internal/lecture"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view"
)

// A Browser does what only the page can.
type Browser interface {
	export.Renderer
	// BrowseForFile asks for a file, and hands it to [Controller.OpenFiles].
	BrowseForFile(opening.Purpose)
	// Download saves what write writes, unless it fails.
	Download(name string, write func(io.Writer) error) error
	DownloadPNG(name string, picture *image.RGBA)
	// Print opens the browser's print dialog, once the document is up to date.
	Print()
	// Address returns the page's address with the given fragment.
	Address(fragment string) string
	// OpenRecent and DeleteRecent take the ID of one of [app.App.Recent].
	OpenRecent(id string)
	DeleteRecent(id string)
	// Copy puts text on the clipboard, and tells done whether the browser allowed it.
	Copy(text string, done func(copied bool))
	// Lectures returns where the user's lectures are kept.
	Lectures() document.Shelf
	SetLanguage(tag string)
	SetFullscreen(on bool)
	// Focus moves the keyboard to the element with that ID.
	Focus(id string)
}

// A Controller holds the app and all that acts on it.
type Controller struct {
	App      *app.App
	Lesson   *lesson.Lesson
	Practice *practice.Practice
	Lecture  *lecture.Lecture
	Input    *gesture.Input
	Browser  Browser
	// Reading is shared by scripts and the user, so that the last to open something wins.
	Reading Reading
}

// New returns the controller of a new app.
func New(stage *scene.Stage, browser Browser) *Controller {
	a := app.New(view.All)
	c := &Controller{App: a, Lesson: &lesson.Lesson{App: a}, Input: &gesture.Input{App: a, Stage: stage}, Browser: browser}
	c.Practice = &practice.Practice{App: a}
	c.Lecture = &lecture.Lecture{App: a, Lesson: c.Lesson, Practice: c.Practice}
	c.Lecture.UseStorage(browser.Lectures(), c.saveLecture)
	a.Files.BeforeOpening(func() {
		c.Lecture.Leave()
		c.showOwn()
	})
	return c
}

// Check notices when the user has done what the lesson or a hint asks, and puts away what is no longer true.
func (c *Controller) Check() {
	c.Lesson.Check()
	c.Practice.Check()
	c.Lecture.Follow()
	c.App.Review()
}

// Moving reports whether [Controller.Tick] would change the picture.
func (c *Controller) Moving() bool { return c.App.Moving() || c.Lesson.Moving() }

// Tick lets the given time pass. It reports whether that has at most carried a
// correction further within one beat, which shows in the plot and nowhere else.
func (c *Controller) Tick(seconds float64) (withinBeat bool) {
	p := &c.App.Player
	now, beat, playing := p.Now, p.Beat(), p.Playing
	othersMove := c.Lesson.Moving() || c.App.Display.Glide.Left > 0
	c.Lesson.Tick(seconds)
	c.App.Tick(seconds)
	return !othersMove && p.Now == now && p.Beat() == beat && p.Playing == playing
}
