package figure

import (
	"regexp"
	"slices"
	"strings"

	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/report/labtab"
	"plaviz/wasm/internal/report/proof"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/stepstab"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/trace"
	"plaviz/wasm/internal/words"
)

// proofCharts lists the subjects in the order of [proof.Curves], and proofTitles says what each measures.
var (
	proofCharts = []display.Subject{display.AlignFigure, display.SquareFigure, display.CosFigure}
	proofTitles = []string{"w_f·w_t", "‖w_t‖²", "cos θ_t"}
)

// subjects lists what can be drawn now. All but the plot tell of the whole run.
func subjects(s *sheet.Sheet) []display.Subject {
	all := []display.Subject{display.PlotFigure}
	if !s.HasRun() || s.Display.HoldsBack(s.Doc, &s.Player) {
		return all
	}
	all = append(all, display.StripFigure, display.MistakesFigure)
	if s.Player.Run.HasPasses() {
		all = append(all, display.PassesFigure)
	}
	if _, drawable := s.Player.Squeeze(); drawable {
		all = append(all, display.SqueezeFigure)
	}
	if s.Player.Proof != nil {
		all = append(all, proofCharts...)
	}
	if labtab.HasResult(&s.App.Lab) {
		all = append(all, display.LabFigure)
	}
	return all
}

// Chosen returns the figure's subject or, if the work has changed so that there is no such thing, the plot.
func Chosen(s *sheet.Sheet, figure display.Figure) display.Subject {
	return sheet.If(slices.Contains(subjects(s), figure.Subject), figure.Subject, display.PlotFigure)
}

// chart returns one of the page's charts, over the whole run and without a playhead.
func (d *drawing) chart(chosen display.Subject) (subject, error) {
	s, last := d.sheet, d.sheet.Player.Run.Len()
	traced := map[player.Chart]int{player.MistakesChart: s.Player.Curves.MistakeSteps, player.ProofChart: s.Player.Curves.ProofSteps}
	if covered, needed := traced[chosen.Chart()]; needed && covered <= last {
		return subject{}, refusal.New("not-ready")
	}
	picture := subject{width: columnWidth, height: func(width float64) float64 { return 0.6 * width }}
	var key []entry
	var draw func(chart.Size) string
	switch i := slices.Index(proofCharts, chosen); {
	case i >= 0:
		picture.title = words.Math(proofTitles[i])
		key = []entry{{"curve", picture.title}, {"bound", proof.Bounds(s)[i]}}
		draw = func(size chart.Size) string { return proof.Curves(s, size)[i].Curves }
	case chosen == display.SqueezeFigure:
		picture.title = proof.SqueezeFormula(s)
		key = []entry{{"curve", words.Math("‖w_t‖")}, {"room", s.Say("legend.cone")}}
		draw = func(size chart.Size) string {
			atEnd := *s
			atEnd.Player = s.Player.At(last, 1)
			plot, _ := proof.Squeeze(&atEnd, size)
			return plot.Curves + plot.Playhead
		}
	case chosen == display.MistakesFigure:
		picture.title = s.Say("board.mistakes")
		key = mistakesKey(s)
		draw = func(size chart.Size) string { return stepstab.Mistakes(s, size).Curves }
	case chosen == display.PassesFigure:
		picture.title = s.Say("measure.corrections")
		key = []entry{{"curve", s.Say("steps.passes")}}
		draw = func(size chart.Size) string { return passesChart(s, size).Curves }
	case s.App.Lab.Sweep != nil:
		key = []entry{{"curve", s.Say("sweep.corrections")}, {"bound", s.Say("sweep.bound")}, {"", s.Say("figure.bands")}}
		draw = func(size chart.Size) string { return labtab.Sweep(s, size).SVG() }
	default:
		key = []entry{{"bar", s.Say("figure.runs", s.App.Lab.Result.Summarized)}}
		if labtab.Histogram(s, chart.Size{}).Previous != nil {
			key = append(key, entry{"previous", s.Say("lab.before")})
		}
		draw = func(size chart.Size) string { return labtab.Histogram(s, size).SVG() }
	}
	picture.key = func() []entry { return key }
	picture.draw = func(size geom.Vec2) error {
		inner := chart.Size{Width: size.X - margin, Height: size.Y - 2*margin, OnPaper: true}
		d.At(geom.XY(margin, margin), func() { d.addChart(draw(inner)) })
		return nil
	}
	return picture, nil
}

func mistakesKey(s *sheet.Sheet) []entry {
	key := []entry{{"curve", s.Say("figure.weights")}}
	if s.Player.Now.PocketW != nil {
		key = append(key, entry{"pocket", s.Say("plot.pocket")})
	}
	if s.Player.Now.Average != nil {
		key = append(key, entry{"average", s.Say("plot.average")})
	}
	if best := s.Player.Best; best != nil {
		key = append(key, entry{"bound", s.Say("mistakes.fewest", best.Mistakes)})
	}
	return key
}

// passesChart draws the corrections in each pass, or in evenly spaced ones if there are very many.
// A pass that the limit cut short is left out, as it would look like progress.
func passesChart(s *sheet.Sheet, size chart.Size) chart.Chart {
	const mostCounted = 1000
	table := steps.Table{Run: s.Player.Run, Step: s.Player.Run.Len()}
	passes, finished := table.Passes()
	if !finished && passes > 1 {
		passes--
	}
	series := chart.Series{Class: sheet.If(passes > 60, "curve thin", "curve")}
	counted := min(passes, mostCounted)
	for i := range counted {
		pass := 1 + i*(passes-1)/max(counted-1, 1)
		series.Samples = append(series.Samples, trace.Sample{T: pass, V: float64(table.Corrections(pass, pass)[0])})
	}
	return chart.New(size, passes, s.Words.Plain("steps.pass"), series)
}

var (
	// forThePage matches what a chart has only for the page: its own root, its tooltips and its commands.
	forThePage = regexp.MustCompile(`</?svg[^>]*>|<title>[^<]*</title>| data-\w+="[^"]*"`)
	class      = regexp.MustCompile(`class="[^"]*"`)
)

// addChart writes a chart with attributes in place of its classes, as a file has no style sheet.
func (d *drawing) addChart(markup string) {
	markup = class.ReplaceAllStringFunc(forThePage.ReplaceAllString(markup, ""), func(attribute string) string {
		return d.look(strings.Split(attribute, `"`)[1])
	})
	d.Add("<g font-size=\"11\" fill=\"%s\">%s</g>\n", d.Colour(scene.Muted), markup)
}
