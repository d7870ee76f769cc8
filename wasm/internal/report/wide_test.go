package report_test

import (
	"strings"
	"testing"

	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestLargeIndicesKeepTheirNumbers(t *testing.T) {
	p := pagetest.New(t, "en")
	testkit.Load(&p.App.Files, "", "1 2:1 700000:2\n-1 700000:1 1000000:3\n", nil)
	p.Show()
	p.App.Display.Set(display.Dual, true)
	p.App.Display.Set(display.Gram, true)
	p.Do(control.Command{Name: "tab", Arg: "points"})
	p.App.Player.Seek(2)
	p.Show()
	for id, want := range map[string]string{
		"card-sum":   "bias" + "x2" + "x4" + "x700000" + "x1000000" + "before11020" + "+ y x−100−1−3" + "after0101−3",
		"card-rule":  "x2  x4  x700000  x1000000",
		"dual-sum":   "= 1 · (1, 0, 1, 0, 0, …) − 1 · (1, 0, 0, 0, 0, …)= (0, 0, 1, 0, 0, …)",
		"gram-table": "12" + "1" + "52" + "2" + "210",
	} {
		if got := p.Text(id); !strings.Contains(got, want) {
			t.Errorf("%s: %q", id, got)
		}
	}
	p.Do(control.Command{Name: "tab", Arg: "proof"})
	p.Show()
	// w = (0, 1, 1, −3) in the bias and the three features that are used.
	if got := p.Text("proof-2-value"); !strings.HasPrefix(got, "11") {
		t.Errorf("‖w‖² is %q", got)
	}
}

func TestAMillionStartingWeightsAreNotTyped(t *testing.T) {
	p := pagetest.New(t, "en")
	testkit.Load(&p.App.Files, "", "1 2:1\n-1 1000000:3\n", nil)
	p.Show()
	p.Do(control.Command{Name: "start", Value: "typed"})
	p.Show()
	if got := p.Text("notice-text"); p.App.Doc.Settings.Start.Weights != nil || got != "At most 100,000 starting weights can be typed here." {
		t.Errorf("%d weights, and the notice %q", len(p.App.Doc.Settings.Start.Weights), got)
	}
}

func TestAPageOfStepsHasFewerRowsWhereEachIsLong(t *testing.T) {
	p := pagetest.New(t, "en")
	row := strings.Repeat("1,", 100_000)
	testkit.Load(&p.App.Files, "", row+"1\n"+row+"-1\n", nil)
	p.Show()
	p.App.Display.Tab = display.StepsTab
	p.App.Player.Seek(30)
	p.Show()
	if got := p.Text("steps-range"); got != "Rows 25–30 of 30" {
		t.Error(got)
	}
}
