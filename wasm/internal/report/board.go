package report

import (
	"math"
	"slices"
	"strconv"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/words"
)

// boardChartHeight lets the proof's three charts fill the panel.
const boardChartHeight = 98

// board is the panel beside the plot in present mode and in an embed. The step's panel is the card.
func (r *Reporter) board() {
	panel := r.Display.ShownPanel()
	r.show("side", panel == display.StepPanel || panel == "" && !r.Display.Embed && r.Lesson.Stop == 0)
	if r.show("panel-tabs", panel != "") {
		r.panelTabs(panel)
	}
	if r.show("examples-holder", r.Display.Present && r.Lesson.Stop == 0) && r.unfold("open-examples", "menu-examples", r.Display.Menu == display.ExamplesMenu) {
		r.examplesMenu()
	}
	if !r.show("board", panel != "" && panel != display.StepPanel && panel != display.LessonPanel) {
		return
	}
	ready := r.Player.Now != nil && r.Doc.Points.Len() > 0
	r.set("board-title", HTML, r.say("board.title."+string(panel)))
	note, end := "", ending{}
	if r.show("board-proof", ready && panel == display.ProofPanel && r.Player.Proof != nil) {
		for i, c := range r.proofSteps() {
			r.set("board-"+strconv.Itoa(i+1)+"-title", HTML, r.proofStepTitle(i))
			r.plot("board-"+strconv.Itoa(i+1), c)
		}
		end = ending{text: r.conclusion(), good: true}
	} else if ready && panel == display.ProofPanel {
		note, end = r.say("board.noProof"), ending{text: r.verdictSentence()}
	} else if ready && r.Player.Beat() == player.AtRest {
		end = r.ending()
	}
	if r.show("board-mistakes", ready && panel == display.MistakesPanel) {
		r.plot("board-4", r.mistakesChart(330))
		note = pick(r.Player.Curves.Sampled, r.say("mistakes.sampled"), "")
	}
	rows := ""
	if ready && panel == display.TablePanel {
		rows = r.latestRows()
		note = pick(rows == "", r.say("steps.none"), "")
	}
	r.fill("board-table", rows)
	if !ready {
		note = r.say(pick(r.Doc.Points.Len() == 0, "card.empty", "card.working"))
	}
	r.fill("board-note", note)
	r.fill("board-end", end.text)
	r.set("board-end", "data-kind", pick(end.good, "good", "warning"))
}

func (r *Reporter) plot(id string, c plotted) {
	r.set(id+"-caption", HTML, c.caption)
	r.set(id+"-curves", HTML, c.curves)
	r.set(id+"-playhead", HTML, c.playhead)
}

func (r *Reporter) panelTabs(shown display.Panel) {
	panels := display.RunPanels
	if r.Display.Present {
		panels = append(slices.Clone(panels), display.LessonPanel)
	}
	var html markup
	for _, panel := range panels {
		html.add(`<button id="show-panel-%s" data-do="panel" data-arg="%[1]s" aria-label="%s">%s</button>`,
			panel, r.label("board.show", r.Words.Plain("board."+string(panel))), r.say("board."+string(panel)))
	}
	r.set("panel-tabs", HTML, html.String())
	for _, panel := range panels {
		r.pressed("show-panel-"+string(panel), panel == shown)
		r.allow("show-panel-"+string(panel), "panel", string(panel))
	}
}

func (r *Reporter) examplesMenu() {
	var html markup
	for _, group := range document.ExampleGroups {
		for _, id := range group.IDs {
			html.add(`<button data-do="example" data-arg="%s" data-once>%s</button>`, id, r.say("example."+id))
		}
	}
	r.set("menu-examples", HTML, html.String())
}

func (r *Reporter) proofStepTitle(i int) string {
	last := pick(r.proofForm().start, "board.cosFrom", "board.cos")
	return r.say([]string{"board.align", "board.square", last}[i])
}

// proofSteps returns the proof's three charts, each under its inequality with this step's numbers.
func (r *Reporter) proofSteps() [3]plotted {
	t, values, charts := r.proofCharts(boardChartHeight)
	p, form := r.Player.Proof, r.proofForm()
	floor := pick(form.start, "w_f·w_0 + ", "") + pick(form.eta, "t η ρ", "t ρ")
	ceiling := pick(form.start, "‖w_0‖² + ", "") + pick(form.eta, "t η²R²", "t R²")
	charts[0].caption = inequality(words.Math("w_f·w = {1}", values[0]), "≥", words.Math(floor+" = {1}", p.MinAlign(t)))
	charts[1].caption = inequality(words.Math("‖w‖² = {1}", values[1]), "≤", words.Math(ceiling+" = {1}", p.MaxSquare(t)))
	charts[2].caption = inequality(words.Math("1 ≥ cos θ = {1}", values[2]), "≥", words.Math(pick(form.start, "{1}", "√t ρ/R = {1}"), p.MinCos(t)))
	if math.IsNaN(values[2]) {
		charts[2].caption = r.say("proof.noAngle")
	}
	return charts
}

// inequality gives the limit the colour of its dashed curve.
func inequality(value, relation, limit string) string {
	return "<span>" + value + " " + relation + ` <span class="proven">` + limit + "</span></span>"
}

func (r *Reporter) conclusion() string {
	if r.proofForm().start {
		return r.say("verdict.boundFrom", wholeBound(r.Player.Proof.Bound()))
	}
	return r.say("board.hence", boundText(r.Player.Proof.Bound()))
}

// latestRows is the run's table up to the step on screen, in as many rows as can be read from afar.
func (r *Reporter) latestRows() string {
	table := r.App.StepsTable()
	table.Step = r.Player.OnScreen().T
	count := 12
	if len(r.Player.Now.W) > 3 { // such weights take two lines or three
		count = 6
	}
	key := stepsKey{table: table, from: max(0, table.Len()-count), count: count, t: table.Step, words: r.Words}
	if key == r.rows.key {
		return r.rows.html
	}
	var html markup
	for row := range table.Rows(key.from, key.count) {
		html.add(`<tr class="%s"><th scope="row">%s</th><td>%s&nbsp;%s</td><td>%s</td><td>%s</td></tr>`,
			pick(!row.Wrong, "pale", pick(row.T == key.t, "current", "")), words.Count(pick(table.Visits, row.Pass, row.T)),
			words.Count(row.Point+1), words.Symbol(r.Doc.Points.Y(row.Point)), pick(row.Noise, "≈&nbsp;0", words.Short(row.Score)), vector(row.W, mostWeights))
	}
	r.rows = stepsCache{key: key}
	if html.Len() > 0 {
		headings := joined(`</th><th scope="col">`,
			pick(table.Visits, r.say("steps.pass"), words.Math("t")), r.say("steps.point"), words.Math("w·x"), r.say("steps.after", words.HTML(words.Math("w"))))
		r.rows.html = `<thead><tr><th scope="col">` + headings + "</th></tr></thead><tbody>" + html.String() + "</tbody>"
	}
	return r.rows.html
}
