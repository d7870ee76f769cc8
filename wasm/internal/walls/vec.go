package walls

import "math"

// A Vec is weights, or the normal of a wall, in the coordinates of a picture. In a flat picture Z is 0.
type Vec struct{ X, Y, Z float64 }

func (v Vec) Add(u Vec) Vec       { return Vec{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }
func (v Vec) Sub(u Vec) Vec       { return Vec{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }
func (v Vec) Dot(u Vec) float64   { return v.X*u.X + v.Y*u.Y + v.Z*u.Z }

// Cross returns the cross product v × u.
func (v Vec) Cross(u Vec) Vec {
	return Vec{v.Y*u.Z - v.Z*u.Y, v.Z*u.X - v.X*u.Z, v.X*u.Y - v.Y*u.X}
}

// Len returns ‖v‖, also where the squares would overflow or underflow.
func (v Vec) Len() float64 {
	square := v.Dot(v)
	if square > 1e-280 && square < 1e280 {
		return math.Sqrt(square)
	}
	return math.Hypot(math.Hypot(v.X, v.Y), v.Z)
}

// Unit returns v at length 1, or the zero vector.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length, v.Z / length}
}

// Toward returns the place the share s of the way from v to u.
func (v Vec) Toward(u Vec, s float64) Vec { return v.Add(u.Sub(v).Times(s)) }

// A Frame is three unit vectors at right angles: to the right, up, and toward the eye.
type Frame struct{ Right, Up, Out Vec }

// Upright is the frame that leaves all coordinates as they are.
var Upright = Frame{Right: Vec{X: 1}, Up: Vec{Y: 1}, Out: Vec{Z: 1}}

// Facing returns the frame whose Out is a given unit vector. The X axis, which is
// the bias where there is one, points as nearly up as it can.
func Facing(out Vec) Frame {
	right := Vec{X: 1}.Cross(out)
	if right.Len() < 1e-6 {
		right = Vec{Z: 1}.Cross(out)
	}
	right = right.Unit()
	return Frame{Right: right, Up: out.Cross(right), Out: out}
}

// Turned returns the frame after what it faces has moved right by the angle yaw, and then down by pitch.
func (f Frame) Turned(yaw, pitch float64) Frame {
	f.Right, f.Out = rotate(f.Right, f.Out, yaw)
	f.Out, f.Up = rotate(f.Out, f.Up, pitch)
	return f
}

// rotate turns two unit vectors at right angles within their plane, from a toward b.
func rotate(a, b Vec, angle float64) (Vec, Vec) {
	sin, cos := math.Sincos(angle)
	return a.Times(cos).Add(b.Times(sin)), b.Times(cos).Sub(a.Times(sin))
}

// Into returns the coordinates of v in the frame.
func (f Frame) Into(v Vec) Vec { return Vec{v.Dot(f.Right), v.Dot(f.Up), v.Dot(f.Out)} }

// From is the inverse of [Frame.Into].
func (f Frame) From(v Vec) Vec {
	return f.Right.Times(v.X).Add(f.Up.Times(v.Y)).Add(f.Out.Times(v.Z))
}
