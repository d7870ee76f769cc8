package data

import (
	"fmt"
	"math"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// DescribeTab writes the Points tab.
func DescribeTab(s *sheet.Sheet) {
	describeTable(s)
	describeNewPoint(s)
	describeDual(s)
}

// describeTable writes one page of the points. Its markup changes only when the page turns,
// so that focus stays in a cell while the values around it change.
func describeTable(s *sheet.Sheet) {
	n, dim := s.Doc.Points.Len(), s.Doc.Points.Dim()
	firstRow := min(s.Display.TableRow, max(n-1, 0)/display.TableRows*display.TableRows)
	firstColumn := s.Display.FirstColumn(s.Doc.Points)
	endRow, endColumn := min(firstRow+display.TableRows, n), min(firstColumn+s.Display.TableColumns(), dim)

	var html sheet.Markup
	html.Add(`<thead><tr><th scope="col">%s</th>`, s.Say("table.point"))
	for j := firstColumn; j < endColumn; j++ {
		html.Add(`<th scope="col">%s</th>`, s.FeatureHeading(j+1))
	}
	html.Add(`<th scope="col">%s</th><th scope="col">%s</th>`, s.Heading(s.Notation().TargetHeading()), marginHeading(s))
	html.Add(`<th scope="col" title="%s">%s</th><td></td></tr></thead><tbody>`, s.Attribute("tip.alpha"), words.Math("α"))
	for i := firstRow; i < endRow; i++ {
		html.Add(`<tr id="row-%d"><th scope="row"><button id="pick-%[1]d" data-do="select" data-arg="%[1]d"`, i)
		html.Add(` aria-label="%s">%d</button></th>`, s.Attribute("table.select", i+1), i+1)
		for j := firstColumn; j < endColumn; j++ {
			html.Add(`<td><input id="cell-%d-%d" data-change="cell" data-arg="%[1]d %[2]d" autocomplete="off" aria-label="%s"></td>`,
				i, j, s.Attribute("table.cell", i+1, j+1))
		}
		html.Add(`<td><button id="label-%d" data-do="flip" data-arg="%[1]d"></button></td>`, i)
		html.Add(`<td id="margin-%d"></td><td id="alpha-%[1]d"></td>`, i)
		html.Add(`<td><button id="remove-%d" data-do="remove" data-arg="%[1]d" data-once class="bin" aria-label="%s"></button></td></tr>`,
			i, s.Attribute("table.remove", i+1))
	}
	html.Add("</tbody>")
	s.Fill("table", sheet.When(n > 0, html.String()))

	for i := firstRow; i < endRow; i++ {
		id, y := strconv.Itoa(i), s.Doc.Points.Y(i)
		for j := firstColumn; j < endColumn; j++ {
			s.Value("cell-"+id+"-"+strconv.Itoa(j), words.Exact(s.Doc.Points.At(i, j)))
		}
		s.Set("row-"+id, "class", sheet.When(i == s.Display.Selected, "selected"))
		s.Press("pick-"+id, i == s.Display.Selected)
		s.HTML("label-"+id, words.Symbol(y)+sheet.When(s.Doc.Settings.Update.HasOutputs(), " "+label(s, y)))
		s.Set("label-"+id, "aria-label", s.Words.Plain("table.flip", i+1, label(s, y)))
		s.HTML("margin-"+id, marginCell(s, i))
		if s.Player.Now != nil {
			s.Text("alpha-"+id, words.Count(s.Player.OnScreen().Alphas()[i]))
		}
	}
	s.Show("row-pager", n > display.TableRows)
	s.Text("row-range", s.Words.Plain("table.rows", firstRow+1, endRow, n))
	s.EnableFor("rows-before", "rows", "-1")
	s.EnableFor("rows-after", "rows", "1")
	s.Show("column-pager", dim > s.Display.TableColumns())
	s.Text("column-range", s.Words.Plain("table.columns", firstColumn+1, endColumn, dim))
	s.EnableFor("columns-before", "columns", "-1")
	s.EnableFor("columns-after", "columns", "1")
	s.Show("reorder", n > 1)
	s.HTML("reorder-text", s.Say(sheet.If(s.Display.Selected < 0, "table.selectToMove", "table.move"), s.Display.Selected+1))
	s.EnableFor("row-up", "move-row", "-1")
	s.EnableFor("row-down", "move-row", "1")
}

// label returns the class y as the sheet writes it: +1 and −1, or 1 and 0.
func label(s *sheet.Sheet, y int) string {
	if s.Doc.Settings.Update == engine.ByError {
		return strconv.Itoa(s.Doc.Settings.Target(y))
	}
	return words.Label(y)
}

// usesSums reports whether the sheet compares a sum with something, and so has no use for y·w·x.
func usesSums(s *sheet.Sheet) bool {
	return s.Doc.Settings.Update.HasOutputs() || s.Doc.Settings.Bias == engine.Threshold
}

func marginHeading(s *sheet.Sheet) string {
	sum := s.Heading(s.Notation().SumHeading())
	switch {
	case usesSums(s):
		return sum
	case s.Doc.Settings.Bias == engine.BiasLast:
		return words.Math("y") + "\u00a0(" + sum + ")"
	}
	return words.Math("y w·x")
}

// sumText returns a score under the weights on screen as the sheet's sum.
func sumText(s *sheet.Sheet, score float64, noise bool) string {
	return s.Cell(s.Notation().SumCell(score, noise, s.Player.OnScreen().W[0]))
}

// marginCell returns y·w·x of point i, or its sum. While the user chooses the mistakes, a mistake's is the button that corrects it.
func marginCell(s *sheet.Sheet, i int) string {
	if s.Player.Now == nil {
		return ""
	}
	judged := s.Player.Run.Judge(s.Player.OnScreen().T, i)
	text := sheet.If(judged.Noise, "≈ 0", words.Short(judged.Margin))
	if usesSums(s) {
		text = sumText(s, judged.Score, judged.Noise)
	}
	if !judged.Wrong {
		return text
	}
	if s.Doc.Picking {
		return fmt.Sprintf(`<button id="correct-%d" data-do="pick" data-arg="%[1]d" data-once aria-label="%s">%s</button>`,
			i, s.Attribute("table.correct", i+1), `<i class="swatch halo"></i>`+text)
	}
	return `<i class="swatch halo" role="img" aria-label="` + s.Attribute("legend.mistake") + `"></i>` + text
}

// describeNewPoint writes the field for a point to add or to ask about, and the answer.
func describeNewPoint(s *sheet.Sheet) {
	dim := s.Doc.Points.Dim()
	s.Set("new-point", "placeholder", sheet.If(dim == 2, "0.5, -0.25", s.Words.Plain("table.numbers", dim)))
	s.Value("new-point", s.Display.NewPoint)
	positive, negative := s.Say("table.addPositive"), s.Say("table.addNegative")
	if s.Doc.Settings.Update.HasOutputs() {
		positive = s.Say("table.addTarget", words.HTML(words.Symbol(+1)), label(s, +1))
		negative = s.Say("table.addTarget", words.HTML(words.Symbol(-1)), label(s, -1))
	}
	s.HTML("add-positive-point", positive)
	s.HTML("add-negative-point", negative)
	answer := ""
	if CanPredict(s, s.Display.Asked) {
		answer = AboutPlace(s, s.Display.Asked)
	}
	s.HTML("answer", answer)
}

// AboutPoint says what point i is and how w scores it.
func AboutPoint(s *sheet.Sheet, i int) string {
	y := s.Doc.Points.Y(i)
	text := s.Say("tip.point", i+1, words.HTML(words.Symbol(y)), sheet.Coordinates(s.Doc.Points.X(i)))
	if s.Player.Now == nil || !s.Shows.Results {
		return text
	}
	judged := s.Player.Run.Judge(s.Player.OnScreen().T, i)
	if judged.Noise {
		text += "<br>" + s.Say(sheet.If(judged.Wrong, "tip.roundedWrong", "tip.roundedRight"))
	} else if usesSums(s) {
		text += "<br>" + s.Say(sheet.If(judged.Wrong, "tip.sumWrong", "tip.sumRight"), sumText(s, judged.Score, false))
	} else {
		text += "<br>" + s.Say(sheet.If(judged.Wrong, "tip.wrong", "tip.right"), words.Short(judged.Score))
	}
	if judged.Wrong && s.Doc.Picking {
		text += "<br>" + s.Say("tip.pick")
	}
	return text
}

// CanPredict reports whether there is a place x, and a classifier on screen that can be asked about it.
func CanPredict(s *sheet.Sheet, x []float64) bool {
	return x != nil && s.Player.Now != nil && s.Shows.Results && len(x) == s.Doc.Points.Dim()
}

// AboutPlace says what the classifier makes of an unlabelled point.
func AboutPlace(s *sheet.Sheet, x []float64) string {
	prediction, err := s.Player.Run.Predict(s.Player.OnScreen().T, x)
	if err != nil {
		return s.Explain(err)
	}
	place := sheet.Coordinates(x)
	answer := s.Say("ask.neither", place)
	if prediction.Label != 0 {
		answer = s.Say("ask.class", place, s.Class(prediction.Label))
	}
	reason := s.Say(sheet.If(usesSums(s), "ask.sum", "ask.score"), sumText(s, prediction.Score, false))
	if prediction.Noise {
		reason = s.Say("ask.rounded")
	} else if !math.IsNaN(prediction.Distance) {
		reason = s.Say("ask.distance", words.HTML(reason), math.Abs(prediction.Distance))
	}
	return answer + "<br>" + reason
}

const (
	mostTerms  = 20 // the most corrected points for which the sum is written out
	mostInGram = 12 // the most points for which the Gram matrix is shown
)

// describeDual writes w as the sum of the corrected points, each taken α times.
func describeDual(s *sheet.Sheet) {
	if !s.Show("dual", s.HasRun()) {
		return
	}
	s.Flag("dual", "open", s.Display.Has(display.Dual))
	if !s.Display.Has(display.Dual) {
		return
	}
	s.HTML("dual-sum", dualSum(s))
	s.Flag("dual-sized", sheet.Checked, s.Shows.Alphas)
	small := s.Doc.Points.Len() <= mostInGram
	s.Fill("gram-large", sheet.When(!small, s.Say("dual.gramLarge", mostInGram)))
	s.Show("show-gram", small)
	if s.Unfold("show-gram", "gram", small && s.Display.Has(display.Gram)) {
		s.HTML("gram-about", s.Say(sheet.If(s.Doc.Settings.Standardize, "dual.gramStandardized", "dual.gramAbout")))
		s.HTML("gram-table", gram(s))
	}
}

// dualSum leaves a fixed bias out, since no correction adds to it.
func dualSum(s *sheet.Sheet) string {
	settings, start := s.Doc.Settings, s.Player.Run.Weights(0)
	eta := settings.Eta
	hasStart := !document.IsZero(s.Notation().List(start, len(start)))
	formula := words.Math("w") + " = " + sheet.When(hasStart, s.Say("dual.start")+" + ")
	formula += words.Math(sheet.When(eta != 1, "η ")) + "Σ "
	formula += sheet.If(settings.Update.HasOutputs(), s.Say("dual.byError"), words.Math("α y x"))
	var terms []string
	for i, alpha := range s.Player.OnScreen().Alphas() {
		if alpha == 0 {
			continue
		}
		if len(terms) == mostTerms {
			return "<p>" + formula + `</p><p class="aside">` + s.Say("dual.large", mostTerms) + "</p>"
		}
		multiple := s.Doc.Points.Y(i)
		if settings.Update == engine.Bipolar {
			multiple *= 2 // target − output of a mistake
		}
		factor := sheet.Signed(float64(alpha*multiple), len(terms) == 0 && (!hasStart || eta != 1))
		terms = append(terms, `<span class="term">`+factor+" · "+s.Weights(learnerX(s, i), sheet.MostWeights)+"</span>")
	}
	sum := sheet.Join(" ", terms...)
	if eta != 1 && sum != "" {
		sum = sheet.When(hasStart, "+ ") + words.Short(eta) + " · [" + sum + "]"
	}
	sum = sheet.Join(" ", sheet.When(hasStart && sum != "", s.Weights(start, sheet.MostWeights)), sum)
	result := "= <b>" + s.Weights(s.Player.OnScreen().W, sheet.MostWeights) + "</b>"
	return sheet.Each("p", formula, sheet.When(sum != "", "= "+sum), result) + sheet.Each(`p class="aside"`, dualNote(s))
}

// dualNote says what has become of the bias, unless it stands in front.
func dualNote(s *sheet.Sheet) string {
	switch {
	case s.Doc.Settings.FixedBias:
		return s.Say("dual.fixed")
	case s.Doc.Settings.Bias == engine.BiasLast:
		return s.Say("dual.last")
	case s.Doc.Settings.Bias == engine.Threshold:
		return s.Say("dual.threshold")
	}
	return ""
}

// learnerX returns point i as the learner sees it, with x0 in front.
func learnerX(s *sheet.Sheet, i int) []float64 {
	x := make([]float64, s.Player.Problem.Width())
	for j, v := range s.Player.Problem.YX(i) {
		x[j] = float64(s.Doc.Points.Y(i)) * v
	}
	return x
}

// gram returns a table of the products of all pairs of points. It leaves out x0, as books that keep the bias apart do.
func gram(s *sheet.Sheet) string {
	var numbers []string
	rows := ""
	for i := range s.Doc.Points.Len() {
		var cells []string
		for j := range s.Doc.Points.Len() {
			cells = append(cells, words.Short(product(learnerX(s, i)[1:], learnerX(s, j)[1:])))
		}
		numbers = append(numbers, words.Count(i+1))
		rows += sheet.Row(numbers[i], cells...)
	}
	return "<tr><td></td>" + sheet.Headings(numbers...) + "</tr>" + rows
}

// product returns a·b, and 0 where the terms cancel but for their rounding.
func product(a, b []float64) float64 {
	sum := engine.Dot(a, b)
	if math.Abs(sum) < 1e-14*engine.Norm(a)*engine.Norm(b) {
		return 0
	}
	return sum
}
