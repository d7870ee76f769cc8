package geom

import (
	"math"
	"slices"
)

// Polar returns the place at a distance from centre, and at an angle clockwise from straight up.
func Polar(centre Vec2, radius, angle float64) Vec2 {
	return centre.Add(Vec2{math.Sin(angle), -math.Cos(angle)}.Times(radius))
}

// Arc returns a path about centre between two angles, which are measured as in [Polar].
func Arc(centre Vec2, radius, from, to float64) []Vec2 {
	const stepsPerRadian = 12
	steps := 1 + int(math.Abs(to-from)*stepsPerRadian)
	path := make([]Vec2, steps+1)
	for i := range path {
		path[i] = Polar(centre, radius, from+(to-from)*float64(i)/float64(steps))
	}
	return path
}

// Along returns the place at a share of a path's length, and the path's direction there.
func Along(path []Vec2, share float64) (at, direction Vec2) {
	left := share * Length(path)
	at = path[0]
	for _, next := range path[1:] {
		direction = next.Sub(at)
		if left < direction.Len() {
			return at.Toward(next, left/direction.Len()), direction
		}
		left -= direction.Len()
		at = next
	}
	return at, direction
}

// Length returns the length of a path.
func Length(path []Vec2) (length float64) {
	for i := 1; i < len(path); i++ {
		length += path[i].Sub(path[i-1]).Len()
	}
	return length
}

// UpTo returns the beginning of a path, as far as the given length.
func UpTo(path []Vec2, length float64) []Vec2 {
	for i := 1; i < len(path); i++ {
		step := path[i].Sub(path[i-1]).Len()
		if length < step {
			return append(slices.Clone(path[:i]), path[i-1].Toward(path[i], length/step))
		}
		length -= step
	}
	return path
}

// NearestOnSegment returns the place between from and to that is nearest to p.
func NearestOnSegment(from, to, p Vec2) Vec2 {
	if from == to {
		return from
	}
	step := to.Sub(from)
	return from.Toward(to, max(0, min(p.Sub(from).Dot(step)/step.Dot(step), 1)))
}
