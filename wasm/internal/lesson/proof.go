package lesson

import (
	"math"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/words"
)

// The fourth chapter: why PLA halts, and what the bound depends on.

func proofStops() []Stop {
	return []Stop{
		{Name: "height", number: 6, Figure: Height, tasks: []task{{
			key: "height", scene: heightScene, offers: display.Stepping, watched: true,
			options: 2, veil: display.Held, truth: alwaysRises, show: showFloor,
		}}},
		{Name: "length", Figure: Length, tasks: []task{{
			key: "length", scene: lengthScene, offers: display.Stepping, watched: true,
			options: 2, veil: display.Held, truth: belowPythagoras, show: showCeiling,
		}}},
		{Name: "squeeze", Figure: Squeeze, tasks: []task{
			{key: "race", scene: squeezeScene, options: 3, veil: display.Held, truth: ceilingGrowth},
			{
				key: "squeeze", offers: display.Imagining, figures: boundFigures,
				done: pastBound, lasting: true, conclusion: true, show: imaginePastBound,
			},
		}},
		{Name: "gap", number: 7, Figure: Bound, tasks: []task{
			{key: "gap", scene: gapScene, offers: display.Dragging, done: gapHalved, astray: gapAstray, show: narrowGap, figures: gapFigures},
		}},
		{Name: "dimensions", Figure: Sum, tasks: []task{
			{key: "dimensions", scene: spaceScene, offers: display.Stepping, done: halted, show: runThrough, figures: corrections},
		}},
	}
}

// proofRows make a short run, in which each correction is easy to see.
var proofRows = [][]float64{
	{0.9, 0.3, 1}, {-0.5, 0.4, 1}, {0.3, -0.5, -1}, {-0.2, 0.7, 1},
	{-0.8, -0.6, -1}, {0.7, 0.6, 1}, {-0.1, -0.5, -1}, {0.8, -0.2, -1},
}

// proofDocument needs no bias, so that the Angle view holds all of w and its points stand still.
func proofDocument(t int) document.Document {
	doc := without(listed(proofRows...), previous, numbers)
	doc.Target = &dataset.Target{Rule: []float64{0, 0, 1}, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}}
	doc.Settings.X0 = 0
	doc.Views = []string{"angle"}
	doc.Step = t
	return doc
}

// limitScene draws w to the scale of the points. Its window is in units of R.
func limitScene(t int, window document.Window, pinned display.Spotlight) scene {
	doc := proofDocument(t)
	doc.Windows = document.Windows{"angle": window}
	return scene{doc: doc, pinned: pinned, staging: display.Staging{HiddenLimits: display.Floor | display.Ceiling}, proof: true}
}

func heightScene() scene {
	return limitScene(1, document.Window{Y: 0.42, HalfX: 1.25, HalfY: 1.25, Stretch: 1}, display.OnRho)
}

func lengthScene() scene {
	return limitScene(2, document.Window{Y: 0.7, HalfX: 1.7, HalfY: 1.7, Stretch: 1}, display.OnR)
}

func squeezeScene() scene { return scene{doc: proofDocument(engine.MaxLimit), proof: true} }

func showFloor(l *Lesson) { l.App.Display.ShowLimit(display.Floor) }

// showCeiling draws the circle, and draws back until there is room for its last size, R√t.
func showCeiling(l *Lesson) {
	l.App.Display.ShowLimit(display.Ceiling)
	from := l.initial.Doc.Windows["angle"]
	reach := 1.02 * math.Sqrt(float64(l.initial.Player.Run.Len()))
	l.move(func(share float64) {
		half := from.HalfX + share*(reach-from.HalfX)
		l.App.SetWindow("angle", document.Window{Y: (1 - share) * from.Y, HalfX: half, HalfY: half, Stretch: 1})
	})
}

// everyCorrection reports whether something holds of the weights before each correction and of what it adds.
func (l *Lesson) everyCorrection(holds func(before, added []float64) bool) bool {
	run := l.initial.Player.Run
	for t := range run.Len() {
		if !holds(run.Weights(t), l.initial.Player.Problem.YX(run.Row(t+1))) {
			return false
		}
	}
	return true
}

