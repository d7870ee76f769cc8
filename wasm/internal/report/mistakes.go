package report

import (
	"math"

	"plaviz/engine/lab"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/words"
)

// mostRecounted is the number of values up to which a playing run's rates are still worked out for every frame.
const mostRecounted = 20_000

func (r *Reporter) mistakes() {
	if !r.show("mistakes-body", r.Player.Now != nil && r.Doc.Points.Len() > 0 && !r.tableOnly()) {
		return
	}
	c := r.mistakesChart(84)
	r.set("mistakes-keys", HTML, c.caption)
	r.set("mistakes-curves", HTML, c.curves)
	r.set("mistakes-playhead", HTML, c.playhead)
	r.show("mistakes-sampled", r.Player.Curves.Sampled)
	r.show("improve", r.Doc.Settings.Pocket)
	if r.show("best-switch", r.Player.Best != nil && r.Player.Best.W != nil && r.Doc.HasView(document.PlaneView)) {
		r.flag("best", Checked, r.Display.Has(display.BestLine))
	}
}

func (r *Reporter) mistakesChart(height float64) plotted {
	m, c, last := r.Player.OnScreen(), r.Player.Curves, r.Player.Run.Len()
	r.charts.get(chartKey{curves: c, tab: display.StepsTab, steps: c.MistakeSteps, last: last, height: height, floor: r.Player.Best != nil, words: r.Words}, func() []chart.Chart {
		series := []chart.Series{{Class: pick(last > 60, "curve thin", "curve"), Samples: c.Mistakes.Samples()}, {Class: "pocket", Samples: c.Pocket.Samples()}}
		series = append(series, chart.Series{Class: "average", Samples: c.Average.Samples()})
		if r.Player.Best != nil {
			series = append(series, chart.Formula("bound", max(last, 1), func(int) float64 { return float64(r.Player.Best.Mistakes) }))
		}
		curves := chart.New(height, last, series...)
		curves.Across = r.Words.Plain("chart.corrections")
		return []chart.Chart{curves}
	})
	t, count := r.shownStep(), m.Mistakes
	if t != m.T {
		count = r.Player.Run.Mistakes(t)
	}
	var keys markup
	key := func(swatch, text string, args ...any) {
		keys.add(`<span><i class="swatch %s"></i>%s</span>`, swatch, r.say(text, args...))
	}
	key("line", "mistakes.now", count)
	values := []float64{float64(count)}
	pocket, on := r.Player.Run.Pocket(t)
	if on {
		key("pocket", "mistakes.pocket", pocket.Mistakes)
		values = append(values, float64(pocket.Mistakes))
	}
	average, on := r.Player.Run.Average(t)
	if on {
		wrong := average.Mistakes()
		key("average", "mistakes.average", wrong)
		values = append(values, float64(wrong))
	}
	if r.Player.Best != nil {
		key("dashed", "mistakes.fewest", r.Player.Best.Mistakes)
	}
	return plotted{caption: keys.String(), curves: r.charts.curves[0], playhead: r.charts.charts[0].Playhead(r.Player.OnScreen().T, t, values...)}
}

// affordable reports whether figures that take a pass over all points may be worked out for this step.
func (r *Reporter) affordable() bool {
	return !r.App.Player.Playing || r.Doc.Points.Stored()+r.Doc.Test.Stored() <= mostRecounted
}

// A classifier is one column of the rates.
type classifier struct {
	name            string
	mistakes        int
	testError       func() float64
	precisionRecall func() (float64, float64)
}

func (r *Reporter) classifiers() []classifier {
	m := r.Player.OnScreen()
	ofStep := func(name string, t, mistakes int) classifier {
		return classifier{
			name:            name,
			mistakes:        mistakes,
			testError:       func() float64 { return r.Player.TestError(t) },
			precisionRecall: func() (float64, float64) { return r.Player.Run.PrecisionRecall(t) },
		}
	}
	all := []classifier{ofStep(r.say("mistakes.line"), m.T, m.Mistakes)}
	if m.PocketW != nil {
		all = append(all, ofStep(r.say("plot.pocket"), m.Pocket.T, m.Pocket.Mistakes))
	}
	if m.Average != nil {
		all = append(all, classifier{
			name:            r.say("plot.average"),
			mistakes:        m.AverageMistakes(),
			testError:       func() float64 { return lab.AverageTestError(r.Player.Run, m.T, r.Player.TestProblem, r.Player.Gauge) },
			precisionRecall: m.Average.PrecisionRecall,
		})
	}
	return all
}

// rates are the errors of the present line, the pocket and the average, side by side.
func (r *Reporter) rates() {
	columns := r.classifiers()
	// The errors stand in the open once there is something to compare.
	compared := r.Doc.Test.Len() > 0 || len(columns) > 1
	var head, train, test, precision, recall markup
	for _, c := range columns {
		testError, p, q := math.NaN(), math.NaN(), math.NaN()
		if r.affordable() && (compared || r.Display.Has(display.Details)) {
			testError = c.testError()
		}
		if r.affordable() && r.Display.Has(display.Details) {
			p, q = c.precisionRecall()
		}
		head.add(`<th scope="col">%s</th>`, c.name)
		train.add("<td>%s</td>", words.Percent(float64(c.mistakes)/float64(r.Doc.Points.Len())))
		test.add("<td>%s</td>", words.Percent(testError))
		precision.add("<td>%s</td>", words.Percent(p))
		recall.add("<td>%s</td>", words.Percent(q))
	}
	row := func(key string, cells *markup) string {
		return `<tr><th scope="row">` + r.say(key) + "</th>" + cells.String() + "</tr>"
	}
	heading := "<tr><td></td>" + head.String() + "</tr>"
	errorRows := row("measure.trainError", &train)
	if r.Doc.Test.Len() > 0 {
		errorRows += row("measure.testError", &test)
	} else if r.Doc.Target != nil {
		errorRows += row(pick(r.Player.Gauge.IsExact(), "measure.disagreement", "measure.estimatedDisagreement"), &test)
	}
	r.fill("rates", pick(compared, heading+errorRows, ""))
	r.show("more-rates", r.Display.Hint != display.GoalHint && r.Display.Hint != display.GoOnHint)
	r.flag("more-rates", "open", r.Display.Has(display.Details))
	r.set("precision", HTML, heading+pick(compared, "", errorRows)+row("mistakes.precision", &precision)+row("mistakes.recall", &recall))
}
