package geom

import (
	"cmp"
	"math"
	"slices"
)

// A Camera shows a rectangle of the plane, in which y grows upward, on a screen.
type Camera struct {
	Centre Vec2 // the place of the plane in the middle of the screen
	Size   Vec2 // the screen's width and height
	Scale  Vec2 // pixels to a unit, along each axis
}

// ToScreen returns where (x, y) appears.
func (c Camera) ToScreen(x, y float64) Vec2 {
	return Vec2{c.Size.X/2 + (x-c.Centre.X)*c.Scale.X, c.Size.Y/2 - (y-c.Centre.Y)*c.Scale.Y}
}

// ToData returns what appears at p.
func (c Camera) ToData(p Vec2) (x, y float64) {
	return c.Centre.X + (p.X-c.Size.X/2)/c.Scale.X, c.Centre.Y - (p.Y-c.Size.Y/2)/c.Scale.Y
}

// Offset returns how far apart two places appear that differ by (x, y).
func (c Camera) Offset(x, y float64) Vec2 { return Vec2{x * c.Scale.X, -y * c.Scale.Y} }

// Line returns where on screen rule[0] + rule[1]·x + rule[2]·y is zero.
func (c Camera) Line(rule []float64) Line {
	gradient := Vec2{rule[1] / c.Scale.X, -rule[2] / c.Scale.Y}
	atCentre := rule[0] + rule[1]*c.Centre.X + rule[2]*c.Centre.Y
	if atCentre != 0 {
		atCentre = max(-FarAway, min(atCentre/gradient.Len(), FarAway))
	}
	normal := gradient.Unit()
	return Line{Normal: normal, Offset: atCentre - normal.Dot(c.Size.Times(0.5))}
}

// A Camera3 is three perpendicular unit vectors. It projects in parallel, so
// parallel lines stay parallel, and a plane that it looks along is exactly a line.
type Camera3 struct {
	Right, Up Vec3
	Toward    Vec3 // the viewer
}

// NewCamera3 returns the camera that has gone anticlockwise around the Z axis by yaw, and risen
// by pitch. With both zero it has X to the right and Z up; at a pitch of π/2, X to the right and Y up.
func NewCamera3(yaw, pitch float64) Camera3 {
	sinYaw, cosYaw := math.Sincos(yaw)
	sinPitch, cosPitch := math.Sincos(pitch)
	ahead := Vec3{X: -sinYaw, Y: cosYaw}
	return Camera3{
		Right:  Vec3{X: cosYaw, Y: sinYaw},
		Up:     ahead.Times(sinPitch).Add(Vec3{Z: cosPitch}),
		Toward: ahead.Times(-cosPitch).Add(Vec3{Z: sinPitch}),
	}
}

// FarToNear returns the indices of places in the order in which to paint them.
func (c Camera3) FarToNear(places []Vec3) []int {
	order := make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(places[a].Dot(c.Toward), places[b].Dot(c.Toward)), a-b)
	})
	return order
}

// EdgeOn returns the angles from which a plane with the given normal is seen as a line.
// It keeps the pitch if the plane is steep enough, and changes the yaw as little as it can.
func EdgeOn(normal Vec3, yaw, pitch float64) (newYaw, newPitch float64) {
	level := math.Hypot(normal.X, normal.Y)
	slope := math.Atan2(level, math.Abs(normal.Z))
	pitch = max(-slope, min(pitch, slope))
	if level == 0 {
		return yaw, pitch
	}
	// Toward·normal = 0 means level·sin(heading − yaw) = normal.Z·tan(pitch).
	heading := math.Atan2(normal.Y, normal.X)
	offset := math.Asin(max(-1, min(normal.Z*math.Tan(pitch)/level, 1)))
	turn := math.Remainder(heading-offset-yaw, 2*math.Pi)
	other := math.Remainder(heading+offset-math.Pi-yaw, 2*math.Pi)
	if math.Abs(other) < math.Abs(turn) {
		turn = other
	}
	return yaw + turn, pitch
}

// Upright is the camera that leaves all coordinates as they are.
var Upright = Camera3{Right: Vec3{X: 1}, Up: Vec3{Y: 1}, Toward: Vec3{Z: 1}}

// Facing returns the camera whose Toward is a given unit vector. The X axis points as nearly up as it can.
func Facing(toward Vec3) Camera3 {
	right := Vec3{X: 1}.Cross(toward)
	if right.Len() < 1e-6 {
		right = Vec3{Z: 1}.Cross(toward)
	}
	right = right.Unit()
	return Camera3{Right: right, Up: toward.Cross(right), Toward: toward}
}

// Turned returns the camera after what it faces has moved right by the angle yaw, and then down by pitch.
func (c Camera3) Turned(yaw, pitch float64) Camera3 {
	c.Right, c.Toward = Rotate(c.Right, c.Toward, yaw)
	c.Toward, c.Up = Rotate(c.Toward, c.Up, pitch)
	return c
}

// Rotate turns two unit vectors at right angles within their plane, from a toward b.
func Rotate(a, b Vec3, angle float64) (Vec3, Vec3) {
	sin, cos := math.Sincos(angle)
	return a.Times(cos).Add(b.Times(sin)), b.Times(cos).Sub(a.Times(sin))
}

// Into returns the coordinates of v in the camera.
func (c Camera3) Into(v Vec3) Vec3 { return Vec3{v.Dot(c.Right), v.Dot(c.Up), v.Dot(c.Toward)} }

// From is the inverse of [Camera3.Into].
func (c Camera3) From(v Vec3) Vec3 {
	return c.Right.Times(v.X).Add(c.Up.Times(v.Y)).Add(c.Toward.Times(v.Z))
}
