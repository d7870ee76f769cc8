package experiment

import (
	"cmp"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// A Preset is a homework question of one of [document.Courses]. Its other settings are the course's.
type Preset struct {
	Name         string
	Course       document.Course
	Order        engine.Order // "" stands for the course's
	Eta          float64      // 0 stands for the default
	Pocket       bool
	Limit        int
	Patience     int
	LeastSquares bool // the runs start from linear regression
	Transform    []string

	Runs    int
	Fresh   dataset.Recipe // draws the points of each run; without an N, those on screen are used
	Tested  bool           // the question needs a test set
	Measure int            // the index in Measures of what the question asks for
}

// The courses that have homework for the lab.
var (
	ntu, _     = document.CourseNamed("ntu")
	caltech, _ = document.CourseNamed("caltech")
)

// noisyCircle is the data of Caltech's homework 2, questions 8 to 10.
var noisyCircle = dataset.Recipe{Shape: dataset.Circle, N: 1000, Noise: 0.1}

// Presets lists the homework that the lab knows.
var Presets = []Preset{
	{Name: "ntu15", Course: ntu, Runs: 1},
	{Name: "ntu16", Course: ntu, Order: engine.Shuffled, Runs: 2000},
	{Name: "ntu17", Course: ntu, Order: engine.Shuffled, Eta: 0.5, Runs: 2000},
	{Name: "ntu18", Course: ntu, Order: engine.Random, Pocket: true, Limit: 50, Runs: 2000, Tested: true, Measure: PocketTestError},
	{Name: "ntu20", Course: ntu, Order: engine.Random, Pocket: true, Limit: 100, Runs: 2000, Tested: true, Measure: PocketTestError},
	{Name: "ntu2023", Course: ntu, Order: engine.Random, Patience: 1280, Runs: 1000},
	{Name: "ntu2024", Course: ntu, Order: engine.Random, Patience: 1000, Runs: 1000},
	{Name: "caltech10", Course: caltech, Runs: 1000, Fresh: dataset.Recipe{N: 10}},
	{Name: "caltech100", Course: caltech, Runs: 1000, Fresh: dataset.Recipe{N: 100}},
	{Name: "caltech2q5", Course: caltech, LeastSquares: true, Runs: 1000, Fresh: dataset.Recipe{N: 100}, Measure: StartTrainError},
	{Name: "caltech2q7", Course: caltech, LeastSquares: true, Runs: 1000, Fresh: dataset.Recipe{N: 10}},
	// These two ask about the start alone, so the runs are as short as they can be.
	{Name: "caltech2q8", Course: caltech, LeastSquares: true, Limit: 1, Runs: 1000, Fresh: noisyCircle, Measure: StartTrainError},
	{
		Name: "caltech2q9", Course: caltech, LeastSquares: true, Limit: 1,
		Transform: engine.PolynomialTerms(2, 2),
		Runs:      1000, Fresh: noisyCircle, Measure: StartTestError,
	},
	{
		Name: "caltech6q2", Course: caltech, LeastSquares: true,
		Transform: []string{"x1", "x2", "x1^2", "x2^2", "x1*x2", "abs(x1-x2)", "abs(x1+x2)"},
		Runs:      1, Tested: true, Measure: StartTrainError,
	},
}

// Settings returns all settings of the question, with the given seed.
func (p Preset) Settings(seed uint64) engine.Settings {
	s := p.Course.Settings()
	s.Order = cmp.Or(p.Order, s.Order)
	s.Eta = cmp.Or(p.Eta, s.Eta)
	s.Pocket = p.Pocket
	s.Limit = p.Limit
	s.Patience = p.Patience
	s.Start.LeastSquares = p.LeastSquares
	s.Transform = p.Transform
	s.Seed = seed
	return s
}

// Preset returns the homework that the controls match, or one without a name.
func (l *Lab) Preset(doc document.Document) Preset {
	if l.Varying(doc) != NoVariable {
		return Preset{}
	}
	var drawn dataset.Recipe
	if l.Fresh && doc.CanDrawFresh() {
		drawn = doc.FreshRecipe(0)
	}
	for _, p := range Presets {
		if drawn == p.Fresh && l.Runs == p.Runs && len(settings.Changed(doc.Settings, p.Settings(doc.Settings.Seed))) == 0 {
			return p
		}
	}
	return Preset{}
}
