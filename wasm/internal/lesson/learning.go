package lesson

import (
	"math/rand/v2"
	"slices"
	"sync"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/words"
)

// The first chapter: what learning is, and when it applies.

func learningStops() []Stop {
	return []Stop{
		{Name: "learning", number: 1, Figure: Measure, Line: "lesson.g", Target: "lesson.f", tasks: []task{
			{key: "learning", scene: func() scene { return learned(amounts[0]) }, done: hasAllData, show: giveMoreData, figures: errorFigures},
		}},
		{Name: "parts", Figure: Flow, Line: "lesson.g", Target: "lesson.f", tasks: []task{
			{key: "parts", scene: partsScene, offers: display.Stepping, done: halted, show: runThrough, figures: corrections},
		}},
		{Name: "when", Figure: Conditions, tasks: []task{
			judgement("draw", drawScene, NoPattern),
			judgement("half", halfScene, EasyRule),
			judgement("unlent", func() scene { return unnamed(nil) }, NoData),
			judgement("repay", func() scene { return unnamed(applicants()) }, Applies),
		}},
	}
}

func applicants() [][]float64 { return rowsOf(example("credit", 0).Points) }

// bank shows applicants in real units, always in the same window.
func bank(rows [][]float64) document.Document {
	doc := without(withRows(example("credit", 0), rows), arrows, previous, numbers)
	doc.Settings.Standardize = false
	doc.Settings.Limit = 1 // these scenes are not about the run
	doc.Windows = document.Windows{document.PlaneView: {X: 65, Y: 28, HalfX: 62, HalfY: 36, Stretch: 1.4}}
	return doc
}

// amounts are the numbers of applicants that the first stop learns from, in turn.
var amounts = []int{4, 15, 60}

// learnFrom returns PLA's run on the first n applicants.
func learnFrom(n int) *engine.Run {
	run, _ := engine.Train(applicants()[:n], example("credit", 0).Settings) // the example is valid
	return run
}

// learned shows the first n applicants with the line that PLA finds for them.
func learned(n int) scene {
	run := learnFrom(n)
	doc := bank(applicants()[:n])
	doc.Settings.Start.Weights = run.Problem().Space().Rule(run.Weights(run.Len()))
	return scene{doc: doc}
}

// A Trial is how well the rule does that was learned from some applicants.
type Trial struct {
	Applicants int
	Error      float64 // the share of all possible applicants on which g differs from f
}

// Trials returns a Trial for each amount of data in the first stop.
var Trials = sync.OnceValue(func() (trials []Trial) {
	gauge, _ := dataset.NewGauge(example("credit", 0).Target, nil, nil, nil) // only a transform or a cancel can fail
	for _, n := range amounts {
		run := learnFrom(n)
		trials = append(trials, Trial{Applicants: n, Error: lab.TestError(run, run.Len(), nil, gauge)})
	}
	return trials
})

func hasAllData(l *Lesson) bool { return l.App.Doc.Points.Len() >= slices.Max(amounts) }

func giveMoreData(l *Lesson) {
	next := slices.IndexFunc(amounts, func(n int) bool { return n > l.App.Doc.Points.Len() })
	if next >= 0 {
		first := l.initial
		l.open(learned(amounts[next]))
		l.initial = first
	}
}

func errorFigures(*Lesson) []any {
	trials := Trials()
	return []any{words.Percent(trials[0].Error), words.Percent(trials[len(trials)-1].Error)}
}

func partsScene() scene { return scene{doc: without(example("credit", 1), arrows, previous)} }

// The options of a [judgement]. All but the last name a condition for learning that fails.
const (
	NoPattern = iota
	EasyRule
	NoData
	Applies
)

// judgement is a case to hold against the three conditions. No line is drawn in it, also after the answer.
func judgement(key string, cases func() scene, truth int) task {
	return task{
		key:     "when." + key,
		scene:   cases,
		options: Applies + 1,
		veil:    display.VeilLine,
		truth:   always(truth),
		show:    func(l *Lesson) { l.App.Display.SetVeil(display.VeilLine) },
	}
}

// unnamed shows customers whose classes are just yes and no.
func unnamed(rows [][]float64) scene {
	doc := bank(rows)
	doc.Target = nil
	doc.Positive = "yes"
	doc.Negative = "no"
	return scene{doc: doc}
}

func relabelled(isYes func(salary, debt float64) bool) scene {
	rows := applicants()
	for _, row := range rows {
		row[2] = -1
		if isYes(row[0], row[1]) {
			row[2] = 1
		}
	}
	return unnamed(rows)
}

func drawScene() scene {
	random := rand.New(rand.NewPCG(1, 2))
	return relabelled(func(_, _ float64) bool { return random.IntN(3) == 0 })
}

func halfScene() scene {
	return relabelled(func(salary, debt float64) bool { return debt > salary/2 })
}
