package app

import (
	"maps"

	"plaviz/engine"
)

// Layers says which parts of the picture and the panels are shown.
type Layers struct {
	// Line is w's boundary with its sides and its mistakes.
	Line bool
	// Results is all that gives the run away: the corrected point, the pocket,
	// the verdict, the proof, the figures and the run's length.
	Results bool
	// NextMistake is the point that will be corrected next, with its angle to w.
	NextMistake bool

	// The user switches the rest.
	Target   bool // w_f
	Arrows   bool // w, and the correction as a sum of vectors
	Previous bool // the line before this correction
	Trail    bool // the lines before that one, fading
	Witness  bool // the points that no line separates
	Numbers  bool // each point's number
	Alphas   bool // marks are sized by how often their point was corrected
}

// A Switch is one of the layers that the user turns on and off.
type Switch struct {
	Name string // in commands, texts and saved work
	// Of returns its field.
	Of func(*Layers) *bool
}

// The switches that other code names.
const (
	TargetLayer  = "target"
	WitnessLayer = "witness"
	AlphasLayer  = "alphas"
)

// Switches lists them as the View menu does.
var Switches = []Switch{
	{TargetLayer, func(l *Layers) *bool { return &l.Target }},
	{"arrows", func(l *Layers) *bool { return &l.Arrows }},
	{"previous", func(l *Layers) *bool { return &l.Previous }},
	{"trail", func(l *Layers) *bool { return &l.Trail }},
	{WitnessLayer, func(l *Layers) *bool { return &l.Witness }},
	{"numbers", func(l *Layers) *bool { return &l.Numbers }},
	{AlphasLayer, func(l *Layers) *bool { return &l.Alphas }},
}

// mostNumbered is how many points show their numbers unasked.
const mostNumbered = 12

// SwitchLayer turns one of [Switches] on or off.
func (a *App) SwitchLayer(name string, on bool) {
	switched := map[string]bool{}
	maps.Copy(switched, a.Doc.Switched)
	switched[name] = on
	a.Doc.Switched = switched
}

// Veil says how much is hidden while the lesson asks for a prediction.
type Veil int

const (
	NoVeil     Veil = iota
	Held            // nothing, but the work stays as it is
	VeilFuture      // the results
	VeilLine        // the line too
)

// Locked reports whether the work must stay as it is, because the lesson is asking about it.
func (d Display) Locked() bool { return d.Veil != NoVeil }

func (s State) layers() Layers {
	shows := Layers{
		Line:        s.Veil != VeilLine,
		Results:     s.Veil <= Held,
		NextMistake: s.Veil == VeilFuture && s.Settings.X0 == 0, // only through the origin is that angle true
		Target:      true,
		Arrows:      true,
		Previous:    true,
		Witness:     s.Explaining(),
		Numbers:     s.Points.Len() <= mostNumbered,
	}
	for _, layer := range Switches {
		on, switched := s.Switched[layer.Name]
		if switched {
			*layer.Of(&shows) = on
		}
	}
	shows.Witness = shows.Witness && shows.Results && s.Answered(engine.Inseparable)
	return shows
}
