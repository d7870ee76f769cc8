package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// card tells what the step on screen did, over its arithmetic.
func (r *Reporter) card() {
	var title, status, story, sum, remark, rule, end string
	switch m := r.Now; {
	case !r.Shows.Results:
		title, story = r.say("card.predict"), r.say("card.veiled")
	case m == nil:
		title = r.say(pick(r.Failure == nil, "card.working", "card.failed"))
	case r.Points.Len() == 0 && r.Probe == nil:
		title, story = r.say("card.empty"), r.say("card.emptyStory")
	default:
		title = r.say(pick(m.T == 0, "card.start", "card.correction"), m.T)
		status = r.say("card.mistakes", m.Mistakes)
		if !math.IsNaN(m.Theta) && r.Shows.Target {
			status += " · " + words.Math("θ = {1}", words.Degrees(m.Theta))
		}
		story, sum, rule, remark, end = r.story(), r.arithmetic(mostWeights), r.rule(), r.remark(), r.ending()
	}
	if r.Failed() {
		end = words.Escape(r.Words.Error(r.Failure))
	}
	if r.Probe != nil {
		status, end = "", ""
	}
	r.set("card-title", HTML, title)
	r.set("card-status", HTML, status)
	r.set("card-story", HTML, story)
	r.fill("card-sum", sum)
	r.fill("card-rule", rule)
	r.fill("card-remark", remark)
	r.fill("card-end", end)
	r.set("card-end", "data-kind", pick(r.End() == engine.Halted, "good", "warning"))
	end, _, _ = strings.Cut(end, "<button") // its unseen copy would take the focus
	r.set("announcer", HTML, r.announcement(title, status, story, end))
}

// announcement is what a screen reader hears: each step, but not those of a playing run.
func (r *Reporter) announcement(title, status, story, end string) string {
	switch {
	case r.App.Player.Playing:
		return r.say("card.playing")
	case r.Now == nil || r.App.Player.Seeking():
		return ""
	case r.Cursor != nil && r.Hover >= 0:
		return r.describePoint(r.Hover)
	case r.Cursor != nil:
		return words.Exact(r.Cursor[0]) + ", " + words.Exact(r.Cursor[1])
	case r.Now.T == 0 && r.Shows.Results:
		return prose(r.say("summary.size", r.Points.Len(), r.Points.Dim()), title, pick(r.Answered(engine.Inseparable), r.say("verdict.inseparable"), ""))
	}
	return prose("<p>"+title+"</p>", story, "<p>"+status+"</p>", end)
}

func (r *Reporter) story() string {
	m := r.Now
	if m.T == 0 {
		switch {
		case r.Carried != nil:
			return r.say("start.carried")
		case app.IsZero(m.W):
			return r.say("start." + string(r.Settings.Zero))
		}
		return r.say(pick(r.Settings.Start.LeastSquares, "start.leastSquares", "start.typed"))
	}
	y, yx := r.Points.Y(m.Row), r.Problem.YX(m.Row)
	class := pick(y > 0, "Positive", "Negative")
	// The run found it wrong; scaling by η can leave a tie a hair above zero.
	margin := min(engine.Dot(m.Before, yx), 0)
	before := strconv.Itoa(m.T - 1)
	cause := r.say("step.wrong"+class, m.Row+1, before, float64(y)*margin)
	if margin == 0 {
		cause = r.say(pick(r.Settings.Zero == engine.ZeroMistake, "step.tie", "step.read")+class, m.Row+1, before)
	}
	switch {
	case app.IsZero(yx):
		return prose(cause, r.say("step.nothing"))
	case app.IsZero(m.Before):
		return prose(cause, r.say("step.first"+class))
	}
	return prose(cause, r.say("step.fix"+class))
}

// remark points out what students do not expect of a step.
func (r *Reporter) remark() string {
	m := r.Now
	if m.T == 0 {
		return ""
	}
	var grew, stillWrong, pocketed string
	if m.Theta > m.ThetaBefore+1e-12 {
		grew = r.say(pick(app.IsZero(r.Run.Weights(0)), "step.grew", "step.grewFrom"), words.Degrees(m.ThetaBefore), words.Degrees(m.Theta))
	}
	if engine.Dot(m.W, r.Problem.YX(m.Row)) < 0 {
		stillWrong = r.say("step.stillWrong")
	}
	if m.PocketW != nil && m.Pocket.T == m.T {
		pocketed = r.say("step.pocket", m.Pocket.Mistakes)
	}
	if r.End() != engine.Unfinished {
		return grew // the ending tells the rest
	}
	return prose(grew, stillWrong, pocketed)
}

func (r *Reporter) ending() string {
	m, pocket := r.Now, ""
	if m.PocketW != nil {
		pocket = r.say("end.pocket", strconv.Itoa(m.Pocket.T), m.Pocket.Mistakes)
	}
	switch r.End() {
	case engine.Halted:
		angle := ""
		if r.Answered(engine.Inseparable) {
			angle = r.say("end.ties")
		} else if m.Theta > 1e-9 {
			angle = r.say("end.angle", words.Degrees(m.Theta))
		} else if !math.IsNaN(m.Theta) {
			angle = r.say("end.parallel")
		}
		return prose(r.say(pick(m.T == 0, "end.atOnce", "end.halted"), m.T), angle)
	case engine.LimitReached:
		return prose(r.say("end.limit", m.T, m.Mistakes), pocket, pick(r.Answered(engine.Separable), r.say("end.wouldHalt"), ""), r.raiseButton())
	case engine.PatienceOut:
		return prose(r.say("end.patience", m.T, m.Mistakes, r.Settings.Patience), pocket)
	}
	return ""
}

