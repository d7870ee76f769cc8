package labtab

import (
	"fmt"
	"math"

	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/report/sheet"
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

// describeVariables offers what can be swept, if anything.
func describeVariables(s *sheet.Sheet, varied experiment.Variable) {
	variables := experiment.Variables(s.Doc)
	if !s.Show("vary-field", variables != nil) {
		return
	}
	options := []string{"", s.Words.Plain("sweep.none")}
	for _, v := range variables {
		options = append(options, string(v), s.Words.Plain(variableKey(v, s.Doc.Source.Recipe.Shape)))
	}
	s.Choices("vary", string(varied), options...)
}

func describeSweep(s *sheet.Sheet, sweep *experiment.Sweep) {
	name := variableKey(sweep.Varied, sweep.Recipe().Shape)
	drawing := chart.Sweep{Across: s.Words.Plain(name), Up: s.Words.Plain("measure.corrections")}
	headings := sheet.Headings(s.Say(name), s.Say("lab.median"), s.Say("sweep.middle"), s.Say("sweep.medianBound"))
	rows := ""
	for i, stop := range sweep.Stops {
		var corrections, bounds *lab.Spread
		if stop.Summarized > 0 {
			corrections = &stop.Corrections
			bounds = sheet.If(stop.Unbounded == 0, &stop.Bounds, nil)
			rows += stopRow(s, i, stop, name)
		}
		drawing.Values = append(drawing.Values, stop.Value)
		drawing.Corrections = append(drawing.Corrections, corrections)
		drawing.Bounds = append(drawing.Bounds, bounds)
	}
	s.HTML("sweep-chart", drawing.SVG())
	s.HTML("sweep-table", "<thead><tr>"+headings+"</tr></thead><tbody>"+rows+"</tbody>")
	s.HTML("lab-count", sweepFindings(s, sweep))
}

// stopRow returns the table's row for the sweep's value i. Name is the key of the variable's name.
func stopRow(s *sheet.Sheet, i int, stop *experiment.Stop, name string) string {
	value, c := words.Short(stop.Value), stop.Corrections
	button := fmt.Sprintf(`<button id="typical-%d" data-do="typical" data-arg="%[1]d" data-once aria-label="%s">%s</button>`,
		i, s.Attribute("sweep.watch", s.Words.Plain(name), value), value)
	median := sheet.If(c.Median < 1000, words.Short(c.Median), words.Number(c.Median))
	bound := sheet.If(stop.Unbounded == 0, words.Number(stop.Bounds.Median), "–")
	return sheet.Row(button, "<b>"+median+"</b>", words.Number(c.Low)+"–"+words.Number(c.High), bound)
}

// sweepFindings says how the runs ended, and how near any came to its own bound.
func sweepFindings(s *sheet.Sheet, sweep *experiment.Sweep) string {
	var runs, withMistakes, unbounded int
	closest := 0.0
	for _, stop := range sweep.Stops {
		runs += stop.Summarized
		withMistakes += stop.WithMistakes
		unbounded += stop.Unbounded
		closest = max(closest, stop.Closest)
	}
	return sheet.Prose(
		s.Say("lab.count", runs, withMistakes),
		sheet.When(runs < sweep.Planned() && !s.App.Lab.Running(), s.Say("lab.canceled", sweep.Planned())),
		sheet.When(unbounded < runs, s.Say("sweep.closest", words.Percent(math.Ceil(100*closest)/100))),
		sheet.When(unbounded > 0, s.Say("sweep.unbounded", unbounded)),
	)
}
