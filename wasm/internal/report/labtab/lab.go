// Package labtab describes the Lab tab: the set-up of many runs, and their result as a table and a chart.
//
// Start with [Describe]. The runs themselves are made by package experiment.
package labtab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

// Describe writes the tab.
func Describe(s *sheet.Sheet) {
	state := &s.App.Lab
	preset, varied := state.Preset(s.Doc), state.Varying(s.Doc)
	sweeping := varied != experiment.NoVariable
	describePresets(s, preset)
	runs := strconv.Itoa(sheet.If(sweeping, state.SweepRuns, state.Runs))
	if state.RefusedRuns != nil {
		runs = *state.RefusedRuns
	}
	s.Value("runs", runs)
	s.Flag("runs", "aria-invalid", state.RefusedRuns != nil)
	s.Show("fresh-switch", s.Doc.CanDrawFresh() && !sweeping)
	fresh := state.Fresh && s.Doc.CanDrawFresh()
	s.Flag("fresh", sheet.Checked, fresh)
	describeVariables(s, varied)
	advice := ""
	switch order := s.Doc.Settings.Order; {
	case sweeping:
		advice = sheet.When(state.Sweep == nil, s.Say("sweep.about", state.SweepRuns))
	case !fresh && state.Runs > 1 && (order == engine.Cycle || order == engine.First):
		advice = s.Say("lab.sameRuns")
	case preset.Tested && s.Doc.Test.Len() == 0:
		advice = s.Say("lab.needsTest")
	}
	s.Fill("lab-advice", advice)
	s.Text("lab-run", s.Words.Plain(sheet.If(state.Running(), "lab.cancel", "lab.run")))
	s.EnableFor("lab-run", "lab", "")
	if s.Show("lab-progress", state.Running()) {
		s.Set("lab-progress", sheet.Progress, strconv.FormatFloat(state.Done(), 'f', 3, 64))
	}
	s.Show("lab-intro", state.Result == nil && state.Sweep == nil)
	describeResult(s, state)
}

// describePresets writes the menu of homework questions, each under its course.
func describePresets(s *sheet.Sheet, chosen experiment.Preset) {
	var html sheet.Markup
	html.Add(`<option value="">%s</option>`, s.Attribute("preset.none"))
	for _, course := range document.Courses {
		var questions sheet.Markup
		for _, p := range experiment.Presets {
			if p.Course == course {
				questions.Add(`<option value="%s">%s</option>`, p.Name, s.Attribute("preset."+p.Name))
			}
		}
		if questions.String() != "" {
			html.Add(`<optgroup label="%s">%s</optgroup>`, s.Attribute("course."+course.Name), questions.String())
		}
	}
	s.HTML("preset", html.String())
	s.Value("preset", chosen.Name)
}

// HasResult reports whether the sweep or the experiment that was started last has any runs to show.
func HasResult(state *experiment.Lab) bool {
	if state.Sweep != nil {
		return state.Sweep.Stops[0].Summarized > 0
	}
	return state.Result != nil && state.Result.Summarized > 0
}

// describeResult writes the sweep or the experiment that was started last.
func describeResult(s *sheet.Sheet, state *experiment.Lab) {
	swept := state.Sweep != nil
	if !s.Show("lab-result", HasResult(state)) {
		return
	}
	stale := state.Stale(s.Doc)
	s.Set("lab-result", "class", sheet.When(stale, "stale"))
	s.Show("lab-stale", stale)
	if s.Show("sweep", swept) {
		describeSweep(s, state.Sweep)
	}
	if s.Show("experiment", !swept) {
		describeExperiment(s, state.Result, state.Previous)
	}
}

// hasRow reports whether a measure is worth showing. The errors of w = 0 are not.
func hasRow(e *experiment.Experiment, m int) bool {
	ofStart := m == experiment.StartTrainError || m == experiment.StartTestError
	return m < len(e.Figures) && e.Figures[m].Count > 0 && !(ofStart && document.StartsAtZero(e.Setup.Settings))
}

// tableOrder lists the measures as a run meets them.
var tableOrder = [len(experiment.Measures)]int{
	experiment.StartTrainError, experiment.StartTestError, experiment.Corrections, experiment.TrainError,
	experiment.TestError, experiment.PocketTestError, experiment.AverageTestError, experiment.SquaredLength,
}

// disagreementNote says if P[f ≠ g] is an estimate, and what the shown one comes to on noisy labels.
func disagreementNote(s *sheet.Sheet, e *experiment.Experiment, shown int) string {
	estimate := sheet.When(e.Trials[0].Estimated, s.Say("lab.estimated", dataset.SampleSize))
	noise := e.Setup.Source.Recipe.Noise
	if noise == 0 || disagreementKey(e, shown) == "" {
		return estimate
	}
	// g is wrong on a flipped label where it agrees with f, and on the others where it does not.
	p := e.Figures[shown].Mean
	noisy := noise*(1-p) + (1-noise)*p
	return sheet.Prose(s.Say("lab.noisy", words.Percent(noise), rate(p, 3), rate(noisy, 3)), estimate)
}

