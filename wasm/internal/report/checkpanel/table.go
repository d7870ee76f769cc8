package checkpanel

import (
	"slices"
	"strconv"

	"plaviz/engine"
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
	order, more := listedWeights(s, r, last.Weight)
	list := func(write func(j int) string) string {
		return "(" + sheet.When(more.before, "…, ") + sheet.FirstFew(len(order), len(order), func(i int) string { return write(order[i]) }) + sheet.When(more.after, ", …") + ")"
	}
	hasPoints := last.Screen.Point >= 0 || last.Text.Point >= 0
	cells := func(side diagnosis.Side, class string) string {
		weights := s.Say("check.ended")
		if side.W != nil {
			weights = list(func(j int) string {
				return words.Short(sheet.If(j == 0, s.Doc.Settings.WrittenBias(side.W[0]), side.W[j]))
			})
		}
		return `<td class="` + class + `">` + weights + "</td>" + sheet.When(hasPoints, "<td>"+sheet.When(side.Point >= 0, words.Count(side.Point+1))+"</td>")
	}
	point := sheet.When(hasPoints, s.Say("steps.point"))
	var html sheet.Markup
	html.Add("<caption>%s</caption>", list(func(j int) string { return weightName(s, j) }))
	html.Add("<thead><tr>%s</tr></thead><tbody>",
		sheet.Headings(sheet.If(last.Pass > 0, s.Say("steps.pass"), words.Math("t")), s.Say("check.yours"), point, s.Say("check.thisRun"), point))
	for _, pair := range r.Pairs {
		t := pair.Screen.T
		count := sheet.When(pair.Screen.W != nil, words.Count(sheet.If(last.Pass > 0, pair.Pass, t)))
		html.Add(`<tr data-do="seek" data-arg="%d" class="%s"><th scope="row">%s</th>%s%s</tr>`,
			t, sheet.If(pair.Differs, "differs", "pale"), sheet.If(count == "", "–", count), cells(pair.Text, ""), cells(pair.Screen, "ruled"))
	}
	s.HTML("check-table", html.String()+"</tbody>")
	s.HTML("check-parting", parting(s, r, last))
}

// omitted says on which sides a list leaves weights out.
type omitted struct{ before, after bool }

// listedWeights returns the indices of the weights to show, in the user's notation. They include the one that differs.
func listedWeights(s *sheet.Sheet, r *diagnosis.Result, differing int) ([]int, omitted) {
	var order []int
	for j := 1; j < r.Reading.Width(); j++ {
		order = append(order, j)
	}
	switch {
	case r.Reading.Bias == printout.NoBias:
	case s.Doc.Settings.Bias.InFront():
		order = slices.Insert(order, 0, 0)
	default:
		order = append(order, 0)
	}
	from := max(slices.Index(order, differing)+1-mostWeights, 0)
	to := min(from+mostWeights, len(order))
	return order[from:to], omitted{from > 0, to < len(order)}
}

func weightName(s *sheet.Sheet, j int) string {
	switch bias := s.Doc.Settings.Bias; {
	case j == 0 && bias == engine.Threshold:
		return s.Say("steps.threshold")
	case j == 0 && bias == engine.BiasLast:
		return words.Math("b")
	}
	return words.Math("w_{1}", strconv.Itoa(j))
}

// parting says what happens at the last row of the table.
func parting(s *sheet.Sheet, r *diagnosis.Result, last diagnosis.Pair) string {
	if !last.Differs {
		return ""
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
