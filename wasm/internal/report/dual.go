package report

import (
	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/words"
)

// The dual form is written out for so many corrected points, and the Gram matrix for so many points.
const mostTerms, mostInGram = 20, 12

// dual writes w as the sum of the corrected points, each taken α times.
func (r *Reporter) dual() {
	if !r.show("dual", r.Player.Now != nil && r.Doc.Points.Len() > 0) {
		return
	}
	r.flag("dual", "open", r.Display.Has(display.Dual))
	if !r.Display.Has(display.Dual) {
		return
	}
	r.set("dual-sum", HTML, r.dualSum())
	r.flag("dual-sized", Checked, r.Shows.Alphas)
	small := r.Doc.Points.Len() <= mostInGram
	r.fill("gram-large", pick(small, "", r.say("dual.gramLarge", mostInGram)))
	r.show("show-gram", small)
	if r.unfold("show-gram", "gram", small && r.Display.Has(display.Gram)) {
		r.set("gram-about", HTML, r.say(pick(r.Doc.Settings.Standardize, "dual.gramStandardized", "dual.gramAbout")))
		r.set("gram-table", HTML, r.gram())
	}
}

func (r *Reporter) dualSum() string {
	start, eta := r.Player.Run.Weights(0), r.Doc.Settings.Eta
	hasStart := !document.IsZero(start)
	formula := words.Math("w") + " = " + pick(hasStart, r.say("dual.start")+" + ", "") + words.Math(pick(eta == 1, "", "η ")) + "Σ " + words.Math("α y x")
	var terms []string
	for i, alpha := range r.Player.OnScreen().Alphas() {
		if alpha == 0 {
			continue
		}
		if len(terms) == mostTerms {
			return "<p>" + formula + `</p><p class="aside">` + r.say("dual.large", mostTerms) + "</p>"
		}
		factor := signed(float64(alpha*r.Doc.Points.Y(i)), len(terms) == 0 && (!hasStart || eta != 1))
		terms = append(terms, `<span class="term">`+factor+" · "+vector(r.learnerX(i), mostWeights)+"</span>")
	}
	sum := joined(" ", terms...)
	if eta != 1 && sum != "" {
		sum = pick(hasStart, "+ ", "") + words.Short(eta) + " · [" + sum + "]"
	}
	sum = joined(" ", pick(hasStart && sum != "", vector(start, mostWeights), ""), sum)
	return "<p>" + formula + "</p>" + pick(sum == "", "", "<p>= "+sum+"</p>") + "<p>= <b>" + vector(r.Player.OnScreen().W, mostWeights) + "</b></p>"
}

// learnerX returns point i as the learner sees it, with x0 in front.
func (r *Reporter) learnerX(i int) []float64 {
	x := make([]float64, r.Player.Problem.Width())
	for j, v := range r.Player.Problem.YX(i) {
		x[j] = float64(r.Doc.Points.Y(i)) * v
	}
	return x
}

// gram is the products of all pairs of points. It leaves out x0, as books that keep the bias apart do.
func (r *Reporter) gram() string {
	var html markup
	html.add("<tr><td></td>")
	for j := range r.Doc.Points.Len() {
		html.add(`<th scope="col">%d</th>`, j+1)
	}
	html.add("</tr>")
	for i := range r.Doc.Points.Len() {
		html.add(`<tr><th scope="row">%d</th>`, i+1)
		for j := range r.Doc.Points.Len() {
			html.add("<td>%s</td>", words.Short(product(r.learnerX(i)[1:], r.learnerX(j)[1:])))
		}
		html.add("</tr>")
	}
	return html.String()
}

// product returns a·b, and 0 where the terms cancel but for their rounding.
func product(a, b []float64) float64 {
	sum := engine.Dot(a, b)
	if max(sum, -sum) < 1e-14*engine.Norm(a)*engine.Norm(b) {
		return 0
	}
	return sum
}
