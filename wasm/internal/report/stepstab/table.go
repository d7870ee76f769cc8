// Package stepstab describes the Steps tab. In the narrow column that is the chart of the mistakes and a short
// table of the corrections. Widened, it is a worksheet's table, the corrections in each pass and the error rates.
//
// Start with [Tab.Describe]. The rows and cells themselves come from package steps.
package stepstab

import (
	"fmt"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/words"
)

// A Tab describes the Steps tab, and its table for present mode. The zero value is ready for use.
type Tab struct {
	short, worksheet, latest, passes sheet.Cache[excerpt, string] // the tables' markup, which takes a replay to write
}

// An excerpt is some rows of a run's table, and all else that their markup depends on.
type excerpt struct {
	table       steps.Table
	from, count int
	firstWeight int  // place of the first weight that has a column
	t           int  // the step on screen
	mistakes    bool // their number may be shown
	words       *words.Catalog
}

// Describe writes the tab.
func (tab *Tab) Describe(s *sheet.Sheet) {
	charts := s.Show("steps-charts", s.HasRun() && s.ShowsCurve())
	s.Show("steps-check", s.HasRun() && (s.Widened() || !s.App.Shown().IsOpening()))
	if !s.Show("steps", s.HasRun()) {
		return
	}
	e := pageOnScreen(s)
	tab.describeTable(s, e)
	if charts {
		tab.describePasses(s, e)
		describeChart(s)
		describeRates(s)
	}
}

// playingRows is how many rows show while a run plays, when they are written for every step.
const playingRows = 12

// pageOnScreen returns one page of the run's table. It ends at the furthest step seen, and so spoils nothing.
func pageOnScreen(s *sheet.Sheet) excerpt {
	e := excerpt{
		table: s.App.StepsTable(), from: s.App.StepsFrom(), count: s.App.StepsRows(),
		firstWeight: s.App.FirstWeight(), t: s.Player.OnScreen().T, mistakes: s.Shows.Mistakes, words: s.Words,
	}
	if s.Player.Beat() != player.AtRest && e.table.Step == s.Player.Now.T {
		e.table.Step-- // the row comes when its animation has ended
	}
	if s.App.Player.Playing {
		shown := e.table
		shown.Step = e.t
		e.count = min(e.count, playingRows)
		e.from = max(0, shown.Len()-e.count)
	}
	return e
}

func (tab *Tab) describeTable(s *sheet.Sheet, e excerpt) {
	wide, rows := s.Display.Has(display.Wide), e.table.Len()
	if s.Show("steps-tools", wide) {
		describeTools(s, e.table)
		s.Fill("steps-table", tab.worksheet.Get(e, func() string { return e.worksheet(s) }))
	} else {
		s.Fill("steps-table", tab.short.Get(e, func() string { return e.short(s) }))
	}
	s.Set("steps-frame", sheet.Reveal, fmt.Sprint(e.t, e.from, e.table.Visits, wide))
	s.Fill("steps-none", sheet.When(rows == 0, s.Say("steps.none")))
	if s.Show("steps-pager", rows > s.App.StepsRows()) {
		s.Text("steps-range", s.Words.Plain("steps.range", e.from+1, min(e.from+e.count, rows), rows))
		s.EnableFor("steps-before", "steps-page", "-1")
		s.EnableFor("steps-after", "steps-page", "1")
	}
	if s.Show("weights-pager", wide && e.table.Split()) {
		describeWeightsPager(s, e)
	}
}

func describeTools(s *sheet.Sheet, table steps.Table) {
	s.Press("steps-corrections", !table.Visits)
	s.Press("steps-visits", table.Visits)
	s.EnableFor("steps-visits", "visits", "true")
	s.Set("steps-visits", "title", sheet.When(!s.Player.Run.HasVisits(), s.Words.Plain("steps.noVisits")))
	s.EnableFor("open-copy", "copy-steps", "")
	s.Unfold("open-copy", "menu-copy", s.Display.Menu == display.CopyMenu)
}