func (r *Reporter) raiseButton() string {
	if r.Run.Limit() == engine.MaxLimit {
		return ""
	}
	return `<button class="inline" data-do="raise">` + r.say("end.raise", r.RaisedLimit()) + "</button>"
}

// The arithmetic has room for so many columns, and so many characters in a row.
const mostWeights, mostCharacters = 5, 32

// shownWeights returns the bias and the weights of largest size, in order.
func shownWeights(w []float64, most int) []int {
	shown := []int{0}
	for j := 1; j < len(w); j++ {
		if len(shown) < most {
			shown = append(shown, j)
		} else if least := slices.MinFunc(shown[1:], func(a, b int) int {
			return cmp.Compare(math.Abs(w[a]), math.Abs(w[b]))
		}); math.Abs(w[j]) > math.Abs(w[least]) {
			shown = append(slices.DeleteFunc(shown, func(i int) bool { return i == least }), j)
		}
	}
	return shown
}

// arithmetic is the correction as a sum, in up to most columns.
func (r *Reporter) arithmetic(most int) string {
	m, columns := r.Now, shownWeights(r.Now.W, most)
	names := []string{words.Math(pick(m.T == 0, "w_{1}", "= w_{1}"), strconv.Itoa(m.T))}
	if r.Probe != nil {
		names[0] = words.Math("w") // there the lesson uses w₀ for the bias
	}
	var values []float64
	take := func(v []float64, factor float64) {
		for _, j := range columns {
			values = append(values, factor*v[j])
		}
	}
	if m.T > 0 {
		names = []string{words.Math("w_{1}", strconv.Itoa(m.T-1)), words.Math(pick(r.Settings.Eta == 1, "+ y x", "+ η y x")), names[0]}
		take(m.Before, 1)
		take(r.Problem.YX(m.Row), r.Settings.Eta)
	}
	take(m.W, 1)
	decimals, exact := words.Decimals(values)
	if exact && decimals == 1 {
		decimals = 2 // as the points are snapped, so that the columns do not jump
	}
	cell := func(v float64) string { return pick(decimals < 0, words.Number(v), words.Fixed(v, max(decimals, 0))) }
	widest := len([]rune(cell(-max(slices.Max(values), -slices.Min(values)))))
	if widest*len(columns) > mostCharacters {
		if len(m.W) > mostWeights && len(columns) > 3 {
			return r.arithmetic(len(columns) - 1)
		}
		if decimals > 0 { // few weights are all shown, if less exactly
			decimals, exact = max(0, decimals-widest+mostCharacters/len(columns)), false
		}
	}

	var html markup
	html.add("<thead><tr><td></td>")
	for _, j := range columns {
		html.add(`<th scope="col">%s</th>`, r.featureName(j))
	}
	html.add("</tr></thead><tbody>")
	for i, name := range names {
		html.add(`<tr><th scope="row">%s</th>`, name)
		for _, v := range values[i*len(columns):][:len(columns)] {
			html.add("<td>%s</td>", cell(v))
		}
		html.add("</tr>")
	}
	html.add("</tbody>")
	if footnote := joined(" · ",
		pick(len(columns) < len(m.W), r.say("card.largest", len(columns)-1, len(m.W)-1), ""),
		pick(r.Settings.Standardize, r.say("card.standardized"), ""),
		pick(exact, "", r.say("card.rounded")),
		pick(r.Settings.X0 == 0 && m.W[0] != 0 && !math.IsNaN(m.Theta), r.say("card.idleBias"), ""),
	); footnote != "" {
		html.add("<caption>%s</caption>", footnote)
	}
	return html.String()
}

// rule reads w out in real units, where the two features have names.
func (r *Reporter) rule() string {
	first, second := r.Words.Feature(r.Document, 0), r.Words.Feature(r.Document, 1)
	if r.Points.Dim() != 2 || first == "" || second == "" {
		return ""
	}
	rule := r.Problem.Space().Rule(r.Now.W)
	// A positive factor changes no decision, and this one makes the first weight ±1.
	unit := math.Abs(cmp.Or(rule[1], rule[2]))
	if unit == 0 {
		return ""
	}
	term := func(weight float64, name string) string {
		size := math.Abs(weight / unit)
		return pick(size == 1, "", words.Number(size)+" · ") + words.Clip(name, 24)
	}
	score := pick(rule[1] < 0, "−", "") + term(rule[1], first) + pick(rule[2] < 0, " − ", " + ") + term(rule[2], second)
	if r.Source.Example == "credit" {
		return r.say("card.creditRule", score, -rule[0]/unit)
	}
	return r.say("card.rule", score, -rule[0]/unit)
}
