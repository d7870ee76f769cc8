package lecture_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/lecture"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
)

// A tab is a page that is shown anew after each thing that the user does.
type tab struct {
	*pagetest.Page
	t *testing.T
}

func newTab(t *testing.T, shelf *testkit.Shelf) tab {
	p := tab{pagetest.New(t, "en"), t}
	p.Lecture.UseStorage(shelf, func() {})
	p.Show()
	return p
}

// do takes a command's name, and then its Arg and its Value if it has them.
func (p tab) do(name string, operands ...string) {
	p.t.Helper()
	operands = append(operands, "", "")
	if !p.Do(control.Command{Name: name, Arg: operands[0], Value: operands[1]}) {
		p.t.Fatalf("%s %q is not allowed", name, operands)
	}
	p.settle()
}

func (p tab) settle() {
	p.t.Helper()
	p.Show()
	p.Tick(10)
	p.Show()
}

func (p tab) press(key control.Key) {
	p.t.Helper()
	p.Press(key)
	p.settle()
}

func (p tab) add(title string) {
	p.t.Helper()
	p.do("scene-add")
	p.do("scene-edit", "title", title)
}

func (p tab) expectTitles(want string) {
	p.t.Helper()
	var titles []string
	for _, scene := range p.Lecture.Content.Scenes {
		titles = append(titles, scene.Title)
	}
	if got := strings.Join(titles, " "); got != want {
		p.t.Fatalf("the scenes are %q, want %q", got, want)
	}
}

func (p tab) shows(id string) bool { return !slices.Contains(p.Having("hidden", "true"), id) }

func (p tab) browser() *testkit.Browser { return p.Browser.(*testkit.Browser) }

func (p tab) open(link string) {
	_, fragment, _ := strings.Cut(link, "#")
	p.OpenLink(fragment, nil)
	p.settle()
}

// reload returns a tab that goes on from what this one has kept of its lecture.
func (p tab) reload(shelf *testkit.Shelf) tab {
	again := newTab(p.t, shelf)
	again.Lecture.Restore(p.Lecture.Saved())
	if again.Lecture.Resumes() {
		again.Lecture.Resume()
	}
	again.settle()
	return again
}

// fiveScenes builds a lecture with each kind of scene, and each way of the clicker.
func fiveScenes(t *testing.T, shelf *testkit.Shelf) tab {
	p := newTab(t, shelf)
	p.do("seek", "6")
	p.add("a")
	p.do("lecture-name", "", "Week 2")
	p.do("scene-edit", "count", "true")
	p.do("stop", "halt")
	p.add("b")
	p.do("lesson")
	p.OpenProblem("practice=bound&seed=7")
	p.add("c")
	p.do("scene-edit", "clicker", "through")
	p.do("practice-leave")
	p.do("example", "xor")
	p.add("d")
	p.do("scene-edit", "clicker", "through")
	p.do("example", "and")
	p.do("seek", "2")
	p.add("e")
	p.do("scene-edit", "clicker", "straight")
	p.do("scene-edit", "mistakes", "true")
	return p
}

// place says all that a clicker can change.
func (p tab) place() string {
	l, rows := p.Lecture, 0
	if p.Practice.On() {
		rows = p.Practice.DoneRows()
	}
	return fmt.Sprint(l.At, p.App.Player.Goal, p.App.Display.Staging.Question.Hides, p.Lesson.Stop, p.Lesson.Solved, p.Practice.On(), rows, p.Practice.Working())
}

func TestPageUpTakesBackEachPressOfPageDown(t *testing.T) {
	p := fiveScenes(t, &testkit.Shelf{})
	saved, own := p.Lecture.Text(), p.App.Shown()
	p.do("lecture-present")
	var places []string
	presses := map[int]int{}
	for p.App.Notices.Shown.Key != "lecture.ended" {
		places = append(places, p.place())
		presses[p.Lecture.At]++
		p.press(control.Key{Name: "PageDown"})
	}
	// Each scene takes a press for each correction, one to reveal, and one to go on.
	if presses[0] != 3+1+1 || presses[1] < 3 || presses[2] < 3 || presses[3] != lecture.FewCorrections+1 || presses[4] != 2 {
		t.Errorf("the scenes took %v presses", presses)
	}
	for i, want := range slices.Backward(places) {
		if got := p.place(); got != want {
			t.Fatalf("back at press %d the place is %s, want %s", i, got, want)
		}
		p.press(control.Key{Name: "PageUp"})
	}
	p.do("present", "off")
	p.do("lecture-close")
	if !p.App.Shown().Equal(own) || p.Lesson.Stop > 0 {
		t.Error("the user's own work did not come back")
	}
	p.do("lectures")
	if p.Lecture.Text() != saved {
		t.Error("the class changed the lecture")
	}
}