// short returns the corrections in the few columns that fit the narrow panel.
func (e excerpt) short(s *sheet.Sheet) string {
	if e.table.Len() == 0 {
		return ""
	}
	const mostCounted = 2000 // without a pocket, counting a row's mistakes takes a pass over all values
	counted := e.mistakes && (s.Doc.Settings.Pocket || s.Doc.Points.Len()*s.Player.Problem.Width() <= mostCounted)
	const fewWeights = 3 // where not all fit, so few keep the row to one line
	shown := sheet.If(e.table.Listed() > sheet.MostWeights, fewWeights, sheet.MostWeights)

	var html sheet.Markup
	headings := sheet.Headings(words.Math("t"), s.Say("steps.point"), e.weightsHeading(s), sheet.When(counted, s.Say("steps.mistakes")))
	html.Add("<thead><tr>%s</tr></thead><tbody>", headings)
	for row := range e.table.Rows(e.from, e.count) {
		html.Write(e.rowTag(row, ""))
		html.Add(`<th scope="row">%s</th><td>%s</td>`, e.wayTo(s, row, words.Count(row.T)), pointName(s, row))
		html.Add(`<td class="weights">%s</td>`, s.Weights(row.W, shown))
		if counted {
			html.Add("<td>%s</td>", words.Count(s.Player.Run.Mistakes(row.T)))
		}
		html.Write("</tr>")
	}
	return html.String() + "</tbody>"
}

// rowTag opens a row that leads to its step.
func (e excerpt) rowTag(row steps.Row, class string) string {
	class = sheet.Join(" ", class, sheet.When(!row.Wrong || row.T > e.t, "pale"))
	current := sheet.When(row.Wrong && row.T == e.t, ` aria-current="step"`)
	return fmt.Sprintf(`<tr data-do="seek" data-arg="%d" class="%s"%s>`, row.T, class, current)
}

// wayTo makes a cell's content the keyboard's way to a correction.
func (e excerpt) wayTo(s *sheet.Sheet, row steps.Row, content string) string {
	if !row.Wrong || e.table.Len() == 1 {
		return content
	}
	return fmt.Sprintf(`<button id="step-row-%d" title="%s">%s</button>`, row.T, s.Attribute("steps.goTo", row.T), content)
}

func pointName(s *sheet.Sheet, row steps.Row) string {
	return words.Count(row.Row+1) + "&nbsp;" + words.Symbol(s.Doc.Points.Y(row.Row))
}

// weightsHeading names the weights that stand together in one cell.
func (e excerpt) weightsHeading(s *sheet.Sheet) string {
	n, name := e.table.Notation, words.Math("w")
	if !n.FixedBias && n.Bias == engine.BiasLast {
		name = words.Math("(w, b)")
	}
	if !n.FixedBias && n.Bias == engine.Threshold {
		name = "(" + name + ", " + s.Say("steps.threshold") + ")"
	}
	return s.Say("steps.after", words.HTML(name))
}

// LatestRows returns the run's table up to the step on screen, in as many rows as can be read from afar.
func (tab *Tab) LatestRows(s *sheet.Sheet) string {
	table := s.App.StepsTable()
	table.Step = s.Player.OnScreen().T
	count := 12
	if table.Listed() > 3 { // such weights take two lines or three
		count = 6
	}
	count = s.Player.AffordableSteps(count)
	e := excerpt{table: table, from: max(0, table.Len()-count), count: count, t: table.Step, words: s.Words}
	return tab.latest.Get(e, func() string { return e.fromAfar(s) })
}

// fromAfar returns the excerpt as a table that is only read.
func (e excerpt) fromAfar(s *sheet.Sheet) string {
	if e.table.Len() == 0 {
		return ""
	}
	first, sum := e.table.Columns(0, 0)[0], steps.Column{Kind: steps.Sum}
	var html sheet.Markup
	headings := sheet.Headings(s.Heading(e.table.Heading(first)), s.Say("steps.point"), s.Heading(e.table.Heading(sum)), e.weightsHeading(s))
	html.Add("<thead><tr>%s</tr></thead><tbody>", headings)
	for row := range e.table.Rows(e.from, e.count) {
		class := "pale"
		if row.Wrong {
			class = sheet.When(row.T == e.t, "current")
		}
		cells := sheet.Each("td", pointName(s, row), s.Cell(e.table.Cell(row, sum)), s.Weights(row.W, sheet.MostWeights))
		html.Add(`<tr class="%s"><th scope="row">%s</th>%s</tr>`, class, s.Cell(e.table.Cell(row, first)), cells)
	}
	return html.String() + "</tbody>"
}
