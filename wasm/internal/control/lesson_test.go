package control

import (
	"strings"
	"testing"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/gesture"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/testkit"
)

// meddle clicks, drags and presses keys all over the plot.
func (c *Controller) meddle() {
	gestures := func(from geom.Vec2) {
		for _, to := range []geom.Vec2{from, from.Add(geom.Vec2{X: 30, Y: 20})} {
			c.Input.Down(gesture.Event{At: from})
			c.Input.Move(gesture.Event{At: to})
			c.Input.Up(gesture.Event{At: to})
			testkit.Settle(c.App)
		}
	}
	for i := range min(c.App.Doc.Points.Len(), 3) {
		c.Input.Stage.Follow(c.App.State())
		at, _ := c.Input.Stage.Spot(i)
		gestures(at)
	}
	gestures(geom.Vec2{X: 60, Y: 60})
	c.Input.ShowCursor(true)
	for _, name := range []string{"Enter", "n", "Delete", "4", "Enter", "v"} {
		c.Press(Key{Name: name, Focus: OnPlot})
	}
	c.Press(Key{Name: "n", Focus: OnPlot})
	c.Press(Key{Name: "ArrowUp", Alt: true, Focus: OnPlot})
	c.Press(Key{Name: "Delete"})
	testkit.Settle(c.App)
}

func TestStrayInputLeavesEveryTaskPossible(t *testing.T) {
	for _, stop := range lesson.Stops {
		c, _ := start(t)
		c.run("stop", stop.Name, "")
		points, view := c.App.Doc.Points, c.App.Doc.ChosenView()
		c.meddle()
		edited := !c.App.Doc.Points.Same(points)
		if edited != c.Lesson.Offers(display.Placing|display.Dragging) || c.App.Doc.ChosenView() != view {
			t.Errorf("%s: edited %v, view %s", stop.Name, edited, c.App.Doc.ChosenView())
		}
		for presses := 0; !c.Lesson.Solved; presses++ {
			if presses > 40 {
				t.Fatalf("%s can no longer be solved", stop.Name)
			}
			c.Press(Key{Name: "PageDown"})
			testkit.Settle(c.App)
			c.Tick(10)
			c.Check()
		}
	}
}

func TestAPredictionLocksTheSceneButCanBeShared(t *testing.T) {
	c, browser := start(t)
	c.run("stop", "pocket", "")
	for _, name := range []string{"step", "end", "play", "clear", "example", "view", "tab", "lab", "undo"} {
		if c.Do(Command{Name: name}) {
			t.Errorf("%s is allowed", name)
		}
	}
	c.run("share", "", "")
	if c.App.Display.Dialog != display.ShareDialog || browser.Clipboard == "" {
		t.Error("Share does nothing")
	}
	for _, kind := range []string{"png", "points", "run", "work"} {
		c.run("download", kind, "")
	}
	if len(browser.Files) != 4 {
		t.Errorf("%d exports", len(browser.Files))
	}
	c.run("answer", "0", "")
	if !c.Do(Command{Name: "step"}) || c.Do(Command{Name: "lab"}) {
		t.Error("the answer does not unlock the run, and the run alone")
	}
}

func TestAKeyGoesRoundThePanels(t *testing.T) {
	c, _ := start(t)
	c.run("present", "", "")
	round := func(presses int) string {
		var panels []string
		for range presses {
			c.Press(Key{Name: "t"})
			panels = append(panels, string(c.App.Display.ShownPanel()))
		}
		return strings.Join(panels, " ")
	}
	got := round(4)
	if got != "proof table mistakes step" {
		t.Error(got)
	}
	c.run("panel", "lesson", "")
	got = round(5)
	if got != "step proof table mistakes lesson" {
		t.Error(got)
	}
	c.run("stop", "height", "")
	got = round(1)
	if got != "lesson" {
		t.Errorf("a question gives way to the panel %s", got)
	}
}

func TestAnEmbedIsEditedOnlyOnRequestAndCanBeRestored(t *testing.T) {
	c, _ := start(t)
	a := c.App
	a.Display.StartEmbed()
	a.ShareMoment()
	shared := a.Shown()
	for range 2 {
		c.meddle()
		if !a.Doc.Points.Same(shared.Points) || a.Doc.Carried != nil || a.History.CanUndo() {
			t.Fatal("it was edited unasked")
		}
		c.run("restore", "", "")
		c.run("edit", "", "")
		c.meddle()
		if a.Doc.Points.Same(shared.Points) {
			t.Fatal("it cannot be edited")
		}
		c.run("restore", "", "")
		if !a.Doc.Points.Same(shared.Points) || a.Player.Now.T != shared.Step || a.Doc.ChosenView() != shared.ChosenView() {
			t.Fatalf("restored to t = %d in %v", a.Player.Now.T, a.Doc.Views)
		}
	}
}

func TestShareOffersAFrame(t *testing.T) {
	c, browser := start(t)
	c.run("share", "", "")
	_, fragment, _ := strings.Cut(browser.Clipboard, "#")
	c.run("frame-panel", "", "proof")
	c.run("copy-frame", "", "")
	if !strings.HasPrefix(browser.Clipboard, `<iframe src="https://example.test/?embed=1&amp;panel=proof#`+fragment+`" `) {
		t.Error(browser.Clipboard)
	}
}