func TestAClickerPassesEveryStopAsAScene(t *testing.T) {
	var content document.Lecture
	for _, stop := range slices.Backward(lesson.Stops) {
		content.Scenes = append(content.Scenes, document.Scene{Link: document.Link{Query: "lesson=" + stop.Name}})
	}
	p := newTab(t, &testkit.Shelf{})
	if err := p.Lecture.Read(content); err != nil {
		t.Fatal(err)
	}
	for _, way := range []struct {
		press func()
		end   int
	}{{p.Lecture.Advance, len(content.Scenes) - 1}, {p.Lecture.Retreat, 0}} {
		for presses := 0; p.Lecture.At != way.end; presses++ {
			way.press()
			testkit.Settle(p.App)
			p.Tick(10)
			p.Check()
			if !p.Lecture.Showing || p.Lesson.Stop != len(lesson.Stops)-p.Lecture.At || presses > 200 {
				t.Fatalf("after %d presses scene %d shows stop %d", presses, p.Lecture.At, p.Lesson.Stop)
			}
		}
	}
}

func TestWhatIsDoneInClassLeavesTheSceneAsItWas(t *testing.T) {
	p := fiveScenes(t, &testkit.Shelf{})
	saved := p.Lecture.Text()
	p.do("lecture-present")
	points := p.App.Doc.Points.Len()
	edit.Clear(p.App)
	for range 5 {
		p.press(control.Key{Name: "z", Control: true})
	}
	p.press(control.Key{Name: "Delete", Focus: control.OnScene})
	edit.Clear(p.App)
	p.do("scene-turn", "1")
	p.do("scene-turn", "-1")
	if p.Lecture.Text() != saved || p.App.Doc.Points.Len() != points || p.App.Player.Goal != 6 {
		t.Errorf("the scene has %d points at step %d", p.App.Doc.Points.Len(), p.App.Player.Goal)
	}
}

func TestEachChangeIsUndoneInItsTurn(t *testing.T) {
	p := newTab(t, &testkit.Shelf{})
	p.add("a")
	p.add("b")
	p.do("scene-edit", "title", "bb") // typing on is the same step
	p.do("flip", "0")
	flipped := p.App.Doc.Points
	p.do("scene-duplicate")
	p.do("scene-edit", "title", "c")
	p.press(control.Key{Name: "Home", Shift: true, Focus: control.OnScene})
	p.expectTitles("c a bb")
	for _, want := range []string{"a bb c", "a bb bb", "a bb"} {
		p.do("undo")
		p.expectTitles(want)
	}
	if !p.App.Doc.Points.Same(flipped) {
		t.Fatal("the flip was undone too early")
	}
	p.do("undo")
	p.expectTitles("a bb")
	if p.App.Doc.Points.Same(flipped) {
		t.Fatal("the flip was not undone in its turn")
	}
	p.do("undo")
	p.expectTitles("a ")
	p.do("redo")
	p.press(control.Key{Name: "Delete", Focus: control.OnScene})
	p.expectTitles("a")
	p.do("accept", "0")
	p.expectTitles("a bb")

	p.do("seek", "4")
	p.do("scene-update")
	p.do("scene", "0")
	p.do("scene", "1")
	updated := p.App.Player.Goal
	p.do("undo")
	if updated != 4 || p.App.Player.Goal != 1 {
		t.Errorf("the update went to step %d, and its undoing to %d", updated, p.App.Player.Goal)
	}
}

func TestChangedPointsOfASceneGoToRecent(t *testing.T) {
	p := fiveScenes(t, &testkit.Shelf{})
	kept := 0
	p.App.BeforeReplacing(func(document.Document) { kept++ })
	for _, scene := range []string{"0", "3", "4"} {
		p.do("scene", scene)
	}
	p.do("flip", "0")
	p.do("scene", "4") // a second click
	p.do("scene", "0")
	p.do("flip", "0")
	p.do("scene-update")
	p.do("lecture-close")
	if kept != 1 {
		t.Errorf("Recent got %d pieces of work, want only the change that no scene has", kept)
	}
}

