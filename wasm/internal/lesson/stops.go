package lesson

import (
	"cmp"
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

var stops = [...]stop{
	{example("credit", app.StepsTab), []task{{key: "learn", done: halted, args: corrections}}},
	{scoreScene, []task{{key: "score", options: 2, veil: app.VeilLine, truth: probeSide, reveal: func(*app.App) {}, args: probeFigures}}},
	{angleScene, []task{
		{key: "turnPositive", options: 2, veil: app.VeilFuture, truth: turn, reveal: step},
		{key: "turnNegative", options: 2, veil: app.VeilFuture, truth: turn, reveal: step},
	}},
	{example("random", app.StepsTab), []task{
		{key: "target", options: 2, veil: app.VeilFuture, truth: endsAtTarget, reveal: func(*app.App) {}},
		{key: "halt", done: halted, args: corrections},
	}},
	{spoilScene, []task{{key: "spoil", done: inseparable}}},
	{example("random", app.ProofTab), []task{
		{key: "bound", options: 3, veil: app.VeilFuture, truth: againstBound, reveal: toEnd, args: boundFigures},
	}},
	{gapScene, []task{{key: "gap", done: boundTripled, args: gapFigures}}},
	{example("noisy", app.StepsTab), []task{
		{key: "pocket", options: 3, veil: app.VeilFuture, truth: pocketAgainstLast, reveal: toEnd, args: pocketFigures},
	}},
}

func document(id string) app.Document {
	doc, _ := app.ExampleDocument(id, settings.Default())
	return doc
}

func show(a *app.App, doc app.Document, tab app.Tab) {
	a.ShowInstead(doc)
	a.Display.Tab = tab
	a.Display.Tool = app.AddPositive
}

func example(id string, tab app.Tab) func(*app.App) {
	return func(a *app.App) { show(a, document(id), tab) }
}

// The bank's rule in the second stop, and the applicant to judge by it.
var (
	bankRule  = []float64{-30, 1, -1.5}
	applicant = [2]float64{70, 30}
)

func scoreScene(a *app.App) {
	doc := document("credit")
	doc.Points, _ = engine.NewPoints(2, nil, nil)
	doc.Target, doc.Settings.Standardize, doc.Settings.Start.Weights = nil, false, bankRule
	doc.Windows = app.Windows{app.PlaneView: {X: 50, Y: 25, HalfX: 60, HalfY: 40, Stretch: 1}}
	show(a, doc, app.StepsTab)
	a.Display.Probe = &applicant
}

func probeScore(a *app.App) float64 {
	return engine.Dot(a.Player.Run.Weights(0), []float64{1, applicant[0], applicant[1]})
}

func probeSide(a *app.App) int {
	if probeScore(a) > 0 {
		return 0
	}
	return 1
}

func probeFigures(l *Lesson) []any {
	return []any{bankRule[1], words.Exact(-bankRule[2]), -bankRule[0], applicant[0], applicant[1], probeScore(l.App)}
}

func angleScene(a *app.App) {
	doc := app.Document{Settings: settings.Default()}
	doc.Points, _ = engine.FromRows([][]float64{{-0.5, 0.6, 1}, {0.7, 0.1, -1}})
	doc.Settings.X0, doc.Settings.Start.Weights = 0, []float64{0, 0.8, 0.4}
	doc.Windows = app.Windows{app.PlaneView: {HalfX: 1.15, HalfY: 1.15, Stretch: 1}}
	doc.Switched = map[string]bool{app.TargetLayer: false}
	show(a, doc, app.StepsTab)
}

// turn is 0 if the next correction turns w toward its point, and 1 if away.
func turn(a *app.App) int {
	t := a.Player.Now.T
	x := append([]float64{0}, a.Doc.Points.X(a.Player.Run.Row(t+1))...)
	if engine.Angle(a.Player.Run.Weights(t+1), x) < engine.Angle(a.Player.Run.Weights(t), x) {
		return 0
	}
	return 1
}

func last(a *app.App) *app.Moment { return a.State().At(a.Player.Run.Len(), 1).Now }

func step(a *app.App) { a.Player.Step() }

func toEnd(a *app.App) { a.Player.Seek(engine.MaxLimit) }

func halted(l *Lesson) bool {
	return l.App.Player.End() == engine.Halted && l.App.Player.Now.T > 0 && l.App.Player.Verdict.IsTarget && !math.IsNaN(l.App.Player.Now.Theta)
}

func corrections(l *Lesson) []any {
	now := l.App.Player.Now
	if now != nil {
		return []any{now.T, words.Degrees(now.Theta)}
	}
	return nil
}

func endsAtTarget(a *app.App) int {
	if last(a).Theta < 1e-9 {
		return 0
	}
	return 1
}

func spoilScene(a *app.App) {
	show(a, document("wide"), app.StepsTab)
	a.Display.Why = true
}

func inseparable(l *Lesson) bool { return l.App.Player.Answered(engine.Inseparable) }

// againstBound is 0, 1 or 2 as the run is shorter than, as long as or longer than its bound allows.
func againstBound(a *app.App) int {
	return 1 + cmp.Compare(float64(a.Player.Run.Len()), math.Floor(a.Player.Proof.Bound()))
}

func boundFigures(l *Lesson) []any { return []any{math.Floor(l.firstBound), l.App.Player.Run.Len()} }

func gapScene(a *app.App) {
	show(a, document("wide"), app.ProofTab)
	a.Display.Pinned = app.OnRho
}

func presentBound(l *Lesson) float64 {
	v := l.App.Player.Verdict
	if v != nil && v.WF != nil {
		return v.R * v.R / (v.Rho * v.Rho)
	}
	return math.NaN()
}

func boundTripled(l *Lesson) bool { return presentBound(l) >= 3*l.firstBound }

func gapFigures(l *Lesson) []any {
	return []any{math.Floor(l.firstBound), math.Ceil(3 * l.firstBound)}
}

// pocketAgainstLast is 0, 1 or 2 as the pocket makes fewer, as many or more mistakes than the last weights.
func pocketAgainstLast(a *app.App) int {
	end := last(a)
	return 1 + cmp.Compare(end.Pocket.Mistakes, end.Mistakes)
}

func pocketFigures(l *Lesson) []any {
	end := last(l.App)
	return []any{end.T, end.Mistakes, end.Pocket.Mistakes, end.Pocket.T}
}
