package engine

import (
	"slices"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/work"
)

// chunkLen is the number of entries in each piece of a stepList.
const chunkLen = 1 << 14

// A stepList holds one number for each step. It grows chunk by chunk, so a long
// run never needs memory for a second copy.
type stepList struct {
	chunks [][]int32
	len    int
}

func (l *stepList) push(v int) {
	if l.len%chunkLen == 0 {
		// The first chunk starts small, for the sake of short runs.
		l.chunks = append(l.chunks, make([]int32, 0, min(l.len+64, chunkLen)))
	}
	last := &l.chunks[len(l.chunks)-1]
	*last = append(*last, int32(v))
	l.len++
}

func (l *stepList) at(i int) int { return int(l.chunks[i/chunkLen][i%chunkLen]) }

// maxCheckpointValues is the most values in all of a run's checkpoints: 64 MB.
const maxCheckpointValues = 8 << 20

// checkpoints are copies of a state at every stride-th step, from t = 0. The state is
// the learner's weights, or the lag of their average.
type checkpoints struct {
	states   [][]float64
	stride   int // steps from one state to the next
	capacity int // even number of states at which every second one is dropped
	due      int // step whose state is to be kept next
}

// newCheckpoints returns an empty list, which takes its share of maxCheckpointValues in a run with these settings.
func newCheckpoints(p *Problem, s Settings) checkpoints {
	values := maxCheckpointValues
	if p.rows.Sparse() {
		// Their weights are long and their corrections quick to repeat.
		values /= 4
	}
	if s.keepsAverage() {
		values /= 1 + arithmetic.LagSize
	}
	return checkpoints{
		// A replay should take no longer than the time between two reports of progress.
		stride:   min(max(work.ReportEvery/p.rows.MeanCost(), 1), 1024),
		capacity: 2 * max(values/p.Width()/2, 1),
	}
}

// keep stores a copy of the state of the step that is due.
func (c *checkpoints) keep(state []float64) {
	if len(c.states) == c.capacity {
		half := c.capacity / 2
		for i := range half {
			c.states[i] = c.states[2*i]
		}
		c.states = slices.Delete(c.states, half, c.capacity)
		c.stride *= 2
	}
	c.states = append(c.states, slices.Clone(state))
	c.due += c.stride
}

// before returns the last state up to step t, which the caller must not change, and its step.
func (c *checkpoints) before(t int) (state []float64, step int) {
	return c.states[t/c.stride], t - t%c.stride
}
