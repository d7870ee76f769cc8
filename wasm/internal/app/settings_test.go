package app_test

import (
	"reflect"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
)

func TestTheTableCoversEverySetting(t *testing.T) {
	want := engine.Settings{
		Order: engine.Random, Zero: engine.ZeroPositive, Repeat: true, Eta: 0.25, X0: -2, Limit: 7, Patience: 9,
		Start: engine.Start{Weights: []float64{1, 2e-7, -3}}, Pocket: true, Standardize: true, Seed: 1<<53 - 1,
	}
	keys := app.ChangedSettings(want, engine.DefaultSettings())
	if len(keys) != reflect.TypeFor[engine.Settings]().NumField() {
		t.Fatalf("only %v", keys)
	}
	if got, err := app.WithValues(engine.DefaultSettings(), app.SettingValues(want), 2); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("through values: %+v, %v", got, err)
	}
	a := app.New()
	for _, key := range keys {
		a.SetTyped(key, app.SettingText(want, key))
	}
	if !reflect.DeepEqual(a.Settings, want) {
		t.Errorf("through text: %+v", a.Settings)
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
		a := app.New()
		err := a.SetTyped(c.key, c.text)
		if got := app.SettingText(a.Settings, c.key); got != c.shown || app.ErrorCode(err) != c.refusal {
			t.Errorf("%s = %q: shows %q, %v", c.key, c.text, got, err)
		}
	}
}

func TestPresetsSetWhatTheyList(t *testing.T) {
	for _, p := range app.Presets {
		a := example("credit")
		a.Set(app.Values{"repeat": true, "seed": 7.0})
		a.UsePreset(p.Name)
		values := app.SettingValues(a.Settings)
		for key, want := range p.Values {
			if values[key] != want {
				t.Errorf("%s: %s = %v", p.Name, key, values[key])
			}
		}
		if a.Preset() != p.Name || a.Settings.Repeat || a.Settings.Standardize || a.Settings.Seed != 7 || p.FreshN > 0 && a.Points.Len() != p.FreshN {
			t.Errorf("%s: recognised as %q, with %+v", p.Name, a.Preset(), a.Settings)
		}
		if a.Set(app.Values{"x0": 2.0}); a.Preset() != "" {
			t.Errorf("%s: still named after a change", p.Name)
		}
	}
}

func TestCountsMayHaveTheirThousandsApart(t *testing.T) {
	for text, want := range map[string]int{"1,000": 1000, " 10,000,000 ": 10_000_000, "２０": 20, "1,5": -1, "1.5": -1, "": -1} {
		if got, ok := app.ParseCount(text); ok != (want >= 0) || ok && got != want {
			t.Errorf("%q reads as %d, %t", text, got, ok)
		}
	}
}

func TestClearDropsOnlyTheExamplesOwnLimitAndStandardizing(t *testing.T) {
	for _, id := range []string{"xor", "credit"} {
		a := example(id)
		if a.Clear(); a.Settings.Limit != 0 || a.Settings.Standardize {
			t.Errorf("after %s: %+v", id, a.Settings)
		}
	}
	a := example("and")
	a.Set(app.Values{"limit": 40.0, "standardize": true})
	if a.Clear(); a.Settings.Limit != 40 || !a.Settings.Standardize {
		t.Errorf("the user's own settings became %+v", a.Settings)
	}
}
