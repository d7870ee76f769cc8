package report

import (
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

// mostStartFields is how many starting weights get a field each. More are typed as one list.
const mostStartFields = 6

// describeStart writes the choice of a start in the Algorithm drawer, and its weights as the course writes them.
func describeStart(s *sheet.Sheet) {
	set := s.Doc.Settings
	isTyped, few := set.Start.Weights != nil, s.Doc.Width() <= mostStartFields
	if isTyped {
		s.Value("set-start", "typed")
	} else {
		s.Value("set-start", settings.Text(set, settings.Start))
	}
	if s.Show("start-fields", few && !set.Start.LeastSquares) {
		describeStartFields(s)
	}
	if s.Show("start-weights", isTyped && !few && s.Doc.Width() <= document.MostTypedWeights) {
		var numbers []string
		for _, v := range set.Written(set.Start.Weights) {
			numbers = append(numbers, asTyped(v))
		}
		s.HTML("weights-label", s.Say("start.list."+settings.Text(set, settings.Bias), s.Doc.Width()-1))
		s.Value("set-weights", strings.Join(numbers, ", "))
	}
}

// describeStartFields writes a named field for each weight. Field j has weight j, wherever the bias stands.
func describeStartFields(s *sheet.Sheet) {
	set := s.Doc.Settings
	field := func(j int, name string) string {
		id := strconv.Itoa(j)
		return `<label><span>` + name + `</span><input id="start-` + id + `" autocomplete="off" data-change="start-weight" data-arg="` + id + `"></label>`
	}
	var weights strings.Builder
	for j := 1; j < s.Doc.Width(); j++ {
		weights.WriteString(field(j, words.Math("w_{1}", j)))
	}
	bias := field(0, s.Say("start.field."+settings.Text(set, settings.Bias)))
	if set.Bias.InFront() {
		s.HTML("start-fields", bias+weights.String())
	} else {
		s.HTML("start-fields", weights.String()+bias)
	}

	start := make([]float64, s.Doc.Width())
	copy(start, set.Start.Weights)
	start[0] = set.WrittenBias(start[0])
	for j, v := range start {
		s.Value("start-"+strconv.Itoa(j), asTyped(v))
	}
	s.Flag("start-0", "disabled", set.Bias == engine.Threshold && set.X0 == 0) // through the origin, the threshold is 0
}

// asTyped writes a weight for a field. It leaves out the last digits, where a threshold has the rounding of −w0·x0.
func asTyped(v float64) string { return strconv.FormatFloat(v, 'g', 15, 64) }
