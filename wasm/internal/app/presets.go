package app

import (
	"plaviz/engine"
	"plaviz/engine/dataset"
)

// A Preset holds the conventions of a homework question.
type Preset struct {
	Name   string
	Values Values // over the default settings
	Runs   int
	FreshN int // points to draw anew for each run; 0 uses those on screen
	// Measure is the index in Measures of what the question asks for.
	Measure int
}

// Presets lists the homework that the lab knows.
var Presets = []Preset{
	{"ntu15", Values{"zero": "negative"}, 1, 0, 0},
	{"ntu16", Values{"zero": "negative", "order": "shuffled"}, 2000, 0, 0},
	{"ntu17", Values{"zero": "negative", "order": "shuffled", "eta": 0.5}, 2000, 0, 0},
	{"ntu18", Values{"zero": "negative", "order": "random", "pocket": true, "limit": 50.0}, 2000, 0, 3},
	{"ntu20", Values{"zero": "negative", "order": "random", "pocket": true, "limit": 100.0}, 2000, 0, 3},
	{"ntu2023", Values{"zero": "negative", "order": "random", "patience": 1280.0}, 1000, 0, 0},
	{"ntu2024", Values{"zero": "negative", "order": "random", "patience": 1000.0}, 1000, 0, 0},
	{"caltech10", Values{"order": "random"}, 1000, 10, 0},
	{"caltech100", Values{"order": "random"}, 1000, 100, 0},
}

func (p Preset) settings(seed uint64) engine.Settings {
	s, _ := WithValues(engine.DefaultSettings(), p.Values, 0)
	s.Seed = seed
	return s
}

// UsePreset sets the conventions of the named homework.
func (a *App) UsePreset(name string) {
	for _, p := range Presets {
		if p.Name != name {
			continue
		}
		a.Set(SettingValues(p.settings(a.Settings.Seed)))
		if p.FreshN > 0 {
			a.history.gesture = "generate" // one step to undo
			a.Generate(dataset.Recipe{N: p.FreshN, Seed: a.Recipe().Seed})
			a.EndGesture()
		}
		a.SetLab(p.Runs, p.FreshN > 0, p.Measure)
	}
}

// Preset returns the name of the homework that the controls match, or "".
func (a *App) Preset() string {
	for _, p := range Presets {
		r := a.Source.Recipe
		drawn := a.Lab.Fresh && a.CanDrawFresh()
		if drawn == (p.FreshN > 0) && (!drawn || r.N == p.FreshN && r.Gap == 0 && r.Noise == 0) &&
			a.Lab.Runs == p.Runs && len(ChangedSettings(a.Settings, p.settings(a.Settings.Seed))) == 0 {
			return p.Name
		}
	}
	return ""
}
