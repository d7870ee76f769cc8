package report

import (
	"math"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/words"
)

// mostRecounted is the number of values up to which a playing run's rates are still worked out for every frame.
const mostRecounted = 20_000

func (r *Reporter) mistakes() {
	if !r.show("mistakes-body", r.Now != nil && r.Points.Len() > 0) {
		return
	}
	m, c, last, pocketOn := r.Now, r.Curves, r.Run.Len(), r.Settings.Pocket
	r.charts.get(chartKey{c, app.StepsTab, c.MistakeSteps, last, r.Best != nil}, func() []chart.Chart {
		series := []chart.Series{{Class: pick(last > 60, "curve thin", "curve"), Samples: c.Mistakes.Samples()}, {Class: "pocket", Samples: c.Pocket.Samples()}}
		if r.Best != nil {
			series = append(series, chart.Formula("bound", max(last, 1), func(int) float64 { return float64(r.Best.Mistakes) }))
		}
		return []chart.Chart{chart.New(130, last, series...)}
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
	if r.Best != nil {
		key("dashed", "mistakes.fewest", r.Best.Mistakes)
	}
	r.set("mistakes-keys", HTML, keys.String())
	r.set("mistakes-curves", HTML, r.charts.curves[0])
	r.set("mistakes-playhead", HTML, r.charts.charts[0].Playhead(r.doneStep(), t, values...))
	r.show("mistakes-sampled", c.Sampled)
	r.show("improve", pocketOn)
	if r.show("best-switch", r.Best != nil && r.Best.W != nil && r.HasView(app.PlaneView)) {
		r.flag("best", Checked, r.ShowBest)
	}
	r.rates()
}

// rates are the errors of w_t and of the pocket, side by side.
func (r *Reporter) rates() {
	m := r.Now
	type column struct {
		name        string
		t, mistakes int
		w           []float64
	}
	columns := []column{{r.say("mistakes.line"), m.T, m.Mistakes, m.W}}
	if m.PocketW != nil {
		columns = append(columns, column{r.say("plot.pocket"), m.Pocket.T, m.Pocket.Mistakes, m.PocketW})
	}
	affordable := !r.App.Player.Playing || (r.Points.Len()+r.Test.Len())*r.Points.Dim() <= mostRecounted
	var head, train, test, precision, recall markup
	for _, c := range columns {
		testError, p, q := math.NaN(), math.NaN(), math.NaN()
		if affordable {
			testError = r.TestError(c.t)
		}
		if affordable && r.Details {
			p, q = r.Run.PrecisionRecall(c.t)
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
		errorRows += row("measure.disagreement", &test)
	}
	// The errors stand in the open once there is something to compare.
	compared := r.Test.Len() > 0 || len(columns) > 1
	r.fill("rates", pick(compared, heading+errorRows, ""))
	r.show("more-rates", r.Hint != app.GoalHint && r.Hint != app.GoOnHint)
	r.set("precision", HTML, heading+pick(compared, "", errorRows)+row("mistakes.precision", &precision)+row("mistakes.recall", &recall))
}
