package report_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/settings"
)

func TestTheSimplestLiftIsOffered(t *testing.T) {
	for source, want := range map[string]string{
		"xor": "product",
		"0,0,1\n1,0,-1\n-1,0,-1\n0,1,-1\n0,-1,-1": "circle",
		"-2,-1\n-1,1\n1,-1\n2,1":                  "degree3",
		"0,0,1\n0,0,-1":                           "",
		"and":                                     "",
	} {
		p := openAt(t, source, nil, 0)
		if p.App.Player.Lift != want {
			t.Errorf("%q: %q is offered, want %q", source, p.App.Player.Lift, want)
		}
		if want == "" {
			continue
		}
		p.Do(control.Command{Name: "lift", Arg: want})
		p.show()
		if !p.App.Player.Answered(engine.Separable) || p.App.Doc.LiftName() != want {
			t.Errorf("%q: %s", source, p.text("verdict-text"))
		}
	}
}

func TestUnderATransformNothingSaysLine(t *testing.T) {
	line := regexp.MustCompile(`\blines?\b`)
	for _, source := range []string{"xor", "noisy", "random"} {
		for _, step := range []int{0, 2, 5000} {
			p := openAt(t, source, settings.Values{"transform": engine.CircleTerms(2), "pocket": true}, step)
			p.App.Display.Tab = display.StepsTab
			p.App.Display.Set(display.Why, true)
			p.show()
			for _, id := range []string{"legend", "card-found", "card-end", "card-remark", "verdict-text", "verdict-reason", "mistakes-keys", "plot-description"} {
				if line.MatchString(p.text(id)) {
					t.Errorf("%s at %d, #%s: %s", source, step, id, p.text(id))
				}
			}
		}
	}
}

func TestWhatDoesNotFitTheFormulas(t *testing.T) {
	formulas := []string{"sqrt(x1)", "x2"}
	p := openAt(t, "1,0,1\n4,1,-1", settings.Values{"transform": formulas}, 1)
	p.App.Display.Drawer = display.AlgorithmDrawer
	unchanged := func() bool {
		p.show()
		return slices.Equal(p.App.Doc.Settings.Transform, formulas) && p.App.Doc.Points.Len() == 2 && p.App.Player.Now.T == 1
	}
	for typed, want := range map[string]string{"x1, x2 +": "Formula 2, “x2 +”", "x1; log(x2)": "At point 1, log(x₂)", hostile: "Formula 1"} {
		p.Do(control.Command{Name: "formulas", Value: typed})
		if !unchanged() || !strings.Contains(p.text("formulas-error"), want) {
			t.Errorf("%q: %s", typed, p.text("formulas-error"))
		}
	}
	edit.Add(p.App, edit.InPlot, []float64{-1, 0}, 1)
	if !unchanged() || !strings.Contains(p.text("notice-text"), "At point 3, sqrt(x₁)") {
		t.Errorf("a click: %s", p.text("notice-text"))
	}
	for table, dropped := range map[string]bool{"2,5,1\n3,1,-1": false, "-2,5,1\n3,1,-1": true, "2,1\n3,-1": true, "2,5,7,1\n3,1,7,-1": true} {
		p.Open("", table, nil)
		p.show()
		if p.App.Doc.Transformed() == dropped || strings.Contains(p.text("notice-text"), "did not fit") != dropped {
			t.Errorf("%q: %v, %s", table, p.App.Doc.Settings.Transform, p.text("notice-text"))
		}
		p.App.Undo()
	}
}
