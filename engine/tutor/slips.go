package tutor

import "math"

// A Slip is a fault that students make. The zero value is none. Its value ends the keys of its texts.
type Slip string

const (
	Sign      Slip = "sign"       // subtracts y·x where it should be added
	ZeroLabel Slip = "zero-label" // multiplies by labels 0 and 1, so class 0 never corrects
	BiasSign  Slip = "bias-sign"  // moves the bias the wrong way
	BiasRate  Slip = "bias-rate"  // moves the bias without η
	Stale     Slip = "stale"      // scores a whole pass with the weights from its start
	Rescored  Slip = "rescored"   // works out the error again after changing each weight
	Truncated Slip = "truncated"  // keeps the weights in an array of integers
	Always    Slip = "always"     // corrects right points too

	Added  Slip = "added"   // adds x whatever its label
	NoBias Slip = "no-bias" // leaves the bias out of the score
	Tie    Slip = "tie"     // reads a score of 0 the other way
)

// ProgramSlips are the slips that explain a printed run, and HandSlips those that explain a row worked by hand.
var (
	ProgramSlips = []Slip{Sign, ZeroLabel, BiasSign, BiasRate, Stale, Rescored, Truncated, Always}
	HandSlips    = []Slip{Tie, NoBias, Added, Sign, ZeroLabel, BiasSign, BiasRate, Stale, Rescored, Always}
)

// rules are the parts of the loop that a slip can change.
type rules struct {
	scoresBias bool
	wrong      func(score float64, y int) bool
	factor     func(y int) float64 // multiple of x that a correction adds, besides the rate
	rate       float64
	biasRate   float64
	store      func(weight float64) float64
	stale      bool
	rescored   bool
}

// changes has what each slip does to the right rules.
var changes = map[Slip]func(r *rules, p Program){
	Sign:      func(r *rules, _ Program) { r.factor = func(y int) float64 { return float64(-y) } },
	ZeroLabel: func(r *rules, _ Program) { r.factor = func(y int) float64 { return float64(max(y, 0)) } },
	BiasSign:  func(r *rules, _ Program) { r.biasRate = -r.biasRate },
	BiasRate:  func(r *rules, p Program) { r.biasRate /= p.Settings.Eta },
	Stale:     func(r *rules, _ Program) { r.stale = true },
	Rescored:  func(r *rules, _ Program) { r.rescored = true },
	Truncated: func(r *rules, _ Program) { r.store = math.Trunc },
	Always:    func(r *rules, _ Program) { r.wrong = func(float64, int) bool { return true } },
	Added:     func(r *rules, _ Program) { r.factor = func(int) float64 { return 1 } },
	NoBias:    func(r *rules, _ Program) { r.scoresBias = false },
	Tie: func(r *rules, _ Program) {
		wrong := r.wrong
		r.wrong = func(score float64, y int) bool { return wrong(score, y) != (score == 0) }
	},
}

// rules returns the right rules for the program's settings, changed by its slip.
func (p Program) rules() rules {
	zero := p.Settings.Zero
	r := rules{
		scoresBias: true,
		wrong:      func(score float64, y int) bool { return zero.Wrong(float64(y)*score, y) },
		factor:     func(y int) float64 { return float64(y) },
		rate:       p.Settings.Rate(),
		biasRate:   p.Settings.Rate(),
		store:      func(weight float64) float64 { return weight },
	}
	if p.Settings.FixedBias {
		r.biasRate = 0
	}
	if p.Slip != "" {
		changes[p.Slip](&r, p)
	}
	return r
}
