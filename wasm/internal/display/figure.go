package display

import (
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
)

// A Figure is what the user has chosen for an exported SVG. The zero value is the plot, in colour and at its usual size.
type Figure struct {
	Subject Subject
	// Width and Height are centimetres, and Steps the steps of a strip, each as typed. "" leaves the choice to the page.
	Width, Height, Steps string
	BlackAndWhite        bool
	Key                  bool // whether a key names what is drawn
}

// A Subject is what a figure shows.
type Subject string

const (
	PlotFigure     Subject = ""
	StripFigure    Subject = "strip" // the plot at several steps
	MistakesFigure Subject = "mistakes"
	PassesFigure   Subject = "passes"
	SqueezeFigure  Subject = "squeeze"
	AlignFigure    Subject = "align"
	SquareFigure   Subject = "square"
	CosFigure      Subject = "cos"
	LabFigure      Subject = "lab" // the histogram or the sweep
)

// Chart returns the curves that must be traced for the subject.
func (s Subject) Chart() player.Chart {
	switch s {
	case MistakesFigure:
		return player.MistakesChart
	case SqueezeFigure, AlignFigure, SquareFigure, CosFigure:
		return player.ProofChart
	}
	return player.NoChart
}

// ChooseFigure sets what the figure is to be.
func (d *Display) ChooseFigure(figure Figure) { d.Figure = figure }

// HoldsBack reports whether the staging keeps the user from any layer, limit or step. A figure of the whole run would give that away.
func (d Display) HoldsBack(doc document.Document, run *player.State) bool {
	unstaged := d
	unstaged.Staging = Staging{}
	return d.Layers(doc, run) != unstaged.Layers(doc, run) || d.Staging.HiddenLimits != 0 || !d.May(Stepping)
}
