package display

import (
	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
)

// Layers says which parts of the picture and the panels are shown.
type Layers struct {
	// Line is w's boundary with its sides.
	Line bool
	// Mistakes is the halos on the points that the line gets wrong.
	Mistakes bool
	// Results is all that gives the run away: the corrected point, the pocket,
	// the verdict, the proof, the figures and the run's length.
	Results bool
	// Length is the number of corrections, and all that tells of the steps still to come.
	Length bool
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
	Name string // its name in commands, texts and saved work
	// Of returns the layer's field.
	Of func(*Layers) *bool
}

// The switches that other code names.
const (
	TargetLayer  = "target"
	WitnessLayer = "witness"
	AlphasLayer  = "alphas"
)

// Switches lists the switches in the order of the View menu.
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

// Layers returns what is shown of a document and its run.
func (d Display) Layers(doc document.Document, run *player.State) Layers {
	veil := d.Staging.Veil
	shows := Layers{
		Line:        veil != VeilLine,
		Mistakes:    veil != VeilLine && veil != VeilMistakes,
		Results:     veil <= Held,
		NextMistake: veil == VeilFuture && doc.Settings.X0 == 0, // only through the origin is that angle true
		Target:      !d.Checking(),                              // its two lines are enough to tell apart
		Arrows:      !d.Checking(),
		Previous:    !d.Checking(),
		Witness:     d.Tab == ProofTab,
		Numbers:     doc.Points.Len() <= mostNumbered,
	}
	for _, layer := range Switches {
		on, switched := doc.Switched[layer.Name]
		if switched {
			*layer.Of(&shows) = on
		}
	}
	shows.Length = shows.Results
	shows.Target = shows.Target && !d.Hides(document.Target)
	shows.Mistakes = shows.Mistakes && !d.Hides(document.Mistakes)
	if d.Hides(document.Count) {
		// Whoever steps to the end has counted. In a scene that opens there, the step itself is the answer.
		atEnd := run.End() != engine.Unfinished
		opensAtEnd := atEnd && run.Now.T == d.Staging.Question.Step
		shows.Results = shows.Results && !opensAtEnd
		shows.Length = shows.Results && atEnd
	}
	shows.Witness = shows.Witness && shows.Results && run.Answered(engine.Inseparable)
	return shows
}
