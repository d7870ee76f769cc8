package control

import (
	"encoding/json"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/testkit"
)

func start(t *testing.T) (*Controller, *testkit.Browser) {
	browser := &testkit.Browser{}
	c := New(testkit.Stage(t, "en"), browser)
	testkit.Settle(c.App)
	return c, browser
}

func (c *Controller) run(name, arg, value string) {
	c.Do(Command{name, arg, value})
	testkit.Settle(c.App)
}

func TestARefusedCountOfRunsStartsNoLab(t *testing.T) {
	c, _ := start(t)
	c.run("runs", "", "0")
	c.run("lab", "", "")
	c.run("halve", "", "")
	if c.App.Lab.Result != nil || c.App.Notices.Shown.Err == nil || c.App.Doc.Settings.Eta != 1 {
		t.Fatalf("result %v, notice %+v", c.App.Lab.Result, c.App.Notices.Shown)
	}
	c.run("runs", "", "3")
	c.run("lab", "", "")
	if len(c.App.Lab.Result.Trials) != 3 || c.App.Notices.Shown.Err != nil {
		t.Errorf("%d runs, notice %+v", len(c.App.Lab.Result.Trials), c.App.Notices.Shown)
	}
}

func TestANoticeAboutOneStepGoesWithThatStep(t *testing.T) {
	c, _ := start(t)
	c.run("pick", "0", "")
	c.Check()
	told := c.App.Notices.Shown.Key
	c.run("back", "", "")
	c.Check()
	if told != "pick.right" || c.App.Notices.Shown.Key != "" {
		t.Errorf("told %q, and after Back %q", told, c.App.Notices.Shown.Key)
	}
}

func TestShareShowsNoLinkToOtherWork(t *testing.T) {
	c, _ := start(t)
	c.run("share", "", "")
	c.Check()
	shared := c.App.Display.Sharing.Link
	c.loadText("", "1 2 1\n3 1 -1", nil)
	testkit.Settle(c.App)
	c.Check()
	if shared == "" || c.App.Display.Sharing.Link != "" || c.App.Display.Dialog != "" {
		t.Errorf("shared %q, and then %+v", shared, c.App.Display.Dialog)
	}
}

func TestABadNumberIsAnErrorAndChangesNothing(t *testing.T) {
	for _, command := range []Command{
		{Name: "seek", Value: "abc"},
		{Name: "go-to", Value: "abc"},
		{Name: "go-to", Value: "0"},
		{Name: "go-to", Value: "31"},
		{Name: "remove", Arg: "first"},
		{Name: "cell", Arg: "x 0", Value: "1"},
		{Name: "gap", Value: ""},
		{Name: "zoom", Arg: "NaN"},
	} {
		c, _ := start(t)
		testkit.Seek(c.App, 3)
		before := c.App.State()
		c.Do(command)
		refused := c.App.Notices.Shown.Err != nil
		c.App.Notices.Dismiss()
		unchanged := reflect.DeepEqual(c.App.State(), before)
		if !refused || !unchanged {
			t.Errorf("%+v: refused %v, unchanged %v", command, refused, unchanged)
		}
	}
}

func TestEveryControlOfThePageNamesACommand(t *testing.T) {
	uses := regexp.MustCompile(`data-(?:do|change|input|enter|toggle|point)="([^"]*)"`).FindAllStringSubmatch(testkit.Site(t, "index.html"), -1)
	if len(uses) < 60 {
		t.Fatalf("found only %d controls", len(uses))
	}
	for _, use := range uses {
		if !Exists(use[1]) {
			t.Errorf("there is no command for %s", use[0])
		}
	}
}

func TestAFileOpenedInTheLessonIsKept(t *testing.T) {
	c, _ := start(t)
	c.run("lesson", "", "")
	c.loadText("mine", "1 2 1\n2 1 -1", nil)
	testkit.Settle(c.App)
	if c.Lesson.Stop != 0 || c.App.Own().Source.File != "mine" {
		t.Errorf("stop %d, own work %+v", c.Lesson.Stop, c.App.Own().Source)
	}
}

func TestASlideIsOneStepToUndo(t *testing.T) {
	c, _ := start(t)
	for _, gap := range []string{"0.3", "0.4", "0.5"} {
		c.run("gap", "", gap)
	}
	c.run("release", "", "")
	c.run("new", "", "")
	c.App.Undo()
	if c.App.Doc.Recipe().Gap != 0.5 {
		t.Errorf("before New: %+v", c.App.Doc.Recipe())
	}
	c.App.Undo()
	if c.App.History.CanUndo() {
		t.Error("the slide took several steps")
	}
}

