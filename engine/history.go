package engine

import (
	"slices"

	"plaviz/engine/internal/work"
)

// chunkLen is the number of entries in each piece of a column.
const chunkLen = 1 << 14

// A column holds one number for each step. It grows chunk by chunk, so a long
// run never needs room for a second copy.
type column struct {
	chunks [][]int32
	len    int
}

func (c *column) push(v int) {
	if c.len%chunkLen == 0 {
		// The first chunk starts small, for the sake of short runs.
		c.chunks = append(c.chunks, make([]int32, 0, min(c.len+64, chunkLen)))
	}
	last := &c.chunks[len(c.chunks)-1]
	*last = append(*last, int32(v))
	c.len++
}

func (c *column) at(i int) int { return int(c.chunks[uint(i)/chunkLen][uint(i)%chunkLen]) }

// checkpointRoom is the most weights that a run's checkpoints hold: 64 MB. Sparse rows
// get a quarter of it, as their weights are long and their corrections quick to repeat.
const checkpointRoom = 8 << 20

// checkpoints are the learner's weights, or the lag of their average, at every stride-th step, from t = 0.
type checkpoints struct {
	weights [][]float64
	stride  int
	most    int // This is even. When there are so many, every second one is dropped.
	due     int // The next one is kept at this step.
}

// newCheckpoints leaves room for a run to store perWeight values for each weight at a checkpoint.
func newCheckpoints(p *Problem, perWeight int) checkpoints {
	room := checkpointRoom
	if p.rows.Sparse() {
		room /= 4
	}
	return checkpoints{
		stride: min(max(work.ReportEvery/p.rows.MeanCost(), 16), 1024),
		most:   2 * max(room/perWeight/p.Width()/2, 1),
	}
}

// keep stores the weights of the step that is due.
func (c *checkpoints) keep(w []float64) {
	if len(c.weights) == c.most {
		for i := range c.most / 2 {
			c.weights[i] = c.weights[2*i]
		}
		clear(c.weights[c.most/2:])
		c.weights = c.weights[:c.most/2]
		c.stride *= 2
	}
	c.weights = append(c.weights, slices.Clone(w))
	c.due += c.stride
}

// before returns a copy of the last checkpoint up to step t, and its step.
func (c *checkpoints) before(t int) (w []float64, step int) {
	return slices.Clone(c.weights[t/c.stride]), t - t%c.stride
}
