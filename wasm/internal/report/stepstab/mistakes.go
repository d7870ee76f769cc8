package stepstab

import (
	"math"

	"plaviz/engine/lab"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

type chartKey struct {
	curves       *player.Curves
	traced, last int // the steps that the curves cover, and the run's length
	fewest       int // the mistakes of the best line, or -1 if that is not known
	height       float64
	across       string
}

func (tab *Tab) describeChart(s *sheet.Sheet) {
	if !s.Show("mistakes-body", s.HasRun() && !TableOnly(s)) {
		return
	}
	plot := tab.Chart(s, 84)
	s.HTML("mistakes-keys", plot.Caption)
	s.HTML("mistakes-curves", plot.Curves)
	s.HTML("mistakes-playhead", plot.Playhead)
	s.Show("mistakes-sampled", s.Player.Curves.Sampled)
	s.Show("improve", s.Doc.Settings.Pocket)
	if s.Show("best-switch", s.Player.Best != nil && s.Player.Best.W != nil && s.Doc.HasView(document.PlaneView)) {
		s.Flag("best", sheet.Checked, s.Display.Has(display.BestLine))
	}
}

// Chart returns the chart of the mistakes at each step, with its key as the caption. It needs a run.
func (tab *Tab) Chart(s *sheet.Sheet, height float64) sheet.Plot {
	shown := s.Player.OnScreen()
	t, count := s.ChartStep(), shown.Mistakes
	if t != shown.T {
		count = s.Player.Run.Mistakes(t)
	}
	var keys sheet.Markup
	key := func(swatch, text string, args ...any) {
		keys.Add(`<span><i class="swatch %s"></i>%s</span>`, swatch, s.Say(text, args...))
	}
	key("line", "mistakes.now", count)
	values := []float64{float64(count)}
	if pocket, on := s.Player.Run.Pocket(t); on {
		key("pocket", "mistakes.pocket", pocket.Mistakes)
		values = append(values, float64(pocket.Mistakes))
	}
	if average, on := s.Player.Run.Average(t); on {
		wrong := average.Mistakes()
		key("average", "mistakes.average", wrong)
		values = append(values, float64(wrong))
	}
	if s.Player.Best != nil {
		key("dashed", "mistakes.fewest", s.Player.Best.Mistakes)
	}
	curves := tab.curves(s, height)
	return sheet.Plot{Caption: keys.String(), Curves: curves.Curves, Playhead: curves.Playhead(shown.T, t, values...)}
}

func (tab *Tab) curves(s *sheet.Sheet, height float64) chart.Chart {
	curves, last, across := s.Player.Curves, s.Player.Run.Len(), s.Words.Plain("chart.corrections")
	fewest := -1
	if s.Player.Best != nil {
		fewest = s.Player.Best.Mistakes
	}
	return tab.chart.Get(chartKey{curves, curves.MistakeSteps, last, fewest, height, across}, func() chart.Chart {
		series := []chart.Series{
			chart.Traced(sheet.If(last > 60, "curve thin", "curve"), &curves.Mistakes),
			chart.Traced("pocket", &curves.Pocket),
			chart.Traced("average", &curves.Average),
		}
		if fewest >= 0 {
			series = append(series, chart.Level("bound", last, float64(fewest)))
		}
		return chart.New(height, last, across, series...)
	})
}

// A classifier is one column of the rates. Its functions take a pass over the points, so they are called only when needed.
type classifier struct {
	name            string
	mistakes        int
	testError       func() float64
	precisionRecall func() (float64, float64)
}

func classifiers(s *sheet.Sheet) []classifier {
	shown := s.Player.OnScreen()
	ofStep := func(name string, t, mistakes int) classifier {
		return classifier{
			name:            name,
			mistakes:        mistakes,
			testError:       func() float64 { return s.Player.TestError(t) },
			precisionRecall: func() (float64, float64) { return s.Player.Run.PrecisionRecall(t) },
		}
	}
	all := []classifier{ofStep(s.Say("mistakes.line"), shown.T, shown.Mistakes)}
	if shown.PocketW != nil {
		all = append(all, ofStep(s.Say("plot.pocket"), shown.Pocket.T, shown.Pocket.Mistakes))
	}
	if shown.Average != nil {
		all = append(all, classifier{
			name:     s.Say("plot.average"),
			mistakes: shown.AverageMistakes(),
			testError: func() float64 {
				return lab.AverageTestError(s.Player.Run, shown.T, s.Player.TestProblem, s.Player.Gauge)
			},
			precisionRecall: shown.Average.PrecisionRecall,
		})
	}
	return all
}

// describeRates writes the errors of the present line, the pocket and the average, side by side.
func describeRates(s *sheet.Sheet) {
	columns := classifiers(s)
	// The errors stand in the open once there is something to compare.
	compared := s.Doc.Test.Len() > 0 || len(columns) > 1
	var names, train, test, precision, recall []string
	for _, c := range columns {
		testError, p, q := math.NaN(), math.NaN(), math.NaN()
		if s.CanRecount() && (compared || s.Display.Has(display.Details)) {
			testError = c.testError()
		}
		if s.CanRecount() && s.Display.Has(display.Details) {
			p, q = c.precisionRecall()
		}
		names = append(names, c.name)
		train = append(train, words.Percent(float64(c.mistakes)/float64(s.Doc.Points.Len())))
		test = append(test, words.Percent(testError))
		precision = append(precision, words.Percent(p))
		recall = append(recall, words.Percent(q))
	}
	row := func(key string, cells []string) string { return sheet.Row(s.Say(key), cells...) }
	heading := "<tr><td></td>" + sheet.Headings(names...) + "</tr>"
	errorRows := row("measure.trainError", train)
	if s.Doc.Test.Len() > 0 {
		errorRows += row("measure.testError", test)
	} else if s.Doc.Target != nil {
		errorRows += row(sheet.If(s.Player.Gauge.IsExact(), "measure.disagreement", "measure.estimatedDisagreement"), test)
	}
	s.Fill("rates", sheet.When(compared, heading+errorRows))
	s.Show("more-rates", s.Display.Hint != display.GoalHint && s.Display.Hint != display.GoOnHint)
	s.Flag("more-rates", "open", s.Display.Has(display.Details))
	s.HTML("precision", heading+sheet.When(!compared, errorRows)+row("mistakes.precision", precision)+row("mistakes.recall", recall))
}