func TestShareCopiesALinkToTheSameFrame(t *testing.T) {
	c, browser := start(t)
	c.run("example", "", "credit")
	c.run("seek", "", "2")
	c.run("remove", "0", "")
	c.run("seek", "", "1")
	c.run("zoom", "1.4", "")
	c.run("share", "", "")
	_, fragment, _ := strings.Cut(browser.Clipboard, "#")
	other, _ := start(t)
	other.OpenLink(fragment, nil)
	testkit.Settle(other.App)
	if c.App.Display.Dialog != display.ShareDialog || other.App.Player.Now.T != 1 || !slices.Equal(other.App.Player.Now.W, c.App.Player.Now.W) || !maps.Equal(other.App.Doc.Windows, c.App.Doc.Windows) {
		t.Errorf("dialog %q; w = %v at t = %d, want %v", c.App.Display.Dialog, other.App.Player.Now.W, other.App.Player.Now.T, c.App.Player.Now.W)
	}
}

func TestWorkTooLargeForALinkIsOfferedAsAFile(t *testing.T) {
	c, browser := start(t)
	edit.Generate(c.App, dataset.Recipe{N: 10_000})
	c.run("seek", "", "3")
	c.run("share", "", "")
	if c.App.Display.Dialog != display.ShareDialog || c.App.Display.Sharing.Link != "" || browser.Clipboard != "" {
		t.Fatalf("dialog %q with a link of %d characters", c.App.Display.Dialog, len(c.App.Display.Sharing.Link))
	}
	c.run("download", "work", "")
	other, _ := start(t)
	other.loadText("", string(browser.Files["perceptron.plaviz"]), nil)
	testkit.Settle(other.App)
	if !slices.Equal(other.App.Player.Now.W, c.App.Player.Now.W) || other.App.Doc.Points.Len() != 10_000 {
		t.Errorf("w = %v, want %v", other.App.Player.Now.W, c.App.Player.Now.W)
	}
}

func TestDownloads(t *testing.T) {
	c, browser := start(t)
	c.loadText("", "=cmd,b,class\n1,2,x\n0.1,-3e-9,y\n", nil)
	testkit.Seek(c.App, 0)
	c.run("step", "", "")
	c.run("runs", "", "3")
	c.run("lab", "", "")
	for kind, name := range map[string]string{"points": "points.csv", "run": "run.csv", "lab": "lab.csv", "gif": "run.gif", "png": "step-1.png"} {
		c.run("download", kind, "")
		if len(browser.Files[name]) == 0 || c.App.Notices.Shown.Err != nil {
			t.Errorf("%s: no %s, %v", kind, name, c.App.Notices.Shown.Err)
		}
	}
	text := string(browser.Files["points.csv"])
	data, err := table.Open(text, nil)
	if err != nil || !slices.Equal(data.Points.X(1), c.App.Doc.Points.X(1)) || strings.HasPrefix(strings.TrimLeft(text, "\ufeff\""), "=") {
		t.Errorf("%v in %q", err, text)
	}
}

func TestTheColumnDialog(t *testing.T) {
	c, _ := start(t)
	c.loadText("", "digit,a,b,c,class\n1,2,3,4,x\n5,6,7,8,y\n7,0,1,2,x\n1,9,8,7,y\n", nil)
	testkit.Settle(c.App)
	for _, command := range []Command{
		{Name: "choose"}, {"choose-label", "", "0"}, {"choose-positive", "", "5"}, {"choose-negative", "", "1"},
		{"choose-list", "", "2-3"}, {"choose-feature", "2", "false"}, {"choose-feature", "1", "true"}, {Name: "choose-done"},
	} {
		c.run(command.Name, command.Arg, command.Value)
	}
	if got := pointsJSON(c.App.Doc.Points); got != "[[2,4,-1],[6,8,1],[9,7,-1]]" || c.App.Files.Chooser.Table != nil {
		t.Fatalf("points %s, notice %v", got, c.App.Notices.Shown.Err)
	}
	points := c.App.Doc.Points
	c.run("choose", "", "")
	c.run("choose-list", "", "99")
	c.run("choose-done", "", "")
	if c.App.Files.Chooser.Err == nil || c.App.Files.Chooser.RefusedList != "99" {
		t.Error("a bad list closed the dialog, or was wiped")
	}
	c.run("closed", "choose", "")
	if c.App.Files.Chooser.Table != nil || !c.App.Doc.Points.Same(points) {
		t.Error("Cancel changed the work")
	}
}