// everything returns all that the page says with any tab or panel open, and in any view.
func (p tab) everything() string {
	var said []string
	look := func(commands ...string) {
		p.do(commands[0], commands[1:]...)
		for _, patch := range p.Patches {
			if patch.Property == sheet.HTML || patch.Property == sheet.Text {
				said = append(said, patch.ID+": "+patch.Value)
			}
		}
		for _, label := range p.Stage.Draw(p.App.State()).Labels {
			said = append(said, "label: "+label.Words)
		}
	}
	p.App.Display.OpenDrawer("")
	for _, name := range []string{"proof", "points", "lab", "steps"} {
		look("tab", name)
	}
	for _, name := range []string{"angle", "space", "weights", "plane"} {
		look("view", name)
	}
	p.App.Display.SetPresent(true)
	for _, name := range []string{"proof", "table", "mistakes", "step"} {
		look("panel", name)
	}
	p.App.Display.SetPresent(false)
	return strings.Join(said, "\n")
}

func TestAHiddenAnswerShowsNowhere(t *testing.T) {
	for _, c := range []struct {
		answer, step string
		signs        []string
	}{
		{"count", "2", []string{"/ 9", ">9</text>", "proof-1-curves", "board-4-curves"}},
		{"count", "9", []string{"9 / ", "Correction 9", "9 corrections", `data-arg="9" class`, "steps-table", "alpha-0"}},
		{"target", "2", []string{"<sub><i>f</i></sub>", "<i>θ</i> =", "proof-1-curves"}},
		{"mistakes", "0", []string{"every point is one"}},
		{"mistakes", "1", []string{"swatch halo", "7 mistakes", "7 now", "mistakes: 7", "<td>7</td>", "wrong side of 7"}},
	} {
		p := asking(t, c.answer, c.step)
		p.do("scene", "0")
		p.do("select", "2")
		hidden := p.everything()
		p.do("scene-answer")
		revealed := p.everything()
		for _, sign := range c.signs {
			if strings.Contains(hidden, sign) || !strings.Contains(revealed, sign) {
				t.Errorf("%s at step %s: %q shows while hidden: %v; once revealed: %v",
					c.answer, c.step, sign, strings.Contains(hidden, sign), strings.Contains(revealed, sign))
			}
		}
	}
}

// asking returns a tab that shows the opening points at a step, as a scene that hides one answer.
func asking(t *testing.T, answer, step string) tab {
	p := newTab(t, &testkit.Shelf{})
	p.do("seek", step)
	p.add("")
	p.do("scene-edit", answer, "true")
	return p
}

func TestAHiddenAnswerIsInNoExport(t *testing.T) {
	for _, c := range []struct{ answer, step, sign string }{
		{"count", "9", "t = 9"},
		{"count", "9", "step-9.png"},
		{"count", "2", "run.gif"},
		{"count", "2", "run.csv"},
		{"target", "2", "run.csv"},
		{"mistakes", "1", "run.csv"},
		{"mistakes", "1", "7 mistakes"},
	} {
		p := asking(t, c.answer, c.step)
		exported := func() string {
			browser := p.browser()
			browser.Files = nil
			browser.Frames = nil
			p.do("download", "png")
			p.do("download", "run")
			if c.sign == "run.gif" {
				p.do("download", "gif")
			}
			return fmt.Sprint(slices.Collect(maps.Keys(browser.Files)), browser.Frames[0].Labels)
		}
		if strings.Contains(exported(), c.sign) {
			t.Errorf("%q gives away the %s at step %s", c.sign, c.answer, c.step)
		}
		p.do("scene-answer")
		if !strings.Contains(exported(), c.sign) {
			t.Errorf("%q stays away once the %s is shown", c.sign, c.answer)
		}
	}
}

func TestARunThatStopsEarlyKeepsItsMistakesHidden(t *testing.T) {
	p := asking(t, "mistakes", "1")
	p.do("set", "limit", "1")
	p.do("seek", "1")
	if got := p.Text("card-end"); !strings.Contains(got, "with ? mistakes left") {
		t.Errorf("while they are hidden, the card ends in %q", got)
	}
	p.do("scene-answer")
	if got := p.Text("card-end"); !strings.Contains(got, "with 7 mistakes left") {
		t.Errorf("once they are shown, the card ends in %q", got)
	}
}

