package report

import (
	"math"

	"plaviz/engine/lab"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/words"
)

// mostRecounted is the number of values up to which a playing run's rates are still worked out for every frame.
const mostRecounted = 20_000

func (r *Reporter) mistakes() {
	if !r.show("mistakes-body", r.Now != nil && r.Points.Len() > 0 && !r.tableOnly()) {
		return
	}
	c := r.mistakesChart(84)
	r.set("mistakes-keys", HTML, c.caption)
	r.set("mistakes-curves", HTML, c.curves)
	r.set("mistakes-playhead", HTML, c.playhead)
	r.show("mistakes-sampled", r.Curves.Sampled)
	r.show("improve", r.Settings.Pocket)
	if r.show("best-switch", r.Best != nil && r.Best.W != nil && r.HasView(app.PlaneView)) {
		r.flag("best", Checked, r.ShowBest)
	}
}

func (r *Reporter) mistakesChart(height float64) plotted {
	m, c, last := r.OnScreen(), r.Curves, r.Run.Len()
	r.charts.get(chartKey{curves: c, tab: app.StepsTab, steps: c.MistakeSteps, last: last, height: height, floor: r.Best != nil, words: r.Words}, func() []chart.Chart {
		series := []chart.Series{{Class: pick(last > 60, "curve thin", "curve"), Samples: c.Mistakes.Samples()}, {Class: "pocket", Samples: c.Pocket.Samples()}}
		series = append(series, chart.Series{Class: "average", Samples: c.Average.Samples()})
		if r.Best != nil {
			series = append(series, chart.Formula("bound", max(last, 1), func(int) float64 { return float64(r.Best.Mistakes) }))
		}
		curves := chart.New(height, last, series...)
		curves.Across = r.Words.Plain("chart.corrections")
		return []chart.Chart{curves}
	})
	t, count := r.shownStep(), m.Mistakes
	if t != m.T {
		count = r.Run.Mistakes(t)
	}
	var keys markup
	key := func(swatch, text string, args ...any) {
		keys.add(`<span><i class="swatch %s"></i>%s</span>`, swatch, r.say(text, args...))
	}
	key("line", "mistakes.now", count)
	values := []float64{float64(count)}
	pocket, on := r.Run.Pocket(t)
	if on {
		key("pocket", "mistakes.pocket", pocket.Mistakes)
		values = append(values, float64(pocket.Mistakes))
	}
	average, on := r.Run.Average(t)
	if on {
		wrong := average.Mistakes()
		key("average", "mistakes.average", wrong)
		values = append(values, float64(wrong))
	}
	if r.Best != nil {
		key("dashed", "mistakes.fewest", r.Best.Mistakes)
	}
	return plotted{caption: keys.String(), curves: r.charts.curves[0], playhead: r.charts.charts[0].Playhead(r.OnScreen().T, t, values...)}
}

// affordable reports whether figures that take a pass over all points may be worked out for this step.
func (r *Reporter) affordable() bool {
	return !r.App.Player.Playing || r.Points.Stored()+r.Test.Stored() <= mostRecounted
}

// A classifier is one column of the rates.
type classifier struct {
	name            string
	mistakes        int
	testError       func() float64
	precisionRecall func() (float64, float64)
}

func (r *Reporter) classifiers() []classifier {
	m := r.OnScreen()
	ofStep := func(name string, t, mistakes int) classifier {
		return classifier{
			name:            name,
			mistakes:        mistakes,
			testError:       func() float64 { return r.TestError(t) },
			precisionRecall: func() (float64, float64) { return r.Run.PrecisionRecall(t) },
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
			testError:       func() float64 { return lab.AverageTestError(r.Run, m.T, r.TestProblem, r.Gauge) },
			precisionRecall: m.Average.PrecisionRecall,
		})
	}
	return all
}

// rates are the errors of the present line, the pocket and the average, side by side.
func (r *Reporter) rates() {
	columns := r.classifiers()
	// The errors stand in the open once there is something to compare.
	compared := r.Test.Len() > 0 || len(columns) > 1
	var head, train, test, precision, recall markup
	for _, c := range columns {
		testError, p, q := math.NaN(), math.NaN(), math.NaN()
		if r.affordable() && (compared || r.Details) {
			testError = c.testError()
		}
		if r.affordable() && r.Details {
			p, q = c.precisionRecall()
		}
		head.add(`<th scope="col">%s</th>`, c.name)
		train.add("<td>%s</td>", words.Percent(float64(c.mistakes)/float64(r.Points.Len())))
		test.add("<td>%s</td>", words.Percent(testError))
		precision.add("<td>%s</td>", words.Percent(p))
		recall.add("<td>%s</td>", words.Percent(q))
	}
	row := func(key string, cells *markup) string {
		return `<tr><th scope="row">` + r.say(key) + "</th>" + cells.String() + "</tr>"
	}
	heading := "<tr><td></td>" + head.String() + "</tr>"
	errorRows := row("measure.trainError", &train)
	if r.Test.Len() > 0 {
		errorRows += row("measure.testError", &test)
	} else if r.Target != nil {
		errorRows += row(pick(r.Gauge.IsExact(), "measure.disagreement", "measure.estimatedDisagreement"), &test)
	}
	r.fill("rates", pick(compared, heading+errorRows, ""))
	r.show("more-rates", r.Hint != app.GoalHint && r.Hint != app.GoOnHint)
	r.flag("more-rates", "open", r.Details)
	r.set("precision", HTML, heading+pick(compared, "", errorRows)+row("mistakes.precision", &precision)+row("mistakes.recall", &recall))
}
