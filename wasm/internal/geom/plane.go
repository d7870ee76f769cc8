package geom

// A Plane gives each place p the signed distance Normal·p + Offset.
// Without a Normal there is no plane, and the sign of Offset is that of all space.
type Plane struct {
	Normal Vec3
	Offset float64
}

// NewPlane returns where gradient·p + constant is zero, with the same positive side.
func NewPlane(gradient Vec3, constant float64) Plane {
	length := gradient.Len()
	if length == 0 {
		return Plane{Offset: constant}
	}
	return Plane{Normal: gradient.Unit(), Offset: constant / length}
}

// Exists reports whether there is a plane.
func (p Plane) Exists() bool { return p.Normal != Vec3{} }

// Distance is positive on the side that Normal points to.
func (p Plane) Distance(at Vec3) float64 { return p.Normal.Dot(at) + p.Offset }

// Flipped returns the plane with its sides exchanged.
func (p Plane) Flipped() Plane { return Plane{Normal: p.Normal.Times(-1), Offset: -p.Offset} }

// Facing returns the plane with its positive side in a direction.
func (p Plane) Facing(direction Vec3) Plane {
	if p.Normal.Dot(direction) < 0 {
		return p.Flipped()
	}
	return p
}

// A Polygon is flat and convex, with its corners in order.
type Polygon []Vec3

// Clip returns the part on the positive side of all planes, or nil if there is none.
func (polygon Polygon) Clip(planes ...Plane) Polygon { return ClipPolygon(polygon, planes...) }

// Crossing returns the two ends of the segment in which a plane cuts the polygon, or nil if it does not.
func (polygon Polygon) Crossing(plane Plane) (ends []Vec3) {
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		a, b := plane.Distance(p), plane.Distance(q)
		if (a < 0) != (b < 0) {
			ends = append(ends, p.Toward(q, a/(a-b)))
		}
	}
	if len(ends) != 2 {
		return nil
	}
	return ends
}

// Outline returns the path around the polygon, or nil if there is no polygon.
func (polygon Polygon) Outline() []Vec3 {
	if polygon == nil {
		return nil
	}
	return append(polygon[:len(polygon):len(polygon)], polygon[0])
}

// Centre returns the mean of the corners.
func (polygon Polygon) Centre() (centre Vec3) {
	for _, corner := range polygon {
		centre = centre.Add(corner)
	}
	return centre.Times(1 / float64(len(polygon)))
}

// A Box has its edges along the axes.
type Box struct{ Low, High Vec3 }

// Level returns the box's horizontal section at the height z.
func (b Box) Level(z float64) Polygon {
	return Polygon{{b.Low.X, b.Low.Y, z}, {b.High.X, b.Low.Y, z}, {b.High.X, b.High.Y, z}, {b.Low.X, b.High.Y, z}}
}

// Region returns the box as a region, grown a little so that rounding cannot put a face outside it.
func (b Box) Region() Region {
	slack := 1e-12 * b.High.Sub(b.Low).Len()
	var faces Region
	for _, axis := range []Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
		faces = append(faces,
			Plane{Normal: axis, Offset: slack - b.Low.Dot(axis)},
			Plane{Normal: axis.Times(-1), Offset: slack + b.High.Dot(axis)},
		)
	}
	return faces
}

// Cut returns the part of a plane that is in the box, or nil if there is none.
func (b Box) Cut(plane Plane) Polygon {
	centre, reach := b.Low.Toward(b.High, 0.5), b.High.Sub(b.Low).Len()
	distance := plane.Distance(centre)
	if !plane.Exists() || !(-reach < distance && distance < reach) {
		return nil
	}
	// A square in the plane that is wider than the box is clipped by each face.
	foot := centre.Sub(plane.Normal.Times(distance))
	u := plane.Normal.perpendicular().Times(reach)
	v := plane.Normal.Cross(u)
	return Polygon{foot.Add(u), foot.Add(v), foot.Sub(u), foot.Sub(v)}.Clip(b.Region()...)
}
