package labtab_test

import (
	"strconv"
	"strings"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/report/sheet"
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

// runLab shows the result of three runs on an example or a table.
func runLab(t *testing.T, source string, values settings.Values) *pagetest.Page {
	p := pagetest.Open(t, source, values, 0)
	p.App.Display.Tab = display.LabTab
	p.App.RunLab(p.App.Doc, 3, false, nil)
	p.Show()
	return p
}

// Li Hang's run ends at w = (−3, 1, 1). AND with a fixed threshold of 1 ends at 0.7 and 0.6.
func TestTheLastWeightsAreWrittenAsTheCourseWritesThem(t *testing.T) {
	fixed := settings.Values{
		"update": "error", "zero": "positive", "bias": "threshold", "fixedBias": true, "eta": 0.5, "start": []float64{-1, 1.2, 0.6},
	}
	row := func(name, v string) string {
		to := sheet.If(strings.HasPrefix(v, "−"), " … ", "–")
		return "Last " + name + v + v + "0" + v + to + v
	}
	length, weights := row("‖w‖²", "11"), row("w₁", "1")+row("w₂", "1")
	for _, c := range []struct {
		source string
		values settings.Values
		want   string
		bias   float64
	}{
		{"lihang", nil, length + row("w₀", "−3") + weights, -3},
		{"lihang", settings.Values{"bias": "last"}, length + weights + row("b", "−3"), -3},
		{"lihang", settings.Values{"bias": "threshold"}, length + weights + row("threshold", "3"), -3},
		{"and", fixed, row("‖w‖²", "1.85") + row("w₁", "0.7") + row("w₂", "0.6"), -1},
	} {
		p := runLab(t, c.source, c.values)
		if !strings.HasSuffix(p.Text("lab-table"), c.want) {
			t.Errorf("%v: %s, want %s", c.values, p.Text("lab-table"), c.want)
		}
		if got := p.App.Lab.Result.LastWeights(); len(got) != 3 || got[0].Median != c.bias {
			t.Errorf("%v: scripts get %+v", c.values, got)
		}
	}
}

func TestManyLastWeightsWaitForWidenAndTooManyAreLeftOut(t *testing.T) {
	p := runLab(t, "many", nil)
	if strings.Contains(p.Text("lab-table"), "w₁") || p.Text("lab-all-weights") != "Show all 21 last weights" {
		t.Errorf("%s, and %q", p.Text("lab-table"), p.Text("lab-all-weights"))
	}
	p.Do(control.Command{Name: "lab-weights"})
	p.Do(control.Command{Name: "measure", Arg: strconv.Itoa(experiment.FirstWeight + 20)})
	p.Show()
	if !strings.Contains(p.Text("lab-table"), "w₂₀") || !strings.Contains(p.Text("histogram"), "Last w₂₀") {
		t.Errorf("%s, under %s", p.Text("lab-table"), p.Text("histogram"))
	}

	edit.Generate(p.App, dataset.Recipe{N: 10, Features: 100, Seed: 3})
	p.App.RunLab(p.App.Doc, 3, false, nil)
	p.Show()
	if p.App.Lab.Result.LastWeights() != nil || !strings.Contains(p.Text("lab-table"), "‖w‖²") || p.Text("lab-many-weights") == "" {
		t.Errorf("101 weights give %s", p.Text("lab-table"))
	}
}

func TestALengthThatOverflowsHasNoRow(t *testing.T) {
	p := runLab(t, "1e90,1,1\n-1e90,1,-1", settings.Values{"order": "random"})
	if table := p.Text("lab-table"); strings.Contains(table, "‖w‖²") || !strings.Contains(table, "w₁") {
		t.Error(table)
	}
}
