package lesson

import (
	"slices"
	"strconv"

	"plaviz/wasm/internal/player"
)

// A Stop is one idea.
type Stop struct {
	Name    string // names the stop in the address, and in the keys of its texts
	Chapter string
	Figure  Figure
	// Line and Target are the keys of the legend's names for the two rules, or "" for the usual ones.
	Line, Target string

	number int // the stop's number in the first release, whose addresses still open it; or 0
	tasks  []task
}

// A Figure is what a stop shows beside the plot.
type Figure int

const (
	NoFigure   Figure = iota
	Measure           // the error after each amount of data
	Flow              // the diagram that leads from f to g
	Conditions        // the three conditions for learning to apply
	Handles           // the mistakes of the learner's line, and buttons that move it
	Neuron            // inputs, weights, sum, threshold and sign
	Sum               // the correction's arithmetic
	Mistakes          // the chart of mistakes
	Verdict           // whether a line separates the points
	Height            // w_f·w over its floor
	Length            // ‖w‖² under its ceiling
	Squeeze           // both limits in one chart
	Bound             // R, ρ and R²/ρ²
	Onward            // where to go next
)

// Stops lists the lesson in order.
var Stops []Stop

// The table is filled here because its tasks refer back to it.
func init() {
	Stops = slices.Concat(
		chapter("learning", learningStops()),
		chapter("perceptron", perceptronStops()),
		chapter("algorithm", algorithmStops()),
		chapter("proof", proofStops()),
		chapter("beyond", beyondStops()),
	)
}

func chapter(name string, stops []Stop) []Stop {
	for i := range stops {
		stops[i].Chapter = name
	}
	return stops
}

// Find returns the place, counted from 1, of the stop that an address names, or 0 if there is none.
func Find(name string) int {
	return 1 + slices.IndexFunc(Stops, func(s Stop) bool {
		return s.Name == name || s.number > 0 && strconv.Itoa(s.number) == name
	})
}

// always is the truth of a question that no run can answer.
func always(option int) func(*Lesson) int { return func(*Lesson) int { return option } }

// firstIf is the truth of a question with two options.
func firstIf(holds bool) int {
	if holds {
		return 0
	}
	return 1
}

func step(l *Lesson) { l.App.Player.Step() }

// runThrough shows the rest of a run that is too long to step through.
func runThrough(l *Lesson) {
	player := &l.App.Player
	if player.Now == nil {
		return
	}
	from, to := float64(player.Now.T), float64(player.Run.Len())
	l.move(func(share float64) { player.Seek(int(from + share*(to-from))) })
}

// last returns the end of the scene's run.
func (l *Lesson) last() *player.Moment { return l.initial.At(l.initial.Player.Run.Len(), 1).Player.Now }
