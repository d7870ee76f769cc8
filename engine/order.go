package engine

import (
	"math/rand/v2"

	"plaviz/engine/internal/work"
)

// drawCost is the work of drawing one random number.
const drawCost = 24

// passOrder returns the point at each place of a pass over n points.
func passOrder(n int, o Order, random *rand.Rand, meter *work.Meter) []int32 {
	order := make([]int32, n)
	for from, to := range meter.Blocks(n, 2) {
		for i := from; i < to; i++ {
			order[i] = int32(i)
		}
	}
	if o == Shuffled {
		// The inside-out Fisher–Yates shuffle. rand.Shuffle would give shared seeds other runs.
		for i := 0; i < n && meter.Spend(drawCost); i++ {
			j := random.IntN(i + 1)
			order[i], order[j] = order[j], order[i]
		}
	}
	return order
}

// seededSource returns the random numbers of a seed. It scrambles the seed, as
// neighbouring ones would give states that share most of their bits.
func seededSource(seed uint64) rand.PCG {
	high := scramble(seed)
	return *rand.NewPCG(high, scramble(high))
}

// scramble is a step of SplitMix64: each bit of x changes half the bits of the result.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