// figureName returns the name of figure m as plain text.
func figureName(s *sheet.Sheet, e *experiment.Experiment, m int) string {
	if m >= experiment.FirstWeight {
		return weightName(s, e, m-experiment.FirstWeight)
	}
	return s.Words.Plain(cmp.Or(disagreementKey(e, m), "measure."+experiment.Measures[m].Name))
}

// disagreementKey returns the key of the name of figure m if that is a P[f ≠ g], and else "".
func disagreementKey(e *experiment.Experiment, m int) string {
	return sheet.When(e.Setup.Test.Len() == 0, withoutTestSet[m])
}

// withoutTestSet renames the test errors of generated data, which are disagreements with the hidden rule.
var withoutTestSet = map[int]string{
	experiment.TestError:        "measure.disagreement",
	experiment.PocketTestError:  "measure.pocketDisagreement",
	experiment.AverageTestError: "measure.averageDisagreement",
	experiment.StartTestError:   "measure.startDisagreement",
}

// tableRows returns the figures that get a row, and the one of them that the histogram is of.
func tableRows(s *sheet.Sheet, e *experiment.Experiment) (rows []int, shown int) {
	rows = slices.Concat(tableOrder[:], weightRows(s, e))
	rows = slices.DeleteFunc(rows, func(m int) bool { return !hasRow(e, m) })
	return rows, sheet.If(slices.Contains(rows, s.App.Lab.Measure), s.App.Lab.Measure, experiment.Corrections)
}

func describeExperiment(s *sheet.Sheet, e, previous *experiment.Experiment) {
	describeWeights(s, e)
	rows, shown := tableRows(s, e)
	stopped := sheet.When(e.Summarized < e.Runs && !s.App.Lab.Running(), s.Say("lab.canceled", e.Runs))
	s.HTML("lab-count", sheet.Prose(s.Say("lab.count", e.Summarized, e.WithMistakes), stopped))
	s.Fill("lab-note", disagreementNote(s, e, shown))
	s.Fill("lab-previous", previousSetup(s, e, previous))

	var html sheet.Markup
	headings := sheet.Headings(s.Say("lab.mean"), s.Say("lab.median"), s.Say("lab.sd"), s.Say("lab.range"))
	html.Add("<thead><tr><td></td>%s</tr></thead><tbody>", headings)
	for _, m := range rows {
		html.Add(`<tr id="measure-%s"><th scope="row"><button id="show-%[1]s"`, figureID(m))
		html.Add(` data-do="measure" data-arg="%d" aria-pressed="%t">%s</button></th>`, m, m == shown, words.Escape(figureName(s, e, m)))
		html.Write(summaryCells(e.Figures[m].Summary, m) + "</tr>")
		if hasSameRow(s, previous, e, m) {
			html.Add(`<tr class="before"><th scope="row">%s</th>%s</tr>`, s.Say("lab.before"), summaryCells(previous.Figures[m].Summary, m))
		}
	}
	s.HTML("lab-table", html.String()+"</tbody>")
	describeHistogram(s)
}

// figureID returns what the IDs of the elements for figure m end in.
func figureID(m int) string {
	if m >= experiment.FirstWeight {
		return "w" + strconv.Itoa(m-experiment.FirstWeight)
	}
	return experiment.Measures[m].Name
}

// hasSameRow reports whether there is a previous result with a figure m that means what it does in e.
func hasSameRow(s *sheet.Sheet, previous, e *experiment.Experiment, m int) bool {
	if previous == nil || !hasRow(previous, m) || figureName(s, previous, m) != figureName(s, e, m) {
		return false
	}
	return m < experiment.FirstWeight || len(previous.Figures) == len(e.Figures)
}

// Histogram returns that of the figure shown. It needs an experiment with runs.
func Histogram(s *sheet.Sheet, size chart.Size) chart.Histogram {
	e, previous := s.App.Lab.Result, s.App.Lab.Previous
	_, shown := tableRows(s, e)
	figure := e.Figures[shown]
	h := chart.Histogram{Size: size, Bins: figure.Bins, Fractional: !figure.Whole, Bound: math.NaN()}
	h.Across, h.Up = figureName(s, e, shown), s.Words.Plain("lab.runsAxis")
	last := h.Bins[len(h.Bins)-1]
	h.Folded = figure.Max >= last.High
	h.Title = func(bin lab.Bin) string {
		return binTitle(s, bin, figure.Whole, h.Folded && bin == last)
	}
	if hasSameRow(s, previous, e, shown) && previous.SameData(e.Setup) {
		h.Previous = previous.Figures[shown].Bins
	}
	if shown == experiment.Corrections {
		h.Bound = sheet.WholeBound(e.Bound)
		h.BoundName = s.Words.Plain("lab.bound", sheet.BoundText(e.Bound))
		if !document.StartsAtZero(e.Setup.Settings) {
			h.BoundName = s.Words.Plain("lab.boundFrom", h.Bound)
		}
	}
	return h
}