// rounding is what the checks forgive where two sides are equal.
const rounding = 1e-9

func alwaysRises(l *Lesson) int {
	v := l.initial.Player.Verdict
	lowers := !l.everyCorrection(func(_, added []float64) bool { return engine.Dot(v.WF, added) >= v.Rho-rounding })
	return firstIf(lowers)
}

// belowPythagoras uses that ‖w + y x‖² = ‖w‖² + ‖x‖² + 2 y w·x.
func belowPythagoras(l *Lesson) int {
	return firstIf(l.everyCorrection(func(before, added []float64) bool { return engine.Dot(before, added) <= rounding }))
}

// ceilingGrowth is 0, 1 or 2 as four times the corrections widen the circle 2, 4 or 8 times.
func ceilingGrowth(l *Lesson) int {
	limits, _ := l.initial.Player.Squeeze()
	return int(math.Round(math.Log2(limits.Ceiling(4)/limits.Ceiling(1)))) - 1
}

func pastBound(l *Lesson) bool {
	t, _ := l.App.State().Imagined()
	return t > l.initial.Player.Proof.Bound()+rounding
}

func imaginePastBound(l *Lesson) {
	from := float64(l.initial.Player.Now.T)
	to := math.Floor(l.initial.Player.Proof.Bound()+rounding) + 1
	l.move(func(share float64) { l.App.Display.Imagine(math.Round(from+share*(to-from)), l.App.Player.Now) })
}

func boundFigures(l *Lesson) []any {
	return []any{l.initial.Player.Proof.Bound(), l.initial.Player.Run.Len()}
}

func gapScene() scene {
	doc := without(atHalt("wide"), arrows)
	return scene{doc: doc, pinned: display.OnRho, staging: display.Staging{HeldTarget: doc.Target.Rule}, proof: true}
}

// halfGap is half of the scene's ρ, rounded down to a number that the text can state.
func (l *Lesson) halfGap() float64 { return math.Floor(50*l.initial.Player.Verdict.Rho) / 100 }

// gapAstray notices the two other ways to a larger bound: another w_f, and a larger R.
func gapAstray(l *Lesson) string {
	v := l.App.Player.Verdict
	switch {
	case !v.IsTarget:
		return "lesson.gap.crossed"
	case math.Abs(v.R-l.initial.Player.Verdict.R) > rounding:
		return "lesson.gap.far"
	}
	return ""
}

func gapHalved(l *Lesson) bool { return l.App.Player.Verdict.Rho <= l.halfGap() }

// narrowGap moves the point that sets ρ straight toward w_f's line.
func narrowGap(l *Lesson) {
	const shareOfWay = 0.56
	l.begin(l.task)
	i, wf := l.initial.Player.Verdict.Nearest, l.initial.Player.WF()
	x := l.initial.Doc.Points.X(i)
	way := shareOfWay * (wf[0] + engine.Dot(wf[1:], x)) / engine.Dot(wf[1:], wf[1:])
	l.move(func(share float64) {
		at := document.UnitWindow.Snap(x[0]-share*way*wf[1], x[1]-share*way*wf[2])
		edit.Move(l.App, i, at[:])
	})
}

// BoundOf returns R²/ρ², the bound of a run from zero. It is NaN without a w_f.
func BoundOf(v *engine.Verdict) float64 {
	if v == nil || v.WF == nil {
		return math.NaN()
	}
	return engine.NewProof(*v, nil, 1).Bound()
}

func gapFigures(l *Lesson) []any {
	first := l.initial.Player.Verdict
	figures := []any{first.Rho, words.Exact(l.halfGap()), BoundOf(first)}
	if l.Solved {
		now := l.App.Player.Verdict
		figures = append(figures, BoundOf(now), first.Rho/now.Rho)
	}
	return figures
}

func spaceScene() scene { return scene{doc: without(example("credit3", 1), previous)} }
