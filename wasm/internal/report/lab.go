package report

import (
	"fmt"
	"math"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

func (r *Reporter) lab() {
	presets := []string{"", r.Words.Plain("preset.none")}
	for _, p := range experiment.Presets {
		presets = append(presets, p.Name, r.Words.Plain("preset."+p.Name))
	}
	state := &r.App.Lab
	preset, varied := state.Preset(r.Doc), state.Varying(r.Doc)
	sweeping := varied != experiment.NoVariable
	r.choices("preset", preset.Name, presets...)
	runs := strconv.Itoa(pick(sweeping, state.SweepRuns, state.Runs))
	if state.RefusedRuns != nil {
		runs = *state.RefusedRuns
	}
	r.set("runs", Value, runs)
	r.flag("runs", "aria-invalid", state.RefusedRuns != nil)
	r.show("fresh-switch", r.Doc.CanDrawFresh() && !sweeping)
	fresh := state.Fresh && r.Doc.CanDrawFresh()
	r.flag("fresh", Checked, fresh)
	r.sweepChoice(varied)
	advice := ""
	switch order := r.Doc.Settings.Order; {
	case sweeping:
		advice = pick(state.Sweep == nil, r.say("sweep.about", state.SweepRuns), "")
	case !fresh && state.Runs > 1 && (order == engine.Cycle || order == engine.First):
		advice = r.say("lab.sameRuns")
	case preset.Tested && r.Doc.Test.Len() == 0:
		advice = r.say("lab.needsTest")
	}
	r.fill("lab-advice", advice)
	r.set("lab-run", Text, r.Words.Plain(pick(state.Running(), "lab.cancel", "lab.run")))
	r.allow("lab-run", "lab", "")
	if r.show("lab-progress", state.Running()) {
		r.set("lab-progress", Progress, strconv.FormatFloat(state.Done(), 'f', 3, 64))
	}
	r.show("lab-intro", state.Result == nil && state.Sweep == nil)
	r.latestResult(state)
}

// latestResult is the sweep or the experiment that was started last.
func (r *Reporter) latestResult(state *experiment.Lab) {
	swept := state.Sweep != nil
	hasRuns := swept && state.Sweep.Stops[0].Summarized > 0 || !swept && state.Result != nil && state.Result.Summarized > 0
	if !r.show("lab-result", hasRuns) {
		return
	}
	stale := state.Stale(r.Doc)
	r.set("lab-result", "class", pick(stale, "stale", ""))
	r.show("lab-stale", stale)
	r.show("halve", !swept)
	r.allow("halve", "halve", "")
	if r.show("sweep", swept) {
		r.sweepResult(state.Sweep)
	}
	if r.show("experiment", !swept) {
		r.labResult(state.Result, state.Previous)
	}
}

// hasRow reports whether a measure is worth showing. The errors of w = 0 are not.
func hasRow(e *experiment.Experiment, m int) bool {
	ofStart := m == experiment.StartTrainError || m == experiment.StartTestError
	return e.Summaries[m].Count > 0 && !(ofStart && startsAtZero(e))
}

func startsAtZero(e *experiment.Experiment) bool {
	start := e.Setup.Settings.Start
	return !start.LeastSquares && document.IsZero(start.Weights)
}

// tableOrder lists the measures as a run meets them.
var tableOrder = [len(experiment.Measures)]int{
	experiment.StartTrainError, experiment.StartTestError, experiment.Corrections, experiment.TrainError, experiment.TestError, experiment.PocketTestError, experiment.AverageTestError,
}

// disagreementNote says if P[f ≠ g] is an estimate, and what the shown one comes to on noisy labels.
func (r *Reporter) disagreementNote(e *experiment.Experiment, shown int) string {
	estimate := pick(e.Trials[0].Estimated, r.say("lab.estimated", dataset.SampleSize), "")
	noise, key := e.Setup.Source.Recipe.Noise, measureKey(e, shown)
	if noise == 0 || key == "measure."+experiment.Measures[shown].Name {
		return estimate
	}
	// g is wrong on a flipped label where it agrees with f, and on the others where it does not.
	p := e.Summaries[shown].Mean
	noisy := noise*(1-p) + (1-noise)*p
	return prose(r.say("lab.noisy", words.Percent(noise), rate(p, 3), rate(noisy, 3)), estimate)
}

func measureKey(e *experiment.Experiment, m int) string {
	key := "measure." + experiment.Measures[m].Name
	if e.Setup.Test.Len() == 0 && withoutTestSet[key] != "" {
		return withoutTestSet[key]
	}
	return key
}

// withoutTestSet names the test errors of generated data.
var withoutTestSet = map[string]string{
	"measure.testError":        "measure.disagreement",
	"measure.pocketTestError":  "measure.pocketDisagreement",
	"measure.averageTestError": "measure.averageDisagreement",
	"measure.startTestError":   "measure.startDisagreement",
}

func (r *Reporter) labResult(e, previous *experiment.Experiment) {
	shown := pick(hasRow(e, r.App.Lab.Measure), r.App.Lab.Measure, experiment.Corrections)
	stopped := pick(e.Summarized < e.Runs && !r.App.Lab.Running(), r.say("lab.canceled", e.Runs), "")
	r.set("lab-count", HTML, prose(r.say("lab.count", e.Summarized, e.WithMistakes), stopped))
	r.fill("lab-note", r.disagreementNote(e, shown))
	r.fill("lab-previous", r.previousSetup(e, previous))

	var html markup
	html.add("<thead><tr><td></td>")
	for _, key := range []string{"lab.mean", "lab.median", "lab.sd", "lab.range"} {
		html.add(`<th scope="col">%s</th>`, r.say(key))
	}
	html.add("</tr></thead><tbody>")
	for _, m := range tableOrder {
		if !hasRow(e, m) {
			continue
		}
		html.add(`<tr id="measure-%s"><th scope="row"><button id="show-%[1]s" data-do="measure" data-arg="%d" aria-pressed="%t">%s</button></th>%s</tr>`,
			experiment.Measures[m].Name, m, m == shown, r.say(measureKey(e, m)), summaryCells(e.Summaries[m], m))
		if previous != nil && hasRow(previous, m) && measureKey(previous, m) == measureKey(e, m) {
			html.add(`<tr class="before"><th scope="row">%s</th>%s</tr>`, r.say("lab.before"), summaryCells(previous.Summaries[m], m))
		}
	}
	html.add("</tbody>")
	r.set("lab-table", HTML, html.String())

	h := chart.Histogram{Bins: e.Bins[shown], Across: r.Words.Plain(measureKey(e, shown)), Up: r.Words.Plain("lab.runsAxis"), Bound: math.NaN()}
	last := h.Bins[len(h.Bins)-1]
	h.Folded = e.Summaries[shown].Max >= last.High
	h.Title = func(bin lab.Bin) string {
		return r.binTitle(bin, shown == experiment.Corrections, h.Folded && bin == last)
	}
	if previous != nil && previous.SameData(e.Setup) && hasRow(previous, shown) && measureKey(previous, shown) == measureKey(e, shown) {
		h.Previous = previous.Bins[shown]
	}
	if shown == experiment.Corrections {
		h.Bound = wholeBound(e.Bound)
		h.BoundName = r.Words.Plain("lab.bound", boundText(e.Bound))
		if !startsAtZero(e) {
			h.BoundName = r.Words.Plain("lab.boundFrom", h.Bound)
		}
	}
	r.set("histogram", HTML, h.SVG())
	bars := []string{"", r.Words.Plain("lab.play")}
	for _, bin := range h.Bins {
		if bin.Count > 0 {
			bars = append(bars, strconv.Itoa(bin.Example), h.Title(bin))
		}
	}
	r.choices("trial", "", bars...)
}

// binTitle says which values a bar holds. An open one also holds all larger values.
func (r *Reporter) binTitle(bin lab.Bin, counts, open bool) string {
	low := words.Short(bin.Low)
	switch {
	case open:
		return r.Words.Plain("lab.binFrom", low, bin.Count)
	case bin.High-bin.Low == 1: // only whole numbers get such a bin, be they counts or rates
		return r.Words.Plain("lab.binAt", low, bin.Count)
	case counts:
		return r.Words.Plain("lab.binTo", low, words.Short(bin.High-1), bin.Count)
	}
	return r.Words.Plain("lab.bin", low, words.Short(bin.High), bin.Count)
}

// rate writes an error rate with at least the given decimals, and with two digits however small it is.
func rate(v float64, decimals int) string {
	if v != 0 && v < math.Pow10(1-decimals) {
		return words.Digits(v, 2)
	}
	return words.Fixed(v, decimals)
}

// summaryCells gives error rates three decimals, as the homework does.
func summaryCells(s lab.Summary, measure int) string {
	figure := func(v float64) string { return rate(v, 3) }
	mean, spread := figure(s.Mean), rate(s.StandardError, 4)
	if measure == experiment.Corrections {
		figure = words.Number
		mean, spread = words.Digits(s.Mean, 4), words.Digits(s.StandardError, 2)
	}
	spread = pick(s.Min < s.Max, "<small>±"+spread+"</small>", "")
	deviation := pick(s.Count > 1 && s.Min == s.Max, 0, s.SD) // equal values leave only rounding
	return fmt.Sprintf("<td><b>%s</b>%s</td><td>%s</td><td>%s</td><td>%s–%s</td>", mean, spread, figure(s.Median), figure(deviation), figure(s.Min), figure(s.Max))
}

// previousSetup says how the result before differs from this one.
func (r *Reporter) previousSetup(e, previous *experiment.Experiment) string {
	if previous == nil {
		return ""
	}
	var differences []string
	for _, key := range settings.Changed(e.Setup.Settings, previous.Setup.Settings) {
		value := settings.Text(previous.Setup.Settings, key)
		if r.Words.Has(key + "." + value) {
			value = r.Words.Plain(key + "." + value)
		}
		if word := settings.Word(previous.Setup.Settings, key); word != "" {
			value = r.Words.Plain("set." + word)
		}
		differences = append(differences, r.Words.Plain("set."+key)+": "+words.Name(value, 24))
	}
	if !previous.SameData(e.Setup) || e.Fresh != previous.Fresh {
		differences = append(differences, r.Words.Plain("lab.otherPoints"))
	}
	return `<i class="swatch previous"></i>` + r.say(pick(differences == nil, "lab.sameBefore", "lab.otherBefore"), previous.Summarized, joined("; ", differences...))
}
