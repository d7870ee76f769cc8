package stepstab_test

import (
	"strings"
	"testing"

	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestTheTableEndsAtTheFurthestStepSeen(t *testing.T) {
	p := pagetest.Open(t, "and", nil, 0)
	p.App.Display.Tab = display.StepsTab
	for _, c := range []struct{ seek, rows int }{{0, 0}, {3, 3}, {5, 5}, {2, 5}, {0, 0}, {1, 1}} {
		p.App.Player.Seek(c.seek)
		p.Show()
		rows := strings.Count(p.Content["steps-table"], `data-do="seek"`)
		if rows != c.rows {
			t.Errorf("at step %d the table has %d rows, want %d", c.seek, rows, c.rows)
		}
	}
}

func TestTheTableTurnsItsPagesUntilThePlayheadMoves(t *testing.T) {
	p := pagetest.Open(t, "xor", settings.Values{"limit": 1000.0}, 250)
	p.App.Display.Tab = display.StepsTab
	for _, c := range []struct {
		command control.Command
		want    string
	}{
		{control.Command{Name: "steps-page", Arg: "1"}, "Rows 201–250 of 250"},
		{control.Command{Name: "steps-page", Arg: "-1"}, "Rows 101–200 of 250"},
		{control.Command{Name: "seek", Arg: "7"}, "Rows 1–100 of 250"},
	} {
		p.Do(c.command)
		p.Show()
		if p.Text("steps-range") != c.want {
			t.Errorf("after %+v: %q", c.command, p.Text("steps-range"))
		}
	}
}

// Li Hang's run corrects point 1 at w = 0, and then point 3, whose score is 1 + 3 + 3.
func TestTheTableAndTheChartFollowTheRun(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, 2)
	p.App.Display.Tab = display.StepsTab
	p.Show()
	if got := p.Text("steps-table"); !strings.HasSuffix(got, "1"+"1 ○"+"0"+"(1, 3, 3)"+"1"+"2"+"3 ×"+"7"+"(0, 2, 2)"+"1") {
		t.Errorf("the table reads %q", got)
	}
	table, curves := p.Content["steps-table"], p.Content["mistakes-curves"]
	edit.OpenExample(p.App, "and")
	p.App.Player.Seek(2)
	p.Show()
	if p.Content["steps-table"] == table || p.Content["mistakes-curves"] == curves {
		t.Error("another run has the same table or chart")
	}
}
