package app_test

import (
	"cmp"
	"reflect"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

// unusual differs from the defaults in every setting.
var unusual = engine.Settings{
	Order: engine.Random, Zero: engine.ZeroPositive, Repeat: true, Eta: 0.25, X0: -2, Limit: 7, Patience: 9,
	Start: engine.Start{Weights: []float64{1, 2e-7, -3}}, Pocket: true, Standardize: true, Seed: 1<<53 - 1,
	Arithmetic: engine.Float, Picks: []int{1}, Passes: 3, Average: true, Transform: []string{"x1", "2 x2"},
	Update: engine.Bipolar, FixedBias: true, Bias: engine.Threshold,
}

func TestTheTableCoversEverySetting(t *testing.T) {
	want := unusual
	keys := settings.Changed(want, settings.Default())
	if len(keys) != reflect.TypeFor[engine.Settings]().NumField() {
		t.Fatalf("only %v", keys)
	}
	if got, err := settings.With(settings.Default(), settings.All(want), 2); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("through values: %+v, %v", got, err)
	}
	a := testkit.Example("random")
	a.SetTyped(settings.Zero, "positive") // the update needs it
	for _, key := range keys {
		a.SetTyped(key, settings.Text(want, key))
	}
	a.SetTyped(settings.Picks, "2") // a later change has dropped them
	if !reflect.DeepEqual(a.Doc.Settings, want) {
		t.Errorf("through text: %+v", a.Doc.Settings)
	}
}

func TestTypedSettings(t *testing.T) {
	for _, c := range []struct{ key, text, shown, refusal string }{
		{"eta", " ０。５ ", "0.5", ""},
		{"x0", "−2", "-2", ""},
		{"limit", "", "0", ""},
		{"limit", "1e3", "1000", ""},
		{"start", "[1; 2，3]", "1, 2, 3", ""},
		{"start", "least-squares", "least-squares", ""},
		{"eta", "0,5", "1", "eta"},
		{"eta", "NaN", "1", "eta"},
		{"eta", "-1", "1", "eta"},
		{"limit", "1.5", "0", "limit"},
		{"limit", "1e8", "0", "limit"},
		{"patience", "-1", "0", "patience"},
		{"seed", "1e16", "1", "seed"},
		{"start", "1 2", "zero", "start"},
		{"start", "1 2 1e101", "zero", "start"},
		{"order", "sideways", "cycle", "order"},
		{"zero", "0", "mistake", "zero"},
		{"pocket", "1", "false", "switch"},
	} {
		a := app.New(view.All)
		err := a.SetTyped(c.key, c.text)
		if got := settings.Text(a.Doc.Settings, c.key); got != c.shown || refusal.Code(err) != c.refusal {
			t.Errorf("%s = %q: shows %q, %v", c.key, c.text, got, err)
		}
	}
}

func TestPresetsSetWhatTheyList(t *testing.T) {
	for _, p := range experiment.Presets {
		a := testkit.Example("credit")
		a.Set(settings.Values{"repeat": true, "seed": 7.0})
		edit.UsePreset(a, p.Name)
		s := a.Doc.Settings
		if a.Doc.Course() != p.Course || s.Zero != p.Course.Zero || s.Order != cmp.Or(p.Order, p.Course.Order) || s.Eta != cmp.Or(p.Eta, 1) || s.Pocket != p.Pocket || s.Limit != p.Limit || s.Patience != p.Patience {
			t.Errorf("%s: %+v", p.Name, s)
		}
		if a.Lab.Preset(a.Doc).Name != p.Name || a.Doc.Settings.Repeat || a.Doc.Settings.Standardize || a.Doc.Settings.Seed != 7 || p.Fresh.N > 0 && a.Doc.Points.Len() != p.Fresh.N {
			t.Errorf("%s: recognised as %q, with %+v", p.Name, a.Lab.Preset(a.Doc).Name, a.Doc.Settings)
		}
		a.Set(settings.Values{"x0": 2.0})
		if a.Lab.Preset(a.Doc).Name != "" {
			t.Errorf("%s: still named after a change", p.Name)
		}
	}
}

func TestClearDropsOnlyTheExamplesOwnLimitAndStandardizing(t *testing.T) {
	for _, id := range []string{"xor", "credit"} {
		a := testkit.Example(id)
		edit.Clear(a)
		if a.Doc.Settings.Limit != 0 || a.Doc.Settings.Standardize {
			t.Errorf("after %s: %+v", id, a.Doc.Settings)
		}
	}
	a := testkit.Example("and")
	a.Set(settings.Values{"limit": 40.0, "standardize": true})
	edit.Clear(a)
	if a.Doc.Settings.Limit != 40 || !a.Doc.Settings.Standardize {
		t.Errorf("the user's own settings became %+v", a.Doc.Settings)
	}
}

// A setting that wrongly promised to leave the problem alone would be caught here.
func TestEverySettingGivesTheProblemOfAFreshStart(t *testing.T) {
	for _, key := range settings.Keys {
		a := testkit.Example("and")
		a.Set(settings.Values{key: settings.All(unusual)[key]})
		testkit.Settle(a)
		fresh := app.New(view.All)
		fresh.Open(a.Shown())
		testkit.Settle(fresh)
		if !slices.Equal(a.Player.Problem.YX(3), fresh.Player.Problem.YX(3)) || !reflect.DeepEqual(a.Player.Verdict, fresh.Player.Verdict) {
			t.Errorf("%s leaves an old problem or verdict in place", key)
		}
	}
}

func TestOneExamplesOrderDoesNotReachTheNext(t *testing.T) {
	a := testkit.Example("lihang")
	edit.OpenExample(a, "and")
	if a.Doc.Settings.Order != engine.Cycle {
		t.Errorf("order %s", a.Doc.Settings.Order)
	}
}
