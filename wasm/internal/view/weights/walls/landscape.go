package walls

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"plaviz/wasm/internal/geom"
)

const (
	// MostCounted is how many points' mistakes a landscape counts. Of more it takes a sample.
	MostCounted = 500
	// mostCrossings bounds the search for the lightest cell on a globe, which follows wall after wall.
	mostCrossings = 15_000
)

// A Landscape is how the number of mistakes varies with the direction of w.
type Landscape struct {
	*Set
	// Lightest is the cell with the fewest mistakes that was found, and Fewest their number among the counted points.
	Lightest *Cell
	Fewest   int
	// Solved says that Lightest is the weights that get every point right, counted or not.
	Solved bool
	// Certain says that no cell is lighter.
	Certain bool

	counted     []wall
	alwaysWrong int // counted points without a wall
}

type wall struct {
	point  int
	normal geom.Vec3
}

// NewLandscape surveys a set of walls.
func NewLandscape(s *Set) *Landscape {
	l := &Landscape{Set: s, Lightest: s.Solutions()}
	l.Solved = l.Lightest != nil
	points := sample(s.Len())
	if l.Solved {
		// With the walls around the solutions in the sample, its count is 0 there and nowhere else.
		points = append(points, l.Lightest.Edges...)
		slices.Sort(points)
	}
	for _, i := range slices.Compact(points) {
		normal := s.Normal(i)
		switch {
		case normal != geom.Vec3{}:
			l.counted = append(l.counted, wall{point: i, normal: normal})
		case s.tieIsWrong(i):
			l.alwaysWrong++
		}
	}
	l.Certain = true
	if !l.Solved {
		l.findLightest()
	}
	return l
}

// sample returns all of n points or, of too many, one from each of MostCounted stretches. It is the same every time.
func sample(n int) []int {
	random := rand.New(rand.NewPCG(1, 1))
	points := make([]int, min(n, MostCounted))
	for i := range points {
		from, to := i*n/len(points), (i+1)*n/len(points)
		points[i] = from + random.IntN(to-from)
	}
	return points
}

// Sampled reports whether only some of the points are counted.
func (l *Landscape) Sampled() bool { return l.Len() > MostCounted }

// Most returns the mistakes in the cell opposite the lightest, where every wall is seen from its other side.
func (l *Landscape) Most() int { return len(l.counted) + 2*l.alwaysWrong - l.Fewest }

// mistakes counts those of weights that lie on no wall.
func (l *Landscape) mistakes(w geom.Vec3) int {
	count := l.alwaysWrong
	for _, wall := range l.counted {
		if wall.normal.Dot(w) < 0 {
			count++
		}
	}
	return count
}

func (l *Landscape) findLightest() {
	var best geom.Vec3
	if l.Round() {
		best = l.searchGlobe()
	} else {
		best = l.lightestAround(geom.Upright)
	}
	l.Certain = l.Certain && !l.Sampled()
	l.Fewest = l.mistakes(best)
	l.Lightest = newCell(l.Round())
	for _, wall := range l.counted {
		l.Lightest.cut(wall.point, wall.normal.Times(math.Copysign(1, wall.normal.Dot(best))))
	}
	l.Lightest.findEdges()
	if l.Lightest.Centre == (geom.Vec3{}) { // the cell is too thin for float64
		l.Lightest.Centre = best
	}
}

// searchGlobe returns a direction with few mistakes. Every cell has a wall for a side, so following all
// walls finds the lightest. Where that is too slow, it follows those nearest to the best place so far.
func (l *Landscape) searchGlobe() geom.Vec3 {
	best := l.lightestAround(geom.Upright.Turned(1, 1))
	fewest := l.mistakes(best)
	left := slices.Clone(l.counted)
	for crossings := 0; len(left) > 0 && crossings < mostCrossings; crossings += len(l.counted) {
		next := slices.MinFunc(left, func(a, b wall) int {
			return cmp.Compare(math.Abs(a.normal.Dot(best)), math.Abs(b.normal.Dot(best)))
		})
		left = slices.DeleteFunc(left, func(w wall) bool { return w == next })
		for _, w := range l.bothSides(l.lightestAround(geom.Facing(next.normal)), next.normal) {
			count := l.mistakes(w)
			if count < fewest {
				best = w
				fewest = count
			}
		}
	}
	l.Certain = len(left) == 0
	return best
}

// sameWall is the angle below which two walls, or two crossings of one, count as the same.
const sameWall = 1e-11

// bothSides returns two directions beside a place on a wall, nearer to it than any other wall is.
func (l *Landscape) bothSides(on, normal geom.Vec3) [2]geom.Vec3 {
	clearance := 1.0
	for _, other := range l.counted {
		if other.normal.Cross(normal).Len() > sameWall {
			clearance = min(clearance, math.Abs(other.normal.Dot(on)))
		}
	}
	step := normal.Times(clearance / 2)
	return [2]geom.Vec3{on.Add(step).Unit(), on.Sub(step).Unit()}
}

// lightestAround returns the direction with the fewest mistakes on the unit circle of a frame's Right and Up.
func (l *Landscape) lightestAround(circle geom.Camera3) geom.Vec3 {
	type crossing struct {
		angle  float64
		change int
	}
	crossings := make([]crossing, 0, 2*len(l.counted))
	for _, wall := range l.counted {
		n := circle.Into(wall.normal)
		if math.Abs(n.X)+math.Abs(n.Y) > sameWall {
			// A point is wrong from a quarter turn after its normal to a quarter turn before it.
			crossings = append(crossings, crossing{math.Atan2(n.X, -n.Y), 1}, crossing{math.Atan2(-n.X, n.Y), -1})
		}
	}
	slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.angle, b.angle) })
	// The count is known only up to a constant, which does not move its minimum.
	count, fewest, best := 0, math.MaxInt, 0.0
	for i, from := range crossings {
		count += from.change
		end := crossings[0].angle + 2*math.Pi
		if i+1 < len(crossings) {
			end = crossings[i+1].angle
		}
		if count < fewest && end-from.angle > sameWall {
			fewest = count
			best = (from.angle + end) / 2
		}
	}
	direction, _ := geom.Rotate(circle.Right, circle.Up, best)
	return direction
}
