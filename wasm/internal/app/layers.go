package app

// Layers says which parts of the picture and the panels are shown.
type Layers struct {
	// Line is w's boundary with its sides, mistakes and arrows.
	Line bool
	// Results is all that gives the run away: the corrected point, the pocket,
	// the verdict, the proof, the figures and the run's length.
	Results bool
	// NextMistake is the point that will be corrected next, with its angle to w.
	NextMistake bool
	// Target is w_f.
	Target bool
}

// Veil says how much is hidden while the lesson asks for a prediction.
type Veil int

const (
	NoVeil     Veil = iota
	VeilFuture      // the results
	VeilLine        // the line too
)

// Locked reports whether the work must stay as it is, because the lesson is asking about it.
func (d Display) Locked() bool { return d.Veil != NoVeil }

func (s State) layers() Layers {
	return Layers{
		Line:        s.Veil != VeilLine,
		Results:     s.Veil == NoVeil,
		NextMistake: s.Veil == VeilFuture && s.Settings.X0 == 0, // only through the origin is that angle true
		Target:      !s.NoTarget,
	}
}
