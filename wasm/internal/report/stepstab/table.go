// Package stepstab describes the Steps tab: the chart of the mistakes, the run as a table, and the error rates.
//
// Start with [Tab.Describe]. The rows themselves come from package steps.
package stepstab

import (
	"fmt"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/words"
)

// A Tab describes the Steps tab, and its table for present mode. The zero value is ready for use.
type Tab struct {
	page, latest sheet.Cache[excerpt, string] // the tables' markup, which takes a replay to write
}

// An excerpt is some rows of a run's table, and all else that their markup depends on.
type excerpt struct {
	table       steps.Table
	from, count int
	t           int  // the step on screen
	counted     bool // whether each row has its number of mistakes
	words       *words.Catalog
}

// Describe writes the tab.
func (tab *Tab) Describe(s *sheet.Sheet) {
	describeChart(s)
	if s.Show("steps", s.HasRun()) {
		tab.describeTable(s)
		describeRates(s)
	}
}

// playingRows is how many rows show while a run plays, when they are written for every step.
const playingRows = 8

// describeTable writes one page of the run's table. It ends at the furthest step seen, and so spoils nothing.
func (tab *Tab) describeTable(s *sheet.Sheet) {
	table := s.App.StepsTable()
	if s.Player.Beat() != player.AtRest && table.Step == s.Player.Now.T {
		table.Step-- // the row comes when its animation has ended
	}
	s.Show("steps-tools", s.Display.Hint != display.GoalHint)
	s.Press("steps-corrections", !table.Visits)
	s.Press("steps-visits", table.Visits)
	s.EnableFor("steps-visits", "visits", "true")
	s.Set("steps-visits", "title", sheet.When(!s.Player.Run.HasVisits(), s.Words.Plain("steps.noVisits")))
	s.EnableFor("open-copy", "copy-steps", "")
	s.Unfold("open-copy", "menu-copy", s.Display.Menu == display.CopyMenu)

	from, count := s.App.StepsFrom(), app.StepsRows
	if s.App.Player.Playing {
		shown := table
		shown.Step = s.Player.OnScreen().T
		from, count = max(0, shown.Len()-playingRows), playingRows
	}
	const mostCounted = 2000 // without a pocket, counting a row's mistakes takes a pass over all values
	counted := !table.Visits && (s.Doc.Settings.Pocket || s.Doc.Points.Len()*s.Player.Problem.Width() <= mostCounted)
	e := excerpt{table: table, from: from, count: count, t: s.Player.OnScreen().T, counted: counted, words: s.Words}
	s.Fill("steps-table", tab.page.Get(e, func() string { return e.full(s) }))
	s.Set("steps-frame", sheet.Reveal, strconv.Itoa(e.t)+" "+strconv.Itoa(from)+" "+strconv.FormatBool(table.Visits))
	s.Fill("steps-none", sheet.When(table.Len() == 0, s.Say("steps.none")))
	if s.Show("steps-pager", table.Len() > app.StepsRows) {
		s.Text("steps-range", s.Words.Plain("steps.range", from+1, min(from+count, table.Len()), table.Len()))
		s.EnableFor("steps-before", "steps-page", "-1")
		s.EnableFor("steps-after", "steps-page", "1")
	}
}

// full returns the excerpt as a table whose rows lead to their steps.
func (e excerpt) full(s *sheet.Sheet) string {
	var html sheet.Markup
	index := e.from
	for row := range e.table.Rows(e.from, e.count) {
		html.Add(`<tr data-do="seek" data-arg="%d" class="%s"%s>`, row.T,
			sheet.When(!row.Wrong || row.T > e.t, "pale"), sheet.When(row.Wrong && row.T == e.t, ` aria-current="step"`))
		heading := e.number(row)
		if row.Wrong && e.table.Len() > 1 { // the keyboard's way to the row
			heading = fmt.Sprintf(`<button id="step-row-%d" aria-label="%s">%s</button>`, index, s.Attribute("steps.goTo", row.T), heading)
		}
		html.Add(`<th scope="row">%s</th><td>%s %s</td>`, heading, words.Count(row.Row+1), words.Symbol(s.Doc.Points.Y(row.Row)))
		html.Add("<td>%s</td>", sheet.If(row.Noise, "≈ 0", words.Short(row.Score)))
		if e.table.Visits {
			html.Add("<td>%s</td>", s.Say(sheet.If(row.Wrong, "steps.wrong", "steps.right")))
		}
		const fewWeights = 3 // where not all fit, so few keep the row to one line
		shown := sheet.If(len(row.W) > sheet.MostWeights, fewWeights, sheet.MostWeights)
		html.Add(`<td class="weights">%s</td>`, sheet.Vector(row.W, shown))
		if e.counted {
			html.Add("<td>%s</td>", words.Count(s.Player.Run.Mistakes(row.T)))
		}
		html.Add("</tr>")
		index++
	}
	return sheet.When(e.table.Len() > 0, e.head(s, e.table.Visits)+"<tbody>"+html.String()+"</tbody>")
}

// LatestRows returns the run's table up to the step on screen, in as many rows as can be read from afar.
func (tab *Tab) LatestRows(s *sheet.Sheet) string {
	table := s.App.StepsTable()
	table.Step = s.Player.OnScreen().T
	count := 12
	if len(s.Player.Now.W) > 3 { // such weights take two lines or three
		count = 6
	}
	e := excerpt{table: table, from: max(0, table.Len()-count), count: count, t: table.Step, words: s.Words}
	return tab.latest.Get(e, func() string { return e.brief(s) })
}

// brief returns the excerpt as a table that is only read.
func (e excerpt) brief(s *sheet.Sheet) string {
	var html sheet.Markup
	for row := range e.table.Rows(e.from, e.count) {
		class := "pale"
		if row.Wrong {
			class = sheet.When(row.T == e.t, "current")
		}
		html.Add(`<tr class="%s"><th scope="row">%s</th>%s</tr>`, class, e.number(row), sheet.Each("td",
			words.Count(row.Row+1)+"&nbsp;"+words.Symbol(s.Doc.Points.Y(row.Row)),
			sheet.If(row.Noise, "≈&nbsp;0", words.Short(row.Score)),
			sheet.Vector(row.W, sheet.MostWeights)))
	}
	return sheet.When(e.table.Len() > 0, e.head(s, false)+"<tbody>"+html.String()+"</tbody>")
}

// number returns what heads a row: its pass in a table of visits, and else its step.
func (e excerpt) number(row engine.Visit) string {
	return words.Count(sheet.If(e.table.Visits, row.Pass, row.T))
}

func (e excerpt) head(s *sheet.Sheet, withResult bool) string {
	return "<thead><tr>" + sheet.Headings(
		sheet.If(e.table.Visits, s.Say("steps.pass"), words.Math("t")),
		s.Say("steps.point"),
		words.Math("w·x"),
		sheet.When(withResult, s.Say("steps.result")),
		s.Say("steps.after", words.HTML(words.Math("w"))),
		sheet.When(e.counted, s.Say("steps.mistakes")),
	) + "</tr></thead>"
}
