package dataset

import (
	"math"
	"math/rand/v2"

	"plaviz/engine"
)

// A Recipe describes a random cloud in [−1, 1]², labelled by a random line f.
type Recipe struct {
	N             int     // N is the number of points, from 1 to 1,000,000.
	Gap           float64 // Gap is from 0 to 0.6. No point is within Gap/2 of f's line.
	Noise         float64 // Noise is the share of labels that are flipped, from 0 to 0.5.
	ThroughOrigin bool
	Seed          uint64
}

const (
	smallCloud = 200  // Up to so many points snap to 0.01, so that sums add up by hand.
	onTheLine  = 1e-9 // Nearer than this, rounding could decide a label.
)

// Each use of chance has a stream of its own, so that changing one leaves the others alone.
const (
	targetStream = iota + 1
	pointStream
	noiseStream
)

// Generate returns the cloud. Its target passes through two uniform points, as in
// Caltech's homework, or through one and the origin.
//
// With the same seed, a larger N adds points, a wider gap moves only the points
// inside it, and more noise flips further labels. With a gap, f gives both
// classes some points: a line that cuts off just a corner slides toward the centre.
func (r Recipe) Generate() (Data, error) {
	switch {
	case r.N < 1 || r.N > MaxRows:
		return Data{}, refuse("recipe-n", "the number of points must be from 1 to %v", MaxRows)
	case !(0 <= r.Gap && r.Gap <= 0.6):
		return Data{}, refuse("recipe-gap", "the gap must be from 0 to 0.6")
	case !(0 <= r.Noise && r.Noise <= 0.5):
		return Data{}, refuse("recipe-noise", "the noise must be from 0 to 0.5")
	}
	f := r.target()
	x, y := make([]float64, 2*r.N), make([]int8, r.N)
	seeds, own := rand.NewPCG(r.Seed, pointStream), rand.NewPCG(0, 0)
	random, sum := rand.New(own), 0
	for i := range y {
		// With a stream for each point, one that is drawn again does not shift the rest.
		own.Seed(seeds.Uint64(), seeds.Uint64())
		for y[i] == 0 {
			y[i] = r.draw(x[2*i:2*i+2], f, random)
		}
		sum += int(y[i])
	}
	if last := r.N - 1; r.Gap > 0 && last > 0 && sum == r.N*int(y[0]) {
		y[last] = -y[0]
		r.drawInClass(x[2*last:], y[last], f, random)
	}
	r.flip(y)
	points, err := engine.NewPoints(2, x, y)
	target := &Target{Rule: f, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}}
	return Data{Points: points, Target: target}, err
}

// target returns f with a normal of unit length, so that f(x) is the distance from its line.
func (r Recipe) target() []float64 {
	random := rand.New(rand.NewPCG(r.Seed, targetStream))
	var p, normal []float64
	for normal == nil {
		q := []float64{uniform(random), uniform(random)}
		p = []float64{uniform(random), uniform(random)}
		if r.ThroughOrigin {
			p[0], p[1] = 0, 0
		}
		normal = engine.Unit([]float64{p[1] - q[1], q[0] - p[0]})
	}
	// The room beyond the gap grows from nothing, so that the line never jumps.
	room := float64(r.Gap/2) + min(float64(5*r.Gap), 0.5)
	farthest := math.Abs(normal[0]) + math.Abs(normal[1]) - room
	// Unlike negation, subtracting from 0 never gives −0.
	bias := max(-farthest, min(farthest, 0-engine.Dot(normal, p)))
	return []float64{bias, normal[0], normal[1]}
}

// draw puts a random point in x and returns its label, or 0 if it fell in the gap.
func (r Recipe) draw(x, f []float64, random *rand.Rand) int8 {
	steps := 1e6
	if r.N <= smallCloud {
		steps = 100
	}
	x[0], x[1] = snap(uniform(random), steps), snap(uniform(random), steps)
	switch distance := f[0] + engine.Dot(f[1:], x); {
	case math.Abs(distance) < max(r.Gap/2, onTheLine):
		return 0
	case distance > 0:
		return +1
	}
	return -1
}

// drawInClass puts a point of class y in x. The corner that it falls back on is
// the farthest point on that side, which target keeps clear of the gap.
func (r Recipe) drawInClass(x []float64, y int8, f []float64, random *rand.Rand) {
	for range 1000 {
		if r.draw(x, f, random) == y {
			return
		}
	}
	x[0], x[1] = math.Copysign(1, f[1]*float64(y)), math.Copysign(1, f[2]*float64(y))
}

// flip negates the first round(Noise·N) labels of a random order. The order is
// built inside out, so that one more point changes one place in it.
func (r Recipe) flip(y []int8) {
	count := int(math.Round(r.Noise * float64(r.N)))
	if count == 0 {
		return
	}
	random, order := rand.New(rand.NewPCG(r.Seed, noiseStream)), make([]int32, r.N)
	for i := range order {
		j := random.Uint64N(uint64(i + 1))
		order[i] = order[j]
		order[j] = int32(i)
	}
	for _, i := range order[:count] {
		y[i] = -y[i]
	}
}

func uniform(random *rand.Rand) float64 { return float64(2*random.Float64()) - 1 }

// snap returns the float64 nearest to a multiple of 1/steps, and never −0.
func snap(v, steps float64) float64 { return float64(int64(math.Round(v*steps))) / steps }
