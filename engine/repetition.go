package engine

import (
	"encoding/binary"
	"math"
)

// A Repetition is two passes that begin with the same weights. The passes between
// them made corrections and will make them again, so the run never halts.
type Repetition struct {
	First, Again int // the two passes, counted from 1
	T            int // number of corrections before pass Again
}

// Repetition returns the first repetition whose second pass has begun after t corrections.
// It looks only where the answer is certain: in the order [Cycle], in exact arithmetic, and after the picks.
// It looks at the first 100,000 passes, and at fewer where those would have over 500,000 weights in all.
func (r *Run) Repetition(t int) (Repetition, bool) {
	if r.repetition == nil || r.repetition.found == nil || t < r.repetition.found.T {
		return Repetition{}, false
	}
	return *r.repetition.found, true
}

// The most that a repetitionKeeper stores.
const maxKeptPasses, maxKeptWeights = 100_000, 500_000

// A repetitionKeeper notes the weights with which each pass begins, until some come again.
type repetitionKeeper struct {
	run      *Run
	passes   map[string]int // pass that began with each state of the weights; nil once the search is over
	capacity int
	found    *Repetition
}

func newRepetitionKeeper(run *Run) *repetitionKeeper {
	capacity := min(maxKeptPasses, maxKeptWeights/run.problem.Width())
	return &repetitionKeeper{run: run, passes: map[string]int{}, capacity: capacity}
}

func (*repetitionKeeper) prepare(int, int, End) {}

// commit needs the run to have recorded step t, and to know its next mistake.
func (k *repetitionKeeper) commit(t, _ int) {
	r := k.run
	if len(k.passes) >= k.capacity {
		k.passes = nil
	}
	if k.passes == nil || r.next == none || t < r.route.picks {
		return
	}
	next := r.route.last
	r.route.advance(&next, r.next)
	if t > 0 && next.pass == r.route.last.pass {
		return
	}
	key := stateKey(r.learner.w.State())
	if first, seen := k.passes[key]; seen {
		k.found = &Repetition{First: first, Again: next.pass, T: t}
		k.passes = nil
		return
	}
	k.passes[key] = next.pass
}

// stateKey returns a text that is the same for equal lists of numbers, and only for those.
func stateKey(state []float64) string {
	key := make([]byte, 0, 8*len(state))
	for _, v := range state {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(v+0)) // adding 0 turns −0 into 0
	}
	return string(key)
}
