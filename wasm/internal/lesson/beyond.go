package lesson

import (
	"cmp"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
)

// The last chapter: what to do where PLA is not enough.

func beyondStops() []Stop {
	return []Stop{
		{Name: "pocket", number: 8, Figure: Mistakes, tasks: []task{{
			key: "pocket", scene: noisyScene, offers: display.Stepping, figures: pocketFigures,
			options: 3, veil: display.VeilFuture, truth: pocketAgainstLast, show: runThrough,
		}}},
		{Name: "regression", Figure: Mistakes, Line: "lesson.fittedLine", tasks: []task{{
			key: "regression", scene: regressionScene, offers: display.Stepping, watched: true, figures: regressionFigures,
			options: 2, veil: display.VeilLine, truth: fitSeparates,
		}}},
		{Name: "xor", Figure: Verdict, tasks: []task{{
			key: "xor", scene: xorScene, offers: display.Stepping, watched: true, figures: liftFigures,
			options: len(thirdFeatures), veil: display.VeilLine, truth: liftingFeature, show: lift,
		}}},
		{Name: "recap", Figure: Onward, tasks: []task{
			{key: "recap", scene: recapScene, options: 3, veil: display.Held, truth: always(2)},
		}},
	}
}

func noisyScene() scene { return scene{doc: without(example("noisy", 1), arrows, previous)} }

// pocketAgainstLast is 0, 1 or 2 as the pocket makes fewer, as many or more mistakes than the last weights.
func pocketAgainstLast(l *Lesson) int {
	end := l.last()
	return 1 + cmp.Compare(end.Pocket.Mistakes, end.Mistakes)
}

func pocketFigures(l *Lesson) []any {
	end := l.last()
	return []any{end.T, end.Mistakes, end.Pocket.Mistakes, end.Pocket.T}
}

// lopsidedRows have a few ○ far on their right side, which pull the least-squares line toward them.
var lopsidedRows = [][]float64{
	{-0.9, -0.2, -1}, {-0.2, 0.4, 1}, {-1.4, -0.2, -1}, {2.4, 0.9, 1}, {-0.3, -0.1, 1}, {-0.7, 0, -1},
	{0.3, 0.4, 1}, {2.5, 0.7, 1}, {-1, -0.4, -1}, {-1.1, 0.2, -1}, {-0.9, 0.1, -1}, {2.4, 1.3, 1},
	{2.6, 1.2, 1}, {-0.3, -0.4, 1}, {-0.7, -0.4, -1}, {0.1, 0.2, 1}, {-1.2, 0, -1}, {0.3, -0.3, 1},
	{-1.4, -0.7, -1},
}

func regressionScene() scene {
	doc := without(listed(lopsidedRows...), display.TargetLayer, arrows, numbers)
	doc.Settings.Start.LeastSquares = true
	return scene{doc: doc}
}

func fitSeparates(l *Lesson) int { return firstIf(l.initial.Player.Now.Mistakes == 0) }

func regressionFigures(l *Lesson) []any {
	settings := l.initial.Doc.Settings
	settings.Start = engine.Start{}
	fromZero, _ := engine.Train(rowsOf(l.initial.Doc.Points), settings) // the scene is valid
	return []any{l.initial.Player.Now.Mistakes, l.initial.Player.Run.Len(), fromZero.Len()}
}

// xorRows are ○ where exactly one feature is positive.
var xorRows = [][]float64{
	{-0.9, 0.5, 1}, {-0.5, 0.6, 1}, {0.6, -0.9, 1}, {-0.8, 0.9, 1}, {0.9, 0.5, -1}, {0.5, -0.6, 1},
	{0.8, 0.9, -1}, {-0.5, -0.9, -1}, {-0.6, -0.6, -1}, {-0.9, -0.8, -1}, {0.9, -0.6, 1}, {0.5, 0.9, -1},
}

// thirdFeatures are the question's options.
var thirdFeatures = []string{"x1 + x2", "x1^2", "x1·x2"}

func xorScene() scene {
	doc := without(listed(xorRows...), display.TargetLayer, arrows, previous, numbers)
	doc.Step = 1
	return scene{doc: doc}
}

// liftedRun returns PLA's run on the XOR points with a third feature.
func liftedRun(l *Lesson, third string) *engine.Run {
	settings := l.initial.Doc.Settings
	settings.Transform = []string{"x1", "x2", third}
	run, _ := engine.Train(xorRows, settings) // the formulas are valid
	return run
}

func liftingFeature(l *Lesson) int {
	return slices.IndexFunc(thirdFeatures, func(third string) bool { return liftedRun(l, third).End() == engine.Halted })
}

func liftFigures(l *Lesson) []any { return []any{liftedRun(l, thirdFeatures[l.truth]).Len()} }

func lift(l *Lesson) {
	a := l.App
	edit.SetLift(a, "product")
	a.History.Forget() // Undo would lead to a run that the texts are not about
	l.settle()
	a.SetViews(document.PlaneView, document.SpaceView)
	a.Player.Seek(1)
}

func recapScene() scene { return scene{doc: without(atHalt("thin"), arrows)} }
