package engine

import "math/rand/v2"

// drawCost is the work of one random number, for a meter.
const drawCost = 24

// arrange seeds the learner's dice and lays out the order of a pass.
func (l *learner) arrange() {
	// Neighbouring seeds would give PCG states that share most of their bits.
	high := scramble(l.settings.Seed)
	l.dice.Seed(high, scramble(high))
	l.random = rand.New(&l.dice)
	l.order = make([]int32, l.problem.Len())
	for i := 0; i < len(l.order) && l.meter.spend(2); i++ {
		l.order[i] = int32(i)
		if l.settings.Order == Shuffled { // Fisher and Yates, inside out
			j := l.random.IntN(i + 1)
			l.order[i], l.order[j] = l.order[j], l.order[i]
			l.meter.spend(drawCost)
		}
	}
}

// scramble is a step of SplitMix64: each bit of x changes half the bits of the result.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
