package lesson

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// The third chapter: PLA, and what it needs in order to halt.

func algorithmStops() []Stop {
	return []Stop{
		{Name: "angle", number: 3, Line: "lesson.anyLine", tasks: []task{
			{key: "turnPositive", scene: func() scene { return angleScene(0) }, options: 2, veil: display.VeilFuture, truth: turn, show: step},
			{key: "turnNegative", scene: func() scene { return angleScene(1) }, options: 2, veil: display.VeilFuture, truth: turn, show: step},
		}},
		{Name: "be-pla", Figure: Sum, tasks: []task{
			{key: "be-pla", scene: pickingScene, done: halted, show: pickMistake, figures: corrections},
		}},
		{Name: "halt", number: 4, Figure: Mistakes, tasks: []task{
			{key: "target", scene: haltScene, options: 2, veil: display.VeilFuture, truth: endsAtTarget},
			{key: "halt", offers: display.Stepping, done: halted, figures: corrections},
		}},
		{Name: "separable", number: 5, Figure: Verdict, tasks: []task{
			{
				key: "spoil", scene: spoilScene, offers: display.Placing | display.Dragging,
				done: inseparable, conclusion: true, show: spoil,
			},
			{key: "forever", offers: display.Stepping, done: stoppedByLimit, show: runThrough, figures: corrections},
		}},
	}
}

func angleScene(t int) scene {
	doc := without(listed([]float64{-0.5, 0.6, 1}, []float64{0.7, 0.1, -1}), display.TargetLayer, numbers)
	doc.Settings.X0 = 0
	doc.Settings.Start.Weights = []float64{0, 0.8, 0.4}
	doc.Windows = document.Windows{document.PlaneView: document.UnitWindow}
	doc.Step = t
	return scene{doc: doc}
}

// turn is 0 if the next correction turns w toward its point, and 1 if away.
func turn(l *Lesson) int {
	run, t := l.initial.Player.Run, l.initial.Player.Now.T
	x := append([]float64{0}, l.initial.Doc.Points.X(run.Row(t+1))...)
	return firstIf(engine.Angle(run.Weights(t+1), x) < engine.Angle(run.Weights(t), x))
}

func pickingScene() scene {
	doc := without(example("wide", 0), display.TargetLayer)
	doc.Settings.Start.Weights = []float64{0, 2, 1}
	doc.Picking = true
	return scene{doc: doc}
}

func pickMistake(l *Lesson) {
	player := &l.App.Player
	if player.Now != nil {
		edit.Pick(l.App, player.Run.Row(player.Now.T+1))
		l.settle()
	}
}

func haltScene() scene { return scene{doc: example("random", 1)} }

// halted waits for the last swing to end, as the plot shows mistakes until then.
func halted(l *Lesson) bool { return l.App.Player.End() == engine.Halted && l.App.Player.Phase == 1 }

func corrections(l *Lesson) []any { return []any{l.App.Player.Now.T} }

func endsAtTarget(l *Lesson) int { return firstIf(l.last().Theta < 1e-9) }

func spoilScene() scene {
	doc := without(atHalt("wide"), arrows, previous)
	doc.Settings.Limit = 20 // few enough to watch
	return scene{doc: doc, staging: display.Staging{OnlyAdding: true}, proof: true}
}

func inseparable(l *Lesson) bool { return l.App.Player.Answered(engine.Inseparable) }

func stoppedByLimit(l *Lesson) bool {
	return l.App.Player.End() == engine.LimitReached && l.App.Player.Phase == 1
}

// spoil puts a ○ among the ×s, where no line can cut it off. That holds halfway from their centre to any
// one of them, and of those places it takes the emptiest.
func spoil(l *Lesson) {
	l.begin(l.task)
	var crosses []geom.Vec2
	var sum geom.Vec2
	for _, row := range rowsOf(l.initial.Doc.Points) {
		if row[2] < 0 {
			crosses = append(crosses, geom.XY(row[0], row[1]))
			sum = sum.Add(geom.XY(row[0], row[1]))
		}
	}
	centre := sum.Times(1 / float64(len(crosses)))
	var emptiest geom.Vec2
	widest := 0.0
	for _, cross := range crosses {
		place, gap := centre.Toward(cross, 0.5), math.Inf(1)
		for _, other := range crosses {
			gap = min(gap, other.Sub(place).Len())
		}
		if gap > widest {
			emptiest, widest = place, gap
		}
	}
	point := document.UnitWindow.Snap(emptiest.X, emptiest.Y)
	edit.Add(l.App, edit.InPlot, point[:], 1)
	l.settle()
}
