package app

import (
	"cmp"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/settings"
)

// A Preset holds the conventions of a homework question. Its other settings are the defaults.
type Preset struct {
	Name     string
	Zero     engine.Zero
	Order    engine.Order
	Eta      float64 // 0 stands for the default
	Pocket   bool
	Limit    int
	Patience int

	Runs    int
	FreshN  int // points to draw anew for each run; 0 uses those on screen
	Measure int // the index in Measures of what the question asks for
}

// Presets lists the homework that the lab knows.
var Presets = []Preset{
	{Name: "ntu15", Zero: engine.ZeroNegative, Order: engine.Cycle, Runs: 1},
	{Name: "ntu16", Zero: engine.ZeroNegative, Order: engine.Shuffled, Runs: 2000},
	{Name: "ntu17", Zero: engine.ZeroNegative, Order: engine.Shuffled, Eta: 0.5, Runs: 2000},
	{Name: "ntu18", Zero: engine.ZeroNegative, Order: engine.Random, Pocket: true, Limit: 50, Runs: 2000, Measure: PocketTestError},
	{Name: "ntu20", Zero: engine.ZeroNegative, Order: engine.Random, Pocket: true, Limit: 100, Runs: 2000, Measure: PocketTestError},
	{Name: "ntu2023", Zero: engine.ZeroNegative, Order: engine.Random, Patience: 1280, Runs: 1000},
	{Name: "ntu2024", Zero: engine.ZeroNegative, Order: engine.Random, Patience: 1000, Runs: 1000},
	{Name: "caltech10", Zero: engine.ZeroMistake, Order: engine.Random, Runs: 1000, FreshN: 10},
	{Name: "caltech100", Zero: engine.ZeroMistake, Order: engine.Random, Runs: 1000, FreshN: 100},
}

func (p Preset) settings(seed uint64) engine.Settings {
	s := settings.Default()
	s.Zero = p.Zero
	s.Order = p.Order
	s.Eta = cmp.Or(p.Eta, s.Eta)
	s.Pocket = p.Pocket
	s.Limit = p.Limit
	s.Patience = p.Patience
	s.Seed = seed
	return s
}

// UsePreset sets the conventions of the named homework.
func (a *App) UsePreset(name string) {
	for _, p := range Presets {
		if p.Name != name {
			continue
		}
		a.Set(settings.All(p.settings(a.Doc.Settings.Seed)))
		if p.FreshN > 0 {
			a.History.gesture = generating // one step to undo
			a.Generate(dataset.Recipe{N: p.FreshN, Seed: a.Doc.Recipe().Seed})
			a.History.EndGesture()
		}
		a.Lab.Runs = p.Runs
		a.Lab.Fresh = p.FreshN > 0
		a.Lab.Measure = p.Measure
	}
}

// Preset returns the name of the homework that the controls match, or "".
func (l *Lab) Preset(doc Document) string {
	var drawn dataset.Recipe
	if l.Fresh && doc.CanDrawFresh() {
		drawn = doc.Source.Recipe
	}
	for _, p := range Presets {
		samePoints := drawn.N == p.FreshN && drawn.Gap == 0 && drawn.Noise == 0 && !drawn.ThroughOrigin
		if samePoints && l.Runs == p.Runs && len(settings.Changed(doc.Settings, p.settings(doc.Settings.Seed))) == 0 {
			return p.Name
		}
	}
	return ""
}
