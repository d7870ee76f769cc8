package checkpanel

import (
	"slices"

	"plaviz/engine/tutor/diagnosis"
	"plaviz/engine/tutor/printout"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// mostWeights is how many weights of each run the table shows.
const mostWeights = 3

// describeTable writes the last rows of the text that agree with the run on screen, and the first that does not.
func describeTable(s *sheet.Sheet, r *diagnosis.Result) {
	if !s.Show("check-comparison", r != nil && len(r.Pairs) > 0) {
		return
	}
	last := r.Pairs[len(r.Pairs)-1]
	notation := s.Notation()
	notation.FixedBias = r.Reading.Bias == printout.NoBias // the bias is listed just if the text has it
	t := table{order: notation.Order(r.Reading.Width()), hasPoints: last.Screen.Point >= 0 || last.Text.Point >= 0}
	t.from = max(slices.Index(t.order, last.Weight)+1-mostWeights, 0)
	counter := sheet.If(last.Pass > 0, s.Say("steps.pass"), words.Math("t"))
	point := sheet.When(t.hasPoints, s.Say("steps.point"))

	var html sheet.Markup
	html.Add("<caption>%s</caption>", t.list(func(j int) string { return s.Heading(notation.WeightHeading(j)) }))
	html.Add("<thead><tr>%s</tr></thead><tbody>", sheet.Headings(counter, s.Say("check.yours"), point, s.Say("check.thisRun"), point))
	for _, pair := range r.Pairs {
		count := words.Count(sheet.If(last.Pass > 0, pair.Pass, pair.Screen.T))
		html.Add(`<tr data-do="seek" data-arg="%d" class="%s">`, pair.Screen.T, sheet.If(pair.Differs, "differs", "pale"))
		html.Add(`<th scope="row">%s</th>`, sheet.If(pair.Screen.W == nil, "–", count))
		html.Add("%s%s</tr>", t.cells(s, pair.Text, ""), t.cells(s, pair.Screen, "ruled"))
	}
	s.HTML("check-table", html.String()+"</tbody>")
	s.HTML("check-parting", parting(s, r, last))
}

// A table says what each side of a row shows.
type table struct {
	order     []int // indices of the weights, in the user's notation
	from      int   // first place in order that is shown, so that the weight which differs is among them
	hasPoints bool
}

// list writes something for each weight that is shown, in brackets.
func (t table) list(write func(j int) string) string {
	rest := t.order[t.from:]
	items := sheet.FirstFew(len(rest), mostWeights, func(i int) string { return write(rest[i]) })
	return "(" + sheet.When(t.from > 0, "…, ") + items + ")"
}

func (t table) cells(s *sheet.Sheet, side diagnosis.Side, class string) string {
	weights := s.Say("check.ended")
	if side.W != nil {
		bias := s.Doc.Settings.WrittenBias(side.W[0])
		weights = t.list(func(j int) string { return words.Short(sheet.If(j == 0, bias, side.W[j])) })
	}
	point := sheet.When(side.Point >= 0, words.Count(side.Point+1))
	return `<td class="` + class + `">` + weights + "</td>" + sheet.When(t.hasPoints, "<td>"+point+"</td>")
}

// parting says what happens at the last row of the table.
func parting(s *sheet.Sheet, r *diagnosis.Result, last diagnosis.Pair) string {
	if !last.Differs {
		return ""
	}
	if r.Cadence == diagnosis.OnlyLast {
		return s.Say("check.part.last")
	}
	var why string
	switch yours, ours := last.Text.Point+1, last.Screen.Point+1; {
	case last.Screen.W == nil:
		why = s.Say("check.part.ended")
	case yours == 0:
	case yours == ours:
		why = s.Say("check.part.samePoint", yours)
	case last.IsMistake:
		why = s.Say("check.part.either", yours, ours)
	default:
		why = s.Say("check.part.right", yours)
	}
	return sheet.Prose(s.Say("check.part.line", r.Line), why)
}
