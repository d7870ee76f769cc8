package report

import (
	"math"

	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/words"
)

// variableKey returns the key of a variable's name, which its slider has too.
func variableKey(v experiment.Variable, shape dataset.Shape) string {
	switch {
	case v == experiment.VarySize:
		return "ui.size"
	case v == experiment.VaryFeatures:
		return "ui.features"
	case shape == dataset.Semicircles:
		return "ui.separation"
	}
	return "ui.gap"
}

// sweepChoice offers what can be swept, if anything.
func (r *Reporter) sweepChoice(varied experiment.Variable) {
	variables := experiment.Variables(r.Doc)
	if !r.show("vary-field", variables != nil) {
		return
	}
	options := []string{"", r.Words.Plain("sweep.none")}
	for _, v := range variables {
		options = append(options, string(v), r.Words.Plain(variableKey(v, r.Doc.Source.Recipe.Shape)))
	}
	r.choices("vary", string(varied), options...)
}

func (r *Reporter) sweepResult(s *experiment.Sweep) {
	name := variableKey(s.Varied, s.Recipe().Shape)
	drawing := chart.Sweep{Across: r.Words.Plain(name), Up: r.Words.Plain("measure.corrections")}
	var table markup
	table.add("<thead><tr>")
	for _, key := range []string{name, "lab.median", "sweep.middle", "sweep.medianBound"} {
		table.add(`<th scope="col">%s</th>`, r.say(key))
	}
	table.add("</tr></thead><tbody>")
	for i, stop := range s.Stops {
		var corrections, bounds *lab.Spread
		if stop.Summarized > 0 {
			corrections = &stop.Corrections
			bounds = pick(stop.Unbounded == 0, &stop.Bounds, nil)
			table.WriteString(r.stopRow(i, stop, name))
		}
		drawing.Values = append(drawing.Values, stop.Value)
		drawing.Corrections = append(drawing.Corrections, corrections)
		drawing.Bounds = append(drawing.Bounds, bounds)
	}
	table.add("</tbody>")
	r.set("sweep-chart", HTML, drawing.SVG())
	r.set("sweep-table", HTML, table.String())
	r.set("lab-count", HTML, r.sweepFindings(s))
}

func (r *Reporter) stopRow(i int, stop *experiment.Stop, name string) string {
	value, c := words.Short(stop.Value), stop.Corrections
	var row markup
	row.add(`<tr><th scope="row"><button id="typical-%d" data-do="typical" data-arg="%[1]d" data-once aria-label="%s">%s</button></th>`,
		i, r.label("sweep.watch", r.Words.Plain(name), value), value)
	median := pick(c.Median < 1000, words.Short(c.Median), words.Number(c.Median))
	bound := pick(stop.Unbounded == 0, words.Number(stop.Bounds.Median), "–")
	row.add("<td><b>%s</b></td><td>%s–%s</td><td>%s</td></tr>", median, words.Number(c.Low), words.Number(c.High), bound)
	return row.String()
}

// sweepFindings says how the runs ended, and how near any came to its own bound.
func (r *Reporter) sweepFindings(s *experiment.Sweep) string {
	var runs, withMistakes, unbounded int
	closest := 0.0
	for _, stop := range s.Stops {
		runs += stop.Summarized
		withMistakes += stop.WithMistakes
		unbounded += stop.Unbounded
		closest = max(closest, stop.Closest)
	}
	return prose(
		r.say("lab.count", runs, withMistakes),
		pick(runs < s.Planned() && !r.App.Lab.Running(), r.say("lab.canceled", s.Planned()), ""),
		pick(unbounded < runs, r.say("sweep.closest", words.Percent(math.Ceil(100*closest)/100)), ""),
		pick(unbounded > 0, r.say("sweep.unbounded", unbounded), ""),
	)
}
