package report

import (
	"strconv"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/words"
)

// playingRows is how many rows show while a run plays, when they are written for every step.
const playingRows = 8

// stepsCache keeps the table's markup, which takes a replay to write.
type stepsCache struct {
	key  stepsKey
	html string
}

type stepsKey struct {
	table          steps.Table
	from, count, t int
	words          *words.Catalog
}

// tableOnly reports whether the run's table takes the room of the verdict and the chart.
func (r *Reporter) tableOnly() bool {
	return r.Display.Tab == display.StepsTab && r.Doc.Points.Len() > 0 && r.Display.Has(display.TableOnly)
}

// stepsTable is one page of the run's table. It ends at the furthest step seen, and so spoils nothing.
func (r *Reporter) stepsTable() {
	table := r.App.StepsTable()
	if r.Player.Beat() != player.AtRest && table.Step == r.Player.Now.T {
		table.Step-- // the row comes when its swing has ended
	}
	r.show("steps-tools", r.Display.Hint != display.GoalHint)
	r.pressed("steps-corrections", !table.Visits)
	r.pressed("steps-visits", table.Visits)
	r.allow("steps-visits", "visits", "true")
	r.set("steps-visits", "title", pick(r.Player.Run.HasVisits(), "", r.Words.Plain("steps.noVisits")))
	r.set("show-chart", Text, r.Words.Plain(pick(r.Display.Has(display.TableOnly), "steps.showChart", "steps.hideChart")))
	r.allow("open-copy", "copy-steps", "")
	r.unfold("open-copy", "menu-copy", r.Display.Menu == display.CopyMenu)

	from, count := r.App.StepsFrom(), app.StepsRows
	playing := r.App.Player.Playing
	if playing {
		shown := table
		shown.Step = r.Player.OnScreen().T
		from, count = max(0, shown.Len()-playingRows), playingRows
	}
	key := stepsKey{table: table, from: from, count: count, t: r.Player.OnScreen().T, words: r.Words}
	if key != r.steps.key {
		r.steps = stepsCache{key: key, html: r.stepsMarkup(key)}
	}
	r.fill("steps-table", r.steps.html)
	r.set("steps-frame", Reveal, strconv.Itoa(key.t)+" "+strconv.Itoa(from)+" "+strconv.FormatBool(table.Visits))
	r.fill("steps-none", pick(table.Len() == 0, r.say("steps.none"), ""))
	if r.show("steps-pager", table.Len() > app.StepsRows) {
		r.set("steps-range", Text, r.Words.Plain("steps.range", from+1, min(from+count, table.Len()), table.Len()))
		r.allow("steps-before", "steps-page", "-1")
		r.allow("steps-after", "steps-page", "1")
	}
}

func (r *Reporter) stepsMarkup(key stepsKey) string {
	table := key.table
	if table.Len() == 0 {
		return ""
	}
	counted := !table.Visits && (r.Doc.Settings.Pocket || r.Doc.Points.Len()*r.Player.Problem.Width() <= mostRecounted/10)
	var html markup
	html.add("<thead><tr>")
	for _, heading := range []string{
		pick(table.Visits, r.say("steps.pass"), words.Math("t")),
		r.say("steps.point"),
		words.Math("w·x"),
		pick(table.Visits, r.say("steps.result"), ""),
		r.say("steps.after", words.HTML(words.Math("w"))),
		pick(counted, r.say("steps.mistakes"), ""),
	} {
		if heading != "" {
			html.add(`<th scope="col">%s</th>`, heading)
		}
	}
	html.add("</tr></thead><tbody>")
	index := key.from
	for row := range table.Rows(key.from, key.count) {
		r.stepRow(&html, row, key, index)
		if counted {
			html.add("<td>%s</td>", words.Count(r.Player.Run.Mistakes(row.T)))
		}
		html.add("</tr>")
		index++
	}
	html.add("</tbody>")
	return html.String()
}

// stepRow writes a row, but for its count of mistakes and its end.
func (r *Reporter) stepRow(html *markup, row steps.Row, key stepsKey, index int) {
	current := row.Wrong && row.T == key.t
	html.add(`<tr data-do="seek" data-arg="%d" class="%s"%s>`, row.T, pick(row.Wrong && row.T <= key.t, "", "pale"), pick(current, ` aria-current="step"`, ""))
	first := words.Count(pick(key.table.Visits, row.Pass, row.T))
	if row.Wrong && key.table.Len() > 1 { // the keyboard's way to the row
		first = `<button id="step-row-` + strconv.Itoa(index) + `" aria-label="` + r.label("steps.goTo", row.T) + `">` + first + "</button>"
	}
	html.add(`<th scope="row">%s</th><td>%s %s</td>`, first, words.Count(row.Point+1), words.Symbol(r.Doc.Points.Y(row.Point)))
	html.add("<td>%s</td>", pick(row.Noise, "≈ 0", words.Short(row.Score)))
	if key.table.Visits {
		html.add("<td>%s</td>", r.say(pick(row.Wrong, "steps.wrong", "steps.right")))
	}
	const fewShown = 3 // where not all fit, so few keep the row to one line
	html.add(`<td class="weights">%s</td>`, vector(row.W, pick(len(row.W) > mostWeights, fewShown, mostWeights)))
}

// vector writes the first few entries of v in brackets.
func vector(v []float64, most int) string {
	var entries []string
	for _, entry := range v[:min(len(v), most)] {
		entries = append(entries, words.Short(entry))
	}
	entries = append(entries, pick(len(v) > most, "…", ""))
	return "(" + joined(", ", entries...) + ")"
}