func TestThePagerLeadsBackFromAnotherStopInPresent(t *testing.T) {
	p := newTab(t, &testkit.Shelf{})
	p.do("stop", "halt")
	p.add("a")
	p.do("scene-duplicate")
	p.do("lecture-present")
	p.do("stop", "xor")
	if !p.shows("scene-head") || p.Text("scene-heading") != "" {
		t.Fatalf("away from the scene, the heading shows: %v, and says %q", p.shows("scene-head"), p.Text("scene-heading"))
	}
	p.do("scene-turn", "1")
	if p.Lesson.Here().Name != "halt" || p.Text("scene-heading") != "a" {
		t.Errorf("the next scene is %q, at the stop %q", p.Text("scene-heading"), p.Lesson.Here().Name)
	}
}

func TestAReloadStaysInPresentOnItsScene(t *testing.T) {
	shelf := &testkit.Shelf{}
	author := fiveScenes(t, shelf)
	author.do("lecture-share")
	reader := newTab(t, &testkit.Shelf{})
	reader.open(author.browser().Clipboard)
	for _, p := range []tab{author, reader} {
		p.do("lecture-present")
		p.Lecture.Go(3)
		p.settle()
		p.press(control.Key{Name: "PageDown"})
		again := p.reload(shelf)
		if again.place() != p.place() || !again.App.Display.Present || again.Lecture.Role != p.Lecture.Role {
			t.Errorf("%s came back as %s", p.place(), again.place())
		}
	}
}

func TestSomeoneElsesLectureReplacesNothing(t *testing.T) {
	sender := fiveScenes(t, &testkit.Shelf{})
	sender.do("lecture-share")
	sender.do("lecture-save")
	shelf := &testkit.Shelf{}
	p := newTab(t, shelf)
	p.do("flip", "0")
	p.add("mine")
	p.do("lecture-name", "", "Week 2")
	own, keys := p.App.Shown(), shelf.Keys()

	p.open(sender.browser().Clipboard)
	if !p.Lecture.Content.Equal(sender.Lecture.Content) || !slices.Equal(shelf.Keys(), keys) || !p.App.Own().Equal(own) || p.Allows("scene-delete", "") {
		t.Fatal("the link did not open as a lecture to read")
	}
	for range 2 { // the second time the user has it already
		p.open(sender.browser().Clipboard)
		p.do("lecture-keep")
	}
	p.do("lecture-list")
	if kept := p.Lecture.Kept; len(kept) != 2 || kept[0].Scenes+kept[1].Scenes != 6 {
		t.Errorf("the user has %+v", kept)
	}
	file, err := save.ReadLecture(string(sender.browser().Files["Week-2-lecture.plaviz"]))
	if err != nil || !file.Equal(sender.Lecture.Content) {
		t.Errorf("the file has another lecture: %v", err)
	}
}

func TestTwoTabsLoseNothing(t *testing.T) {
	shelf := &testkit.Shelf{}
	first, second := newTab(t, shelf), newTab(t, shelf)
	first.add("a")
	second.add("b")
	first.Lecture.Refresh()
	first.add("c")
	second.do("scene-delete") // before it has heard of c
	if refusal.Code(second.App.Notices.Shown.Err) != "lecture-changed" {
		t.Errorf("the tab said %+v", second.App.Notices.Shown)
	}
	second.expectTitles("a b c")
	second.add("d")
	first.Do(control.Command{Name: "undo"})
	first.expectTitles("a b c d")

	first.do("lecture-discard")
	second.Lecture.Refresh()
	second.add("e")
	first.do("lecture-close")
	first.do("lectures")
	first.expectTitles("a b c d e")
	first.do("lecture-discard")
	first.do("accept", "0")
	first.reload(shelf).expectTitles("a b c d e")
}

func TestAFullStorageIsToldAndLosesNothing(t *testing.T) {
	shelf := &testkit.Shelf{}
	p := newTab(t, shelf)
	p.add("a")
	shelf.Err = refusal.New("storage-full")
	p.add("b")
	if !strings.Contains(p.Text("notice-text"), "storage is full") || p.Text("lecture-count") != "2, not kept" {
		t.Errorf("the page says %q and %q", p.Text("notice-text"), p.Text("lecture-count"))
	}
	p.reload(shelf).expectTitles("a b")
}

