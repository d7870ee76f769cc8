package labtab

import (
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/steps"
)

// mostNarrowWeights is how many last weights have rows before the panel is widened.
const mostNarrowWeights = 5

// describeWeights returns the figures of the last weights that get a row, in the order in which
// the set-up writes them. Where they get none, it says why or offers them.
func describeWeights(s *sheet.Sheet, e *experiment.Experiment) []int {
	notation, width := steps.NotationOf(e.Setup.Settings), len(e.Figures)-experiment.FirstWeight
	listed := max(0, notation.Listed(width))
	s.Fill("lab-many-weights", sheet.When(width == 0, s.Say("lab.manyWeights", lab.MaxWeights)))
	if s.Show("lab-all-weights", listed > mostNarrowWeights && !s.Widened()) {
		s.Text("lab-all-weights", s.Words.Plain("lab.allWeights", listed))
		return nil
	}
	rows := make([]int, listed)
	for j := range width {
		if place := notation.Place(j, width); place < listed {
			rows[place] = experiment.FirstWeight + j
		}
	}
	return rows
}

var subscripts = strings.NewReplacer("0", "₀", "1", "₁", "2", "₂", "3", "₃", "4", "₄", "5", "₅", "6", "₆", "7", "₇", "8", "₈", "9", "₉")

// weightName returns the name of last weight j, where 0 is the bias, as plain text.
func weightName(s *sheet.Sheet, e *experiment.Experiment, j int) string {
	switch bias := e.Setup.Settings.Bias; {
	case j == 0 && bias == engine.Threshold:
		return s.Words.Plain("measure.threshold")
	case j == 0 && bias == engine.BiasLast:
		return s.Words.Plain("measure.weight", "b")
	}
	return s.Words.Plain("measure.weight", "w"+subscripts.Replace(strconv.Itoa(j)))
}
