package data

import (
	"fmt"
	"math"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// A Tab is the Points tab.
type Tab struct {
	gram sheet.Cache[*engine.Problem, string] // the Gram matrix as a table, which is the same at every step
}

// Describe writes the tab.
func (tab *Tab) Describe(s *sheet.Sheet) {
	describeTable(s)
	describeNewPoint(s)
	tab.describeDual(s)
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
	if s.Player.Now == nil || !s.Shows.Mistakes {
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
	if s.Player.Now == nil || !s.Shows.Results || !s.Shows.Mistakes {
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
