package practicepanel

import (
	"fmt"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// A table's markup changes only from one question to the next. What is typed is patched into its fields.

// describePoints lists the points, but for a run, whose rows have them.
func (p panel) describePoints() {
	if !p.Show("practice-points", !p.exercise.IsRun()) {
		return
	}
	picking := p.attempt.NoLine
	var html sheet.Markup
	html.Add("<thead><tr>%s</tr></thead><tbody>", p.pointHeadings())
	for i := range p.exercise.Points.X {
		name := strconv.Itoa(i + 1)
		if picking {
			const box = `<label class="switch"><input id="practice-pick-%d" type="checkbox" data-change="practice-pick" data-arg="%[1]d" aria-label="%s">%s</label>`
			name = fmt.Sprintf(box, i, p.Attribute("practice.pointName", i+1), name)
		}
		html.Add("<tr>%s</tr>", p.pointCells(i, name))
	}
	p.HTML("practice-points", html.String()+"</tbody>")
	if !picking {
		return
	}
	for i := range p.exercise.Points.X {
		id := "practice-pick-" + strconv.Itoa(i)
		p.Flag(id, sheet.Checked, slices.Contains(p.attempt.Picked, i))
		p.Flag(id, "disabled", p.attempt.Finished)
	}
}

func (p panel) pointHeadings() string {
	return sheet.Headings(p.Say("steps.point"), words.Math(sheet.If(p.Doc.Transformed(), "z", "x")), p.Heading(p.exercise.Notation().TargetHeading()))
}

func (p panel) pointCells(i int, name string) string {
	y := p.exercise.Points.Y[i]
	return fmt.Sprintf(`<th scope="row">%s</th><td>%s</td><td class="label">%s %s</td>`, name, p.place(i), words.Symbol(y), p.label(y))
}

func (p panel) describeTable() {
	var html string
	switch p.exercise.Problem.Kind {
	case problem.Run:
		html = p.runTable()
	case problem.Separate:
		html = p.separatorTable()
	case problem.Bound:
		html = p.boundTable()
	case problem.Pocket:
		html = p.pocketTable()
	}
	p.Show("practice-frame", html != "")
	p.HTML("practice-table", html)
	p.Set("practice-frame", sheet.Reveal, fmt.Sprint(p.attempt.Key, p.attempt.At, p.attempt.Finished, p.Practice.Feedback.Outcome))
}

// mostRows is how many finished rows of a long run stay in the table.
const mostRows = 100

func (p panel) runTable() string {
	e, done := p.exercise, p.Practice.DoneRows()
	var html sheet.Markup
	html.Add("<thead><tr>%s%s%s%s</tr></thead><tbody>", p.pointHeadings(),
		sheet.Headings(p.scoreHeading(), p.say("practice.column.verdict")), p.weightHeadings(), p.markHeading())
	first := max(0, done-mostRows)
	if first == 0 {
		html.Add(`<tr class="pale"><th scope="row" colspan="5">%s</th>%s<td></td></tr>`, p.Say("steps.start"), p.weightCells(e.Problem.Start(), ""))
	}
	for row := first; row < done; row++ {
		visit := e.Visits[row]
		html.Write(p.passHeading(row))
		// The last row is current once the run is over, so that the table stays scrolled to its end.
		html.Add("<tr%s>", sheet.When(p.attempt.Finished && row == done-1, ` aria-current="true"`))
		html.Write(p.pointCells(visit.Row, strconv.Itoa(visit.Row+1)))
		html.Add("<td>%s</td><td>%s</td>", words.Short(visit.WrittenScore()), p.verdict(visit.Y, visit.Wrong))
		html.Add("%s%s</tr>", p.weightCells(visit.W, sheet.When(!visit.Wrong, "pale")), p.markCell(row))
	}
	if !p.attempt.Finished {
		html.Write(p.passHeading(done) + p.askedVisit())
	}
	return html.String() + "</tbody>"
}

// passHeading returns a row that announces a pass after the first, if one begins at this row.
func (p panel) passHeading(row int) string {
	pass := p.exercise.Visit(row).Pass
	if row == 0 || pass == p.exercise.Visit(row-1).Pass {
		return ""
	}
	key := sheet.If(p.settings.Order == engine.First, "practice.fromTop", "practice.pass")
	return fmt.Sprintf(`<tr class="pass"><th scope="row" colspan="%d">%s</th></tr>`, 6+len(p.exercise.Columns()), p.Say(key, pass))
}

// askedVisit returns the row that is being worked. Its parts turn from fields into text as they are found right.
func (p panel) askedVisit() string {
	visit, ask := p.exercise.Visit(p.question.Row), p.question.Ask
	score := p.field(0, p.Words.Plain(p.variant("practice.field.score"), visit.Row+1))
	if ask == practice.Verdict || ask == practice.Weights {
		score = words.Short(visit.WrittenScore())
	}
	verdict, weights := p.verdictButtons(visit.Row), ""
	for range p.exercise.Columns() {
		weights += "<td></td>"
	}
	if ask == practice.Weights {
		verdict, weights = p.verdict(visit.Y, true), p.weightFields()
	}
	return askedRow(p.pointCells(visit.Row, strconv.Itoa(visit.Row+1)) + sheet.Each("td", score, verdict) + weights + "<td></td>")
}

// scoreHeading has the formula too, unless the notation has only a word for it.
func (p panel) scoreHeading() string {
	name, heading := p.say("practice.column.score"), p.exercise.Notation().SumHeading()
	return name + sheet.When(heading.Key == "", ` <span class="on-desk">`+p.Heading(heading)+"</span>")
}

func askedRow(cells string) string { return `<tr class="asked" aria-current="true">` + cells + "</tr>" }

// verdictButtons returns yes and no, or the two outputs.
func (p panel) verdictButtons(point int) string {
	var html sheet.Markup
	html.Add(`<span class="choices" role="group" aria-label="%s">`, p.Attribute(p.variant("practice.field.verdict"), point+1))
	for choice, mistake := range p.exercise.Verdicts(p.question.Row) {
		html.Add(`<button id="practice-choice-%d" data-do="practice-choose" data-arg="%[1]d" data-once data-helps aria-describedby="practice-message">%s</button>`,
			choice, p.verdict(p.exercise.Points.Y[point], mistake))
	}
	return html.String() + "</span>"
}

func (p panel) separatorTable() string {
	if p.attempt.NoLine {
		return ""
	}
	row := askedRow(p.weightFields() + "<td></td>")
	if p.attempt.Separator != nil {
		row = "<tr>" + p.weightCells(p.attempt.Separator, "") + p.markCell(0) + "</tr>"
	}
	return "<thead><tr>" + p.weightHeadings() + p.markHeading() + "</tr></thead><tbody>" + row + "</tbody>"
}

func (p panel) boundTable() string {
	bound := p.exercise.Bound()
	_, r := bound.Farthest()
	values := []string{words.Short(r), p.rho(), words.Short(bound.Ratio())}
	var html sheet.Markup
	for row, name := range []string{"R", "ρ", "R²/ρ²"} {
		heading := `<th scope="row">` + words.Math(name) + "</th>"
		switch done := p.Practice.DoneRows(); {
		case row < done:
			html.Add("<tr>%s<td>%s</td>%s</tr>", heading, values[row], p.markCell(row))
		case row == done:
			html.Write(askedRow(heading + "<td>" + p.field(0, name) + "</td><td></td>"))
		default:
			html.Add(`<tr class="pale">%s<td></td><td></td></tr>`, heading)
		}
	}
	return "<tbody>" + html.String() + "</tbody>"
}

func (p panel) pocketTable() string {
	e, done := p.exercise, p.Practice.DoneRows()
	var html sheet.Markup
	html.Add("<thead><tr>%s%s%s%s</tr></thead><tbody>", sheet.Headings(p.Say("practice.column.step")), p.weightHeadings(),
		sheet.Headings(p.Say("practice.column.count")), p.markHeading())
	for t, step := range e.Problem.Steps {
		given := fmt.Sprintf(`<th scope="row">%d</th>%s`, t, p.weightCells(step.W, ""))
		switch {
		case t == done:
			html.Write(askedRow(given + "<td>" + p.field(0, p.Words.Plain("practice.field.count", t)) + "</td><td></td>"))
		case t > done:
			html.Add(`<tr class="pale">%s<td></td><td></td></tr>`, given)
		default:
			html.Add("<tr>%s<td>%d</td>%s</tr>", given, len(step.Wrong), p.markCell(t))
		}
	}
	heading := fmt.Sprintf(`<th scope="row" colspan="%d">%s</th>`, 1+len(e.Columns()), p.Say("practice.inPocket"))
	if p.attempt.Finished {
		html.Add("<tr>%s<td>%s</td>%s</tr>", heading, p.Say("practice.stepName", e.InPocket()), p.markCell(p.question.Row))
	} else if p.question.Ask == practice.Pocket {
		html.Write(askedRow(fmt.Sprintf(`<td colspan="%d">%s</td>`, 3+len(e.Columns()), p.stepButtons())))
	}
	return html.String() + "</tbody>"
}

func (p panel) stepButtons() string {
	var html sheet.Markup
	html.Add(`<span class="choices steps" role="group" aria-label="%s">`, p.Attribute("practice.inPocket"))
	for t := range p.exercise.Problem.Steps {
		html.Add(`<button id="practice-choice-%d" data-do="practice-choose" data-arg="%[1]d" data-once aria-label="%s">%[1]d</button>`,
			t, p.Attribute("practice.stepName", t))
	}
	return html.String() + "</span>"
}

func (p panel) weightHeadings() string {
	var html sheet.Markup
	for _, j := range p.exercise.Columns() {
		html.Add(`<th scope="col" class="weight">%s</th>`, p.weightName(j))
	}
	return html.String()
}

func (p panel) weightCells(w []float64, class string) string {
	var html sheet.Markup
	for _, value := range p.exercise.Written(w) {
		html.Add(`<td class="%s">%s</td>`, class, words.Short(value))
	}
	return html.String()
}

func (p panel) weightFields() string {
	var html string
	for cell, j := range p.exercise.Columns() {
		html += "<td>" + p.field(cell, p.plainWeightName(j)) + "</td>"
	}
	return html
}

// field returns a field for a number. Its button stands in for the minus that some number pads lack.
func (p panel) field(cell int, name string) string {
	const sign = `<button class="sign" tabindex="-1" data-helps data-do="practice-sign" data-arg="%d" aria-label="%s">±</button>`
	const input = `<input id="practice-cell-%d" inputmode="decimal" enterkeyhint="next" autocomplete="off" spellcheck="false" maxlength="24" ` +
		`data-input="practice-type" data-enter="practice-enter" data-arg="%[1]d" aria-label="%s" aria-describedby="practice-message">`
	html := fmt.Sprintf(input, cell, words.Escape(name))
	if mayBeNegative := p.exercise.IsRun() || p.exercise.Kind == problem.Separate; mayBeNegative {
		html += fmt.Sprintf(sign, cell, p.Attribute("practice.sign", name))
	}
	return `<span class="number">` + html + "</span>"
}

func (p panel) describeFields() {
	if p.attempt.Finished || p.attempt.NoLine {
		return
	}
	for cell, text := range p.attempt.Typed {
		id := "practice-cell-" + strconv.Itoa(cell)
		p.Value(id, text)
		p.Flag(id, "aria-invalid", slices.Contains(p.Practice.Feedback.Cells, cell))
	}
}

func (p panel) markHeading() string {
	return `<th scope="col"><span class="unseen">` + p.Say("practice.column.mark") + "</span></th>"
}

// markCell says how a row came by its answer.
func (p panel) markCell(row int) string {
	kind, symbol := "right", "✓"
	if slices.Contains(p.attempt.Shown, row) {
		kind, symbol = "shown", p.Say("practice.mark.shown")
	} else if slices.ContainsFunc(p.attempt.Faults, func(f practice.Fault) bool { return f.Row == row }) {
		kind = "mended"
	}
	const cell = `<td class="mark %s"><span role="img" aria-label="%s" title="%[2]s">%s</span></td>`
	return fmt.Sprintf(cell, kind, p.Attribute("practice.mark."+kind), symbol)
}
