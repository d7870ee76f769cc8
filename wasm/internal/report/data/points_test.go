package data_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit/pagetest"
	"plaviz/wasm/internal/typed"
)

func TestTheDualForm(t *testing.T) {
	p := pagetest.Open(t, "lihang", settings.Values{"eta": 0.5, "start": []float64{1, 0, 0}}, 2)
	p.App.Display.Tab = display.PointsTab
	p.App.Display.Set(display.Dual, true)
	p.Show()
	const want = "w = start + η Σ α y x= (1, 0, 0) + 0.5 · [1 · (1, 3, 3) − 1 · (1, 1, 1)]= (1, 1, 1)"
	if p.Text("dual-sum") != want {
		t.Errorf("the dual form reads %q", p.Text("dual-sum"))
	}
}

func TestRoundingNoiseIsNeverShownAsAScore(t *testing.T) {
	p := pagetest.Open(t, "0.4,0,1\n-0.2,0.2,-1\n0.1,0.3,1", settings.Values{"arithmetic": "float"}, engine.MaxLimit)
	p.App.Display.Tab = display.PointsTab
	edit.Ask(p.App, "0.1, 0.3")
	p.App.Display.PointAt(2)
	p.Show()
	for id, want := range map[string]string{"tooltip": "only rounding", "answer": "only rounding", "margin-2": "≈ 0"} {
		if !strings.Contains(p.Text(id), want) || strings.Contains(p.Text(id), "e−") {
			t.Errorf("%s reads %q", id, p.Text(id))
		}
	}
}

// After two corrections of Li Hang's run w is (0, 2, 2), which scores (3, 3) ○ at 12 and (1, 1) × at 4.
func TestATooltipHasTheScoreAndTheTableTheMargin(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, 2)
	p.App.Display.Tab = display.PointsTab
	for i, want := range map[int][2]string{0: {"Score 12: right", "12"}, 2: {"Score 4: a mistake", "−4"}} {
		p.App.Display.PointAt(i)
		p.Show()
		cell := "margin-" + strconv.Itoa(i)
		if !strings.HasSuffix(p.Text("tooltip"), want[0]) || p.Text(cell) != want[1] || strings.Contains(p.Content[cell], "halo") != (i == 2) {
			t.Errorf("point %d: %q and %q", i+1, p.Text("tooltip"), p.Content[cell])
		}
	}
}

func TestThePointsAsTextFollowAnEdit(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, 0)
	p.App.Display.Set(display.Typing, true)
	// Paint shows new points before their run is set up, and Show after.
	for x, paint := range []func(){p.Paint, p.Paint, p.Show, p.Show} {
		edit.Add(p.App, edit.InPlot, []float64{float64(x), 7}, 1)
		paint()
		if !slices.Contains(p.Having(sheet.Value, typed.PointsText(p.App.Doc.Points, p.App.Doc.Settings.Update)), "points-text") {
			t.Errorf("the text lacks the point at %v", x)
		}
	}
}

// The first two corrections of AND are of (0, 0), which is ×, and of (1, 1), which is ○.
func TestThePointsInASheetsNotation(t *testing.T) {
	for _, c := range []struct {
		values           settings.Values
		label, sum, dual string // the label of point 1, and the sum of point 4
	}{
		{settings.Values{"update": "error", "bias": "last"}, "× 0", "2", "w = Σ α · error · x= −1 · (0, 0, 1) + 1 · (1, 1, 1)= (1, 1, 0)"},
		{settings.Values{"update": "bipolar", "bias": "threshold", "eta": 0.1}, "× −1", "0.4",
			"w = η Σ α · error · x= 0.1 · [−2 · (0, 0, −1) + 2 · (1, 1, −1)]= (0.2, 0.2, 0)"},
		{settings.Values{"update": "error", "bias": "threshold", "fixedBias": true, "start": []float64{-3, 0, 0}}, "× 0", "4",
			"w = Σ α · error · x= 2 · (1, 1)= (2, 2)"},
	} {
		c.values["zero"] = "positive"
		p := pagetest.Open(t, "0,0,-1\n0,1,-1\n1,0,-1\n1,1,1", c.values, 2)
		p.App.Display.Tab = display.PointsTab
		p.App.Display.Set(display.Dual, true)
		p.App.Display.PointAt(3)
		p.Show()
		if p.Text("label-0") != c.label || p.Text("add-negative-point") != "Add "+c.label {
			t.Errorf("%v: the label is %q, and the button %q", c.values, p.Text("label-0"), p.Text("add-negative-point"))
		}
		if p.Text("margin-3") != c.sum || !strings.HasSuffix(p.Text("tooltip"), "Sum "+c.sum+": right") {
			t.Errorf("%v: the sum is %q, and the tooltip %q", c.values, p.Text("margin-3"), p.Text("tooltip"))
		}
		if !strings.HasPrefix(p.Text("dual-sum"), c.dual) {
			t.Errorf("%v: the dual form reads %q", c.values, p.Text("dual-sum"))
		}
	}
}
