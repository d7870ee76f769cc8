package report

import (
	"fmt"
	"math"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

func (r *Reporter) lab() {
	presets := []string{"", r.Words.Plain("preset.none")}
	for _, p := range app.Presets {
		presets = append(presets, p.Name, r.Words.Plain("preset."+p.Name))
	}
	preset := r.App.Lab.Preset(r.Document)
	r.choices("preset", preset, presets...)
	r.set("runs", Value, strconv.Itoa(r.App.Lab.Runs))
	r.show("fresh-switch", r.CanDrawFresh())
	fresh := r.App.Lab.Fresh && r.CanDrawFresh()
	r.flag("fresh", Checked, fresh)
	advice := ""
	order := r.Settings.Order
	if !fresh && r.App.Lab.Runs > 1 && (order == engine.Cycle || order == engine.First) {
		advice = r.say("lab.sameRuns")
	} else if (preset == "ntu18" || preset == "ntu20") && r.Test.Len() == 0 {
		advice = r.say("lab.needsTest")
	}
	r.fill("lab-advice", advice)
	r.set("lab-run", Text, r.Words.Plain(pick(r.App.Lab.Running(), "lab.cancel", "lab.run")))
	r.allow("lab-run", "lab", "")
	r.allow("halve", "halve", "")
	e := r.App.Lab.Result
	if r.show("lab-progress", r.App.Lab.Running()) {
		r.set("lab-progress", Progress, strconv.FormatFloat(float64(len(e.Trials))/float64(e.Runs), 'f', 3, 64))
	}
	r.show("lab-intro", e == nil)
	if r.show("lab-result", e != nil && e.Summarized > 0) {
		r.labResult(e, r.App.Lab.Previous)
	}
}

func measureKey(e *app.Experiment, m int) string {
	key := "measure." + app.Measures[m].Name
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
}

func (r *Reporter) labResult(e, previous *app.Experiment) {
	shown := pick(e.Summaries[r.App.Lab.Measure].Count > 0, r.App.Lab.Measure, 0)
	stopped := pick(e.Summarized < e.Runs && !r.App.Lab.Running(), r.say("lab.canceled", e.Runs), "")
	r.set("lab-count", HTML, prose(r.say("lab.count", e.Summarized, e.WithMistakes), stopped))
	stale := r.App.Lab.Stale(r.Document)
	r.set("lab-result", "class", pick(stale, "stale", ""))
	r.show("lab-stale", stale)
	r.fill("lab-previous", r.previousSetup(e, previous))

	var html markup
	html.add("<thead><tr><td></td>")
	for _, key := range []string{"lab.mean", "lab.median", "lab.sd", "lab.range"} {
		html.add(`<th scope="col">%s</th>`, r.say(key))
	}
	html.add("</tr></thead><tbody>")
	for m, summary := range e.Summaries {
		if summary.Count == 0 {
			continue
		}
		html.add(`<tr id="measure-%s"><th scope="row"><button id="show-%[1]s" data-do="measure" data-arg="%d" aria-pressed="%t">%s</button></th>%s</tr>`,
			app.Measures[m].Name, m, m == shown, r.say(measureKey(e, m)), summaryCells(summary, m))
		if previous != nil && previous.Summaries[m].Count > 0 && measureKey(previous, m) == measureKey(e, m) {
			html.add(`<tr class="before"><th scope="row">%s</th>%s</tr>`, r.say("lab.before"), summaryCells(previous.Summaries[m], m))
		}
	}
	html.add("</tbody>")
	r.set("lab-table", HTML, html.String())

	h := chart.Histogram{Bins: e.Bins[shown], Across: r.Words.Plain(measureKey(e, shown)), Up: r.Words.Plain("lab.runsAxis"), Bound: math.NaN()}
	last := h.Bins[len(h.Bins)-1]
	h.Folded = e.Summaries[shown].Max >= last.High
	h.Title = func(bin lab.Bin) string { return r.binTitle(bin, shown == app.Corrections, h.Folded && bin == last) }
	if previous != nil && previous.SameData(e.Setup) && measureKey(previous, shown) == measureKey(e, shown) {
		h.Previous = previous.Bins[shown]
	}
	if shown == app.Corrections {
		start := e.Setup.Settings.Start
		h.Bound = wholeBound(e.Bound)
		h.BoundName = r.Words.Plain("lab.bound", boundText(e.Bound))
		if start.LeastSquares || !app.IsZero(start.Weights) {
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
	if measure == app.Corrections {
		figure = words.Number
		mean, spread = words.Digits(s.Mean, 4), words.Digits(s.StandardError, 2)
	}
	spread = pick(s.Min < s.Max, "<small>±"+spread+"</small>", "")
	deviation := pick(s.Count > 1 && s.Min == s.Max, 0, s.SD) // equal values leave only rounding
	return fmt.Sprintf("<td><b>%s</b>%s</td><td>%s</td><td>%s</td><td>%s–%s</td>", mean, spread, figure(s.Median), figure(deviation), figure(s.Min), figure(s.Max))
}

// previousSetup says how the result before differs from this one.
func (r *Reporter) previousSetup(e, previous *app.Experiment) string {
	if previous == nil {
		return ""
	}
	var differences []string
	for _, key := range settings.Changed(e.Setup.Settings, previous.Setup.Settings) {
		value := settings.Text(previous.Setup.Settings, key)
		if r.Words.Has(key + "." + value) {
			value = r.Words.Plain(key + "." + value)
		}
		switch {
		case value == "true":
			value = r.Words.Plain("set.on")
		case value == "false", value == "0" && (key == settings.Patience || key == settings.Passes):
			value = r.Words.Plain("set.off")
		case value == "0" && key == settings.Limit:
			value = r.Words.Plain("set.automatic")
		}
		differences = append(differences, r.Words.Plain("set."+key)+": "+words.Name(value, 24))
	}
	if !previous.SameData(e.Setup) || e.Fresh != previous.Fresh {
		differences = append(differences, r.Words.Plain("lab.otherPoints"))
	}
	return `<i class="swatch previous"></i>` + r.say(pick(differences == nil, "lab.sameBefore", "lab.otherBefore"), previous.Summarized, joined("; ", differences...))
}
