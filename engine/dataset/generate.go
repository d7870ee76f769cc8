package dataset

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"plaviz/engine"
)

// A Recipe describes a random cloud, labelled by a target f.
type Recipe struct {
	N int // number of points, from 1 to 1,000,000
	// Gap is from 0 to MaxGap, and no point is within Gap/2 of f's boundary. For Semicircles it is
	// how far the lower ring begins below the upper one, within ±MaxSeparation.
	Gap           float64
	Noise         float64 // share of labels that are flipped, from 0 to 0.5
	ThroughOrigin bool    // whether a Line passes through the origin
	Seed          uint64
	Shape         Shape
	// Features is from 1 to MaxFeatures for a Line, and else 2. The zero value means 2.
	Features int
}

// These are the limits of a [Recipe].
const (
	MaxFeatures   = 100
	MaxGap        = 0.6
	MaxSeparation = 10.0
)

const (
	smallCloud             = 200 // Up to so many points snap to the coarse grid, so that sums add up by hand.
	coarseSteps, fineSteps = 100, 1e6
	onTheLine              = 1e-9 // Nearer than this, rounding could decide a label.
)

// Each use of chance has a stream of its own, so that changing one leaves the others alone.
const (
	targetStream = iota + 1
	pointStream
	noiseStream
	sampleStream
	probeStream
)

// Dim returns the number of features.
func (r Recipe) Dim() int { return cmp.Or(r.Features, 2) }

// WithDim returns the recipe for dim features. Two are stored as the zero value, so that equal recipes compare equal.
func (r Recipe) WithDim(dim int) Recipe {
	r.Features = dim
	if dim == 2 {
		r.Features = 0
	}
	return r
}

// Check returns an [engine.Error] for the first field that is out of range.
func (r Recipe) Check() error {
	switch {
	case !slices.Contains(Shapes(), r.Shape):
		return refuse("recipe-shape", "the shape must be line, circle, xor or semicircles")
	case r.N < 1 || r.N > MaxRows:
		return refuse("recipe-n", "the number of points must be from 1 to %v", MaxRows)
	case r.Dim() < 1 || r.Dim() > MaxFeatures || r.Shape != Line && r.Dim() != 2:
		return refuse("recipe-d", "a line takes 1 to %v features, and the other shapes 2", MaxFeatures)
	case r.N*r.Dim() > MaxValues:
		return refuse("recipe-values", "%v points of %v features are more than %v values", r.N, r.Dim(), MaxValues)
	case r.Shape == Semicircles && !(math.Abs(r.Gap) <= MaxSeparation):
		return refuse("recipe-separation", "the separation of the semicircles must be from −10 to 10")
	case r.Shape != Semicircles && !(0 <= r.Gap && r.Gap <= MaxGap):
		return refuse("recipe-gap", "the gap must be from 0 to 0.6")
	case !(0 <= r.Noise && r.Noise <= 0.5):
		return refuse("recipe-noise", "the noise must be from 0 to 0.5")
	}
	return nil
}

// Generate returns the cloud.
//
// With the same seed, a larger N adds points, a wider gap moves only the points
// inside it, and more noise flips further labels. With a gap, f gives both
// classes some points: a line that cuts off just a corner slides toward the centre.
func (r Recipe) Generate() (Data, error) {
	err := r.Check()
	if err != nil {
		return Data{}, err
	}
	f, dim := r.target(), r.Dim()
	x, y := make([]float64, dim*r.N), make([]int8, r.N)
	seeds, own := rand.NewPCG(r.Seed, pointStream), rand.NewPCG(0, 0)
	random, sum := rand.New(own), 0
	for i := range y {
		// With a stream for each point, one that is drawn again does not shift the rest.
		own.Seed(seeds.Uint64(), seeds.Uint64())
		for y[i] == 0 {
			y[i] = r.draw(x[dim*i:dim*(i+1)], f, random)
		}
		sum += int(y[i])
	}
	if last := r.N - 1; r.Gap != 0 && last > 0 && sum == r.N*int(y[0]) {
		y[last] = -y[0]
		r.drawInClass(x[dim*last:], y[last], f, random)
	}
	r.flip(y)
	points, err := engine.NewPoints(dim, x, y)
	return Data{Points: points, Target: f}, err
}

func (r Recipe) target() *Target {
	f := &Target{Shape: r.Shape, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}}
	switch r.Shape {
	case Line:
		f.Rule = r.line()
	case Semicircles:
		f.Separation = r.Gap
		f.Min = [2]float64{-outerRadius, -outerRadius - r.Gap}
		f.Max = [2]float64{lowerCentre + outerRadius, outerRadius}
	}
	return f
}

// line returns f with a normal of unit length, so that f(x) is the distance from its boundary.
func (r Recipe) line() []float64 {
	random := rand.New(rand.NewPCG(r.Seed, targetStream))
	var p, normal []float64
	for normal == nil {
		p, normal = r.pointAndNormal(random)
	}
	// The room beyond the gap grows from nothing, so that the line never jumps.
	room := float64(r.Gap/2) + min(float64(5*r.Gap), 0.5)
	corner := 0.0
	for _, v := range normal {
		corner += math.Abs(v)
	}
	farthest := corner - room
	// Unlike negation, subtracting from 0 never gives −0.
	bias := max(-farthest, min(farthest, 0-engine.Dot(normal, p)))
	return append([]float64{bias}, normal...)
}

// pointAndNormal returns a point of f's boundary and its unit normal, which is nil if the draw gave none.
//
// A line in the plane passes through two uniform points, as in Caltech's homework. With other
// numbers of features, the boundary faces a uniform point and passes through one of [−½, ½]^d,
// so that neither class is rare.
func (r Recipe) pointAndNormal(random *rand.Rand) (p, normal []float64) {
	q, p := make([]float64, r.Dim()), make([]float64, r.Dim())
	for j := range q {
		q[j] = uniform(random)
	}
	for j := range p {
		p[j] = uniform(random)
	}
	if r.ThroughOrigin {
		clear(p)
	}
	if r.Dim() == 2 {
		return p, engine.Unit([]float64{p[1] - q[1], q[0] - p[0]})
	}
	for j := range p {
		p[j] /= 2
	}
	return p, engine.Unit(q)
}

// draw puts a random point in x and returns its label, or 0 if it fell where none may lie.
func (r Recipe) draw(x []float64, f *Target, random *rand.Rand) int8 {
	steps := fineSteps
	if r.N <= smallCloud {
		steps = coarseSteps
	}
	if r.Shape == Semicircles {
		return f.drawInRing(x, steps, random)
	}
	for j := range x {
		x[j] = snap(uniform(random), steps)
	}
	if f.distance(x) < max(r.Gap/2, onTheLine) {
		return 0
	}
	return f.label(x)
}

// drawInClass puts a point of class y in x. Only a line can leave so little room that it gives up.
// The corner that it then takes is the farthest point on that side, which is clear of the gap.
func (r Recipe) drawInClass(x []float64, y int8, f *Target, random *rand.Rand) {
	for try := 0; try < 1000 || r.Shape != Line; try++ {
		if r.draw(x, f, random) == y {
			return
		}
	}
	for j := range x {
		x[j] = math.Copysign(1, f.Rule[j+1]*float64(y))
	}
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
