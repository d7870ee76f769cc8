// Package spatial is the geometry of pictures in three dimensions: a camera,
// planes cut to a box, and what hides what. It knows no screen. Z points up.
package spatial

import "math"

// Vec is a place or an offset in space.
type Vec struct{ X, Y, Z float64 }

func (v Vec) Add(u Vec) Vec       { return Vec{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }
func (v Vec) Sub(u Vec) Vec       { return Vec{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }
func (v Vec) Dot(u Vec) float64   { return v.X*u.X + v.Y*u.Y + v.Z*u.Z }
func (v Vec) Len() float64        { return math.Hypot(math.Hypot(v.X, v.Y), v.Z) }

// Cross returns the vector that is perpendicular to both, by the right-hand rule.
func (v Vec) Cross(u Vec) Vec {
	return Vec{v.Y*u.Z - v.Z*u.Y, v.Z*u.X - v.X*u.Z, v.X*u.Y - v.Y*u.X}
}

// Toward returns the place the share s of the way from v to u.
func (v Vec) Toward(u Vec, s float64) Vec { return v.Add(u.Sub(v).Times(s)) }

// Unit returns v at length 1, or the zero vector.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length > 0 {
		return Vec{v.X / length, v.Y / length, v.Z / length}
	}
	return Vec{}
}

// perpendicular returns a unit vector at a right angle to v, which must not be zero.
func (v Vec) perpendicular() Vec {
	if math.Abs(v.Z) > math.Abs(v.X) {
		return Vec{Y: v.Z, Z: -v.Y}.Unit()
	}
	return Vec{X: v.Y, Y: -v.X}.Unit()
}

// Arc returns a path on the unit sphere, by the shortest way from the direction of one vector to that of another.
func Arc(from, to Vec) []Vec {
	const stepsPerRadian = 12
	from, to = from.Unit(), to.Unit()
	angle := math.Atan2(from.Cross(to).Len(), from.Dot(to))
	across := from.Cross(to).Cross(from).Unit()
	if across == (Vec{}) { // between opposite directions, every way is as short
		across = from.perpendicular()
	}
	steps := 1 + int(angle*stepsPerRadian)
	path := make([]Vec, steps+1)
	for i := range path {
		sin, cos := math.Sincos(angle * float64(i) / float64(steps))
		path[i] = from.Times(cos).Add(across.Times(sin))
	}
	return path
}
