// Package geom is the geometry of the pictures: vectors, lines and planes, clipping, and cameras.
// It knows nothing of perceptrons.
//
// Start with [Vec2], a place on screen, where y grows downward. A [Camera] maps a rectangle of
// the plane to the screen, and a [Camera3] flattens a [Vec3] in space to that plane.
package geom

import "math"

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