// describeHistogram draws the measure shown, and lists its bars for the keyboard.
func describeHistogram(s *sheet.Sheet) {
	h := Histogram(s, chart.OnPage(116))
	s.HTML("histogram", h.SVG())
	bars := []string{"", s.Words.Plain("lab.play")}
	for _, bin := range h.Bins {
		if bin.Count > 0 {
			bars = append(bars, strconv.Itoa(bin.Example), h.Title(bin))
		}
	}
	s.Choices("trial", "", bars...)
}

// binTitle says which values a bar holds. An open one also holds all larger values.
func binTitle(s *sheet.Sheet, bin lab.Bin, whole, open bool) string {
	low := words.Short(bin.Low)
	switch {
	case open:
		return s.Words.Plain("lab.binFrom", low, bin.Count)
	case whole && bin.High-bin.Low == 1:
		return s.Words.Plain("lab.binAt", low, bin.Count)
	case whole:
		return s.Words.Plain("lab.binTo", low, words.Short(bin.High-1), bin.Count)
	}
	return s.Words.Plain("lab.bin", low, words.Short(bin.High), bin.Count)
}

// rate writes an error rate with at least the given decimals, and with two digits however small it is.
func rate(v float64, decimals int) string {
	if v != 0 && v < math.Pow10(1-decimals) {
		return words.Digits(v, 2)
	}
	return words.Fixed(v, decimals)
}

// fourDigits rounds v to four digits, but adds no zeros to a number that has fewer.
func fourDigits(v float64) string {
	short, rounded := words.Short(v), words.Digits(v, 4)
	return sheet.If(len(short) < len(rounded), short, rounded)
}

// summaryCells gives error rates three decimals, as the homework does.
func summaryCells(s lab.Summary, measure int) string {
	figure := func(v float64) string { return rate(v, 3) }
	mean, spread := figure(s.Mean), rate(s.StandardError, 4)
	if measure == experiment.Corrections || measure >= experiment.SquaredLength {
		figure = sheet.If(measure == experiment.Corrections, words.Number, fourDigits)
		mean, spread = fourDigits(s.Mean), words.Digits(s.StandardError, 2)
	}
	spread = sheet.When(s.Min < s.Max, "<small>±"+spread+"</small>")
	deviation := sheet.If(s.Count > 1 && s.Min == s.Max, 0, s.SD) // equal values leave only rounding
	to := sheet.If(s.Min < 0, " … ", "–")                         // a dash would pass for a minus
	return sheet.Each("td", "<b>"+mean+"</b>"+spread, figure(s.Median), figure(deviation), figure(s.Min)+to+figure(s.Max))
}

// previousSetup says how the result before differs from this one.
func previousSetup(s *sheet.Sheet, e, previous *experiment.Experiment) string {
	if previous == nil {
		return ""
	}
	var differences []string
	for _, key := range settings.Changed(e.Setup.Settings, previous.Setup.Settings) {
		value := settings.Text(previous.Setup.Settings, key)
		if before := previous.Setup.Settings; key == settings.Start && before.Start.Weights != nil {
			before.Start.Weights = before.Written(before.Start.Weights)
			value = settings.Text(before, key)
		}
		if s.Words.Has(key + "." + value) {
			value = s.Words.Plain(key + "." + value)
		}
		if word := settings.Word(previous.Setup.Settings, key); word != "" {
			value = s.Words.Plain("set." + word)
		}
		differences = append(differences, s.Words.Plain("set."+key)+": "+words.Name(value, 24))
	}
	if !previous.SameData(e.Setup) || e.Fresh != previous.Fresh {
		differences = append(differences, s.Words.Plain("lab.otherPoints"))
	}
	key := sheet.If(differences == nil, "lab.sameBefore", "lab.otherBefore")
	return `<i class="swatch previous"></i>` + s.Say(key, previous.Summarized, sheet.Join("; ", differences...))
}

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

// Sweep returns the chart of the lab's sweep, which must exist.
func Sweep(s *sheet.Sheet, size chart.Size) chart.Sweep {
	sweep := s.App.Lab.Sweep
	name := variableKey(sweep.Varied, sweep.Recipe().Shape)
	drawing := chart.Sweep{Size: size, Across: s.Words.Plain(name), Up: s.Words.Plain("measure.corrections")}
	for _, stop := range sweep.Stops {
		var corrections, bounds *lab.Spread
		if stop.Summarized > 0 {
			corrections = &stop.Corrections
			bounds = sheet.If(stop.Unbounded == 0, &stop.Bounds, nil)
		}
		drawing.Values = append(drawing.Values, stop.Value)
		drawing.Corrections = append(drawing.Corrections, corrections)
		drawing.Bounds = append(drawing.Bounds, bounds)
	}
	return drawing
}

func describeSweep(s *sheet.Sheet, sweep *experiment.Sweep) {
	name := variableKey(sweep.Varied, sweep.Recipe().Shape)
	headings := sheet.Headings(s.Say(name), s.Say("lab.median"), s.Say("sweep.middle"), s.Say("sweep.medianBound"))
	rows := ""
	for i, stop := range sweep.Stops {
		if stop.Summarized > 0 {
			rows += stopRow(s, i, stop, name)
		}
	}
	s.HTML("sweep-chart", Sweep(s, chart.OnPage(172)).SVG())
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
