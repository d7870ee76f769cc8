package spatial

import (
	"cmp"
	"math"
	"slices"
)

// A Camera is three perpendicular unit vectors. It projects in parallel, so
// parallel lines stay parallel, and a plane that it looks along is exactly a line.
type Camera struct {
	Right, Up Vec
	Toward    Vec // the viewer
}

// NewCamera returns the camera that has gone anticlockwise around the Z axis by yaw, and risen
// by pitch. With both zero it has X to the right and Z up; at a pitch of π/2, X to the right and Y up.
func NewCamera(yaw, pitch float64) Camera {
	sinYaw, cosYaw := math.Sincos(yaw)
	sinPitch, cosPitch := math.Sincos(pitch)
	ahead := Vec{X: -sinYaw, Y: cosYaw}
	return Camera{
		Right:  Vec{X: cosYaw, Y: sinYaw},
		Up:     ahead.Times(sinPitch).Add(Vec{Z: cosPitch}),
		Toward: ahead.Times(-cosPitch).Add(Vec{Z: sinPitch}),
	}
}

// FarToNear returns the indices of places in the order in which to paint them.
func (c Camera) FarToNear(places []Vec) []int {
	order := make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(places[a].Dot(c.Toward), places[b].Dot(c.Toward)), a-b)
	})
	return order
}

// Along returns the angles from which a plane with the given normal is seen as a line.
// It keeps the pitch if the plane is steep enough, and changes the yaw as little as it can.
func Along(normal Vec, yaw, pitch float64) (newYaw, newPitch float64) {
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
