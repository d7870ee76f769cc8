package control

import (
	"encoding/json"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/lecture"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// The commands of a lecture.

// unlessEmbedded is for whatever needs the browser's storage.
func unlessEmbedded(c *Controller) bool { return !c.App.Display.Embed }

func withLecture(c *Controller) bool { return c.Lecture.Role != lecture.Closed }

// forAuthor keeps the saved scenes as they are in class, and for a reader.
func forAuthor(c *Controller) bool { return c.Lecture.Role == lecture.Author && !c.App.Display.Present }

func hasScenes(c *Controller, _ string) bool { return c.Lecture.Has(0) }

func hasNeighbour(c *Controller, by string) bool {
	steps, _ := strconv.Atoi(by)
	return c.Lecture.Has(c.Lecture.At + steps)
}

func hasContent(c *Controller, _ string) bool { return !c.Lecture.Content.Equal(document.Lecture{}) }

func isOthersLecture(c *Controller, _ string) bool { return c.Lecture.Role == lecture.Reader }

func hasAnswer(c *Controller, _ string) bool { return c.Lecture.Hidden() != 0 }

// openLectures shows the user's own lecture, which present mode has no room for.
func openLectures(c *Controller, _ Command) {
	c.App.Display.CloseDialog()
	c.App.Display.ShowHint(display.NoHint)
	togglePresent(c, Command{Arg: "off"})
	c.Lecture.OpenOwn()
	c.Browser.Focus("scene-add")
}

func closeLecture(c *Controller, _ Command) {
	c.Lecture.Close()
	c.Browser.Focus("open-more")
}

func listLectures(c *Controller, _ Command) {
	c.Lecture.List()
	c.App.Display.ToggleMenu(display.LecturesMenu)
}

func openKeptLecture(c *Controller, command Command) {
	if !c.Lecture.OpenKept(command.Arg) {
		c.refuse(refusal.New("lecture-gone"))
	}
}

func newLecture(c *Controller, _ Command) {
	c.Lecture.New()
	c.Browser.Focus("lecture-name")
}

func keepLecture(c *Controller, _ Command) {
	c.App.Notices.Tell(notice.Notice{Key: "lecture.kept"}) // a failure to keep it takes this one's place
	c.Lecture.Keep()
	c.focusScene()
}

func discardLecture(c *Controller, _ Command) {
	undo := c.Lecture.Discard()
	c.App.Notices.Tell(notice.Notice{Key: "lecture.discarded", Offers: []notice.Offer{{Key: "offer.undo", Accept: undo, Anytime: true}}})
}

func renameLecture(c *Controller, command Command) { c.refuse(c.Lecture.Rename(command.Value)) }

func shareLecture(c *Controller, _ Command) {
	c.App.Player.Stop()
	link, err := c.linkTo(c.Lecture.Content)
	c.App.Display.ShareLecture(c.App.Shown(), link)
	if err == nil {
		c.copyShared(link, display.LinkCopied, display.NotCopied)
	}
}

// linkTo returns the address of a lecture, or "" and why it has none.
func (c *Controller) linkTo(content document.Lecture) (string, error) {
	fragment, err := save.LectureFragment(content)
	if err != nil {
		return "", err
	}
	return c.Browser.Address(fragment), nil
}

// saveLecture downloads the open lecture as a file.
func (c *Controller) saveLecture() {
	c.App.Display.CloseDialog()
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
	name := strings.Join(append(strings.FieldsFunc(c.Lecture.Content.Name, isSeparator), "lecture"), "-")
	c.refuse(c.Browser.Download(name+".plaviz", func(w io.Writer) error {
		_, err := io.WriteString(w, c.Lecture.Text())
		return err
	}))
}

// readLecture opens a lecture that was read from a link or a file. finished, if not nil, learns the outcome.
func (c *Controller) readLecture(content document.Lecture, err error, finished func(error)) {
	if err == nil {
		err = c.Lecture.Read(content)
	}
	if !c.refuse(err) {
		c.App.Files.StopChoosing()
	}
	if finished != nil {
		finished(err)
	}
}

func presentLecture(c *Controller, _ Command) {
	c.Lecture.Leave()
	togglePresent(c, Command{Arg: "on"})
}

// beginClass opens the scene on screen as it was saved, or else the first.
func (c *Controller) beginClass() {
	l := c.Lecture
	if !l.Has(0) || l.Content.IsQuestion() && l.Role == lecture.Reader {
		return
	}
	c.App.Display.OpenDrawer("")
	if l.Showing {
		l.Go(l.At)
	} else {
		l.Go(0)
	}
}

// addScene also serves the Share dialog, where no lecture need be open yet.
func addScene(c *Controller, command Command) {
	if c.Lecture.Role == lecture.Reader {
		c.takeSceneAsOwn()
	}
	openLectures(c, command)
	if c.refuse(c.Lecture.Add()) {
		return
	}
	c.App.Display.OpenDrawer(display.SceneDrawer)
	if c.App.Display.Touch { // a keyboard would cover the drawer
		c.Browser.Focus("scene-title")
	} else {
		c.Browser.Focus("scene-name")
	}
}

// takeSceneAsOwn makes what a scene shows the user's own, as a link to it would.
func (c *Controller) takeSceneAsOwn() {
	scene, _ := c.Lecture.Selected()
	doc := c.App.Shown()
	isMoment := c.Lecture.Showing && scene.IsMoment()
	c.Lecture.StepOut()
	if isMoment {
		c.App.Open(doc)
	}
}

// selectScene shows a scene. For its author a second click loses no change to the plot, and only opens its drawer.
func selectScene(c *Controller, i int) {
	l := c.Lecture
	if l.Role != lecture.Author || !l.Showing || i != l.At {
		l.Go(i)
	}
	if l.Role == lecture.Author && !c.App.Display.Narrow {
		c.App.Display.OpenDrawer(display.SceneDrawer)
	}
}

func turnScenes(c *Controller, by int) { c.Lecture.Go(c.Lecture.At + by) }

func toggleAnswer(c *Controller, _ Command) { c.Lecture.Reveal(!c.Lecture.Revealed) }

// editScene changes the field of the selected scene that its Arg names.
func editScene(c *Controller, command Command) {
	edit := func(typed string, change func(*document.Scene)) { c.refuse(c.Lecture.Edit(typed, change)) }
	switch field, value := command.Arg, command.Value; field {
	case "title":
		edit(field, func(s *document.Scene) { s.Title = value })
	case "caption":
		edit(field, func(s *document.Scene) { s.Caption = value })
	case "clicker":
		edit("", func(s *document.Scene) { s.Straight = value == "straight" })
	case "panel":
		if scene, _ := c.Lecture.Selected(); scene.IsMoment() && slices.Contains(display.RunPanels, display.Panel(value)) {
			c.refuse(c.Lecture.ChoosePanel(display.Panel(value)))
		}
	default:
		edit("", func(s *document.Scene) { s.Hides = s.Hides.With(document.AnswerNamed(field), command.on()) })
	}
}

// changingScene makes the handler of an action whose result is easy to miss or to regret, and so is told with Undo.
func changingScene(do func(*lecture.Lecture) error, key string) handler {
	return func(c *Controller, _ Command) {
		l, number := c.Lecture, c.Lecture.At+1
		if c.refuse(do(l)) || l.Unkept() {
			return
		}
		after := l.Text()
		told := notice.Notice{Key: key, Args: []any{number}, Holds: func() bool { return l.Text() == after && !c.App.Display.Present }}
		if l.UndoesNext() {
			told.Offers = []notice.Offer{{Key: "offer.undo", Accept: l.Undo, Anytime: true}}
		}
		c.App.Notices.Tell(told)
		if !l.Has(0) {
			c.focusScene()
		}
	}
}

func duplicateScene(c *Controller, _ Command) { c.refuse(c.Lecture.Duplicate()) }

func moveScene(c *Controller, by int) { c.refuse(c.Lecture.Move(c.Lecture.At + by)) }

// focusScene puts the keyboard on the selected scene in the strip.
func (c *Controller) focusScene() {
	if c.Lecture.Has(0) {
		c.Browser.Focus("scene-" + strconv.Itoa(c.Lecture.At))
	} else {
		c.Browser.Focus("scene-add")
	}
}

// pressOnScene gives a key its meaning in the strip of scenes, and reports whether it has one.
func (c *Controller) pressOnScene(key Key) bool {
	l := c.Lecture
	distances := map[string]int{"ArrowLeft": -1, "ArrowRight": 1, "Home": -l.At, "End": len(l.Content.Scenes) - 1 - l.At}
	by, moves := distances[key.Name]
	switch {
	case key.Alt:
		return false
	case moves && key.Shift:
		c.Do(Command{Name: "scene-move", Arg: strconv.Itoa(by)})
	case moves:
		c.Do(Command{Name: "scene-turn", Arg: strconv.Itoa(by)})
	case key.Name == "Delete" || key.Name == "Backspace":
		c.Do(Command{Name: "scene-delete"})
	case key.chord() == "Ctrl+d":
		c.Do(Command{Name: "scene-duplicate"})
	default:
		return false
	}
	c.focusScene()
	return true
}

// A scriptedScene is one element of the argument of pla.lecture.
type scriptedScene struct {
	Title, Caption, Link string
	Hide                 []string
	Straight             bool
}

// lecture serves pla.lecture. Outside an embed the lecture becomes one of the user's own, beside the others.
func (s *Script) lecture(call Call) {
	c := s.Control
	content, err := parseLecture(call.Argument)
	if err == nil {
		err = c.Lecture.Read(content)
	}
	if err != nil {
		call.reject(err)
		return
	}
	if !c.App.Display.Embed {
		c.Lecture.Keep()
	}
	link, err := c.linkTo(content)
	if err != nil {
		err = refusal.New("lecture-no-link")
	}
	s.WhenSettled(func() { call.answer(link, err) })
}

func parseLecture(argument string) (document.Lecture, error) {
	var asked struct {
		Name   string
		Scenes []scriptedScene
	}
	decoder := json.NewDecoder(strings.NewReader(argument))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&asked) != nil {
		return document.Lecture{}, refusal.New("script-lecture")
	}
	if len(asked.Scenes) > document.MaxScenes {
		return document.Lecture{}, refusal.New("too-many-scenes", document.MaxScenes)
	}
	content := document.Lecture{Name: asked.Name}
	for _, s := range asked.Scenes {
		scene, err := s.scene()
		if err != nil {
			return document.Lecture{}, err
		}
		content.Scenes = append(content.Scenes, scene)
	}
	return content, nil
}

func (s scriptedScene) scene() (document.Scene, error) {
	hides, known := document.AnswersNamed(s.Hide)
	scene := document.Scene{Title: s.Title, Caption: s.Caption, Hides: hides, Straight: s.Straight}
	address, err := url.Parse(s.Link)
	if err != nil || !known {
		return scene, refusal.New("script-lecture")
	}
	scene.Link, err = lecture.LinkOf(address)
	return scene, err
}
