package control

import (
	"strings"
	"testing"

	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/testkit"
)

func TestKeysMoveThePlayheadUnlessTheFocusNeedsThem(t *testing.T) {
	for _, k := range []struct {
		key  Key
		goal int // from 3
	}{
		{Key{Name: "ArrowRight"}, 4},
		{Key{Name: "S", Shift: true}, 4},
		{Key{Name: "ArrowLeft", Focus: OnButton}, 2},
		{Key{Name: "ArrowRight", Focus: OnPlot}, 4},
		{Key{Name: "PageDown", Focus: OnText}, 4},
		{Key{Name: "PageUp", Focus: OnSlider}, 2},
		{Key{Name: "Home"}, 0},
		{Key{Name: "s", Focus: OnText}, 3},
		{Key{Name: "ArrowRight", Focus: OnSlider}, 3},
		{Key{Name: "Home", Focus: OnMenu}, 3},
		{Key{Name: " ", Focus: OnButton}, 3},
		{Key{Name: "PageDown", Focus: InDialog}, 3},
		{Key{Name: "s", Control: true}, 3},
		{Key{Name: "z", Control: true, Focus: OnText, Typing: true}, 3},
		{Key{Name: "ArrowLeft", Alt: true}, 3},
		{Key{Name: "Tab", Focus: OnPlot}, 3},
	} {
		c, _ := start(t)
		testkit.Seek(c.App, 3)
		if used := c.Press(k.key); c.App.Player.Goal != k.goal || used != (k.goal != 3) {
			t.Errorf("%+v: step %d, used %v", k.key, c.App.Player.Goal, used)
		}
	}
}

func TestEveryKeyHasOneCommand(t *testing.T) {
	owners := map[string]string{}
	for name, entry := range commands {
		for chord := range entry.keys {
			if owners[chord] != "" {
				t.Errorf("%q stands for both %s and %s", chord, owners[chord], name)
			}
			owners[chord] = name
			key := Key{Name: chord, Control: strings.HasPrefix(chord, "Ctrl+"), Shift: strings.Contains(chord, "Shift+")}
			key.Name = strings.NewReplacer("Ctrl+", "", "Shift+", "").Replace(chord)
			c, _ := start(t)
			if !c.Press(key) {
				t.Errorf("%q does nothing", chord)
			}
			c.run("letter-keys", "", "false")
			character := len(chord) == 1 && chord != " "
			if c.Press(key) == character {
				t.Errorf("%q with letter keys off", chord)
			}
		}
	}
}

func TestOtherKeys(t *testing.T) {
	c, browser := start(t)
	edit.Clear(c.App)
	c.Press(Key{Name: "z", Control: true})
	if c.App.Doc.Points.Len() == 0 {
		t.Error("Ctrl+Z does not undo")
	}
	c.Press(Key{Name: "Z", Control: true, Shift: true})
	if c.App.Doc.Points.Len() != 0 {
		t.Error("Ctrl+Shift+Z does not redo")
	}
	c.Press(Key{Name: "]", Control: true, Alt: true})
	if c.App.Player.Speed != player.NormalSpeed+1 {
		t.Error("] does not work through AltGr")
	}
	c.Press(Key{Name: "ArrowLeft", Focus: OnTab})
	if c.App.Display.Tab != display.LabTab || browser.Active != "tab-lab" {
		t.Errorf("left of the first tab is %q, with the focus on %q", c.App.Display.Tab, browser.Active)
	}
	for _, name := range []string{"f", " ", "Escape"} {
		c.Press(Key{Name: name})
	}
	if c.App.Display.Present || browser.Fullscreen || c.App.Player.Playing {
		t.Errorf("after Escape: present %v, playing %v", c.App.Display.Present, c.App.Player.Playing)
	}
}
