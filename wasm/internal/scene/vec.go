package scene

import "math"

// Vec is a place or an offset on screen.
type Vec struct{ X, Y float64 }

func (v Vec) Add(u Vec) Vec       { return Vec{v.X + u.X, v.Y + u.Y} }
func (v Vec) Sub(u Vec) Vec       { return Vec{v.X - u.X, v.Y - u.Y} }
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }
func (v Vec) Dot(u Vec) float64   { return v.X*u.X + v.Y*u.Y }
func (v Vec) Len() float64        { return math.Hypot(v.X, v.Y) }

// Perp returns v after a quarter turn, clockwise on screen.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Toward returns the place the share s of the way from v to u.
func (v Vec) Toward(u Vec, s float64) Vec { return v.Add(u.Sub(v).Times(s)) }

// Unit returns v at length 1, or the zero vector.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length > 0 {
		return Vec{v.X / length, v.Y / length}
	}
	return Vec{}
}

// angleTo returns the angle from v to u, positive clockwise on screen.
func (v Vec) angleTo(u Vec) float64 { return math.Atan2(v.Perp().Dot(u), v.Dot(u)) }

// turned returns v after a turn by such an angle.
func (v Vec) turned(angle float64) Vec {
	return v.Times(math.Cos(angle)).Add(v.Perp().Times(math.Sin(angle)))
}

// clamp returns the place nearest to v in the rectangle from low to high.
func (v Vec) clamp(low, high Vec) Vec {
	return Vec{max(low.X, min(v.X, high.X)), max(low.Y, min(v.Y, high.Y))}
}

// polar returns the place at a distance from centre, and at an angle clockwise from straight up.
func polar(centre Vec, radius, angle float64) Vec {
	return centre.Add(Vec{math.Sin(angle), -math.Cos(angle)}.Times(radius))
}

// arc returns a path about centre between two such angles.
func arc(centre Vec, radius, from, to float64) []Vec {
	const stepsPerRadian = 12
	steps := 1 + int(math.Abs(to-from)*stepsPerRadian)
	path := make([]Vec, steps+1)
	for i := range path {
		path[i] = polar(centre, radius, from+(to-from)*float64(i)/float64(steps))
	}
	return path
}

// along returns the place at a share of a path's length, and the path's direction there.
func along(path []Vec, share float64) (at, direction Vec) {
	left := 0.0
	for i := 1; i < len(path); i++ {
		left += share * path[i].Sub(path[i-1]).Len()
	}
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
