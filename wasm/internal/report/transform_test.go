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
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestUnderATransformNothingSaysLine(t *testing.T) {
	line := regexp.MustCompile(`\blines?\b`)
	for _, source := range []string{"xor", "noisy", "random"} {
		for _, step := range []int{0, 2, 5000} {
			p := pagetest.Open(t, source, settings.Values{"transform": engine.CircleTerms(2), "pocket": true}, step)
			p.App.Display.Tab = display.StepsTab
			p.App.Display.OpenTab(display.ProofTab)
			p.Show()
			for _, id := range []string{"legend", "card-found", "card-end", "menu-notes", "verdict-reason", "mistakes-keys", "plot-description"} {
				if line.MatchString(p.Text(id)) {
					t.Errorf("%s at %d, #%s: %s", source, step, id, p.Text(id))
				}
			}
		}
	}
}

func TestWhatDoesNotFitTheFormulas(t *testing.T) {
	formulas := []string{"sqrt(x1)", "x2"}
	p := pagetest.Open(t, "1,0,1\n4,1,-1", settings.Values{"transform": formulas}, 1)
	p.App.Display.Drawer = display.AlgorithmDrawer
	unchanged := func() bool {
		p.Show()
		return slices.Equal(p.App.Doc.Settings.Transform, formulas) && p.App.Doc.Points.Len() == 2 && p.App.Player.Now.T == 1
	}
	for typed, want := range map[string]string{"x1, x2 +": "Formula 2, “x2 +”", "x1; log(x2)": "At point 1, log(x₂)", pagetest.Hostile: "Formula 1"} {
		p.Do(control.Command{Name: "formulas", Value: typed})
		if !unchanged() || !strings.Contains(p.Text("formulas-error"), want) {
			t.Errorf("%q: %s", typed, p.Text("formulas-error"))
		}
	}
	edit.Add(p.App, edit.InPlot, []float64{-1, 0}, 1)
	if !unchanged() || !strings.Contains(p.Text("notice-text"), "At point 3, sqrt(x₁)") {
		t.Errorf("a click: %s", p.Text("notice-text"))
	}
	for table, dropped := range map[string]bool{"2,5,1\n3,1,-1": false, "-2,5,1\n3,1,-1": true, "2,1\n3,-1": true, "2,5,7,1\n3,1,7,-1": true} {
		testkit.Load(&p.App.Files, "", table, nil)
		p.Show()
		if p.App.Doc.Transformed() == dropped || strings.Contains(p.Text("notice-text"), "did not fit") != dropped {
			t.Errorf("%q: %v, %s", table, p.App.Doc.Settings.Transform, p.Text("notice-text"))
		}
		p.App.Undo()
	}
}

func TestAConstantIsNotTakenForAFeatureOfItsName(t *testing.T) {
	p := pagetest.Open(t, "a,E,class\n1,0,1\n4,1,-1", nil, 0)
	p.App.Display.Drawer = display.AlgorithmDrawer
	p.Do(control.Command{Name: "formulas", Value: "x1, e^2"})
	p.Show()
	if p.App.Doc.Transformed() || !strings.Contains(p.Text("formulas-error"), "Write x2 for the feature, or exp(1)") {
		t.Errorf("%v: %s", p.App.Doc.Settings.Transform, p.Text("formulas-error"))
	}
	p.Do(control.Command{Name: "formulas", Value: "1e3x1, exp(1)x2, sin(pi x1)"})
	p.Show()
	if told := p.Text("about-transform"); told != "PLA sees 1000x₁, exp(1)x₂, sin(πx₁)." {
		t.Error(told, p.Text("formulas-error"))
	}
}
