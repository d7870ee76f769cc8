package labtab_test

import (
	"strings"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestALabResultSaysWhenItIsForSomethingElse(t *testing.T) {
	p := pagetest.New(t, "en")
	stale := func(command control.Command) bool {
		p.Do(command)
		p.Show()
		for _, patch := range p.Patches {
			if patch.ID == "lab-stale" && patch.Property == "hidden" {
				return patch.Value == ""
			}
		}
		t.Fatalf("no result after %+v", command)
		return false
	}
	p.Do(control.Command{Name: "tab", Arg: "lab"})
	p.Do(control.Command{Name: "preset", Value: "caltech10"})
	p.Do(control.Command{Name: "runs", Value: "1,001"})
	if stale(control.Command{Name: "lab"}) || p.App.Lab.Result.Runs != 1001 || stale(control.Command{Name: "trial", Arg: "7"}) {
		t.Error("a result is stale for its own set-up, or for one of its runs")
	}
	if !stale(control.Command{Name: "set", Arg: "zero", Value: "negative"}) || !stale(control.Command{Name: "example", Arg: "and"}) {
		t.Error("a result passes for other settings or points")
	}
}

func TestTheLabsSmallErrorsKeepTheirDigits(t *testing.T) {
	p := pagetest.New(t, "en")
	edit.Generate(p.App, dataset.Recipe{N: 5000, Seed: 3})
	p.App.Set(settings.Values{"order": "random"})
	p.App.Display.Tab = display.LabTab
	p.App.Lab.Measure = experiment.TrainError
	p.App.RunLab(p.App.Doc, 5, true, nil)
	p.Show()
	if strings.Contains(p.Text("lab-table"), "0.000±") || !strings.HasSuffix(p.Text("trial"), "here0: 5 runs") {
		t.Errorf("the table reads %q, and the bars %q", p.Text("lab-table"), p.Text("trial"))
	}
}
