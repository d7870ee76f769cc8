package geom

import "math"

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
