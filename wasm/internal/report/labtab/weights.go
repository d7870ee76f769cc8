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

// countWeights returns how many last weights the experiment has, and how many of them its notation lists.
func countWeights(e *experiment.Experiment) (width, listed int) {
	width = len(e.Figures) - experiment.FirstWeight
	return width, max(0, steps.NotationOf(e.Setup.Settings).Listed(width))
}

// hasRoomFor reports whether so many last weights get rows.
func hasRoomFor(s *sheet.Sheet, listed int) bool { return listed <= mostNarrowWeights || s.Widened() }

// describeWeights says why the last weights get no rows, or offers them.
func describeWeights(s *sheet.Sheet, e *experiment.Experiment) {
	width, listed := countWeights(e)
	s.Fill("lab-many-weights", sheet.When(width == 0, s.Say("lab.manyWeights", lab.MaxWeights)))
	if s.Show("lab-all-weights", !hasRoomFor(s, listed)) {
		s.Text("lab-all-weights", s.Words.Plain("lab.allWeights", listed))
	}
}

// weightRows returns the figures of the last weights that get a row, in the order in which the set-up writes them.
func weightRows(s *sheet.Sheet, e *experiment.Experiment) []int {
	width, listed := countWeights(e)
	if !hasRoomFor(s, listed) {
		return nil
	}
	notation := steps.NotationOf(e.Setup.Settings)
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
