// Package lecture is a lecturer's own list of scenes: making it, keeping it, and going through it.
//
// A scene is what a link opens, so it needs no mode of its own. [Lecture.Go] shows it in place of the user's
// work, by the lesson, by Practice or as a document: start there. edit.go changes the scenes,
// clicker.go goes through them, and shelf.go keeps them in the browser.
package lecture

import (
	"cmp"
	"net/url"
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// A Lecture is the open lecture, and the user's place in it. Others read its fields, and change them only through its methods.
type Lecture struct {
	App      *app.App
	Lesson   *lesson.Lesson
	Practice *practice.Practice

	Role    Role
	Content document.Lecture
	At      int // index of the selected scene, if there are any
	// Showing says that the selected scene is on screen, with whatever was done to it since.
	Showing  bool
	Revealed bool // what that scene hides is shown
	// Kept lists the user's own lectures, as they were at the last [Lecture.List].
	Kept []Listed

	text    string        // Content as it is saved
	shown   document.Link // what was last put on screen, or taken from it
	stop    int           // the lesson's stop on screen, or 0
	problem bool          // a practice problem is on screen
	from    int           // the step that a moment opens at
	toEnd   bool          // a moment is to go to its last step once its run is set up
	history history
	shelf   shelf
	place   place // where a reload is to go on
}

// A Role is what the user does with the open lecture.
type Role string

const (
	Closed Role = ""       // there is none
	Reader Role = "reader" // it came in a link or a file, and is neither changed nor kept
	Author Role = "author" // it is one of the user's own, and every change is kept at once
)

// Selected returns the selected scene, and whether there is one.
func (l *Lecture) Selected() (document.Scene, bool) {
	if !l.Has(l.At) {
		return document.Scene{}, false
	}
	return l.Content.Scenes[l.At], true
}

// Has reports whether there is a scene i, counted from 0.
func (l *Lecture) Has(i int) bool { return 0 <= i && i < len(l.Content.Scenes) }

// Headed reports whether the selected scene's words stand above the plot: while it is shown, and while they are written.
func (l *Lecture) Headed() bool {
	return l.Has(l.At) && (l.Showing || l.App.Display.Drawer == display.SceneDrawer)
}

// Check returns an error unless every scene of a lecture from elsewhere can be shown.
func Check(content document.Lecture) error {
	for _, scene := range content.Scenes {
		if err := checkQuery(scene.Link); err != nil {
			return err
		}
	}
	return save.CheckMoments(content)
}

func checkQuery(link document.Link) error {
	switch panel, stop := Parameter(link, "panel"), Parameter(link, "lesson"); {
	case link.IsMoment() && panel != "" && !slices.Contains(display.RunPanels, display.Panel(panel)):
		return refusal.New("no-such-panel", panel)
	case link.IsMoment():
		return nil
	case stop != "" && lesson.Find(stop) == 0:
		return refusal.New("no-such-stop", stop)
	case stop != "":
		return nil
	}
	_, err := practice.ParseSeeded(link.Query)
	return err
}

// Parameter returns one of the parameters of a link, or "".
func Parameter(link document.Link, name string) string {
	parameters, _ := url.ParseQuery(link.Query) // it skips only what is malformed
	return parameters.Get(name)
}

// Read opens a lecture from a link or a file at its first scene. On an error nothing changes.
func (l *Lecture) Read(content document.Lecture) error {
	if len(content.Scenes) == 0 {
		return refusal.New("lecture-empty")
	}
	text, err := save.WriteLecture(content)
	if err := cmp.Or(err, Check(content)); err != nil {
		return err
	}
	l.open(Reader, content, text)
	l.Go(0)
	return nil
}

// open puts a lecture in place of the open one, with the user's own work on screen.
func (l *Lecture) open(role Role, content document.Lecture, text string) {
	l.Leave()
	*l = Lecture{
		App: l.App, Lesson: l.Lesson, Practice: l.Practice, shelf: shelf{storage: l.shelf.storage, saveFile: l.shelf.saveFile},
		Role: role, Content: content, text: text,
	}
}

// Close puts the lecture away.
func (l *Lecture) Close() { l.open(Closed, document.Lecture{}, "") }

// Leave brings back the user's own work in place of a scene.
func (l *Lecture) Leave() {
	if !l.Showing {
		return
	}
	l.Showing = false
	l.clearStage()
	l.App.ShowOwn()
}

// StepOut is [Lecture.Leave] that stays in a stop or a problem, which need no lecture.
func (l *Lecture) StepOut() {
	if l.shown.IsMoment() {
		l.Leave()
	}
	l.Showing = false
}

// clearStage ends the lesson and Practice, and all that they or a scene held back.
func (l *Lecture) clearStage() {
	l.Lesson.Go(0)
	l.Practice.Leave()
	l.App.Display.Unstage()
}

// Go shows scene i as it was saved, if there is one.
func (l *Lecture) Go(i int) {
	if !l.Has(i) {
		return
	}
	d, link := &l.App.Display, l.Content.Scenes[i].Link
	drawer := d.Drawer // Practice would close it
	l.At = i
	if err := l.show(link); err != nil {
		l.Leave()
		l.App.Notices.Refuse(err)
		return
	}
	l.Showing = true
	l.Revealed = false
	l.takeAsShown(link)
	if drawer == display.SceneDrawer {
		d.OpenDrawer(drawer)
	}
}

// takeAsShown notes that what is on screen is just what a link opens.
func (l *Lecture) takeAsShown(link document.Link) {
	l.shown = link
	l.stop = l.Lesson.Stop
	l.problem = l.Practice.On()
	l.from = l.App.Player.ShownStep()
	l.toEnd = false
	if l.Showing && link.IsMoment() {
		l.App.WatchForChanges()
	}
}

func (l *Lecture) show(link document.Link) error {
	if err := checkQuery(link); err != nil {
		return err
	}
	if link.IsMoment() {
		return l.showMoment(link)
	}
	if stop := lesson.Find(Parameter(link, "lesson")); stop > 0 {
		l.Practice.Leave()
		l.Lesson.Go(stop)
		return nil
	}
	choice, _ := practice.ParseSeeded(link.Query) // it was checked
	l.Lesson.Go(0)
	if l.App.Display.Present { // a class must not see the answers of the rehearsal
		return l.Practice.Open(choice)
	}
	return l.Practice.Resume(choice)
}

func (l *Lecture) showMoment(link document.Link) error {
	doc, err := save.ReadMoment(link)
	if err != nil {
		return err
	}
	l.clearStage()
	l.App.ShowInstead(doc)
	if l.App.Display.Embed {
		l.App.ShareMoment()
	}
	l.showPanel(link)
	return nil
}

// showPanel opens a moment's panel, and the tab that stands for it outside present mode.
func (l *Lecture) showPanel(link document.Link) {
	d, panel := &l.App.Display, display.Panel(Parameter(link, "panel"))
	if d.Embed && panel == "" { // the embed's address has chosen
		return
	}
	d.ChoosePanel(cmp.Or(panel, display.StepPanel))
	d.OpenTab(display.StepsTab)
	if panel == display.ProofPanel {
		d.OpenTab(display.ProofTab)
	}
}

// Hidden returns what the scene on screen can hide. The lesson and Practice have veils of their own.
func (l *Lecture) Hidden() document.Answers {
	if !l.Headed() || l.Lesson.Stop > 0 || l.Practice.On() {
		return 0
	}
	return l.Content.Scenes[l.At].Hides
}

// Reveal shows what the scene hides, or hides it again.
func (l *Lecture) Reveal(on bool) { l.Revealed = on }

// Follow notices when the user has gone from a scene to something else, and keeps its answers hidden until then.
func (l *Lecture) Follow() {
	d := &l.App.Display
	wentElsewhere := l.Lesson.Stop != l.stop || l.Practice.On() != l.problem
	if wentElsewhere {
		l.Showing = false
		l.takeAsShown(document.Link{})
	}
	if l.Role == Reader && l.Content.IsQuestion() && !l.Showing {
		l.Close()
	}
	if d.Drawer == display.SceneDrawer && (wentElsewhere || l.Role != Author || !l.Has(l.At)) {
		d.OpenDrawer("")
	}
	question := display.Question{Hides: l.Hidden(), Step: l.from}
	if l.Revealed {
		question = display.Question{}
	}
	d.Pose(question)
	if l.toEnd && l.Showing && !l.App.Player.SettingUp() {
		l.toEnd = false
		l.App.Player.Seek(l.lastStep())
	}
}

// LinkOf returns what an address opens: a moment, a stop of the lesson, or a problem with a seed.
func LinkOf(address *url.URL) (document.Link, error) {
	switch parameters := address.Query(); {
	case parameters.Has("practice"):
		choice, err := practice.ParseSeeded(address.RawQuery)
		if err != nil {
			return document.Link{}, err
		}
		return document.Link{Query: choice.Query()}, nil
	case save.IsFragment(address.Fragment) && !save.IsLectureFragment(address.Fragment):
		doc, err := save.ReadFragment(address.Fragment, nil)
		if err != nil {
			return document.Link{}, err
		}
		return save.MomentLink(doc, "panel="+url.QueryEscape(cmp.Or(parameters.Get("panel"), string(display.StepPanel))))
	case parameters.Has("lesson"):
		return document.Link{Query: "lesson=" + url.QueryEscape(parameters.Get("lesson"))}, nil
	}
	return document.Link{}, refusal.New("scene-link")
}
