package engine

import (
	"math/rand/v2"
	"slices"
)

// drawCost is the work of one random number, for a meter.
const drawCost = 24

// seed starts the learner's random numbers.
func (l *learner) seed() {
	// Neighbouring seeds would give PCG states that share most of their bits.
	high := scramble(l.settings.Seed)
	l.source.Seed(high, scramble(high))
	l.random = rand.New(&l.source)
}

// arrange lays out the order of a pass, and finds where the cycle goes on after the picks.
func (l *learner) arrange() {
	l.order = make([]int32, l.w.Rows.Len())
	for from, to := range l.meter.Blocks(len(l.order), 2) {
		for i := from; i < to; i++ {
			l.order[i] = int32(i)
		}
	}
	if l.settings.Order == Shuffled {
		l.shuffle()
	}
	if picks := l.settings.Picks; len(picks) > 0 {
		l.place = slices.Index(l.order, int32(picks[len(picks)-1])) + 1
	}
}

// shuffle is the inside-out form of the Fisher–Yates shuffle.
func (l *learner) shuffle() {
	for i := 0; i < len(l.order) && l.meter.Spend(drawCost); i++ {
		j := l.random.IntN(i + 1)
		l.order[i], l.order[j] = l.order[j], l.order[i]
	}
}

// scramble is a step of SplitMix64: each bit of x changes half the bits of the result.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