func TestAHundredScenesFitOneLinkAndNoMoreAreTaken(t *testing.T) {
	p := newTab(t, &testkit.Shelf{})
	for i := range document.MaxScenes {
		p.App.Player.Seek(i % 9)
		p.Do(control.Command{Name: "scene-add"})
		p.Do(control.Command{Name: "scene-edit", Arg: "title", Value: fmt.Sprint(pagetest.Hostile, i)})
	}
	for _, command := range []string{"scene-add", "scene-duplicate"} {
		p.do(command)
		if len(p.Lecture.Content.Scenes) != document.MaxScenes || refusal.Code(p.App.Notices.Shown.Err) != "too-many-scenes" {
			t.Errorf("%s made %d scenes", command, len(p.Lecture.Content.Scenes))
		}
	}
	p.do("lecture-share")
	if link := p.browser().Clipboard; link == "" || len(link) > 3000 {
		t.Errorf("the link has %d characters", len(link))
	}
}

func TestASharedLinkCanAskAQuestion(t *testing.T) {
	sender := newTab(t, &testkit.Shelf{})
	sender.do("share")
	plain := sender.App.Display.Sharing.Link
	sender.do("share-question", "title", "How many?")
	sender.do("share-question", "count", "true")
	sender.do("copy")
	for _, embedded := range []bool{false, true} {
		p := newTab(t, &testkit.Shelf{})
		if embedded {
			p.App.Display.StartEmbed()
		}
		p.open(sender.browser().Clipboard)
		if p.Text("scene-heading") != "How many?" || p.Text("position") != "1 / ?" || p.shows("lecture") || p.shows("tools") == embedded {
			t.Errorf("embedded %v: %q at %q", embedded, p.Text("scene-heading"), p.Text("position"))
		}
		p.do("end")
		if p.Text("position") != "9 / 9" {
			t.Errorf("at the end it says %q", p.Text("position"))
		}
	}
	sender.do("share-question", "title", "")
	sender.do("share-question", "count", "false")
	if sender.App.Display.Sharing.Link != plain {
		t.Error("without a question the link is another")
	}
}

func TestAScriptMakesALectureOfLinks(t *testing.T) {
	p := newTab(t, &testkit.Shelf{})
	p.do("share")
	moment := strings.Replace(p.browser().Clipboard, "#", "?panel=proof#", 1)
	call := func(scenes string) (link string, err error) {
		script := control.Script{Control: p.Controller}
		script.Take(control.Call{Method: "lecture", Argument: `{"scenes":` + scenes + `}`, Answer: func(result []byte, failure error) {
			json.Unmarshal(result, &link)
			err = failure
		}})
		p.settle()
		script.Poll()
		return link, err
	}
	link, err := call(`[{"title":"a","link":"` + moment + `","hide":["target"]},{"title":"b","link":"?lesson=4"},{"title":"c","link":"https://a.test/?practice=run&seed=7"}]`)
	reader := newTab(t, &testkit.Shelf{})
	reader.open(link)
	reader.expectTitles("a b c")
	if err != nil || reader.App.Display.Tab != "proof" || !reader.shows("veiled") {
		t.Errorf("the first scene opened with the tab %s: %v", reader.App.Display.Tab, err)
	}
	for scenes, code := range map[string]string{
		`[]`:                                    "lecture-empty",
		`"a"`:                                   "script-lecture",
		`[{"title":"a"}]`:                       "scene-link",
		`[{"link":"?practice=run"}]`:            "scene-link",
		`[{"link":"?lesson=none"}]`:             "no-such-stop",
		`[{"link":"#v3.eJw"}]`:                  "link-damaged",
		`[{"link":"?lesson=4","titel":"a"}]`:    "script-lecture",
		`[{"link":"?lesson=4","hide":["all"]}]`: "script-lecture",
		`[{"link":"?lesson=4","title":"` + strings.Repeat("a", document.MaxTitle+1) + `"}]`: "lecture-words",
	} {
		if _, err := call(scenes); refusal.Code(err) != code {
			t.Errorf("%.40s gave %v, want %s", scenes, err, code)
		}
		p.expectTitles("a b c")
	}
}
