// Package geom is the geometry of the pictures: vectors, lines and planes, clipping, and cameras.
// It knows nothing of perceptrons.
//
// Start with [Vec2], a place on screen, where y grows downward. A [Camera] maps a rectangle of
// the plane to the screen, and a [Camera3] flattens a [Vec3] in space to that plane.
package geom

import (
	"math"
)

// A Vec2 is a place or an offset on screen.
type Vec2 struct{ X, Y float64 }

// XY is short for Vec2{X: x, Y: y}.
func XY(x, y float64) Vec2 { return Vec2{x, y} }

// FarAway is a distance beyond every screen that float32 still holds well.
const FarAway = 1e7

func (v Vec2) Add(u Vec2) Vec2      { return Vec2{v.X + u.X, v.Y + u.Y} }
func (v Vec2) Sub(u Vec2) Vec2      { return Vec2{v.X - u.X, v.Y - u.Y} }
func (v Vec2) Times(k float64) Vec2 { return Vec2{v.X * k, v.Y * k} }
func (v Vec2) Dot(u Vec2) float64   { return v.X*u.X + v.Y*u.Y }
func (v Vec2) Len() float64         { return math.Hypot(v.X, v.Y) }

// Perp returns v after a quarter turn, clockwise on screen.
func (v Vec2) Perp() Vec2 { return Vec2{-v.Y, v.X} }

// Toward returns the place the share s of the way from v to u.
func (v Vec2) Toward(u Vec2, s float64) Vec2 { return v.Add(u.Sub(v).Times(s)) }

// Unit returns v at length 1, or the zero vector.
func (v Vec2) Unit() Vec2 {
	length := v.Len()
	if length > 0 {
		return Vec2{v.X / length, v.Y / length}
	}
	return Vec2{}
}

// AngleTo returns the angle from v to u, positive clockwise on screen.
func (v Vec2) AngleTo(u Vec2) float64 { return math.Atan2(v.Perp().Dot(u), v.Dot(u)) }

// Turned returns v after a turn that is clockwise on screen.
func (v Vec2) Turned(angle float64) Vec2 {
	return v.Times(math.Cos(angle)).Add(v.Perp().Times(math.Sin(angle)))
}

// Clamp returns the place nearest to v in the rectangle from low to high.
func (v Vec2) Clamp(low, high Vec2) Vec2 {
	return Vec2{max(low.X, min(v.X, high.X)), max(low.Y, min(v.Y, high.Y))}
}

// Within returns the place nearest to v that keeps a margin from the edges of a screen.
func (v Vec2) Within(size, margin Vec2) Vec2 { return v.Clamp(margin, size.Sub(margin)) }

// A Vec3 is a place or an offset in space.
type Vec3 struct{ X, Y, Z float64 }

func (v Vec3) Add(u Vec3) Vec3      { return Vec3{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }
func (v Vec3) Sub(u Vec3) Vec3      { return Vec3{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }
func (v Vec3) Times(k float64) Vec3 { return Vec3{v.X * k, v.Y * k, v.Z * k} }
func (v Vec3) Dot(u Vec3) float64   { return v.X*u.X + v.Y*u.Y + v.Z*u.Z }

// Len returns ‖v‖, also where the squares would overflow or underflow.
func (v Vec3) Len() float64 {
	square := v.Dot(v)
	if square > 1e-280 && square < 1e280 {
		return math.Sqrt(square)
	}
	return math.Hypot(math.Hypot(v.X, v.Y), v.Z)
}

// Cross returns the vector that is perpendicular to both, by the right-hand rule.
func (v Vec3) Cross(u Vec3) Vec3 {
	return Vec3{v.Y*u.Z - v.Z*u.Y, v.Z*u.X - v.X*u.Z, v.X*u.Y - v.Y*u.X}
}

// Toward returns the place the share s of the way from v to u.
func (v Vec3) Toward(u Vec3, s float64) Vec3 { return v.Add(u.Sub(v).Times(s)) }

// Unit returns v at length 1, or the zero vector.
func (v Vec3) Unit() Vec3 {
	length := v.Len()
	if length > 0 {
		return Vec3{v.X / length, v.Y / length, v.Z / length}
	}
	return Vec3{}
}

// perpendicular returns a unit vector at a right angle to v, which must not be zero.
func (v Vec3) perpendicular() Vec3 {
	if math.Abs(v.Z) > math.Abs(v.X) {
		return Vec3{Y: v.Z, Z: -v.Y}.Unit()
	}
	return Vec3{X: v.Y, Y: -v.X}.Unit()
}

// SphereArc returns a path on the unit sphere, by the shortest way from the direction of one vector to that of another.
func SphereArc(from, to Vec3) []Vec3 {
	const stepsPerRadian = 12
	from, to = from.Unit(), to.Unit()
	angle := math.Atan2(from.Cross(to).Len(), from.Dot(to))
	across := from.Cross(to).Cross(from).Unit()
	if across == (Vec3{}) { // between opposite directions, every way is as short
		across = from.perpendicular()
	}
	steps := 1 + int(angle*stepsPerRadian)
	path := make([]Vec3, steps+1)
	for i := range path {
		sin, cos := math.Sincos(angle * float64(i) / float64(steps))
		path[i] = from.Times(cos).Add(across.Times(sin))
	}
	return path
}
