package lesson

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/words"
)

// The second chapter: a line, its score, and the threshold as a weight.

func perceptronStops() []Stop {
	return []Stop{
		{Name: "by-hand", Figure: Handles, tasks: []task{
			{key: "by-hand", scene: handScene, offers: display.Steering, done: separatedByHand, show: steerToTarget},
		}},
		{Name: "score", number: 2, Figure: Neuron, Line: "lesson.bankLine", tasks: []task{
			{key: "score", scene: scoreScene, options: 2, veil: display.VeilLine, truth: probeSide, show: holdApplicant, figures: probeFigures},
			{key: "approve", done: probeApproved, show: raiseSalary},
		}},
		{Name: "threshold", Figure: Neuron, Line: "lesson.anyLine", tasks: []task{
			{key: "threshold", scene: shelfScene, options: 2, veil: display.Held, truth: always(1), show: raiseThreshold},
		}},
	}
}

func handScene() scene {
	doc := without(example("clouds", 0), display.TargetLayer)
	doc.Carried = []float64{0, 0.6, -0.2}
	doc.ByHand = true
	return scene{doc: doc}
}

func separatedByHand(l *Lesson) bool { return l.App.Player.Now.Mistakes == 0 }

// steer moves the line from the weights on screen to others.
func (l *Lesson) steer(to []float64) {
	if l.App.Player.Now == nil {
		return
	}
	way := player.Moment{Before: l.App.Player.Now.W, W: to}
	l.move(func(share float64) { edit.MoveLine(l.App, way.Between(share)) })
}

func steerToTarget(l *Lesson) { l.steer(l.initial.Player.WF()) }

// Nudge turns the line about its point nearest to the origin, and shifts it toward its ○ side, by so many notches.
func (l *Lesson) Nudge(turns, shifts int) {
	const turnNotch, shiftNotch = math.Pi / 24, 0.06
	now := l.App.Player.Now
	if now == nil || len(now.W) != 3 {
		return
	}
	w := now.W
	sin, cos := math.Sincos(turnNotch * float64(turns))
	bias := w[0] - shiftNotch*float64(shifts)*math.Hypot(w[1], w[2])
	edit.MoveLine(l.App, []float64{bias, cos*w[1] - sin*w[2], sin*w[1] + cos*w[2]})
	l.App.History.EndGesture()
}

// applicant is the one to judge by the bank's rule.
var applicant = [2]float64{70, 30}

func scoreScene() scene {
	doc := bank(nil)
	doc.Settings.Start.Weights = doc.Target.Rule
	doc.Target = nil
	return scene{doc: doc, staging: display.Staging{Probe: &applicant}}
}

// probeSum returns the weighted sum of the applicant on screen, and the threshold.
func probeSum(l *Lesson) (sum, threshold float64) {
	w := l.initial.Player.Now.W
	return engine.Dot(w[1:], l.App.Display.Staging.Probe[:]), -w[0]
}

func probeApproved(l *Lesson) bool {
	sum, threshold := probeSum(l)
	return sum > threshold
}

func probeSide(l *Lesson) int { return firstIf(probeApproved(l)) }

func probeFigures(l *Lesson) []any {
	sum, threshold := probeSum(l)
	return []any{applicant[0], applicant[1], words.Exact(-l.initial.Player.Now.W[2]), sum, threshold}
}

// holdApplicant keeps the applicant in place while the answer quotes its numbers.
func holdApplicant(l *Lesson) { l.App.Display.SetVeil(display.Held) }

func raiseSalary(l *Lesson) {
	const rise = 25
	from := *l.App.Display.Staging.Probe
	l.move(func(share float64) {
		l.App.Display.MoveProbe([2]float64{
			math.Round(from[0] + share*(applicant[0]+rise-from[0])),
			math.Round(from[1] + share*(applicant[1]-from[1])),
		})
	})
}

// shelfRows leave the line room to shift without a mistake.
var shelfRows = [][]float64{
	{0.7, 0.8, 1}, {0.9, 0.2, 1}, {0.7, -0.3, 1}, {1, -0.8, 1},
	{-0.6, 0.7, -1}, {-0.9, 0.3, -1}, {-0.5, -0.2, -1}, {-0.8, -0.8, -1},
}

func shelfScene() scene {
	doc := without(listed(shelfRows...), display.TargetLayer, numbers)
	doc.Settings.Start.Weights = []float64{0.3, 1, 0}
	doc.Views = []string{document.SpaceView}
	return scene{doc: doc}
}

func raiseThreshold(l *Lesson) {
	w := slices.Clone(l.initial.Player.Now.W)
	w[0] = -0.5
	l.steer(w)
}
