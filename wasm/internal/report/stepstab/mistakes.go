package stepstab

import (
	"math"

	"plaviz/engine/lab"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

func describeChart(s *sheet.Sheet) {
	wide := s.Display.Has(display.Wide)
	plot := Chart(s, sheet.If(wide, 84.0, 108))
	s.HTML("mistakes-keys", plot.Caption)
	s.Plot("mistakes", plot)
	s.Show("mistakes-sampled", s.Player.Curves.Sampled)
	s.Show("mistakes-extras", wide)
	s.Show("improve", s.Doc.Settings.Pocket)
	if s.Show("best-switch", s.Player.Best != nil && s.Player.Best.W != nil && s.Doc.HasView(document.PlaneView)) {
		s.Flag("best", sheet.Checked, s.Display.Has(display.BestLine))
	}
}

// Chart returns the chart of the mistakes at each step, with its key as the caption. It needs a run.
func Chart(s *sheet.Sheet, height float64) sheet.Plot {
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
	if shown.Average != nil {
		wrong := shown.AverageMistakes()
		if t != shown.T {
			average, _ := s.Player.Run.Average(t)
			wrong = average.Mistakes()
		}
		key("average", "mistakes.average", wrong)
		values = append(values, float64(wrong))
	}
	if best := s.Player.Best; best != nil {
		key("dashed", "mistakes.fewest", best.Mistakes)
	}
	curves := Mistakes(s, chart.OnPage(height))
	return sheet.Plot{Caption: keys.String(), Curves: curves.Curves, Playhead: curves.Playhead(shown.T, t, values...)}
}

// Mistakes draws the mistakes at each step, with those of the pocket, the average and the best line. It needs a run.
func Mistakes(s *sheet.Sheet, size chart.Size) chart.Chart {
	traced, last := s.Player.Curves, s.Player.Run.Len()
	series := []chart.Series{
		chart.Traced(sheet.If(last > 60, "curve thin", "curve"), &traced.Mistakes),
		chart.Traced("pocket", &traced.Pocket),
		chart.Traced("average", &traced.Average),
	}
	if best := s.Player.Best; best != nil {
		series = append(series, chart.Level("bound", last, float64(best.Mistakes)))
	}
	return chart.New(size, last, s.Words.Plain("chart.corrections"), series...)
}

// describeRates writes the errors of the present line, the pocket and the average, side by side.
// The narrow panel has only those on a test set, which are what homework asks for.
func describeRates(s *sheet.Sheet) {
	wide, tested := s.Display.Has(display.Wide), s.Doc.Test.Len() > 0
	if !s.Show("error-rates", wide || tested) {
		return
	}
	p, shown, details := &s.Player, s.Player.OnScreen(), wide && s.Display.Has(display.Details)
	// The errors stand in the open once there is something to compare.
	compared := tested || shown.PocketW != nil || shown.Average != nil
	var names, train, test, precisions, recalls []string
	// A column's two functions take a pass over the points, so they are called only when needed.
	column := func(name string, mistakes int, testError func() float64, precisionRecall func() (float64, float64)) {
		rate, precision, recall := math.NaN(), math.NaN(), math.NaN()
		if s.CanRecount() && (compared || details) {
			rate = testError()
		}
		if s.CanRecount() && details {
			precision, recall = precisionRecall()
		}
		names = append(names, name)
		train = append(train, words.Percent(float64(mistakes)/float64(s.Doc.Points.Len())))
		test = append(test, words.Percent(rate))
		precisions = append(precisions, words.Percent(precision))
		recalls = append(recalls, words.Percent(recall))
	}
	stepColumn := func(name string, t, mistakes int) {
		testError := func() float64 { return p.TestError(t) }
		column(name, mistakes, testError, func() (float64, float64) { return p.Run.PrecisionRecall(t) })
	}
	stepColumn(s.Say("mistakes.line"), shown.T, shown.Mistakes)
	if shown.PocketW != nil {
		stepColumn(s.Say("plot.pocket"), shown.Pocket.T, shown.Pocket.Mistakes)
	}
	if shown.Average != nil {
		testError := func() float64 { return lab.AverageTestError(p.Run, shown.T, p.TestProblem, p.Gauge) }
		column(s.Say("plot.average"), shown.AverageMistakes(), testError, shown.Average.PrecisionRecall)
	}

	heading := "<tr><td></td>" + sheet.Headings(names...) + "</tr>"
	errorRows := sheet.When(wide, sheet.Row(s.Say("measure.trainError"), train...))
	if tested {
		errorRows += sheet.Row(s.Say("measure.testError"), test...)
	} else if s.Doc.Target != nil {
		errorRows += sheet.Row(s.Say(sheet.If(p.Gauge.IsExact(), "measure.disagreement", "measure.estimatedDisagreement")), test...)
	}
	detailRows := sheet.Row(s.Say("mistakes.precision"), precisions...) + sheet.Row(s.Say("mistakes.recall"), recalls...)
	s.Fill("rates", sheet.When(compared, heading+errorRows))
	if s.Show("pocket-weights", wide && shown.PocketW != nil) {
		weights := words.HTML(s.Weights(shown.PocketW, 3*sheet.MostWeights))
		s.HTML("pocket-weights", s.Say("mistakes.pocketWeights", weights, shown.Pocket.T))
	}
	s.Show("more-rates", wide)
	s.Flag("more-rates", "open", details)
	s.HTML("precision", heading+sheet.When(!compared, errorRows)+detailRows)
}
