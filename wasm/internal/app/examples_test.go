package app_test

import (
	"reflect"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

func TestAnExampleOpensAsItsCaptionSaysAfterAnyPreset(t *testing.T) {
	for _, preset := range experiment.Presets {
		for _, id := range []string{"far", "thin", "worse", "xor"} {
			a := testkit.Example("and")
			edit.UsePreset(a, preset.Name)
			edit.OpenExample(a, id)
			own, _ := dataset.NewExample(id)
			s := a.Doc.Settings
			if !a.Doc.CaptionHolds(a.Player.Verdict, a.Player.Parting) || s.Start.LeastSquares || s.Patience != 0 || s.Limit != own.Settings.Limit {
				t.Errorf("%s after %s has %+v", id, preset.Name, s)
			}
		}
	}
}

func TestAnExampleKeepsACoursesConventionsAndNamesWhatItResets(t *testing.T) {
	a := testkit.Example("noisy")
	a.Set(settings.Values{"zero": "negative", "start": []float64{1, 2, 3}})
	edit.OpenExample(a, "and")
	if a.Doc.Settings.Zero != engine.ZeroNegative || !reflect.DeepEqual(a.Notices.Shown.Args, []any{notice.SettingNames{"start"}}) {
		t.Fatalf("settings %+v, notice %+v", a.Doc.Settings, a.Notices.Shown)
	}
	a.Notices.Shown.Offers[0].Accept()
	if !slices.Equal(a.Doc.Settings.Start.Weights, []float64{1, 2, 3}) {
		t.Errorf("Undo gave the start %v", a.Doc.Settings.Start)
	}
	a = testkit.Example("semicircles")
	edit.OpenExample(a, "and")
	if a.Notices.Shown.Key != "" {
		t.Errorf("an example's own settings pass for the user's: %+v", a.Notices.Shown)
	}
}

func TestATypedStartNeverGoesInSilence(t *testing.T) {
	for name, act := range map[string]func(*app.App){
		"a file":      func(a *app.App) { testkit.Load(&a.Files, "", "1 2 3 1\n3 1 2 -1", nil) },
		"a transform": func(a *app.App) { edit.SetLift(a, "circle") },
	} {
		a := testkit.Example("and")
		a.Set(settings.Values{"start": []float64{1, 2, 3}})
		act(a)
		testkit.Settle(a)
		if len(a.Notices.Losses) != 1 || a.Notices.Losses[0].Code != "start-dropped" {
			t.Errorf("%s: told %v", name, a.Notices.Losses)
		}
	}
}

func TestAFileNamesJustTheExamplesSettingsThatAreStillOn(t *testing.T) {
	const plane, space = "1 2 1\n3 1 -1", "1 2 3 1\n3 1 2 -1"
	for _, c := range []struct {
		example, file string
		want          []any
	}{
		{"circle", plane, []any{notice.SettingNames{"transform"}}},
		{"circle", space, nil},
		{"semicircles", space, []any{notice.SettingNames{"standardize"}}},
	} {
		a := testkit.Example(c.example)
		testkit.Load(&a.Files, "", c.file, nil)
		testkit.Settle(a)
		if !reflect.DeepEqual(a.Notices.Shown.Args, c.want) {
			t.Errorf("%q after %s: %+v", c.file, c.example, a.Notices.Shown)
		}
	}
}

func TestTypedFormulasLiftXORsLimitAndOutlastTheVerdictsOffer(t *testing.T) {
	a := testkit.Example("xor")
	a.SetTyped("transform", "x1, x2, x1 + 2x2")
	testkit.Settle(a)
	if a.Doc.Settings.Limit != 0 || a.Player.Lift != "product" {
		t.Fatalf("limit %d, offer %q", a.Doc.Settings.Limit, a.Player.Lift)
	}
	edit.AddLift(a, "product")
	testkit.Settle(a)
	if !slices.Equal(a.Doc.Settings.Transform, []string{"x1", "x2", "x1 + 2x2", "x1*x2"}) || !a.Player.Answered(engine.Separable) {
		t.Errorf("formulas %q", a.Doc.Settings.Transform)
	}
}

func TestChoosingIsAStepToUndoAndEndsWithAPreset(t *testing.T) {
	a := testkit.Example("and")
	edit.Add(a, edit.InPlot, []float64{2, 2}, 1)
	a.StartPicking()
	a.Undo()
	if a.Doc.Picking || a.Doc.Points.Len() != 5 {
		t.Errorf("after Undo: choosing %v, %d points", a.Doc.Picking, a.Doc.Points.Len())
	}
	for _, preset := range []string{"ntu15", "caltech10"} {
		a.StartPicking()
		edit.UsePreset(a, preset)
		if a.Doc.Picking {
			t.Errorf("%s leaves the choice to the user", preset)
		}
	}
}

func TestTypedAndClearedPointsNameAnExamplesSettingsToo(t *testing.T) {
	for name, replace := range map[string]func(*app.App){
		"typed":   func(a *app.App) { edit.TypePoints(a, "3 3 +1\n4 3 +1\n1 1 -1") },
		"cleared": edit.Clear,
	} {
		plain := testkit.Example("clouds")
		replace(plain)
		if plain.Notices.Shown.Key != "" {
			t.Errorf("%s: %+v without cause", name, plain.Notices.Shown)
		}
		a := testkit.Example("circle")
		replace(a)
		if a.Notices.Shown.Key != "example.leftovers" {
			t.Fatalf("%s: the transform stays on in silence", name)
		}
		a.Notices.Shown.Offers[0].Accept()
		if a.Doc.Transformed() {
			t.Errorf("%s: the offer left the transform on", name)
		}
	}
}

func TestAnExampleThatWasOnlyLookedAtIsNotWorthKeeping(t *testing.T) {
	a := testkit.Example("wide")
	a.Set(settings.Values{settings.Order: "random"})
	if !a.Doc.WorthKeeping() {
		t.Error("the example with the user's own setting would be lost")
	}
	edit.OpenExample(a, "thin")
	if a.Doc.Settings.Order != engine.Random || a.Doc.WorthKeeping() {
		t.Errorf("order %v, worth keeping %v", a.Doc.Settings.Order, a.Doc.WorthKeeping())
	}
}
