package experiment_test

import (
	"math"
	"os"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/testkit"
)

func runPreset(t *testing.T, a *app.App, name string) []experiment.Figure {
	t.Helper()
	edit.UsePreset(a, name)
	a.RunLab(a.Doc, a.Lab.Runs, a.Lab.Fresh, nil)
	testkit.Settle(a)
	if a.Lab.Preset(a.Doc).Name != name || a.Notices.Shown.Err != nil {
		t.Fatalf("%s shows as %q: %v", name, a.Lab.Preset(a.Doc).Name, a.Notices.Shown.Err)
	}
	return a.Lab.Result.Figures
}

func expect(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func TestCaltechHomework2(t *testing.T) {
	a := testkit.Example("many")
	result := runPreset(t, a, "caltech2q5")
	expect(t, "question 5", result[experiment.StartTrainError].Mean, 0.039, 0.003)
	expect(t, "question 6", result[experiment.StartTestError].Mean, 0.048, 0.003)
	result = runPreset(t, a, "caltech2q7")
	expect(t, "question 7", result[experiment.Corrections].Mean, 5, 2)
	expect(t, "its median", result[experiment.Corrections].Median, 0, 0)
	edit.Generate(a, dataset.Recipe{N: 5, Features: 1})
	result = runPreset(t, a, "caltech2q9")
	expect(t, "question 10, before noise", result[experiment.StartTestError].Mean, 0.032, 0.002)
	result = runPreset(t, a, "caltech2q8")
	expect(t, "question 8", result[experiment.StartTrainError].Mean, 0.505, 0.005)
	a.Undo()
	if a.Lab.Preset(a.Doc).Name != "caltech2q9" {
		t.Error("a preset is not one step to undo")
	}
}

func TestCaltechHomework6(t *testing.T) {
	text, err := os.ReadFile("../../../../shared/data/in.dta")
	if err != nil {
		t.Skip("../shared/data/in.dta is absent")
	}
	a := testkit.Example("and")
	testkit.Load(&a.Files, "in.dta", string(text), nil)
	testkit.Settle(a)
	expect(t, "question 2", runPreset(t, a, "caltech6q2")[experiment.StartTrainError].Mean, 1.0/35, 0)
	want := []float64{-1.647067061, -0.145059269, 0.101541205, -2.032968443, -1.828043731, 2.48152945, 4.158938609, 0.316517141}
	for j, weight := range want {
		expect(t, "a weight", a.Player.Now.W[j], weight, 1e-8)
	}
}
