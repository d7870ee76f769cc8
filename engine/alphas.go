package engine

import "slices"

// Alphas returns how often each point was corrected up to step t, in a new slice. These
// are the α of the dual form, w_t = w_0 + η·Σ α·y·x. The cost does not grow with t.
func (r *Run) Alphas(t int) []int {
	t = r.clamp(t)
	counts, step := r.alphas.counts, t
	if t < r.Len() {
		counts, step = r.alphas.before(t)
	}
	alphas := make([]int, r.problem.Len())
	for i, count := range counts {
		alphas[i] = int(count)
	}
	for ; step < t; step++ {
		alphas[r.corrected.at(step)]++
	}
	return alphas
}

// An alphaCounter counts the corrections of each point, and copies the counts at every stride-th step.
type alphaCounter struct {
	counts []int32   // corrections of each point so far
	copies [][]int32 // counts at t = 0 (nil), stride, 2·stride and so on
	stride int
	due    int // step at which the next copy is made
}

func newAlphaCounter(points int) alphaCounter {
	// With 8 steps for each count in a copy, the copies take at most half a byte a step.
	stride := max(8*points, 4096)
	return alphaCounter{counts: make([]int32, points), copies: [][]int32{nil}, stride: stride, due: stride}
}

// record counts the point of step t.
func (c *alphaCounter) record(t, point int) {
	c.counts[point]++
	if t == c.due {
		c.copies = append(c.copies, slices.Clone(c.counts))
		c.due += c.stride
	}
}

// before returns the last copy up to step t, and its step.
func (c *alphaCounter) before(t int) (counts []int32, step int) {
	return c.copies[t/c.stride], t - t%c.stride
}