func TestOnlyAFileThatOpensEndsTheLesson(t *testing.T) {
	c, _ := start(t)
	c.run("stop", "8", "")
	c.loadText("", "<!doctype html>", nil)
	testkit.Settle(c.App)
	if c.Lesson.Stop == 0 || c.App.Notices.Shown.Err == nil {
		t.Fatalf("after a refusal: stop %d, notice %+v", c.Lesson.Stop, c.App.Notices.Shown)
	}
	c.loadText("", "1,2,1\n3,4,-1", nil)
	testkit.Settle(c.App)
	if c.Lesson.Stop != 0 || c.App.Doc.Points.Len() != 2 || c.App.Doc.Settings.Pocket {
		t.Errorf("after opening: stop %d, %d points, settings %+v", c.Lesson.Stop, c.App.Doc.Points.Len(), c.App.Doc.Settings)
	}
}

func TestNothingButStopCancelsAnExport(t *testing.T) {
	c, browser := start(t)
	c.Do(Command{Name: "download", Arg: "gif"})
	testkit.Slice(c.App)
	c.Do(Command{Name: "download", Arg: "points"})
	c.Do(Command{Name: "share"})
	c.run("clear", "", "")
	if len(browser.Files["run.gif"]) == 0 || len(browser.Files["points.csv"]) == 0 || browser.Clipboard == "" {
		t.Errorf("saved %d files, copied %q", len(browser.Files), browser.Clipboard)
	}
	browser.Files = nil
	c.run("download", "points", "")
	if browser.Files != nil || c.App.Notices.Shown.Err == nil {
		t.Errorf("without points: saved %d files, notice %+v", len(browser.Files), c.App.Notices.Shown)
	}
	c.Do(Command{Name: "download", Arg: "work"})
	c.run("cancel", "", "")
	if browser.Files != nil {
		t.Error("Stop does not stop an export")
	}
}

func TestEnterAddsATypedPointOnceInTheChosenClass(t *testing.T) {
	c, _ := start(t)
	c.run("clear", "", "")
	c.run("tool", "negative", "")
	c.run("new-point", "", "1, 2")
	for range 2 {
		c.run("add", "", c.App.Display.NewPoint)
	}
	got := pointsJSON(c.App.Doc.Points)
	if got != "[[1,2,-1]]" || c.App.Notices.Shown.Err != nil {
		t.Errorf("points %s, notice %+v", got, c.App.Notices.Shown)
	}
}

func TestTheRulesNumbersAreTypedAndNudgedToShortDecimals(t *testing.T) {
	c, _ := start(t)
	c.run("example", "and", "")
	for _, step := range []struct {
		command Command
		want    []float64
	}{
		{Command{"nudge", "1", "3"}, []float64{0, 0.3, 0}},
		{Command{"rule", "2", "− 0.63"}, []float64{0, 0.3, -0.63}},
		{Command{"nudge", "2", "13"}, []float64{0, 0.3, 0.7}},
		{Command{"nudge", "0", "-1"}, []float64{-0.1, 0.3, 0.7}},
		{Command{"rule", "1", "+ 2"}, []float64{-0.1, 2, 0.7}},
		{Command{"rule", "1", "two"}, []float64{-0.1, 2, 0.7}},
	} {
		c.run(step.command.Name, step.command.Arg, step.command.Value)
		if !slices.Equal(c.App.Player.Now.W, step.want) {
			t.Fatalf("%+v gives %v, want %v", step.command, c.App.Player.Now.W, step.want)
		}
	}
}

func TestOnlyAPointCanBeSelected(t *testing.T) {
	c, _ := start(t)
	n := c.App.Doc.Points.Len()
	for row, want := range map[int]int{-5: -1, n: -1, n - 1: n - 1} {
		c.Do(Command{Name: "select", Arg: strconv.Itoa(row)})
		if c.App.Display.Selected != want {
			t.Errorf("row %d: selected %d", row, c.App.Display.Selected)
		}
	}
}

func (c *Controller) loadText(name, text string, finished func(error)) {
	c.load(opening.TextFile(name, text), text, finished)
}

func pointsJSON(points engine.Points) string {
	text, _ := describePoints(&app.App{Doc: document.Document{Data: dataset.Data{Points: points}}}, Call{})
	return string(text.(json.RawMessage))
}

func TestAnEmbedUndoesOnlyWhileItIsEdited(t *testing.T) {
	c, _ := start(t)
	c.App.Display.StartEmbed()
	c.run("edit", "", "")
	c.run("add", "1", "0.1 0.2")
	c.run("edit", "", "")
	if c.Allows("undo", "") {
		t.Error("a reader can undo")
	}
	c.run("edit", "", "")
	if !c.Allows("undo", "") {
		t.Error("an editor cannot undo")
	}
}
